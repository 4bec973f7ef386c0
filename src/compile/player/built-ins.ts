// The system's own powers that a creature without tactics has a use for. They are told by what they do as written,
// since to compile one brings its conditions and resources into a fight that may not need them.
import type { WrittenPower } from "../../scenario/schema/index.js";
import { resourceSize } from "../formula/counters.js";
import type { GroupBuilder } from "../group-builder.js";
import { field, inRules, items, keyOf, type Named, usedPowers } from "../written.js";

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

/** Whether one of its own powers asks for this condition, as blocking asks for a raised shield. */
function buildsOn({ compiled }: GroupBuilder, condition: unknown): boolean {
  const asked = (requires: unknown) =>
    typeof requires === "string" && requires.split(/\s+/).includes(`self.${condition}`);
  return compiled.some(({ definition }) => definition.value.trigger !== undefined && asked(definition.value.requires));
}

/** The fists that a system gives to all count only for a creature that has nothing else. */
function holdsTwo({ sheet }: GroupBuilder): boolean {
  const own = sheet.hands.filter((weapon) => weapon && !inRules(weapon.path));
  return own.length > 1 || (sheet.weapons.size > 1 && sheet.creature.value.powers === undefined);
}

function pays(builder: GroupBuilder, power: Named<WrittenPower>): boolean {
  const { sheet, build } = builder;
  const hasMap = build.setting.map;
  const { value } = power;
  const steps = stepsIn(power);
  const isPersonal = value.range === "personal";
  if (value.charge !== undefined)
    return (
      hasMap && builder.compiled.some(({ power: { roll, range } }) => roll?.kind === "attack" && range.kind === "melee")
    );
  if (steps.length === 1 && steps[0].move !== undefined) return hasMap && steps[0].direction === "toward";
  if (value.weapon === "off-hand") return value.for !== undefined && holdsTwo(builder);
  if (/companion/.test(value.target ?? "")) return build.catalogue.masters.has(sheet.key);
  // A monster has the surges for a second wind, but by custom takes none.
  if (steps.some((step) => step.heal !== undefined))
    return isPersonal && value.usage !== undefined && sheet.creature.value.hero === true;
  if (steps.some((step) => step.gain !== undefined)) return value.action === "free" && value.cost !== undefined;
  return isPersonal && steps.some((step) => step.apply !== undefined && buildsOn(builder, step.apply));
}

/** All that take an action and are more than a part of another, or a way to walk. */
function legal(builtIns: Named<WrittenPower>[]): Named<WrittenPower>[] {
  const parts = new Set(builtIns.flatMap(({ value }) => usedPowers(value)));
  const walks = (power: Named<WrittenPower>) => stepsIn(power).some((step) => (step.move ?? step.shift) !== undefined);
  // One that spends its target's resources, as a healing surge does, is there for other powers to use.
  const isPart = (power: Named<WrittenPower>) => stepsIn(power).some((step) => step.spend !== undefined);
  return builtIns.filter(
    (power) =>
      power.value.action !== "free" &&
      power.value.action !== "none" &&
      power.value.weapon !== "off-hand" &&
      !parts.has(power.key) &&
      !walks(power) &&
      !isPart(power),
  );
}

export function reachBuiltIns(builder: GroupBuilder): void {
  const { sheet, build, style } = builder;
  if (sheet.powers.size === 0) return;
  const builtIns = [...build.catalogue.builtIns.values()].filter(
    ({ key, value }) => value.trigger === undefined && !sheet.powers.has(key),
  );
  const any = style === "random" ? legal(builtIns) : [];
  const wanted = builtIns.filter((power) => (any.includes(power) || pays(builder, power)) && canPay(builder, power));
  build.problems.each(wanted, (power) => builder.reach(power));
  builder.offered.push(...wanted.map(({ key }) => key));
}
