import { constant } from "../../dice/formula.js";
import type { Expr, Modifier } from "../../engine/program.js";
import type { Modifiers, WrittenModifier } from "../../scenario/schema/index.js";
import type { Build } from "../build.js";
import type { Catalogue } from "../catalogue.js";
import { both, ZERO } from "../formula/expr.js";
import { holds, isNever, number, test } from "../formula/formulas.js";
import { freeze } from "../formula/freeze.js";
import { refuseTypedBonus } from "../formula/slips.js";
import { ROLL_STATS } from "../formula/stat-names.js";
import { isDiceStat } from "../formula/stats.js";
import { changed, type Scope } from "../scope.js";
import { type At, at, entries, field, items, keyOf, refuse, statKey, unknown, wordKeys, words } from "../written.js";
import { besideTyped, bonusType, typedAim } from "./typed-stats.js";

const AMOUNTS = ["add", "multiply", "set", "atLeast", "atMost"] as const;
const SWITCHES = ["advantage", "disadvantage", "succeed", "fail", "critical"] as const;
const OF_A_POWER = ["attack", "savesagainst", "damage", "checks", "critrange", "misschance"];
const OTHER_ROLLS = new Set(["checks", "initiative", "deathsave"]);
const NEVER_ROLLED = new Set([
  "hp",
  "maxhp",
  "speed",
  "damage",
  "damagetaken",
  "healing",
  "critrange",
  "level",
  "size",
  "deadat",
]);

const SYNONYMS = new Map([
  ["attacks", "attack"],
  ["attackrolls", "attack"],
  ["damagerolls", "damage"],
  ["check", "checks"],
  ["hitpoints", "hp"],
  ["deathsaves", "deathsave"],
  ["savingthrows", "saves"],
  ["save", "saves"],
  ["allsaves", "saves"],
  ["critical", "critrange"],
  ["criticalrange", "critrange"],
  ["threatrange", "critrange"],
  ["alldefenses", "defenses"],
  ["alldefences", "defenses"],
  ["defences", "defenses"],
]);

/** Where a list of modifiers belongs. */
export interface Owner {
  label: string;
  /** The source of those that name none; absent where each is a source of its own. */
  source?: string;
  stacks?: boolean;
  /** In a condition or an effect, the amounts that are worked out when it is applied. */
  frozen?: Expr[];
  ofPower?: boolean;
}

/** The stats that one word after `to` reaches. */
export function statsMeant(catalogue: Catalogue, { value, path }: At<string>): string[] {
  const { stats, rules } = catalogue;
  const word = SYNONYMS.get(statKey(value)) ?? statKey(value);
  const find = (name: At<string>) =>
    stats.find(name.value.split(".")) ??
    unknown(name.path, "stat", name.value, [...stats.labels.values(), "saves", "defenses"]);
  if (word === "saves")
    return [...new Set([...stats.saves.map((save) => `saves.${save}`), ...words(field(rules, "alsoSaves")).map(find)])];
  if (word === "defenses") return stats.defenses;
  const key = find(at(SYNONYMS.has(statKey(value)) ? word : value, path));
  if (isDiceStat(catalogue, key))
    refuse(
      path,
      `"${value}" is dice, which a modifier cannot change`,
      "Change a stat that its formula uses, or damage.",
    );
  return [stats.labels.has(`${key}.score`) && !word.includes(".") ? `${key}.score` : key];
}

function withShares({ catalogue }: Build, keys: string[], type: string): string[] {
  const all = new Set(keys);
  const { shares } = catalogue;
  for (const key of all)
    for (const share of shares)
      if (catalogue.stats.find(share.value.from.split(".")) === key && !wordKeys(field(share, "except")).includes(type))
        all.add(share.key);
  return [...all];
}

function isRoll({ catalogue }: Build, key: string): boolean {
  return ROLL_STATS.has(key) || key.startsWith("saves.") || OTHER_ROLLS.has(key) || catalogue.alsoSaves.has(key);
}

function checkFit(build: Build, kind: Modifier["kind"], key: string, owner: Owner, { value, path }: At<string>): void {
  const { stats, pools } = build.catalogue;
  if (owner.ofPower && !OF_A_POWER.includes(key))
    refuse(
      path,
      `A power's own modifiers cannot change "${value}"`,
      "They go to attack, savesAgainst, damage, checks, critRange or missChance. For anything else, use a step: {modifier: ..., until: ...}.",
    );
  if ((key === "hp" || key === "maxhp") && kind !== "add")
    refuse(path, "Hit points can only be added to", "Write {add: N, to: hp}.");
  if (kind === "critical" && key !== "attack" && key !== "attacksagainst")
    refuse(path, `"${value}" cannot be critical`, "Write critical: attack, or critical: attacksAgainst.");
  if (!SWITCHES.some((each) => each === kind)) return;
  if (stats.isAbility(key))
    refuse(
      path,
      `"${value}" is an ability, not a roll`,
      `Write checks, or a save such as saves.${stats.saves[0] ?? "NAME"}.`,
    );
  if (NEVER_ROLLED.has(key) || pools.has(key) || (stats.defenses.includes(key) && !isRoll(build, key)))
    refuse(path, `"${value}" is not a d20 roll`, "Name attack, attacksAgainst, checks, initiative or saves.");
}

