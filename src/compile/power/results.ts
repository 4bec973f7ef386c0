// What a power does on each result of its roll.

import { binary, hasDice, mapDice } from "../../dice/fold.js";
import { constant } from "../../dice/formula.js";
import type { Damage, OutcomePlan, PowerPlan, StepPlan } from "../../engine/program.js";
import { blowOf } from "../../engine/program.js";
import type { WrittenPower } from "../../scenario/schema/index.js";
import { damageType } from "../formula/events.js";
import { number } from "../formula/formulas.js";
import { SELF } from "../formula/selectors.js";
import { dieOf, weaponDamage } from "../formula/weapons.js";
import { atBase, forAnyone, type Scope } from "../scope.js";
import { type At, at, field, items, keyOf } from "../written.js";
import { writtenOut } from "./damage.js";
import { isHalf, joined, outcome } from "./outcomes.js";
import { type Profile, ROLLS } from "./profile.js";
import { drift, type InPower } from "./rolls.js";

const HITTING = ["attack", "check", "opposed"] as const;

/** The keys that mean nothing without one of these rolls. */
const NEEDS: [keys: (keyof WrittenPower)[], rolls: readonly (keyof WrittenPower)[]][] = [
  [["hit", "miss", "onCrit", "onFumble"], HITTING],
  [["critical", "deadly", "fatal"], ["attack"]],
  [["fail", "success", "criticalFail", "criticalSuccess"], ["save"]],
];

export const OUTCOMES = [
  "hit",
  "miss",
  "onCrit",
  "onFumble",
  "fail",
  "success",
  "criticalFail",
  "criticalSuccess",
  "effect",
] as const;

/** The books word a parry in the past, "when you are hit", but what lasts only for the event must come before it. */
export function inTime(power: WrittenPower, triggers: PowerPlan["triggers"]): PowerPlan["triggers"] {
  if (triggers.length === 0) return triggers;
  const steps = OUTCOMES.flatMap((key) => power[key] ?? []);
  const isBrief = (step: (typeof steps)[number]) =>
    typeof step === "object" && keyOf(String(step.until)) === "end-of-event";
  // Beside a roll or a power of its own, such a bonus may be for that.
  const strikes =
    power.attack !== undefined ||
    steps.some((step) => (typeof step === "object" ? (step.use ?? step.damage) !== undefined : /\d/.test(`${step}`)));
  if (strikes || !steps.some(isBrief) || triggers.some(({ would }) => would)) return triggers;
  return triggers.map((trigger) => ({ ...trigger, would: !/ of (turn|combat)$/.test(trigger.event) }));
}

/** "On a hit, save or fall prone" is easily written as a save that only ends it. */
export function checkSaves({ build: { problems } }: InPower, power: At<WrittenPower>): void {
  // After a failed save, a second one can only be the one that ends it.
  const unsaved = ["hit", "miss", "onCrit", "effect"] as const;
  for (const { value, path } of unsaved.flatMap((key) => items(field(power, key))))
    if (typeof value === "object" && value.apply && value.save && value.until === undefined)
      problems.add(
        [...path, "save"],
        "This does not say whether the save avoids the condition or ends it",
        `If it ends it, add until: save ends. If it avoids it, write {use: NAME} here, and give that power save: ${value.save} and fail: {apply: ...}.`,
      );
}

/** An event that is over cannot be changed, and the power would be spent for nothing. */
export function checkTiming(
  { build: { problems } }: InPower,
  power: At<WrittenPower>,
  triggers: PowerPlan["triggers"],
): void {
  if (triggers.length === 0 || triggers.some(({ would }) => would)) return;
  for (const { value, path } of OUTCOMES.flatMap((key) => items(field(power, key)))) {
    const word = keyOf(String(typeof value === "object" ? value.do : value));
    if (word === "cancel" || word === "reroll")
      problems.add(
        path,
        `"${word}" comes too late, as this power is used after its trigger`,
        'Put "would" in the trigger, as in "you would miss" or "you would take damage".',
      );
  }
}

export function checkKeys({ build: { problems, catalogue } }: InPower, { value, path }: At<WrittenPower>): void {
  const has = (key: keyof WrittenPower) => value[key] !== undefined;
  const [roll, second] = ROLLS.filter(has);
  if (second)
    problems.add(
      [...path, second],
      `A power cannot have both "${roll}" and "${second}"`,
      "Move the second roll to a power of its own, and name that in a step: {use: NAME}.",
    );
  if (roll && !OUTCOMES.some(has))
    problems.add(
      [...path, roll],
      "Nothing comes of this roll",
      roll === "save" ? "Say what a failure does, as in fail: 3d6 fire." : "Say what a hit does, as in hit: 1d8+3.",
    );
  for (const [keys, rolls] of NEEDS) {
    const stray = rolls.some(has) ? undefined : keys.find(has);
    if (stray)
      problems.add(
        [...path, stray],
        `"${stray}" can never happen, as this power has no ${rolls[0]}`,
        `Add "${rolls[0]}", or write what always happens under "effect".`,
      );
  }
  if (catalogue.rules.value.degrees === 0 && has("save"))
    for (const key of (["criticalFail", "criticalSuccess"] as const).filter(has))
      problems.add(
        [...path, key],
        `"${key}" can never happen, as these rules have no degrees of success`,
        "Remove it.",
      );
}

