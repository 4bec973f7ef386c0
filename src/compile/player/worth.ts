// What one use of a power is expected to bring, in hit points.

import type { OutcomePlan, PowerPlan, Selector, StepPlan } from "../../engine/program.js";
import { stepsOf } from "../../engine/program.js";
import { average, chance, type View, viewOf } from "./average.js";
import type { Combatant } from "./figure.js";
import { blow, critFactor, oddsOf } from "./odds.js";

/** All but `aside` are for each target. Whatever helps the enemy or harms a friend counts against. */
export interface Worth {
  damage: number;
  healing: number;
  /** Conditions, modifiers, ongoing damage, zones and the like. */
  lasting: number;
  /** From steps with a target of their own, which run once. */
  aside: number;
}

export interface Use {
  user: Combatant;
  target: Combatant;
  /** Whom it turns on when a step or a power that it uses needs an enemy. */
  foe: Combatant;
  /** How many a selector takes. */
  count: (selector: Selector) => number;
  /** What a step that neither hurts nor heals at once is worth to the user. Without it, nothing. */
  lasting: undefined | ((step: StepPlan, view: View, use: Use) => number);
  /** Attacks already made in the turn. */
  made: number;
  threatened: boolean;
}

/** As with views, one shape keeps these quick. */
export const useOf = (
  user: Combatant,
  target: Combatant,
  foe: Combatant,
  { count, lasting, made = 0, threatened = false }: Pick<Use, "count"> & Partial<Use>,
): Use => ({ user, target, foe, count, lasting, made, threatened });

/** Deeper chains of `use` add too little to be worth following. */
const DEEPEST = 4;
/** The best degree of success. */
const CRITICAL = 3;

const nothing = (): Worth => ({ damage: 0, healing: 0, lasting: 0, aside: 0 });
export const total = ({ damage, healing, lasting, aside }: Worth): number => damage + healing + lasting + aside;

function add(sum: Worth, more: Worth, weight: number): void {
  sum.damage += weight * more.damage;
  sum.healing += weight * more.healing;
  sum.lasting += weight * more.lasting;
  sum.aside += weight * more.aside;
}

export const isFoe = ({ self, target }: View): boolean => self.group.side !== target.group.side;

function aimed({ only, enemies }: Selector, { user, foe }: Use, target: Combatant): Combatant {
  if (only === "self") return user;
  if (only === "target") return target;
  if (enemies || only === "creator" || only === "actor") return foe;
  return target.group.side === user.group.side ? target : user;
}

/** A count with no distance takes in all, however few an area would catch. */
const everyone = (selector: Selector): Selector =>
  selector.within < 0 ? { ...selector, catches: Infinity } : selector;

function ofStep(step: StepPlan, view: View, use: Use, depth: number): Worth {
  const worth = nothing();
  const sign = isFoe(view) ? 1 : -1;
  const isImmune = view.power !== undefined && view.target.shrugsOff(view.power);
  if (step.do === "damage") worth.damage = sign * blow(step.damage, 1, view);
  else if (step.do === "heal") worth.healing = -sign * average(step.amount, view);
  else if (step.do === "use") {
    const power = use.user.group.powers[step.power];
    if (!power || depth >= DEEPEST) return worth;
    const target = aimed(power.target, use, view.target);
    const { times: often } = step;
    const repeats =
      often.op === "ref" && often.ref.is === "count" ? use.count(everyone(often.ref.selector)) : average(often, view);
    const allowed = chance(power.requires, viewOf(use.user, target, view.power, view.threatened));
    const times = repeats * allowed * use.count(power.target);
    add(worth, worthOf(power, useOf(use.user, target, use.foe, use), step.single, depth + 1), times);
  } else if (isImmune) return worth;
  else if (step.do === "lose") worth.damage = sign * Math.min(view.target.hp, average(step.amount, view));
  // What kills outright usually does so only to the weakened.
  else if (step.do === "die") worth.damage = sign * view.target.hp * (step.if ? 0.5 : 1);
  else worth.lasting = use.lasting?.(step, view, use) ?? 0;
  return worth;
}

export function ofOutcome(outcome: OutcomePlan | null, view: View, use: Use, factor = 1, depth = 0): Worth {
  const worth = nothing();
  if (!outcome) return worth;
  worth.damage = (isFoe(view) ? 1 : -1) * blow(outcome.damage, outcome.scale * factor, view);
  if (outcome.before.length + outcome.after.length === 0) return worth;
  let { user } = use;
  for (const step of stepsOf(outcome)) {
    const target = step.target ? aimed(step.target, use, use.target) : view.target;
    const odds = chance(step.if, view);
    if (odds === 0) continue;
    const seen = viewOf(view.self, target, view.power, view.threatened);
    const brought = ofStep(step, seen, useOf(user, use.target, use.foe, use), depth);
    if (step.target === null || step.target.only === "target" || step.do === "use")
      add(worth, brought, odds * (step.target ? use.count(step.target) : 1));
    else worth.aside += odds * use.count(step.target) * total(brought);
    // A bonus for the length of the power counts towards the attacks that it goes on to make.
    if (
      step.do === "apply" &&
      target === use.user &&
      step.until.ends.some((end) => end === "end of event" || end === "end of turn") &&
      odds > 0.5
    )
      user = user.with(
        step.bundles.map(({ bundle }) => ({ bundle, value: 1 })),
        user,
      );
  }
  return worth;
}

export function worthOf(power: PowerPlan, use: Use, single = false, depth = 0): Worth {
  const view = viewOf(use.user, use.target, power, use.threatened);
  const crit = critFactor(use.user.program.rules, power);
  const swings = single ? 1 : power.times;
  const worth = nothing();
  const odds = [0, 0, 0, 0];
  for (let swing = 0; swing < swings && power.roll; swing++) {
    const once = oddsOf(power, swing, use.made, view);
    for (let degree = 0; degree <= CRITICAL; degree++) odds[degree] += once[degree];
  }
  for (let degree = 0; degree <= CRITICAL; degree++) {
    const outcome = power.outcomes[degree];
    if (outcome && odds[degree] > 0)
      add(worth, ofOutcome(outcome, view, use, degree === CRITICAL ? crit : 1, depth), odds[degree]);
  }
  if (power.effect) add(worth, ofOutcome(power.effect, view, use, 1, depth), swings);
  // A condition does not come twice for being brought on twice.
  worth.lasting /= Math.sqrt(swings);
  return worth;
}