function stacking({ catalogue: { rules } }: Build, type: string) {
  const { sameTypeBonuses, sameTypePenalties, advantageType } = rules.value;
  const untyped = type === "untyped";
  return {
    bonusStacks: untyped || sameTypeBonuses === "stack" || wordKeys(field(rules, "stackingBonusTypes")).includes(type),
    penaltyStacks:
      untyped || sameTypePenalties === "stack" || wordKeys(field(rules, "stackingPenaltyTypes")).includes(type),
    isAdvantage: advantageType !== undefined && keyOf(advantageType) === type,
  };
}

/** An amount of a bundle. In a condition or an effect, its bare names are its creator's. */
export function bundleAmount(scope: Scope, owner: Owner, rolledAnew: boolean, compile: (scope: Scope) => Expr): Expr {
  return owner.frozen ? freeze(compile(changed(scope, { bare: "creator" })), owner.frozen, rolledAnew) : compile(scope);
}

type Verb = (typeof AMOUNTS)[number] | (typeof SWITCHES)[number] | "ignore";

const VERBS = [...AMOUNTS, ...SWITCHES];

const kindsOf = (verb: Verb): Modifier["kind"][] => (verb === "set" ? ["atLeast", "atMost"] : [verb]);

/** The keys of the stats that a modifier changes. */
function statsReached(build: Build, written: At<WrittenModifier>, verb: Verb, owner: Owner): string[] {
  const { ignore, type } = written.value;
  const named = build.problems.each(words(field(written, SWITCHES.find((each) => each === verb) ?? "to")), (word) => {
    const keys = statsMeant(build.catalogue, word);
    for (const key of keys) checkFit(build, kindsOf(verb)[0], key, owner, word);
    return keys;
  });
  if (owner.ofPower) return named;
  const kind = bonusType(build.catalogue, ignore ?? type);
  return withShares(build, verb === "add" ? named.flatMap((key) => typedAim(build.catalogue, key, kind)) : named, kind);
}

function compileOne(scope: Scope, written: At<WrittenModifier>, owner: Owner, list: Modifier[]): void {
  const { build } = scope;
  const { value } = written;
  // A condition or an effect may be on anybody, whoever created it.
  const bearer = owner.frozen ? changed(scope, { sheet: undefined }) : scope;
  if (bearer.sheet && !holds(bearer, field(written, "for"))) return;
  const condition = both(bearer.sheet ? null : test(bearer, field(written, "for")), test(bearer, field(written, "if")));
  if (isNever(scope, condition, written.path)) return;
  const verb = VERBS.find((each) => value[each] !== undefined) ?? "ignore";
  const type = bonusType(build.catalogue, value.type);
  const ignored = value.ignore && bonusType(build.catalogue, value.ignore);
  const source = value.source ?? (owner.stacks ? "" : (owner.source ?? `#${written.path.join("/")}`));
  const reached = statsReached(build, written, verb, owner);
  const amountKey = AMOUNTS.find((each) => each === verb);
  const formula = amountKey && field(written, amountKey);
  if (formula) refuseTypedBonus(build.catalogue, formula);
  const amountFor = (roll: boolean): Expr => {
    if (formula) return bundleAmount(scope, owner, roll, (inner) => number(inner, formula));
    return ignored ? constant(build.modifierTypes.add(ignored)) : ZERO;
  };
  const amounts = new Map<boolean, Expr>();
  const stacks = stacking(build, type);
  for (const key of reached) {
    const roll = isRoll(build, key);
    const amount = amounts.get(roll) ?? amountFor(roll);
    amounts.set(roll, amount);
    const isPool = build.catalogue.pools.has(key);
    for (const kind of kindsOf(verb)) {
      const modifier: Modifier = {
        label: owner.label,
        stat: isPool ? -1 : build.stat(key),
        kind,
        amount,
        if: condition,
        source: build.sources.add(keyOf(source)),
        type: build.modifierTypes.add(type),
        ...stacks,
      };
      for (const each of besideTyped(build, modifier, key, ignored || type)) {
        list.push(each);
        if (isPool) build.poolModifiers.push({ pool: key, modifier: each, list });
      }
    }
  }
}

/** Adds to `list`, which keeps its identity so that modifiers to unused pools can be taken out of it later. */
export function addModifiers(scope: Scope, written: At<Modifiers> | undefined, owner: Owner, list: Modifier[]): void {
  if (!written) return;
  const { value, path } = written;
  if (Array.isArray(value))
    for (const each of items<WrittenModifier>(at(value, path))) addModifier(scope, each, owner, list);
  else for (const each of entries(at(value, path))) addModifier(scope, each, { ...owner, label: each.name }, list);
}

export function addModifier(scope: Scope, written: At<WrittenModifier>, owner: Owner, list: Modifier[]): void {
  scope.build.problems.attempt(written.path, undefined, () => compileOne(scope, written, owner, list));
}

export function settlePoolModifiers(build: Build): void {
  for (const { pool, modifier, list } of build.poolModifiers) {
    if (build.pools.find(pool) >= 0) modifier.stat = build.stat(pool);
    else list.splice(list.indexOf(modifier), 1);
  }
}
