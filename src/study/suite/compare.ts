// Tries a file's variants on the standard suite.
import { layoutOf } from "../../engine/counts/columns.js";
import { playAlike } from "../../run/paired.js";
import type { RunSettings } from "../../run/run.js";
import type { Runner } from "../../run/runner.js";
import { checkCombats } from "../../run/settings.js";
import { refuseAt } from "../../scenario/problem.js";
import { pathKey } from "../../stats/difference.js";
import { SUITE_FIGURES, type SuiteComparison, type SuiteFigure } from "../../stats/suite-comparison.js";
import type { CompareSettings } from "../compare.js";
import { FIGURE, figureKind, figurePath } from "../figure.js";
import type { HouseRules } from "./house-rules.js";
import { type Cell, type Counted, Days, fightFigures, type PlayedCell } from "./play.js";
import { classMeasures, type Measures, Shifting } from "./shifts.js";
import type { Suite } from "./suite.js";

/** Low, middle and high, as shares of the top level. The very highest take the longest, and are played the least. */
const USUAL_LEVELS = [0.15, 0.4, 0.7];
/** The work of a comparison, in days of a 10th-level party: it must fit in a minute on two cores. */
const WORK = 3300;
/** Starting a program costs as much as this many of its days. */
const START = 50;
const [FEWEST_DAYS, LEAST_USUAL_DAYS, MOST_USUAL_DAYS] = [8, 32, 1600];

export const usualLevels = ({ levels }: Suite): number[] =>
  USUAL_LEVELS.map((share) => levels[Math.round(share * levels.length) - 1]);

/** It depends on no clock, so that the same question always has the same answer. */
function usualDays(cells: Cell[], versions: number): number {
  const weight = cells.reduce((sum, { level }) => sum + (versions * (level + 2)) / 12, 0);
  const days = Math.floor((WORK - START * versions * cells.length) / weight / 16) * 16;
  return Math.max(LEAST_USUAL_DAYS, Math.min(MOST_USUAL_DAYS, days));
}

const STANDARD: Measures = Object.fromEntries(
  SUITE_FIGURES.map((name) => [
    name,
    name === "rounds" ? { path: [name], kind: "mean" } : { path: ["sides", "heroes", name], kind: "share" },
  ]),
);

/** Any figure of one fight. The heroes' own need no path. */
function measuresFor(rules: HouseRules, cells: Cell[], text?: string): { measures: Measures; figure?: SuiteFigure } {
  if (text === undefined) return { measures: STANDARD };
  const isNamed = (name: string) => name.toLowerCase() === text.trim().toLowerCase();
  const named = SUITE_FIGURES.find((name) => isNamed(name) || isNamed(STANDARD[name]?.path.join(".") ?? ""));
  if (named) return { measures: STANDARD, figure: named };
  if (/^\s*(encounters|start)\b/i.test(text))
    refuseAt(
      FIGURE,
      "The suite gives a figure for each of its fights",
      "Name it as for one fight, as in rounds or sides.heroes.anyDied",
    );
  const layouts = cells.map(({ level, party }) => layoutOf(rules.program(level, party)));
  const all = {
    ...layouts[0],
    figures: [...new Map(layouts.flatMap(fightFigures).map((each) => [pathKey(each.path), each])).values()],
  };
  const path = figurePath(text, all, FIGURE);
  return { measures: { ...STANDARD, asked: { path, kind: figureKind(all, path) } }, figure: "asked" };
}

/** The highest level first, so that the threads end together on short programs. After an interruption, only those that were finished. */
async function playCells(
  rules: HouseRules,
  cells: Cell[],
  measures: Measures,
  runner: Runner,
  settings: RunSettings & { combats: number },
): Promise<PlayedCell[]> {
  const days = new Days(runner, settings, cells.length * (rules.variants.length + 1));
  const started: Promise<Counted | null>[][] = cells.map(() => []);
  if (cells.length > 1) await runner.relieve?.();
  try {
    for (const [at, { level, party }] of [...cells.entries()].reverse()) {
      await days.room();
      if (days.signal.aborted) break;
      const programs = [
        rules.program(level, party),
        ...rules.forEachVariant((_, version) => rules.program(level, party, version)),
      ];
      const paths = [measures, ...party.map(classMeasures)].flatMap((each) =>
        Object.values(each).map(({ path }) => path),
      );
      // A level's days are the same whichever other levels are asked for.
      const stretch = (level - 1) * rules.suite.parties.length + rules.suite.parties.indexOf(party);
      for (const [version, program] of programs.entries()) {
        const isAlike = version > 0 && playAlike(programs[0], program);
        if (isAlike) days.advance();
        started[at].push(isAlike ? started[at][0] : days.play(program, stretch, paths));
      }
    }
    const played = await Promise.all(started.map((versions) => Promise.all(versions)));
    return played.flatMap((versions, at) =>
      versions.length > 0 && versions.every((each) => each !== null) ? { ...cells[at], versions } : [],
    );
  } finally {
    days.stop();
  }
}

export async function compareOnSuite(
  rules: HouseRules,
  runner: Runner,
  settings: CompareSettings,
): Promise<SuiteComparison> {
  const { suite, seed, variants } = rules;
  if (settings.precision !== undefined)
    refuseAt(
      "--precision",
      "The suite has too many figures for one precision",
      "Narrow the intervals with fewer levels, or with more days, as in -n 500",
    );
  const cells = rules.levels.flatMap((level) => suite.parties.map((party) => ({ level, party })));
  const days = checkCombats(settings.combats ?? usualDays(cells, variants.length + 1));
  if (days < FEWEST_DAYS) refuseAt("-n", `So few days give no interval`, `Play at least ${FEWEST_DAYS}`);
  const { measures, figure } = measuresFor(rules, cells, settings.figure);

  const whole = await playCells(rules, cells, measures, runner, { ...settings, seed, combats: days });
  // A level without one of its parties could not be compared with the others.
  const levels = rules.levels.filter(
    (level) => whole.filter((cell) => cell.level === level).length === suite.parties.length,
  );
  if (levels.length === 0) settings.signal?.throwIfAborted();
  const shapes = [...new Set(levels.flatMap((level) => suite.day(level).map(({ name }) => name)))];
  const judged = new Shifting(
    whole.filter(({ level }) => levels.includes(level)),
    shapes,
    days,
    measures,
  ).judged(figure);
  return {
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
      variants.map(({ name, overrides }, at) => [
        name,
        { changes: overrides.map(({ path, value }) => ({ path, value })), ...judged[at] },
      ]),
    ),
    notes: rules.notes,
  };
}
