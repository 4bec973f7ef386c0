// The parts of a comparison on the standard suite, as its text and its page name them.
import type { Kind } from "../../stats/result.js";
import type { ClassFigure, Shift, SuiteComparison, SuiteFigure, SuiteVariant } from "../../stats/suite-comparison.js";
import { plain } from "../escape.js";
import { changeText, countText, NOISE, roughTexts } from "../numbers.js";
import { capitalised, figureLabel, figureName, listText } from "../words.js";

export type Tried = SuiteVariant & { name: string };

export const triedIn = ({ variants }: SuiteComparison): Tried[] =>
  Object.entries(variants).map(([name, variant]) => ({ name: plain(name), ...variant }));

const LABELS: Partial<Record<SuiteFigure, string>> = {
  hpSpent: "Hit points spent",
  anyDropped: "Someone drops",
  anyDied: "Someone dies",
  win: "Fights won",
  resourcesSpent: "Resources spent",
  rounds: "Rounds",
};

const SUBJECTS: Partial<Record<SuiteFigure, string>> = {
  hpSpent: "the share of hit points spent",
  anyDropped: "the chance that a hero drops",
  anyDied: "the chance that a hero dies",
};

export interface SuiteName {
  path: string[];
  kind: Kind;
  label: string;
  /** In a sentence. */
  subject: string;
}

export function figureOf({ figures }: SuiteComparison, name: SuiteFigure): SuiteName {
  const { path, kind } = figures[name] as SuiteName;
  return {
    path,
    kind,
    label: LABELS[name] ?? capitalised(figureLabel(path)),
    subject: SUBJECTS[name] ?? figureName(path),
  };
}

export const OF_A_CLASS: Record<ClassFigure, SuiteName> = {
  damagePerRound: { path: ["damagePerRound"], kind: "mean", label: "Damage a round", subject: "damage a round" },
  dropped: { path: ["dropped"], kind: "share", label: "Drops", subject: "the share of fights in which it drops" },
};

/** A level, a fight or a class, with its shift in one figure. */
export interface SuiteRow {
  name: string;
  shift: Shift;
}

export function rowsOf<Name extends string>(
  parts: (({ name: string } | { level: number }) & { figures: Partial<Record<Name, Shift>> })[],
  figure: Name,
): SuiteRow[] {
  return parts.flatMap((part) => {
    const shift = part.figures[figure];
    return shift ? { name: "level" in part ? `${part.level}` : part.name, shift } : [];
  });
}

/** Without it and with it. Only a clear change earns more digits to tell the two apart. */
export function endsOf({ before, after, clear }: Shift, kind: Kind): string[] {
  const means = [before.mean, after.mean];
  if (clear) return roughTexts(means, kind);
  return means.map((mean) => (kind === "share" ? `${(100 * mean).toFixed(1)}%` : mean.toFixed(mean < 10 ? 2 : 1)));
}

const marked = (text: string, { clear, change }: Shift) =>
  clear || change.low === change.high ? text : `${text} ${NOISE}`;

export const changeCell = (shift: Shift, kind: Kind): string => marked(changeText(shift.change, kind), shift);

/** In proportion: `+12% ±3`. */
export const relativeCell = (shift: Shift): string =>
  shift.relative ? marked(changeText(shift.relative, "share").replace(" ", "% "), shift) : "–";

/** `level 5`, `levels 3, 8 and 13`, `levels 1 to 10` */
export function levelsText(levels: (number | string)[]): string {
  const isRun = levels.length > 2 && Number(levels.at(-1)) - Number(levels[0]) === levels.length - 1;
  const listed = isRun ? `${levels[0]} to ${levels.at(-1)}` : listText(levels.map(String), levels.length);
  return `level${levels.length === 1 ? "" : "s"} ${listed}`;
}

export function suitePlayedText({ suite: { levels, parties }, combats, about }: SuiteComparison): string {
  const who = parties.length === 1 ? "the party" : `each of ${parties.length} parties`;
  const system = about?.system ? ` of ${plain(about.system)}` : "";
  return `${countText(combats, "day")} of the standard suite${system} for ${who} at ${levelsText(levels)}`;
}

export const suiteWarnings = ({ partial, suite }: SuiteComparison): string[] =>
  partial ? [`PARTIAL RESULT: interrupted, so it covers only ${levelsText(suite.levels)}.`] : [];

export const PER_FIGHT =
  "Figures are per fight, averaged over the levels and parties. Changes in shares are in percentage points.";
