// What each leaf of a formula means. Creatures' facts are in facts.ts, and events' in events.ts.

import { rowAt, someNode, unary } from "../../dice/fold.js";
import { constant, type Name } from "../../dice/formula.js";
import type { Expr, Who } from "../../engine/program.js";
import type { KeyPath } from "../../scenario/problem.js";
import type { Catalogue } from "../catalogue.js";
import { atBase, changed, type Scope, setupScope } from "../scope.js";
import { at, entries, inRules, keyOf, type Named, namesIn, refuse, statKey, unknown } from "../written.js";
import { eventFact } from "./events.js";
import { leaf, onMap } from "./expr.js";
import { creatureFact, FACT_NAMES, noSuchFact } from "./facts.js";
import { bind, number } from "./formulas.js";
import { FEET_PER_SQUARE } from "./ranges.js";
import { selector } from "./selectors.js";
import { weaponDice, weaponNumber } from "./weapons.js";

const MOST_TERMS = 2000;
const MOST_COPIES = 10 * MOST_TERMS;

const PARTIES = new Map<string, Who>([
  ["self", "self"],
  ["you", "self"],
  ["target", "target"],
  ["creator", "creator"],
  ["event.attacker", "actor"],
  ["event.target", "victim"],
]);

const BATTLE = ["round", "encountersLeft", "targets", "bystanders", "distance", "nearest", "map"] as const;

const BATTLE_BY_KEY = new Map(BATTLE.map((name) => [statKey(name), name]));

const OWN_WORDS = new Set(
  [
    ...BATTLE,
    ...FACT_NAMES,
    ...["value", "off-hand", "long-range", "swing", "slot", "ability", "score", "modifier"],
    ...["proficiency", "enhancement", "damage", "margin", "natural"],
  ].map((name) => statKey(name)),
);

/** Whether a word means anything in a formula, which tells `flat-footed` from `level-con`. */
export function isName(catalogue: Catalogue, word: string): boolean {
  const { params, tables, sizes, stats, resources } = catalogue;
  if (params.has(word) || tables.has(word) || sizes.has(word) || resources.has(word)) return true;
  if (OWN_WORDS.has(statKey(word)) || catalogue.bundle(word) || stats.find([word])) return true;
  const { tags, powers, marks } = catalogue.vocabulary;
  return tags.has(word) || powers.has(word) || marks.has(word);
}

export function duringFight(scope: Scope, name: string, path: KeyPath): void {
  if (scope.time === "fight") return;
  const allowed = scope.time === "base" ? "numbers, params and the creature's own stats" : "numbers and params";
  refuse(path, `"${name}" is not known before the fight, when this is worked out`, `Use only ${allowed} here.`);
}

function party(scope: Scope, parts: string[], path: KeyPath): Who {
  const name = parts.join(".");
  duringFight(scope, name, path);
  return PARTIES.get(name) ?? unknown(path, "creature", name, PARTIES.keys());
}

/** Works out a definition that is copied into each formula that names it, which could double in size at each level. */
export function inlined(scope: Scope, definition: Named<unknown>, work: () => Expr): Expr {
  const { problems, copying } = scope.build.catalogue;
  const tooLong = ({ path, name }: Named<unknown>) =>
    problems.stop(path, `Written out in full, "${name}" has more than ${MOST_TERMS} terms`, "Simplify it.");
  // Copies are counted as well as terms, since a sum of plain numbers folds into one term however long it took.
  if (copying.open.length === 0) copying.made = 0;
  if (++copying.made > MOST_COPIES) tooLong(copying.open[0]);
  copying.open.push(definition);
  try {
    const expr = problems.inside(definition, work);
    let terms = 0;
    return someNode(expr, () => ++terms > MOST_TERMS) ? tooLong(definition) : expr;
  } finally {
    copying.open.pop();
  }
}

export function param(scope: Scope, definition: Named<string | number>): Expr {
  const { build } = scope;
  const known = build.catalogue.paramValues.get(definition);
  if (known) return known;
  const value = inlined(scope, definition, () => number(setupScope(build), definition));
  build.catalogue.paramValues.set(definition, value);
  return value;
}

export function rowStart(row: Named<unknown>): number {
  const from = Number(row.name);
  if (row.name.trim() === "" || !Number.isFinite(from))
    refuse(
      row.path,
      `A table's row must start with a number, not "${row.name}"`,
      "Write rows such as {1: 1d4, 5: 2d6}: each holds until the next.",
    );
  return from;
}

export function tableRows(
  scope: Scope,
  table: Named<Record<string, string | number>>,
): { from: number; formula: Expr }[] {
  const rows = entries(table).map((row) => ({ from: rowStart(row), formula: number(scope, row) }));
  if (rows.length === 0)
    refuse(table.path, `The table "${table.name}" is empty`, "Give it rows, such as {1: 1d4, 5: 2d6}.");
  return rows.sort((a, b) => a.from - b.from);
}

