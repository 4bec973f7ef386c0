// Tries a file's variants on the standard suite.
import { compile } from "../../compile/compile.js";
import { layoutOf } from "../../engine/counts/columns.js";
import { playBatch } from "../../run/batch.js";
import type { Runner } from "../../run/runner.js";
import { checkCombats } from "../../run/settings.js";
import { refuseAt } from "../../scenario/problem.js";
import { pathKey } from "../../stats/difference.js";
import { SUITE_FIGURES, type SuiteComparison, type SuiteFigure } from "../../stats/suite-comparison.js";
import { assumptionsOf } from "../about.js";
import type { CompareSettings } from "../compare.js";
import { FIGURE, figureKind, figurePath } from "../figure.js";
import { spread } from "../rate/pick.js";
import type { HouseRules } from "./house-rules.js";
import { type Cell, fightFigures, playCell } from "./play.js";
import { classMeasures, type Measures, Shifting } from "./shifts.js";
import type { Suite } from "./suite.js";

const USUAL_LEVELS = 4;
/** The work of a comparison, in days of a 10th-level party: about 40 s on two cores. */
const WORK = 5000;
/** Starting a program costs as much as this many of its days. */
const START = 50;
const [FEWEST_DAYS, LEAST_USUAL_DAYS, MOST_USUAL_DAYS] = [8, 32, 1600];

/** The middle of each quarter. */
export const usualLevels = ({ levels }: Suite): number[] => spread(levels, USUAL_LEVELS);

/** It depends on no clock, so that the same question always has the same answer. */
function usualDays(cells: Cell[], versions: number): number {
  const weight = cells.reduce((sum, { level }) => sum + (versions * (level + 2)) / 12, 0);
  const days = Math.floor((WORK - START * versions * cells.length) / weight / 16) * 16;
  return Math.max(LEAST_USUAL_DAYS, Math.min(MOST_USUAL_DAYS, days));
}

const STANDARD: Measures = Object.fromEntries(
  SUITE_FIGURES.map((name) => [name, name === "rounds" ? { path: [name], kind: "mean" } : { path: ["sides", "heroes", name], kind: "share" }]),
);

/** Any figure of one fight. The heroes' own need no path. */
function measuresFor(rules: HouseRules, cells: Cell[], text?: string): { measures: Measures; figure?: SuiteFigure } {
  if (text === undefined) return { measures: STANDARD };
  const isNamed = (name: string) => name.toLowerCase() === text.trim().toLowerCase();
  const named = SUITE_FIGURES.find((name) => isNamed(name) || isNamed(STANDARD[name]?.path.join(".") ?? ""));
  if (named) return { measures: STANDARD, figure: named };
  if (/^\s*(encounters|start)\b/i.test(text))
    refuseAt(FIGURE, "The suite gives a figure for each of its fights", "Name it as for one fight, as in rounds or sides.heroes.anyDied");
  const layouts = cells.map(({ level, party }) => layoutOf(compile(rules.load(level, party))));
  const all = { ...layouts[0], figures: [...new Map(layouts.flatMap(fightFigures).map((each) => [pathKey(each.path), each])).values()] };
  const path = figurePath(text, all, FIGURE);
  return { measures: { ...STANDARD, asked: { path, kind: figureKind(all, path) } }, figure: "asked" };
}

export async function compareOnSuite(rules: HouseRules, runner: Runner, settings: CompareSettings) {
  const { suite, seed, variants } = rules;
  if (settings.precision !== undefined)
    refuseAt("--precision", "The suite has too many figures for one precision", "Narrow the intervals with fewer levels, or with more days, as in -n 500");
  const cells = rules.levels.flatMap((level) => suite.parties.map((party) => ({ level, party })));
  const days = checkCombats(settings.combats ?? usualDays(cells, variants.length + 1));
  if (days < FEWEST_DAYS) refuseAt("-n", `So few days give no interval`, `Play at least ${FEWEST_DAYS}`);
  const { measures, figure } = measuresFor(rules, cells, settings.figure);

  let assumptions: ReturnType<typeof assumptionsOf> | undefined;
  const played = await playBatch([...cells.entries()], runner, settings, async ([at, { level, party }], share) => {
    const programOf = (version: number) => {
      const loaded = rules.load(level, party, version);
      const program = compile(loaded);
      rules.saw(loaded, program);
      if (version === 0) {
        const own = assumptionsOf(loaded, program);
        const tactics = [...(assumptions?.tactics ?? []), ...own.tactics];
        assumptions = { ...own, tactics: [...new Map(tactics.map((each) => [each.creature, each])).values()] };
      }
      return program;
    };
    const programs = [programOf(0), ...rules.forEachVariant((_, version) => programOf(version))];
    const paths = [measures, ...party.map(classMeasures)].flatMap((each) => Object.values(each).map(({ path }) => path));
    const versions = await playCell(programs, { seed, first: 1 + at * days, days, paths }, share);
    return versions && { level, party, versions };
  });

  // A level without one of its parties could not be compared with the others.
  const whole = played.flatMap((cell) => cell ?? []);
  const levels = rules.levels.filter((level) => whole.filter((cell) => cell.level === level).length === suite.parties.length);
  if (levels.length === 0) settings.signal?.throwIfAborted();
  const shapes = [...new Set(levels.flatMap((level) => suite.day(level).map(({ name }) => name)))];
  const judged = new Shifting(whole.filter(({ level }) => levels.includes(level)), shapes, days, measures).judged(figure);
  const comparison: SuiteComparison = {
    format: 1,
    name: rules.name,
    seed,
    combats: days,
    partial: levels.length < rules.levels.length,
    suite: {
      levels,
      parties: suite.parties,
      days: levels.map((level) => ({ level, fights: suite.day(level).map(({ name, sides }) => ({ name, ...sides })) })),
    },
    figures: structuredClone(measures),
    ...(figure && { figure }),
    variants: Object.fromEntries(
      variants.map(({ name, overrides }, at) => [name, { changes: overrides.map(({ path, value }) => ({ path, value })), ...judged[at] }]),
    ),
    notes: rules.notes,
  };
  return { comparison, assumptions };
}