/** Gives an outcome's first damage what the weapon, the rule system and a changed ability add. */
function armed(scope: InPower, result: OutcomePlan | null, profile: Profile, moves: boolean): OutcomePlan | null {
  if (!result || result.damage.length === 0 || result.scale !== 1) return result;
  const { build } = scope;
  const { rules } = build.catalogue;
  const [first, ...rest] = result.damage;
  let { amount, types } = first;
  if (
    moves &&
    writtenOut.has(first) &&
    rules.value[profile.tags.has("melee") ? "meleeDamageUsesAbility" : "rangedDamageUsesAbility"]
  )
    amount = binary("+", amount, drift(scope));
  if (profile.weapon || scope.power.enhancement !== 0) {
    if (hasDice(amount) || !rules.value.damageBonusNeedsDice) {
      const bonus = (inner: Scope) => number(forAnyone(inner), at(rules.value.damageBonus, ["rules", "damageBonus"]));
      const isFinal = profile.printed && writtenOut.has(first);
      amount = binary("+", amount, isFinal ? binary("-", bonus(scope), bonus(atBase(scope))) : bonus(scope));
    }
    const weapon = types.length === 0 && !profile.tags.has("implement") ? weaponDamage(scope) : undefined;
    if (weapon) types = weapon.parts[0].types.map((type) => damageType(build, at(type, weapon.path)));
  }
  return { ...result, damage: [{ ...first, amount, types }, ...rest] };
}

function withOngoingDoubled(hit: OutcomePlan): OutcomePlan {
  const twice = (damage: Damage): Damage => ({ ...damage, amount: binary("*", constant(2), damage.amount) });
  const doubled = (step: StepPlan): StepPlan =>
    step.do === "apply" && step.ongoing.length > 0 ? { ...step, ongoing: step.ongoing.map(twice) } : step;
  return { ...hit, before: hit.before.map(doubled), after: hit.after.map(doubled) };
}

function critical(
  scope: InPower,
  power: At<WrittenPower>,
  { weapon }: Profile,
  hit: OutcomePlan | null,
): OutcomePlan | null {
  const fixed = (damage: Damage): Damage => ({ ...damage, onCrit: "fixed" });
  let result = hit && scope.build.catalogue.rules.value.criticalOngoing ? withOngoingDoubled(hit) : hit;
  for (const key of ["fatal", "deadly"] as const) {
    const written = dieOf(power, key) ?? (weapon && dieOf(weapon, key));
    if (!written) continue;
    const die = number(scope, written);
    if (key === "fatal" && result && result.damage.length > 0) {
      if (die.op !== "dice") scope.build.problems.add(written.path, "fatal needs one die", "Write, say, d12.");
      const [first, ...rest] = result.damage;
      let terms = 0;
      const amount = mapDice(first.amount, (term) =>
        terms++ === 0 && die.op === "dice" ? { ...term, sides: die.sides } : term,
      );
      result = { ...result, damage: [{ ...first, amount }, ...rest] };
    }
    result = joined(result, blowOf([{ amount: die, types: [], onCrit: "fixed", if: null }]));
  }
  for (const written of [field(power, "onCrit"), weapon && field(weapon, "onCrit")]) {
    const extra = outcome(scope, written);
    result = joined(result, extra && { ...extra, damage: extra.damage.map(fixed) });
  }
  return result;
}

function ofAttack(scope: InPower, power: At<WrittenPower>, profile: Profile): PowerPlan["outcomes"] {
  const { rules } = scope.build.catalogue;
  const isAttack = power.value.attack !== undefined;
  const hit = armed(scope, outcome(scope, field(power, "hit")), profile, true);
  const miss = armed(scope, outcome(scope, field(power, "miss"), { whole: hit?.damage ?? [] }), profile, false);
  const fumbles = [field(power, "onFumble"), isAttack ? field(rules, "onFumble") : undefined];
  const fumble = fumbles.map((written) => outcome(scope, written, { target: SELF })).reduce(joined);
  return [
    rules.value.degrees > 0 ? fumble : joined(miss, fumble),
    miss,
    hit,
    critical(scope, power, isAttack ? profile : { ...profile, weapon: undefined }, hit),
  ];
}

function ofSave(scope: InPower, power: At<WrittenPower>, profile: Profile): PowerPlan["outcomes"] {
  const fail = armed(scope, outcome(scope, field(power, "fail")), profile, false);
  const setting = { whole: fail?.damage ?? [] };
  const success = outcome(scope, field(power, "success"), setting);
  if (scope.build.catalogue.rules.value.degrees === 0) return [success, success, fail, fail];
  const basic = items(field(power, "success")).some(isHalf) && fail !== null;
  const worst = outcome(scope, field(power, "criticalFail"));
  // A basic save doubles its damage whatever else a critical failure brings.
  const doubled =
    basic && (!worst || worst.damage.length === 0)
      ? joined({ ...fail, scale: 2, ...(worst && { before: [], after: [] }) }, worst)
      : null;
  return [outcome(scope, field(power, "criticalSuccess"), setting), success, fail, doubled ?? worst ?? fail];
}

export function resultsOf(
  scope: InPower,
  power: At<WrittenPower>,
  profile: Profile,
  triggered: boolean,
): Pick<PowerPlan, "outcomes" | "effect"> {
  const { value } = power;
  const hits = HITTING.some((key) => value[key] !== undefined);
  const outcomes: PowerPlan["outcomes"] = hits
    ? ofAttack(scope, power, profile)
    : value.save === undefined
      ? [null, null, null, null]
      : ofSave(scope, power, profile);
  const effect = outcome(scope, field(power, "effect"));
  const rollless = !hits && value.save === undefined;
  return {
    outcomes,
    effect: outcomes[2]?.damage.length
      ? effect
      : armed(scope, effect, profile, rollless && !triggered && profile.tags.has("melee")),
  };
}
