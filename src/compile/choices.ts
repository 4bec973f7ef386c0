// The powers that the built-in player may choose among.

import type { GroupPlan, StepPlan } from "../engine/program.js";
import { Contents, partsOf, stepsOf } from "../engine/program.js";
import type { WrittenPower } from "../scenario/schema/power.js";
import { resourceSize } from "./formula/counters.js";
import type { GroupBuilder } from "./group-builder.js";
import type { Named } from "./written.js";
import { field, inRules, items, keyOf, usedPowers, wordKeys } from "./written.js";

const stepsIn = (power: Named<WrittenPower>) =>
  items(field(power, "effect"))
    .map(({ value }) => value)
    .filter((step) => typeof step === "object");

function canPay({ sheet, scope }: GroupBuilder, { value }: Named<WrittenPower>): boolean {
  return Object.keys(value.cost ?? {}).every((name) => {
    const resource = sheet.resources.get(keyOf(name));
    return resource !== undefined && resourceSize(scope, resource).size > 0;
  });
}

/** The fists that a system gives to all are no second weapon. */
function holdsTwo({ sheet }: GroupBuilder): boolean {
  const own = sheet.hands.filter((weapon) => weapon && !inRules(weapon.path));
  return own.length > 1 || (sheet.weapons.size > 1 && sheet.creature.value.powers === undefined);
}

/** Whether a creature can take one of the system's own actions at all. To compile one brings its conditions into play. */
function isOpenTo(builder: GroupBuilder, power: Named<WrittenPower>, parts: string[]): boolean {
  const { sheet, build } = builder;
  const { value } = power;
  if (value.trigger !== undefined || sheet.powers.has(power.key) || !canPay(builder, power)) return false;
  if (value.charge !== undefined) return build.setting.map;
  // What other powers use is part of them, and so is one that spends its target's resources.
  if (parts.includes(power.key) || stepsIn(power).some((step) => step.spend !== undefined)) return false;
  if (value.weapon === "off-hand") return holdsTwo(builder);
  if (/companion/.test(value.target ?? "")) return build.catalogue.masters.has(sheet.key);
  // A monster has the surges for a second wind, but by custom takes none.
  if (value.cost !== undefined && stepsIn(power).some((step) => step.heal !== undefined))
    return sheet.creature.value.hero === true;
  return true;
}

/** Gives a creature that has powers of its own the system's too. */
export function reachBuiltIns(builder: GroupBuilder): void {
  const { sheet, build } = builder;
  if (sheet.powers.size === 0) return;
  const { builtIns, conditions, rules } = build.catalogue;
  const granted = [...conditions.values()]
    .flatMap(({ value }) => Object.values(value.powers ?? {}))
    .filter((power) => typeof power === "object");
  const parts = [...[...builtIns.values()].map(({ value }) => value), ...granted].flatMap((power) => usedPowers(power));
  const reserved = wordKeys(field(rules, "reservedPowers"));
  const open = [...builtIns.values()].filter(
    (power) => !reserved.includes(power.key) && isOpenTo(builder, power, parts),
  );
  build.problems.each(open, (power) => builder.reach(power));
  builder.offered.push(...open.map(({ key }) => key));
}

/** Of its `own` powers and those that conditions give, the ones for its turn that are no part of another. */
export function choicesOf({ powers }: GroupPlan, own: number[]): number[] {
  const usedBy = (steps: StepPlan[]) => steps.flatMap((step) => (step.do === "use" && !step.single ? step.power : []));
  const parts = powers.flatMap(({ outcomes, effect, grantedBy }) => {
    const steps = stepsOf(effect);
    // What a hit, a failed save, a zone or an effect's end leads to is part of that power.
    const later = [...outcomes, ...steps.flatMap((step) => partsOf(step).outcomes ?? [])];
    // So is what a condition gives only for its other powers to use, as the confused lash out.
    const given = usedBy(steps).filter((used) => grantedBy >= 0 && powers[used]?.grantedBy === grantedBy);
    return [...usedBy(new Contents().addOutcomes(...later).steps), ...given];
  });
  return [...powers.keys()]
    .filter((index) => {
      const { triggers, offTurn, sustains, kind, grantedBy } = powers[index];
      const isForTurn = triggers.length === 0 && !offTurn && sustains < 0 && kind !== "automatic";
      return isForTurn && (own.includes(index) || grantedBy >= 0) && !parts.includes(index);
    })
    .sort((a, b) => (powers[a].name === powers[b].name ? a - b : powers[a].name > powers[b].name ? 1 : -1));
}
