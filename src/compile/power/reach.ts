// How near a creature must come, where that follows from its other powers.

import type { GroupPlan, PowerPlan, PowerRange } from "../../engine/program.js";
import { asksAbout, Contents, stepsOf } from "../../engine/program.js";
import type { WrittenPower } from "../../scenario/schema/power.js";
import { ZERO } from "../formula/expr.js";
import type { GroupBuilder } from "../group-builder.js";
import { listed } from "./signs.js";

const farthest = ({ squares, long, area }: PowerRange): number => (area ? squares + area.size : long);

/** The powers that it uses, if it does nothing else. */
function wrapped({ roll, effect }: PowerPlan, group: GroupPlan): PowerPlan[] {
  const steps = stepsOf(effect);
  if (roll || effect?.damage.length || steps.some((step) => step.do !== "use" && !step.target?.self)) return [];
  return steps.flatMap((step) => (step.do === "use" && step.if !== ZERO ? group.powers[step.power] : []));
}

/** Whether it or one of its steps is given a target, or asks about one. */
function needsTarget(written: WrittenPower, { effect, requires }: PowerPlan): boolean {
  const { refs, selectors } = new Contents().addOutcomes(effect).addFormulas(requires);
  return (
    [written, ...listed(written.effect)].some((each) => typeof each === "object" && each.target !== undefined) ||
    refs.some((ref) => asksAbout(ref, "target") || asksAbout(ref, "victim")) ||
    selectors.some(({ of }) => of === "target")
  );
}

/** A multiattack takes the shortest reach of what it uses, and a charge that of the basic attack. */
export function borrowRanges(builder: GroupBuilder, group: GroupPlan): void {
  // A power is compiled after those that it uses.
  for (const { key, power, definition } of builder.compiled) {
    if (definition.value.range !== undefined || power.roll) continue;
    const all = wrapped(power, group);
    const hasTarget = power.charge || builder.isAimed(key) || needsTarget(definition.value, power);
    // A second way to dodge needs no enemy in reach.
    if (all.length > 0 && all.every(({ range }) => range.kind === "personal") && !hasTarget)
      Object.assign(power, { range: all[0].range, target: all[0].target });
    const used = all.filter(
      ({ range, target }) => range.kind !== "personal" && (target.enemies || power.target.allies),
    );
    const ranges = used.map(({ range }) => range);
    if (power.charge && ranges.length === 0) {
      if (group.basicAttack < 0) power.requires = ZERO;
      else ranges.push(group.powers[group.basicAttack].range);
    }
    if (ranges.length === 0) continue;
    power.range = {
      kind: ranges.some(({ kind }) => kind === "melee") ? "melee" : "ranged",
      squares: Math.min(...ranges.map((range) => (range.area ? farthest(range) : range.squares))),
      long: Math.min(...ranges.map(farthest)),
      area: null,
    };
  }
}

export const isAtWillAttack = ({ tags, target, range }: PowerPlan, atWill: number): boolean =>
  tags.includes(atWill) && target.enemies && range.kind !== "personal";

export const normalReach = ({ range }: PowerPlan): number => Math.max(1, range.squares || (range.area?.size ?? 1));

/** The normal range of its first at-will line against enemies. */
export function standOff({ build }: GroupBuilder, { tactics, powers }: GroupPlan): number {
  const atWill = build.tags.find("at-will");
  const main = tactics.map(({ power }) => powers[power]).find((power) => isAtWillAttack(power, atWill));
  return main ? normalReach(main) : 1;
}
