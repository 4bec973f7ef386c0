// What `check` reports, as `--json` prints it.
import type { Described } from "./about.js";
import type { Figure, Unit } from "./result.js";

export interface Range {
  /** Null for no bound. */
  low: number | null;
  high: number | null;
  /** Whether the bound itself is outside, as in `< 5%`. */
  strict: boolean;
}

export type Standing = "holds" | "fails" | "cannot tell";

export interface CheckedFigure {
  figure: string;
  /** Its file, line and column. */
  place: string;
  range: Range;
  /** Whether the figure is a share, such as a win rate, or a difference of two. */
  share: boolean;
  /** With the interval that the verdict rests on, which is wider than 95%. Null where it never had a value. */
  value: Figure | null;
  /** How many the value rests on. */
  combats: number;
  verdict: Standing;
}

export interface CheckedFile extends Described {
  file: string;
  name: string;
  seed: string;
  unit: Unit;
  combats: number;
  partial: boolean;
  expectations: CheckedFigure[];
}

export interface Checked {
  format: 1;
  /** True only where every file was played and every range holds. */
  holds: boolean;
  partial: boolean;
  files: CheckedFile[];
}