function lookUp(scope: Scope, name: Extract<Name, { is: "call" }>, path: KeyPath): Expr {
  const { tables, checked } = scope.build.catalogue;
  const table =
    tables.get(name.name) ??
    unknown(path, "table", name.name, [...namesIn(tables), "min", "max", "floor", "ceil", "count"]);
  checked.add(table);
  const argument = bind(scope, name.argument, path);
  return inlined(scope, table, () => {
    const rows = tableRows(scope, table);
    if (argument.op !== "number") return { op: "table", at: argument, rows };
    return rowAt(rows, argument.value).formula;
  });
}

/** The param that a bare word means, unless it means a stat of the same name. */
export function paramFor(scope: Scope, word: string, path: KeyPath): Named<string | number> | undefined {
  const { params, stats, loaded } = scope.build.catalogue;
  const found = params.get(word);
  const key = statKey(word);
  if (!found || scope.time === "setup" || scope.defining === key) return found;
  // Where the user wrote only one of the two, as with a ready-made creature's level, there is no slip to report.
  if (
    inRules(path) ||
    (stats.isCommon(key) && (loaded.isBuiltIn(path) || (!inRules(found.path) && loaded.isBuiltIn(found.path))))
  )
    return stats.isCommon(key) ? undefined : found;
  const own = scope.sheet?.written.get(key) ?? scope.sheet?.written.get(`${key}.score`);
  if (!own) return found;
  // The param `level` is the party's, so a creature with a level of its own goes by that.
  if (key !== "level" && keyOf(String(own.value)) !== word)
    refuse(
      path,
      `"${word}" is both a param and a stat of ${scope.sheet?.name}`,
      `Rename the param, or write self.${word} for the stat.`,
    );
  return undefined;
}

function bareWord(scope: Scope, word: string, path: KeyPath): Expr | undefined {
  const { sizes } = scope.build.catalogue;
  const { power } = scope;
  if (word === "slot" && scope.slot !== undefined) return constant(scope.slot);
  const definition = paramFor(scope, word, path);
  if (definition) return param(scope, definition);
  const size = sizes.get(word);
  if (size) return constant(size.value.rank);
  if (word === "value" && scope.inBundle) return leaf({ is: "frozen", index: 0 });
  if (word === "swing" && power) return constant(power.swing);
  if (power && (word === "ability" || power.standsIn?.(word, path))) return power.ability(scope);
  const what = BATTLE_BY_KEY.get(statKey(word));
  if (!what) return undefined;
  const { map } = scope.build.setting;
  if (what === "map") return scope.time === "fight" ? onMap(scope.build) : constant(Number(map));
  duringFight(scope, what, path);
  if (!map && (what === "bystanders" || what === "nearest")) return constant(0);
  return leaf({ is: "battle", what });
}

function named(scope: Scope, { path: parts, by }: { path: string[]; by?: string }, path: KeyPath): Expr {
  const plain = parts.length === 1 && by === undefined ? bareWord(scope, parts[0], path) : undefined;
  if (plain) return plain;
  if (scope.time === "setup") unknown(path, "param", parts.join("."), namesIn(scope.build.catalogue.params));
  const [first, second] = parts;
  if (first === "base" && second !== undefined && scope.sheet)
    return named(atBase(scope), { path: parts.slice(1), by }, path);
  const owner = first === "event" ? `${first}.${second}` : first;
  const who = PARTIES.get(owner);
  const rest = who ? parts.slice(first === "event" ? 2 : 1) : parts;
  if (rest.length === 0)
    refuse(path, `"${owner}" is a creature, not a number`, `Name something of it, such as ${owner}.hp.`);
  if (by === undefined && !who && parts.length === 2) {
    if (first === "event") return eventFact(scope, second, path);
    if (first === "weapon") return weaponNumber(scope, second, path);
  }
  if (who && who !== "self") duringFight(scope, parts.join("."), path);
  // In an effect, `self` is its bearer, while the sheet is its creator's.
  const about = who && who !== scope.bare ? changed(scope, { bare: who, sheet: undefined }) : scope;
  const applier = by === undefined ? null : party(scope, [by], path);
  return (
    creatureFact(about, rest, applier, path) ??
    noSuchFact(
      scope,
      rest,
      who ? [] : [...namesIn(scope.build.catalogue.params, scope.build.catalogue.sizes), ...BATTLE],
      path,
    )
  );
}

export function resolve(scope: Scope, name: Name, path: KeyPath): Expr {
  switch (name.is) {
    case "name":
      return named(scope, name, path);
    case "call":
      return lookUp(scope, name, path);
    case "weapon":
      return weaponDice(scope, bind(scope, name.count, path), path);
    case "same":
      // `target is prone` is `target.prone`.
      if (name.right.length === 1 && !PARTIES.has(name.right[0]))
        return unary("not", unary("not", named(scope, { path: [...name.left, ...name.right] }, path)));
      return leaf({ is: "same", who: party(scope, name.left, path), other: party(scope, name.right, path) });
    case "count":
      duringFight(scope, "count", path);
      return leaf({ is: "count", selector: selector(scope, at(name.selector, path), true) });
    case "distance":
      return constant((name.feet * scope.build.catalogue.square) / FEET_PER_SQUARE);
  }
}
