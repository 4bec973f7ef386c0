// What a house rule changes on the standard suite: at which levels, in which fights and for which classes.
import type { Figure, Kind } from "../../stats/result.js";
import type { Shift, SuiteComparison, SuiteFigure } from "../../stats/suite-comparison.js";
import { boundText } from "../change.js";
import { changeWords } from "../numbers.js";
import {
  endsOf,
  figureOf,
  levelsText,
  rowsOf,
  type SuiteName,
  type SuiteRow,
  type Tried,
  triedIn,
} from "../suite/names.js";
import { capitalised, listText, sentences, the } from "../words.js";
import { movesText } from "./claims.js";

/** As shares of what a fight cost before. */
const [SLIGHT, GREAT] = [0.05, 0.25];
const POINT = 0.01;
const MOST_NAMED = 3;

const FIGHTS: Record<string, string> = { solo: "a solo", pair: "a pair", horde: "a horde" };

const STATES: Partial<Record<SuiteFigure, (value: string) => string>> = {
  hpSpent: (value) => `a fight costs the heroes ${value} of their hit points`,
  anyDropped: (value) => `a hero drops in ${value} of fights`,
  anyDied: (value) => `a hero dies in ${value} of fights`,
  win: (value) => `the heroes win ${value} of fights`,
  resourcesSpent: (value) => `a fight takes ${value} of the heroes' resources`,
  rounds: (value) => `a fight lasts ${value} rounds`,
};

const reachOf = ({ low, high }: Figure) => Math.max(-low, high);

const wayOf = ({ clear, change }: Shift) => (clear ? Math.sign(change.mean) : 0);

const fromTo = (shift: Shift, kind: Kind) => `from ${endsOf(shift, kind).join(" to ")}`;

function movedText(comparison: SuiteComparison, name: SuiteFigure, shift: Shift): string {
  const { subject, kind } = figureOf(comparison, name);
  const [from, to] = endsOf(shift, kind);
  const state = STATES[name]?.(to) ?? `${subject} is ${to}`;
  return `${state}, ${shift.change.mean > 0 ? "up" : "down"} from ${from}`;
}

/** `slightly harder`. Only hit points can make it much: a rare death can double in a fight that is hardly changed. */
function hardnessOf({ verdict: { kind, change }, figure, figures }: Tried): string | undefined {
  const word = { worse: "harder", better: "easier" }[kind as string];
  const relative = figures.hpSpent?.relative;
  if (figure === "resourcesSpent") return undefined;
  if (!word || !relative || !change) return word;
  const isSlight = reachOf(relative) < SLIGHT && (figure === "hpSpent" || reachOf(change) < POINT);
  const isGreat = figure === "hpSpent" && (relative.low > GREAT || relative.high < -GREAT);
  return (isSlight ? "slightly " : isGreat ? "much " : "") + word;
}

const atLevels = (names: string[]) => `at ${levelsText(names)}`;
const against = (names: string[]) => `against ${listText(names.map((name) => FIGHTS[name] ?? name))}`;

/** What clearly changes in part of the suite, for a variant whose total does not. */
function partlyText(comparison: SuiteComparison, { figure, levels, fights, classes }: Tried): string | undefined {
  const clauses = [1, -1].flatMap((way) => {
    const places = (
      [
        [rowsOf(levels, figure), atLevels],
        [rowsOf(fights, figure), against],
      ] as const
    ).flatMap(([rows, place]) => {
      const names = rows.filter(({ shift }) => wayOf(shift) === way).map(({ name }) => name);
      return names.length > 0 ? place(names) : [];
    });
    const word = figure === "hpSpent" ? (way > 0 ? "harder" : "easier") : movesText(way);
    return places.length > 0 ? `${word} ${places.join(" and ")}` : [];
  });
  if (clauses.length > 0)
    return `${figure === "hpSpent" ? "fights are" : figureOf(comparison, figure).subject} ${clauses.join(" but ")}`;
  const moved = classes
    .filter(({ figures }) => Object.values(figures).some(({ clear }) => clear))
    .map(({ name }) => name);
  return moved.length > 0 ? `things change for the ${listText(moved, MOST_NAMED + 1)}` : undefined;
}

