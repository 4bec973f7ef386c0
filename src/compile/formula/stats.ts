// A stat is (written - formula at base) + formula now, so that a change to an ability moves whatever depends on it.
import { bounds, mean } from "../../dice/distribution.js";
import { binary, hasDice, isDice, mapDice, refsOf, substitute, unary } from "../../dice/fold.js";
import { constant, type Dice, type Name, roundDown } from "../../dice/formula.js";
import type { Expr } from "../../engine/program.js";
import type { KeyPath } from "../../scenario/problem.js";
import type { WrittenAmount } from "../../scenario/schema/index.js";
import type { Build } from "../build.js";
import type { Catalogue } from "../catalogue.js";
import { baseScope, changed, fightScope, type Scope } from "../scope.js";
import type { CreatureSheet } from "../sheet.js";
import { entries, inRules, type Named, refuse } from "../written.js";
import { leaf, ONE, recast, ZERO } from "./expr.js";
import { bindNumber, type Parsed, parse } from "./formulas.js";
import { inlined, paramFor } from "./names.js";
import { readHp } from "./phrases.js";
import { unscored } from "./stat-names.js";

/** Tells creatures apart, for a stat that is dice and differs between them. */
const CREATURE = "#creature";
const AVERAGE_SCORE = 10;
const PLAIN_DEFENCE = 10;
const NEVER_DEAD = -1e9;

const definitionOf = (catalogue: Catalogue, sheet: CreatureSheet | undefined, key: string) =>
  sheet?.written.get(key) ?? catalogue.stats.formulas.get(key);

const parsed = (catalogue: Catalogue, definition: Named<WrittenAmount>): Parsed =>
  definition.key === "hp" && typeof definition.value === "string"
    ? readHp(catalogue, definition)
    : parse(catalogue, definition);

function defined(
  build: Build,
  sheet: CreatureSheet | undefined,
  time: Scope["time"],
  definition: Named<WrittenAmount>,
): Expr {
  const { key, path } = definition;
  const scope = changed(fightScope(build, sheet), { time, anyone: inRules(path), defining: unscored(key) });
  return build.problems.attempt(path, ONE, () =>
    inlined(scope, definition, () => bindNumber(scope, parsed(build.catalogue, definition), path)),
  );
}

/** Whether a definition can roll dice, through whatever it names. */
function rolls(catalogue: Catalogue, definition: Named<WrittenAmount>, seen: Set<unknown>): boolean {
  if (typeof definition.value === "number" || seen.has(definition.value)) return false;
  seen.add(definition.value);
  const formula = catalogue.problems.attempt(definition.path, constant(1), () => parsed(catalogue, definition));
  const leadsTo = (name: Name): (Named<WrittenAmount> | undefined)[] => {
    if (name.is === "call") return entries(catalogue.tables.get(name.name));
    if (name.is !== "name") return [];
    const key = catalogue.stats.find(name.path.filter((part) => part !== "self"));
    return [
      catalogue.params.get(name.path[0]),
      ...(key === undefined || key === "hp" ? [] : definitionsOf(catalogue, key)),
    ];
  };
  return (
    hasDice(formula) ||
    refsOf(formula).some((name) => leadsTo(name).some((next) => next && rolls(catalogue, next, seen)))
  );
}

const definitionsOf = (catalogue: Catalogue, key: string) =>
  [undefined, ...catalogue.sheets.values()].map((sheet) => definitionOf(catalogue, sheet, key));

/** Such a stat is copied into the formulas that name it, to be rolled there. */
export function isDiceStat(catalogue: Catalogue, key: string): boolean {
  let answer = catalogue.diceStats.get(key);
  if (answer === undefined) {
    const seen = new Set();
    answer = key !== "hp" && definitionsOf(catalogue, key).some((each) => each && rolls(catalogue, each, seen));
    catalogue.diceStats.set(key, answer);
  }
  return answer;
}

function byDefault(scope: Scope, key: string): Expr {
  const { stats, rules, sizes } = scope.build.catalogue;
  if (key.endsWith(".score")) return constant(AVERAGE_SCORE);
  if (rules.value.abilityScores && stats.abilities.includes(key))
    return unary("floor", binary("/", binary("-", stat(scope, `${key}.score`), constant(AVERAGE_SCORE)), constant(2)));
  if (key === "size") return constant(sizes.get("medium")?.value.rank ?? 0);
  if (key === "deadat") return constant(NEVER_DEAD);
  if (stats.defenses.includes(key)) return constant(PLAIN_DEFENCE);
  const savedWith = stats.abilities.find((ability) => key === `saves.${ability}`);
  if (savedWith) return stat(scope, savedWith);
  return key === "level" ? ONE : ZERO;
}

export function baseStat(build: Build, sheet: CreatureSheet, key: string): Dice {
  const known = sheet.base.get(key);
  if (known) return known;
  const definition = definitionOf(build.catalogue, sheet, key);
  const expr = definition ? defined(build, sheet, "base", definition) : byDefault(baseScope(build, sheet), key);
  const dice = substitute(expr, () => constant(0));
  const base = dice.op === "number" ? constant(roundDown(dice.value)) : dice;
  sheet.base.set(key, base);
  return base;
}

export const averageHp = (build: Build, sheet: CreatureSheet): number => roundDown(mean(baseStat(build, sheet, "hp")));

