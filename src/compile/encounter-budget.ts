// What the system's own rules for building encounters make of each fight.
import { rowAt, substitute } from "../dice/fold.js";
import { constant, type Name } from "../dice/formula.js";
import { type EncounterBudget, type Expr, type Program, partyOf } from "../engine/program.js";
import type { WrittenAmount, WrittenRules } from "../scenario/schema/index.js";
import type { Build } from "./build.js";
import { type Parsed, parse } from "./formula/formulas.js";
import { inlined, resolve, rowStart } from "./formula/names.js";
import { baseStat } from "./formula/stats.js";
import { baseScope, forAnyone } from "./scope.js";
import type { CreatureSheet } from "./sheet.js";
import { type At, at, entries, field, keyOf, refuse, statKey } from "./written.js";

type Rule = At<NonNullable<WrittenRules["encounterBudget"]>>;

/** The words that only a budget's formulas know, by their keys. */
type Known = Record<string, number>;

interface Member {
  name: string;
  sheet: CreatureSheet;
  count: number;
}

/** Sums of fractions fall a hair short. */
const SLACK = 1e-9;

const sumOf = (members: Member[], each: (sheet: CreatureSheet) => number): number =>
  members.reduce((sum, { sheet, count }) => sum + count * each(sheet), 0);

function levelOf(build: Build, sheet: CreatureSheet): number {
  const level = sheet.written.has("level") ? baseStat(build, sheet, "level") : null;
  return level?.op === "number" ? level.value : Number.NaN;
}

function challengeOf({ creature }: CreatureSheet): number {
  const [, above, below = 1] = /^(\d*\.?\d+)(?:\s*\/\s*([1-9]\d*))?/.exec(String(creature.value.challenge)) ?? [];
  return Number(above) / Number(below);
}

class Reckoner {
  constructor(
    private readonly build: Build,
    private readonly rule: Rule,
  ) {}

  fight(heroes: Member[], enemies: Member[]): EncounterBudget {
    const { build, rule } = this;
    const { name, by, each, amount } = rule.value;
    const level = (sheet: CreatureSheet) => levelOf(build, sheet);
    const rating = by === "challenge" ? challengeOf : level;
    const unrated = [
      ...enemies.filter(({ sheet }) => Number.isNaN(rating(sheet))),
      ...heroes.filter(({ sheet }) => Number.isNaN(level(sheet))),
    ];
    if (unrated.length > 0) return { name, unrated: unrated.map((member) => member.name) };
    const known = { ...this.party(heroes), enemies: sumOf(enemies, () => 1) };
    const total = sumOf(enemies, (sheet) =>
      this.value(at(each, [...rule.path, "each"]), { ...known, rating: rating(sheet) }, sheet),
    );
    const size = this.value(at(amount ?? "total", [...rule.path, "amount"]), { ...known, total: total + SLACK });
    return this.worded(Number(size.toFixed(2)), heroes, "words");
  }

  /** The amount, under the last word that it reaches. Heroes of different levels average what each one's level gives. */
  worded(amount: number, heroes: Member[], key: "words" | "dayWords"): EncounterBudget {
    const known = this.party(heroes);
    const leastFor = (written: At<WrittenAmount>) =>
      sumOf(heroes, (sheet) => this.value(written, { ...known, level: levelOf(this.build, sheet) }, sheet)) /
      known.heroes;
    const word = entries(field(this.rule, key))
      .map((written) => ({ name: written.name, least: leastFor(written) }))
      .sort((a, b) => a.least - b.least)
      .findLast(({ least }) => amount + SLACK >= least)?.name;
    return { name: this.rule.value.name, amount, ...(word !== undefined && { word }) };
  }

  private party(members: Member[]): Known {
    const heroes = sumOf(members, () => 1);
    return { heroes, partylevel: Math.round(sumOf(members, (sheet) => levelOf(this.build, sheet)) / heroes) };
  }

  private value(written: At<WrittenAmount>, known: Known, sheet?: CreatureSheet): number {
    const { catalogue } = this.build;
    const scope = forAnyone(baseScope(this.build, sheet));
    const tables = entries(field(this.rule, "tables"));
    const settle = (formula: Parsed): number => {
      const expr = substitute(formula, meaning);
      return expr.op === "number"
        ? expr.value
        : refuse(written.path, "This cannot be left to dice", "Leave out the dice.");
    };
    const meaning = (name: Name): Expr => {
      const word = name.is === "name" ? statKey(name.path.join(".")) : "";
      if (Object.hasOwn(known, word)) return constant(known[word]);
      const table = name.is === "call" && tables.find(({ key }) => key === keyOf(name.name));
      if (!table) return resolve(scope, name, written.path);
      const rows = entries(table).map((row) => ({ from: rowStart(row), formula: parse(catalogue, row) }));
      if (rows.length === 0)
        refuse(table.path, `The table "${table.name}" is empty`, "Give it rows, such as {1: 200}.");
      const { formula } = rowAt(
        rows.sort((a, b) => a.from - b.from),
        settle(name.argument),
      );
      return inlined(scope, table, () => constant(settle(formula)));
    };
    return catalogue.problems.attempt(written.path, 0, () => settle(parse(catalogue, written)));
  }
}

/** A fight has a budget where heroes meet something other than heroes, and a day where all its fights have one. */
export function budgetsOf(build: Build, program: Program): Program["budgets"] {
  const rule = field(build.catalogue.rules, "encounterBudget");
  if (!rule) return undefined;
  const reckoner = new Reckoner(build, rule);
  const { groups, encounters, isDay } = program;
  const side = partyOf(program);
  const casts = encounters.map(({ units }) => {
    const all = units
      .filter(({ count }) => count > 0)
      .map(({ group, count }) => ({ ...groups[group], sheet: build.builders[group].sheet, count }));
    return { heroes: all.filter((it) => it.side === side && it.hero), enemies: all.filter((it) => it.side !== side) };
  });
  const fights = casts.map(({ heroes, enemies }) =>
    heroes.length > 0 && enemies.some(({ hero }) => !hero) ? reckoner.fight(heroes, enemies) : null,
  );
  if (!isDay) return { whole: fights[0], fights };
  if (!rule.value.dayWords || fights.includes(null)) return { whole: null, fights };
  const unrated = [...new Set(fights.flatMap((fight) => fight?.unrated ?? []))];
  if (unrated.length > 0) return { whole: { name: rule.value.name, unrated }, fights };
  const amount = fights.reduce((sum, fight, i) => sum + (fight?.amount ?? 0) * encounters[i].repeat, 0);
  return { whole: reckoner.worded(amount, casts[0].heroes, "dayWords"), fights };
}