/** The verdict, and the figure that it rests on. */
function verdictText(comparison: SuiteComparison, variant: Tried): string {
  const { name, verdict, figure, figures } = variant;
  const { subject, kind } = figureOf(comparison, figure);
  const shift = figures[figure];
  if (!shift) return `With ${name}, ${subject} cannot be compared: one version has none.`;
  if (verdict.kind === "same") {
    const why = "nothing changes: no creature or rule at these levels has what it changes";
    return `With ${name}, ${shift.change.low === shift.change.high ? why : "nothing changed in these days: it seldom or never comes into play"}.`;
  }
  if (verdict.kind === "unclear") {
    const [value] = endsOf(shift, kind);
    const state = STATES[figure]?.(value) ?? `${subject} is ${value}`;
    const partly = partlyText(comparison, variant);
    return `With ${name}, ${partly ? `${partly}, with` : "there is"} no clear change overall: ${state}, and any difference is under ${boundText(shift.change, kind)}.`;
  }
  const moved = `${movedText(comparison, figure, shift)} (${changeWords(shift.change, kind)})`;
  const hardness = comparison.figure === undefined && hardnessOf(variant);
  const gist =
    verdict.kind === "mixed" ? "some costs rise and others fall: " : hardness ? `fights are ${hardness}: ` : "";
  return `With ${name}, ${gist}${moved}.`;
}

function othersText(comparison: SuiteComparison, { figure, figures }: Tried): string {
  const others = (Object.entries(figures) as [SuiteFigure, Shift][]).filter(
    ([name, { clear }]) => clear && name !== figure,
  );
  return sentences(...others.map(([name, shift]) => `${capitalised(movedText(comparison, name, shift))}.`));
}

const boundOf = (rows: SuiteRow[], kind: Kind) => {
  const reach = Math.max(...rows.map(({ shift }) => reachOf(shift.change)));
  return boundText({ mean: 0, low: 0, high: reach }, kind);
};

/** Among these, the one that changes most, if it clearly changes more than the rest of `all`. */
function leaderOf(
  rows: SuiteRow[],
  all: SuiteRow[],
  size: (shift: Shift) => Figure | null = ({ change }) => change,
): SuiteRow | undefined {
  const amount = ({ shift }: SuiteRow) => Math.abs(size(shift)?.mean ?? 0);
  const [top] = rows.toSorted((a, b) => amount(b) - amount(a));
  const way = wayOf(top.shift);
  const isLargest = all.every(({ shift }) => way * (size(shift)?.mean ?? 0) <= amount(top));
  return rows.length > 1 && top.shift.standsOut && isLargest ? top : undefined;
}

/** `place` words some of the rows, and `everywhere` all of them. */
function placesText(
  rows: SuiteRow[],
  { subject, kind }: SuiteName,
  place: (names: string[]) => string,
  everywhere: string,
) {
  const where = (some: SuiteRow[]) => (some.length === rows.length ? everywhere : place(some.map(({ name }) => name)));
  const clauses = [1, -1].flatMap((way) => {
    const moved = rows.filter(({ shift }) => wayOf(shift) === way);
    if (moved.length === 0) return [];
    const top = leaderOf(moved, rows);
    const detail = top
      ? `, most ${where([top])} (${fromTo(top.shift, kind)})`
      : moved.length === 1
        ? ` (${fromTo(moved[0].shift, kind)})`
        : "";
    return `${movesText(way)} ${where(moved)}${detail}`;
  });
  const quiet = rows.filter(({ shift }) => !shift.clear);
  const isExact = quiet.every(({ shift: { change } }) => change.low === change.high);
  const bound = isExact ? "nothing changes" : `any change is under ${boundOf(quiet, kind)}`;
  if (clauses.length === 0) return `none alone shows a clear change; ${everywhere}, ${bound}.`;
  return sentences(
    `${subject} ${clauses.join(", and ")}.`,
    quiet.length > 0 && `${capitalised(where(quiet))}, ${bound}.`,
  );
}

export function levelsLine(comparison: SuiteComparison, { levels, figure }: Tried): string {
  const rows = rowsOf(levels, figure);
  return rows.length > 1 ? placesText(rows, figureOf(comparison, figure), atLevels, "at every level tried") : "";
}

export function fightsLine(comparison: SuiteComparison, { fights, figure }: Tried): string {
  const rows = rowsOf(fights, figure);
  return rows.length > 0 ? placesText(rows, figureOf(comparison, figure), against, "in every kind of fight") : "";
}

