// What kind of power something is, as far as can be told without compiling its steps.

import type { RangePhrase } from "../../scenario/phrases/index.js";
import type { PowerRule, Steps, Weapon, WrittenPower, WrittenStep } from "../../scenario/schema/index.js";
import { MOST_ENHANCEMENT, piercingTags } from "../bundle/reduction.js";
import { conditionTag, effectTag, numberTag, powerTag } from "../formula/events.js";
import { ZERO } from "../formula/expr.js";
import { holds, known, type Parsed, whole } from "../formula/formulas.js";
import { readAttack, readDamage, readRange, readTrigger, readUsage, readVersus } from "../formula/phrases.js";
import { statsNamed } from "../formula/stats.js";
import { weaponOf } from "../formula/weapons.js";
import { atBase, changed, powerScope, type Scope } from "../scope.js";
import type { Casting } from "../spells.js";
import { type At, at, field, items, keyOf, type Named, quietly, speaksOf, walk, wordKeys } from "../written.js";
import { type ActionKind, actionKind, actionOf, FREE } from "./actions.js";
import { isHalf } from "./outcomes.js";

export interface Profile {
  action: ActionKind;
  /** Whether the rules chose a longer action for it, because it makes several attacks. */
  lengthened: boolean;
  weapon?: Named<Weapon>;
  enhancement: number;
  /** Whether its numbers are as a stat block prints them, with every bonus already in. */
  printed: boolean;
  range?: At<RangePhrase>;
  tags: Set<string>;
  /** The rule system's `everyPower` entries that apply to it. */
  rules: Named<PowerRule>[];
}

export const ROLLS = ["attack", "save", "check", "opposed"] as const;

/** A key of a power, or else of its weapon. */
const ownOrWeapons = <K extends keyof WrittenPower & keyof Weapon>(
  power: At<WrittenPower>,
  weapon: At<Weapon> | undefined,
  key: K,
) => field<WrittenPower | Weapon, K>(power, key) ?? (weapon && field<WrittenPower | Weapon, K>(weapon, key));

export function rangeOf(
  { build: { catalogue, problems } }: Scope,
  power: At<WrittenPower>,
  weapon: At<Weapon> | undefined,
): At<RangePhrase> | undefined {
  const read = (written: At<string | number> | undefined) =>
    written && problems.attempt(written.path, undefined, () => at(readRange(catalogue, written), written.path));
  const own = read(field(power, "range"));
  if (own && !own.value.weapon) return own;
  const weapons = weapon && read(field(weapon, "range"));
  return !own || weapons?.value.kind === own.value.kind ? (weapons ?? own) : own;
}

/** Whether a step leaves the power's target alone, and asks nothing about it. */
function sparesTarget(step: WrittenStep): boolean {
  if (typeof step !== "object") return /^\s*(cancel|reroll)\s*$/i.test(String(step));
  const { target, ...rest } = step;
  const isOwn = step.do === "cancel" || step.do === "reroll" || /^\s*(self|you|yourself)\s*$/i.test(target ?? "");
  return isOwn && !speaksOf(rest, "target");
}

/** A reaction that concerns only its user, as a parry does, must not need the other party within reach. */
function unwrittenRange(
  { build: { catalogue, problems } }: Scope,
  power: At<WrittenPower>,
): At<RangePhrase> | undefined {
  const { value, path } = power;
  if (value.trigger === undefined || value.target !== undefined) return undefined;
  // A check is the user's own roll.
  if (ROLLS.some((roll) => roll !== "check" && value[roll] !== undefined)) return undefined;
  const steps = [value.effect, value.hit, value.miss, value.onCrit, value.onFumble].flatMap((each) => each ?? []);
  if (steps.length === 0 || !steps.every(sparesTarget) || speaksOf(value.check, "target")) return undefined;
  const triggers = problems.each(items(field(power, "trigger")), (item) => readTrigger(catalogue, item));
  return triggers.every(({ who }) => who === "you") ? at(readRange(catalogue, at("personal", path)), path) : undefined;
}

function rollTags({ build: { catalogue } }: Scope, power: At<WrittenPower>): string[] {
  const [attack] = items(field(power, "attack"));
  const save = field(power, "save");
  const against = (kind: "save" | "defence", name: string) =>
    catalogue.stats.rolled(kind, at(name, [])).replace(/^saves\./, "");
  if (attack) return ["attack", ...quietly(() => [against("defence", readAttack(catalogue, attack).defence ?? "ac")])];
  return save ? ["save", ...quietly(() => [against("save", readVersus(catalogue, save).name ?? "")])] : [];
}

function damageTags(
  { build: { catalogue } }: Scope,
  power: At<WrittenPower>,
  weapon: At<Weapon> | undefined,
): string[] {
  const main: At<Steps> | undefined = field(power, "hit") ?? field(power, "fail") ?? field(power, "effect");
  const written = items(main).flatMap(({ value }) => (typeof value === "object" ? (value.damage ?? []) : value));
  const types = (damage: string | number) =>
    typeof damage === "number"
      ? []
      : quietly(() => readDamage(catalogue, at(damage, [])).flatMap((part) => part.types.map(keyOf)));
  const own = written.flatMap(types);
  return own.length === 0 && written.length > 0 ? types(weapon?.value.damage ?? 0) : own;
}

