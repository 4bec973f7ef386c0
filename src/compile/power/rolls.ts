// A power's attack, save or check, and the ability that its written numbers move with.
import { binary } from "../../dice/fold.js";
import { MOST_STEPS } from "../../engine/limit.js";
import type { Expr, RollPlan } from "../../engine/program.js";
import type { WrittenPower } from "../../scenario/schema/index.js";
import { ZERO } from "../formula/expr.js";
import { bindNumber, number, type Parsed, parse, whole } from "../formula/formulas.js";
import { readAttack, readCritical, readVersus } from "../formula/phrases.js";
import { refuseOwnD20 } from "../formula/slips.js";
import { stat, statsNamed } from "../formula/stats.js";
import { atBase, changed, forAnyone, outsidePower, type PowerScope, type Scope } from "../scope.js";
import { type At, at, entries, field, items, keyOf, refuse, unknown, wordKeys } from "../written.js";
import { save } from "./durations.js";
import type { Profile } from "./profile.js";

export type InPower = Scope & { power: PowerScope };

function abilityInAttack(scope: Scope, power: At<WrittenPower>): string | undefined {
  const { catalogue, problems } = scope.build;
  const [attack] = items(field(power, "attack"));
  const named =
    attack &&
    problems.attempt(attack.path, [], () =>
      readAttack(catalogue, attack).bonuses.flatMap((bonus) => statsNamed(scope, bonus, attack.path)),
    );
  return named?.find((key) => catalogue.stats.abilities.includes(key));
}

/** Where a rule's ability replaces the one that the attack names, unless the power insists with its own `ability`. */
export function standInOf(scope: Scope, power: At<WrittenPower>, { rules }: Profile): PowerScope["standsIn"] {
  const { stats } = scope.build.catalogue;
  const replaced = rules.flatMap((rule) => entries(field(rule, "standsIn")));
  const named = replaced.length > 0 && power.value.ability === undefined ? abilityInAttack(scope, power) : undefined;
  const keys = replaced.flatMap((each) => (named && stats.ability(each.name) === named ? wordKeys(each) : []));
  if (keys.length === 0) return undefined;
  return (word, path) =>
    stats.ability(word) === named &&
    power.path.every((part, depth) => part === path[depth]) &&
    keys.includes(keyOf(String(path[power.path.length])));
}

/** What `ability` means in a power's formulas. */
export function abilityOf(scope: Scope, power: At<WrittenPower>, profile: Profile): PowerScope["ability"] {
  const { catalogue, problems } = scope.build;
  const { stats } = catalogue;
  const usual = (key: string | undefined) => (inner: Scope) => (key === undefined ? ZERO : stat(inner, key));
  const chosen = (written: At<string>) =>
    problems.attempt(written.path, usual(undefined), () => {
      if (keyOf(written.value) === "none") return usual(undefined);
      if (/^\p{L}+$/u.test(written.value) && !stats.find([written.value]))
        unknown(written.path, "ability", written.value, [...stats.abilities, "none"]);
      const formula = parse(catalogue, written);
      return (inner: Scope) => bindNumber(outsidePower(inner), formula, written.path);
    });
  const own = field(power, "ability");
  if (own) return chosen(own);
  const inAttack = abilityInAttack(scope, power);
  if (inAttack && !standInOf(scope, power, profile)) return usual(inAttack);
  const ruled = profile.rules.flatMap((rule) => field(rule, "ability") ?? []).at(-1);
  return ruled ? chosen(ruled) : usual(stats.ability(profile.tags.has("melee") ? "strength" : "dexterity"));
}

/** How far the power's ability has moved since the base sheet. */
export const drift = (scope: InPower): Expr =>
  binary("-", scope.power.ability(scope), scope.power.ability(atBase(scope)));

function attackBonus(scope: InPower, { value, path }: At<Parsed>): Expr {
  const { stats, rules } = scope.build.catalogue;
  const bonus = bindNumber(scope, value, path);
  const named = statsNamed(scope, value, path);
  if (named.length === 0) return binary("+", drift(scope), bonus);
  const namesAbility = named.some((key) => key === "ability" || stats.abilities.includes(key));
  return namesAbility
    ? binary("+", bonus, number(forAnyone(scope), at(rules.value.attackBonus, ["rules", "attackBonus"])))
    : bonus;
}