/** `verbs` are for a rise and for a fall, each after one class and after several. */
function classClauses(
  rows: SuiteRow[],
  kind: Kind,
  verbs: string[][],
  size: (shift: Shift) => Figure | null,
): string[] {
  return [1, -1].flatMap((way, at) => {
    const amount = ({ shift }: SuiteRow) => Math.abs(size(shift)?.mean ?? 0);
    const moved = rows.filter(({ shift }) => wayOf(shift) === way).sort((a, b) => amount(b) - amount(a));
    if (moved.length === 0) return [];
    const [first] = moved;
    const ends = `${fromTo(first.shift, kind)}${kind === "share" ? " of fights" : ""}`;
    if (moved.length === 1) return `${the(first.name)} ${verbs[at][0]} (${ends})`;
    const names = moved.map(({ name }) => name);
    const who =
      moved.length === rows.length
        ? `every class ${verbs[at][0]}`
        : `the ${listText(names, rows.length)} ${verbs[at][1]}`;
    return leaderOf(moved, rows, size)
      ? `${who}, most of all ${the(first.name)} (${ends})`
      : `${who} (${the(first.name)} ${ends})`;
  });
}

export function classesLine({ classes }: Tried): string {
  const [damage, drops] = [rowsOf(classes, "damagePerRound"), rowsOf(classes, "dropped")];
  const deal = ["more", "less"].map((way) => ["deals", "deal"].map((verb) => `${verb} ${way} damage a round`));
  const drop = ["more", "less"].map((way) => ["drops", "drop"].map((verb) => `${verb} ${way} often`));
  const [first, ...rest] = [
    ...classClauses(damage, "mean", deal, ({ relative }) => relative),
    ...classClauses(drops, "share", drop, ({ change }) => change),
  ];
  if (!first) return "none clearly deals more or less damage, or drops more or less often.";
  return sentences(`${first}.`, ...rest.map((clause) => `${capitalised(clause)}.`));
}

/** The verdict, and then the other costs, the levels, the fights and the classes. */
export function variantHeadline(comparison: SuiteComparison, variant: Tried): string[] {
  const verdict = verdictText(comparison, variant);
  if (variant.verdict.kind === "same") return [verdict];
  const parts = {
    Levels: levelsLine(comparison, variant),
    Fights: fightsLine(comparison, variant),
    Classes: classesLine(variant),
  };
  const labelled = Object.entries(parts).flatMap(([label, line]) => (line ? `${label}: ${line}` : []));
  return [verdict, othersText(comparison, variant), ...labelled].filter(Boolean);
}

/** Several variants in a few words each. */
export function overviewText(comparison: SuiteComparison): string {
  const variants = triedIn(comparison);
  const subject = comparison.figure && figureOf(comparison, comparison.figure).subject;
  const gistOf = (variant: Tried) => {
    const { kind, change } = variant.verdict;
    if (kind === "same" || kind === "unclear" || !change)
      return kind === "same" ? "nothing changed" : (partlyText(comparison, variant) ?? "there is no clear change");
    if (subject) return `${subject} ${movesText(change.mean)}`;
    if (kind === "mixed") return "some costs rise and others fall";
    if (variant.figure === "resourcesSpent")
      return `the heroes spend ${change.mean > 0 ? "more" : "less"} of their resources`;
    return `fights are ${hardnessOf(variant) ?? (kind === "higher" ? "longer" : "shorter")}`;
  };
  const clauses = [...new Set(variants.map(gistOf))].map((gist) => {
    const names = variants.filter((variant) => gistOf(variant) === gist).map(({ name }) => name);
    return `With ${listText(names, MOST_NAMED)}, ${gist}.`;
  });
  return sentences(...clauses);
}

/** The whole answer for one variant. For several, each one's verdict. */
export function suiteHeadline(comparison: SuiteComparison): string[] {
  const variants = triedIn(comparison);
  if (variants.length === 1) return variantHeadline(comparison, variants[0]);
  const lines = variants.map((variant) => variantHeadline(comparison, variant));
  return [overviewText(comparison), ...lines.map((own) => (variants.length > MOST_NAMED ? own[0] : own.join(" ")))];
}