/** The conditions that a save against it would ward off, with those that they include. */
function conditionTags(
  { build: { catalogue } }: Scope,
  { save, fail, criticalFail, hit, effect }: WrittenPower,
): string[] {
  const keys = new Set<string>();
  walk(save === undefined ? [hit, effect] : [fail, criticalFail], (key, value) => {
    const names = key === "apply" ? [value].flat().filter((each) => typeof each === "string") : [];
    for (const name of wordKeys(at(names, []))) keys.add(name.replace(/-\d.*/, ""));
  });
  for (const key of keys)
    for (const more of wordKeys(at(catalogue.conditions.get(key)?.value.includes ?? [], []))) keys.add(more);
  return [...keys].map(conditionTag);
}

function isAttackRoutine(scope: Scope, power: At<WrittenPower>, weapon: At<Weapon> | undefined): boolean {
  const attacks = items(field(power, "attack"));
  if (attacks.length === 0 || power.value.action !== undefined || power.value.trigger !== undefined) return false;
  const times = weapon && field(power, "times");
  const bonuses = attacks.flatMap((attack) => readAttack(scope.build.catalogue, attack).bonuses);
  return bonuses.length > 1 || (times !== undefined && known(scope, times) >= 2);
}

function isPrinted(scope: Scope, power: At<WrittenPower>, weapon: At<Weapon> | undefined): boolean {
  const [attack] = items(field(power, "attack"));
  if (!attack) return weapon === undefined;
  const named = (bonus: Parsed) => statsNamed(scope, bonus, attack.path);
  return quietly(() => readAttack(scope.build.catalogue, attack).bonuses.flatMap(named)).length === 0;
}

/** `inherited` is the range of the power that uses this one, for one that has none of its own. */
export function profileOf(scope: Scope, power: Casting, inherited?: At<RangePhrase>): Profile {
  const { build, sheet } = scope;
  const { catalogue, problems } = build;
  const written = problems.attempt(power.path, FREE, () => actionOf(catalogue, power));
  const weapon = sheet && weaponOf(catalogue, sheet, power);
  const range = rangeOf(scope, power, weapon) ?? inherited ?? unwrittenRange(scope, power);
  const usage = field(power, "usage");
  const tags = new Set([
    ...wordKeys(field(power, "keywords")),
    ...wordKeys(weapon && field(weapon, "keywords")),
    ...wordKeys(field(power, "keywords"))
      .filter((key) => catalogue.damageTypes.has(key))
      .map(effectTag),
    powerTag(power.of ?? power.key),
    range?.value.kind ?? "melee",
    ...conditionTags(scope, power.value),
    ...rollTags(scope, power),
    ...damageTags(scope, power, weapon),
    ...(sheet ? piercingTags(build, sheet) : []),
    ...(power.value.cost
      ? []
      : quietly(() => (!usage || readUsage(catalogue, usage).is === "at-will" ? ["at-will"] : []))),
  ]);
  if ((["miss", "success"] as const).some((key) => items(field(power, key)).some(isHalf))) tags.add("for-half");
  const { level, slot } = power.value;
  // A spell that is written with keywords has a level too.
  const cast = level === undefined ? [...tags].find((tag) => /^level\d+$/.test(tag))?.slice("level".length) : slot;
  if (cast !== undefined) tags.add(numberTag("slot", Number(cast))).add(numberTag("level", level ?? Number(cast)));
  if (range?.value.area && !range.value.distance) tags.add("close");
  const magic = ownOrWeapons(power, weapon, "enhancement");
  const enhancement = magic ? whole(scope, magic, "An enhancement", -MOST_ENHANCEMENT, MOST_ENHANCEMENT) : 0;
  if (weapon && !tags.has("implement")) tags.add("weapon");
  const asked = changed(atBase(scope), {
    anyone: true,
    power: powerScope(power.name, { tags, weapon, enhancement }, () => ZERO),
  });
  const longer = field(catalogue.rules, "multipleAttacks");
  const lengthened = longer !== undefined && isAttackRoutine(asked, power, weapon);
  const action = lengthened ? problems.attempt(longer.path, written, () => actionKind(catalogue, longer)) : written;
  tags.add(action.key);
  const rules: Profile["rules"] = [];
  for (const rule of catalogue.everyPower) {
    if (!holds(asked, field(rule, "if"))) continue;
    rules.push(rule);
    for (const keyword of wordKeys(field(rule, "keywords"))) tags.add(keyword);
  }
  const printed = (weapon !== undefined || enhancement !== 0) && isPrinted(scope, power, weapon);
  return { action, lengthened, weapon, enhancement, printed, range, tags, rules };
}
