// What a power is, read from its steps.

import { refsOf } from "../../dice/fold.js";
import type { Expr, GroupPlan, OutcomePlan, PowerPlan, Program, Ref, StepPlan } from "../../engine/program.js";
import { stepsOf } from "../../engine/program.js";
import { perObject } from "../../scenario/memo.js";

export const outcomesOf = ({ outcomes, effect }: PowerPlan): OutcomePlan[] =>
  [...outcomes, effect].filter((each) => each !== null);

export const ownSteps = perObject((power: PowerPlan): readonly StepPlan[] => outcomesOf(power).flatMap(stepsOf));

/** A power belongs to one group, so what is read from it holds for good. */
function perPower<T>(read: (group: GroupPlan, power: PowerPlan) => T): (group: GroupPlan, power: PowerPlan) => T {
  const known = perObject((power: PowerPlan, group: GroupPlan) => read(group, power));
  return (group, power) => known(power, group);
}

/** The power, and all those that it uses. */
export const chainOf = perPower((group, power): readonly PowerPlan[] => {
  const chain = new Set([power]);
  for (const each of chain)
    for (const step of ownSteps(each))
      if (step.do === "use" && group.powers[step.power]) chain.add(group.powers[step.power]);
  return [...chain];
});

export const allSteps = perPower((group, power): readonly StepPlan[] =>
  chainOf(group, power).flatMap((each) => ownSteps(each)),
);

/** The first power of its chain that is aimed at enemies and does more than use others. */
export const spearhead = (group: GroupPlan, power: PowerPlan): PowerPlan | undefined =>
  chainOf(group, power).find(
    (each) => each.target.enemies && (each.roll !== null || !ownSteps(each).some((step) => step.do === "use")),
  ) ?? (power.target.enemies ? power : undefined);

export const hurts = perPower((group, power): boolean =>
  chainOf(group, power).some(
    (each) =>
      (each.target.enemies && outcomesOf(each).some(({ damage }) => damage.length > 0)) ||
      ownSteps(each).some(
        (step) =>
          (step.target ?? each.target).enemies &&
          (["damage", "lose", "die"].includes(step.do) || (step.do === "apply" && step.ongoing.length > 0)),
      ),
  ),
);

/** The counters that it draws on and that do not come back every turn or round. */
export const limitsOf = perPower((group, power) =>
  power.cost.flatMap(({ counter, amount }) => {
    const found = group.counters.find((each) => each.counter === counter);
    const isBack = !found || (["turn", "round"].includes(found.refresh) && found.recharge === 0);
    return isBack ? [] : { counter, size: found.size, refresh: found.refresh, amount };
  }),
);

export const isAtWill = (group: GroupPlan, power: PowerPlan): boolean => limitsOf(group, power).length === 0;

export const isOnTurn = ({ triggers, offTurn, sustains }: PowerPlan): boolean =>
  triggers.length === 0 && !offTurn && sustains < 0;

/** How many squares away it can touch. */
export const reachOf = ({ range }: PowerPlan): number => (range.area ? range.squares + range.area.size : range.squares);

export const reads = (expr: Expr | null, wanted: (ref: Ref) => boolean): boolean =>
  expr !== null && refsOf(expr).some(wanted);

/** The tag that only this power has. */
export const nameTag = ({ tags }: Program, power: PowerPlan): number | undefined =>
  power.tags.find((tag) => tags[tag].startsWith("power:"));

export const isAdvance = (power: PowerPlan): boolean =>
  power.roll === null &&
  ownSteps(power).length > 0 &&
  ownSteps(power).every((step) => step.do === "move" && step.direction === "toward");

/** Whether it leaves something on its target that is gone when the turn ends. */
export const isFleeting = (power: PowerPlan): boolean =>
  ownSteps(power).some((step) => step.do === "apply" && !step.target && step.until.ends.includes("end of turn"));