function diceStat({ build, sheet, bare }: Scope, key: string): Expr {
  const { catalogue } = build;
  const of = (owner: CreatureSheet | undefined) => {
    const definition = definitionOf(catalogue, owner, key);
    return definition ? recast(defined(build, owner, "fight", definition), () => bare) : ZERO;
  };
  const sheets = [...catalogue.sheets.values()];
  if (sheet || !sheets.some((each) => each.written.has(key))) return of(sheet);
  const rows = sheets.map((each, from) => ({ from, formula: of(each) }));
  return { op: "table", at: leaf({ is: "stat", who: bare, stat: build.stat(CREATURE) }), rows };
}

/** A stat of `scope.bare`, as a formula reads it. */
export function stat(scope: Scope, key: string): Expr {
  const { build, sheet } = scope;
  if (sheet && (scope.time === "base" || sheet === scope.form)) return baseStat(build, sheet, key);
  if (isDiceStat(build.catalogue, key)) return diceStat(scope, key);
  return leaf({ is: "stat", who: scope.bare, stat: build.stat(key) });
}

/** The keys of its owner's stats that a formula names. One that names none is a written number. */
export function statsNamed(scope: Scope, formula: Parsed, path: KeyPath): string[] {
  return refsOf(formula).flatMap((name) => {
    if (name.is === "call") return statsNamed(scope, name.argument, path);
    if (name.is === "weapon") return "[W]";
    if (name.is !== "name") return [];
    const [first, ...rest] = name.path;
    if (rest.length === 0 && scope.build.problems.attempt(path, undefined, () => paramFor(scope, first, path)))
      return [];
    if (first === "ability") return first;
    return scope.build.catalogue.stats.find(first === "self" ? rest : name.path) ?? [];
  });
}

function isWrittenNumber(build: Build, sheet: CreatureSheet, written: Named<WrittenAmount>): boolean {
  if (typeof written.value === "number") return true;
  const scope = changed(baseScope(build, sheet), { defining: unscored(written.key) });
  return build.problems.attempt(
    written.path,
    true,
    () => statsNamed(scope, parsed(build.catalogue, written), written.path).length === 0,
  );
}

const averaged = (expr: Expr): Expr =>
  mapDice(expr, ({ count, sides }) => binary("*", count, binary("/", binary("+", sides, ONE), constant(2))));

/** How far a formula has moved since the base sheet. */
function change(build: Build, sheet: CreatureSheet, definition: Named<WrittenAmount>): Expr {
  // Only a modifier moves a stat. What the user wrote is compiled all the same, to be checked.
  const isStill = build.bundles.every(({ modifiers }) => modifiers.length === 0);
  if (isStill && build.catalogue.loaded.isBuiltIn(definition.path)) return ZERO;
  const [now, atBase] = (["fight", "base"] as const).map((time) =>
    unary("floor", averaged(defined(build, sheet, time, definition))),
  );
  return refsOf(now).every((ref) => ref.is === "stat") ? binary("-", now, atBase) : ZERO;
}

/** One entry of `Group.stats`. */
export function groupStat(build: Build, sheet: CreatureSheet, key: string): Expr {
  const { catalogue, problems } = build;
  if (key === CREATURE) return constant([...catalogue.sheets.values()].indexOf(sheet));
  if (key === "maxhp") return ZERO;
  const base = baseStat(build, sheet, key);
  const written = sheet.written.get(key);
  const definition = definitionOf(catalogue, sheet, key);
  if (!definition) return byDefault(fightScope(build, sheet), key);
  const isNumber = written !== undefined && isWrittenNumber(build, sheet, written);
  const formula = isNumber ? catalogue.stats.formulas.get(key) : definition;
  if (key === "hp") return formula ? change(build, sheet, formula) : ZERO;
  if (base.op !== "number") {
    problems.add(
      definition.path,
      `"${definition.name}" cannot be dice`,
      `Write a number. To roll each time, add a modifier such as {add: 1d4, to: ${definition.name}}.`,
    );
    return ZERO;
  }
  if (isNumber) return formula ? binary("+", change(build, sheet, formula), base) : base;
  return unary("floor", defined(build, sheet, "fight", definition));
}

/** The stats that the rules' formula for this one reads, at any depth. */
function sourcesOf(scope: Scope, key: string, found = new Set<string>()): Set<string> {
  const { catalogue } = scope.build;
  const formula = catalogue.stats.formulas.get(key);
  if (found.has(key)) return found;
  found.add(key).add(`${key}.score`);
  if (formula)
    for (const named of statsNamed(scope, parsed(catalogue, formula), formula.path)) sourcesOf(scope, named, found);
  return found;
}

/** A formula that reads nothing of the creature would give it the hit points of a level 1 commoner. */
function lacksHp(build: Build, sheet: CreatureSheet): boolean {
  if (build.scratch || sheet.written.has("hp")) return false;
  const sources = [...sourcesOf(changed(baseScope(build, sheet), { anyone: true }), "hp")];
  // Rules that give everyone the same number mean it.
  return (
    sources.some((key) => unscored(key) !== "hp") && !sources.some((key) => key !== "size" && sheet.written.has(key))
  );
}

export function hitPoints(build: Build, sheet: CreatureSheet): Expr {
  const hp = baseStat(build, sheet, "hp");
  const written = sheet.written.get("hp");
  const path = written?.path ?? sheet.creature.path;
  build.problems.attempt(path, undefined, () => {
    if (!lacksHp(build, sheet) && isDice(hp) && bounds(hp)[1] > 0) return;
    refuse(
      path,
      written ? `${sheet.name} can never have more than 0 hit points` : `${sheet.name} has no hit points`,
      `Give it some, such as hp: 20 or hp: 3d8+6${!written && build.catalogue.stats.formulas.has("hp") ? ", or the level or ability that the rules work them out from" : ""}.`,
    );
  });
  return hp;
}