function fallsBy(scope: InPower, formulas: At<Parsed>[], penalties: number[]): boolean {
  const bonuses = formulas.map(({ value, path }) => bindNumber(scope, value, path));
  const [first] = bonuses;
  return bonuses.every(
    (bonus, swing) => bonus.op === "number" && first.op === "number" && bonus.value - first.value === penalties[swing],
  );
}

function attack(scope: InPower, power: At<WrittenPower>, profile: Profile, times: number): RollPlan {
  const { build } = scope;
  const { catalogue } = build;
  const phrases = items(field(power, "attack")).map((item) => at(readAttack(catalogue, item), item.path));
  const path = [...power.path, "attack"];
  const defences = new Set(
    phrases.flatMap(({ value, path: place }) =>
      value.defence === null ? [] : catalogue.stats.rolled("defence", at(value.defence, place)),
    ),
  );
  if (defences.size > 1)
    refuse(
      path,
      "These attacks are against different defences",
      "Make them separate powers, and join them with use steps.",
    );
  const formulas = phrases.flatMap(({ value, path: place }) => value.bonuses.map((bonus) => at(bonus, place)));
  formulas.forEach(refuseOwnD20);
  if (formulas.length === 0) refuse(path, "This attack has no bonus", "Write, say, +5, or str vs ac.");
  if (formulas.length * times > MOST_STEPS)
    refuse(path, `This passes the limit of ${MOST_STEPS.toLocaleString("en")} attacks`, "Use fewer.");
  const penalties = entries(field(catalogue.rules, "multipleAttackPenalty"));
  // `+10/+5/+0` prints one attack with its penalties, which must not be taken twice.
  const printed = formulas.length > 1 ? penalties.find(({ value }) => fallsBy(scope, formulas, value)) : undefined;
  const once = printed
    ? formulas.slice(0, power.value.action === undefined ? 1 : undefined).fill(formulas[0])
    : formulas;
  const swings = Array.from({ length: Math.max(times, 1) }, () => once).flat();
  const critical = [field(power, "critical"), profile.weapon && field(profile.weapon, "critical")].map(
    (written) => written && readCritical(catalogue, written),
  );
  return {
    kind: "attack",
    bonuses: swings.map((formula, swing) => attackBonus(changed(scope, { power: { ...scope.power, swing } }), formula)),
    defence: build.stat([...defences][0] ?? "ac"),
    critWidth: critical[0]?.width ?? critical[1]?.width ?? 1,
    multiplier: critical[0]?.multiplier ?? critical[1]?.multiplier ?? 2,
    penalties:
      (printed ?? penalties.find(({ key }) => profile.tags.has(key)) ?? penalties.find(({ key }) => key === "normal"))
        ?.value ?? [],
  };
}

/** A rule for every such power comes first, since it limits what the power says, as loading does. */
export function timesOf(scope: InPower, power: At<WrittenPower>, profile: Profile): number {
  const written = profile.rules.flatMap((rule) => field(rule, "times") ?? []).at(-1) ?? field(power, "times");
  return written ? whole(scope, written, "times", 0, MOST_STEPS) : 1;
}

export function rollOf(scope: InPower, power: At<WrittenPower>, profile: Profile, times: number): RollPlan | null {
  if (power.value.attack !== undefined) return attack(scope, power, profile, times);
  const forced = field(power, "save");
  if (forced) {
    const { stat: index, dc: own } = save(scope, forced);
    const bonus = at(scope.build.catalogue.rules.value.dcBonus, ["rules", "dcBonus"]);
    const dc = binary("+", own, number(forAnyone(scope), bonus));
    const moves =
      power.value.ability !== undefined &&
      statsNamed(scope, readVersus(scope.build.catalogue, forced).against, forced.path).length === 0;
    return { kind: "save", stat: index, dc: moves ? binary("+", drift(scope), dc) : dc };
  }
  const written = field(power, "check") ?? field(power, "opposed");
  if (!written) return null;
  const opposed = power.value.check === undefined;
  const { roll, against } = readVersus(scope.build.catalogue, written);
  refuseOwnD20(at(roll, written.path));
  const defender: Scope = opposed ? changed(scope, { bare: "target", sheet: undefined }) : scope;
  return {
    kind: "check",
    bonus: bindNumber(scope, roll, written.path),
    dc: bindNumber(defender, against, written.path),
    opposed,
  };
}
