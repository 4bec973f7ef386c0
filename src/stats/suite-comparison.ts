// What `compare --suite` reports, as `--json` prints it. Every figure is per fight, and each level and party counts alike.
import type { Heading } from "./about.js";
import type { Figure, Kind, VariantResult, Verdict } from "./result.js";

/** The heroes' costs and win rate, and the length of a fight. A verdict rests on the first that clearly changes. */
export const SUITE_FIGURES = ["hpSpent", "anyDropped", "anyDied", "win", "resourcesSpent", "rounds"] as const;
export const CLASS_FIGURES = ["damagePerRound", "dropped"] as const;

/** `asked` is the one that `figure` names, where it is none of the others. */
export type SuiteFigure = (typeof SUITE_FIGURES)[number] | "asked";
export type ClassFigure = (typeof CLASS_FIGURES)[number];

/** One figure without a variant and with it. */
export interface Shift {
  before: Figure;
  after: Figure;
  change: Figure;
  /** The change as a share of `before`. Null where that is 0. */
  relative: Figure | null;
  /** Only where it was judged: how often luck alone would give a change this large, among all that were judged with it. */
  p?: number;
  /** Only where it was judged: whether `p` is under 5%. */
  clear?: boolean;
  /** Only where it was judged: whether it clearly changes otherwise than at the other levels, fights or classes. */
  standsOut?: boolean;
}

/** A figure is left out where one of the two versions has no value for it. */
export type Shifts<Name extends string = SuiteFigure> = Partial<Record<Name, Shift>>;

export interface AtLevel<Name extends string = SuiteFigure> {
  level: number;
  figures: Shifts<Name>;
}

/** A shape of fight, or a class. */
export interface SuitePart<Name extends string = SuiteFigure> {
  name: string;
  figures: Shifts<Name>;
  levels: AtLevel<Name>[];
}

export interface SuiteVariant {
  /** Those that were played. */
  changes: VariantResult["changes"];
  /** On `figure`, over the whole suite. It is `mixed` where another cost clearly goes the other way. */
  verdict: Omit<Verdict, "kind"> & { kind: Verdict["kind"] | "mixed" };
  /** What the verdict rests on, and what levels and fights are judged on. */
  figure: SuiteFigure;
  figures: Shifts;
  levels: AtLevel[];
  fights: SuitePart[];
  classes: SuitePart<ClassFigure>[];
}

export interface SuiteComparison extends Heading {
  /** The days that each party played at each level, in each version. */
  combats: number;
  suite: {
    levels: number[];
    parties: string[][];
    /** The monsters of each level's day, in order. */
    days: { level: number; fights: { name: string; monsters: Record<string, number> }[] }[];
  };
  /** What each name under `figures` stands for. */
  figures: Partial<Record<SuiteFigure, { path: string[]; kind: Kind }>>;
  /** Only where one was asked for. */
  figure?: SuiteFigure;
  variants: Record<string, SuiteVariant>;
  /** What the file has that played no part, and what took the place of something ready-made. */
  notes: string[];
}
