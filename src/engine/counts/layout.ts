/** One figure of the result, in terms of the row of whole numbers that each combat fills. */
export interface FigureLayout {
  path: string[];
  kind: "share" | "mean";
  column: number;
  /** The column that it is a ratio to, or -1 where it is per combat. */
  over: number;
  /** The column is a total over this many individuals; the figure is per individual. */
  copies: number;
  /** Whether the column's own distribution is reported. */
  distributed: boolean;
  /** The series of single events whose distribution is reported instead, or -1. */
  series: number;
  /** For an amount of hit points: the most that one event can add to the column or take from it. Null for a count. */
  stake: number | null;
  /** For a share of an amount, and not of trials: the most that it can be. Its interval is that of a mean. */
  ceiling: number | null;
}

export interface Layout {
  columns: number;
  series: number;
  figures: FigureLayout[];
}

export const figure = (
  path: string[],
  kind: FigureLayout["kind"],
  column: number,
  more: Partial<FigureLayout> = {},
): FigureLayout => ({
  path,
  kind,
  column,
  over: -1,
  copies: 1,
  distributed: false,
  series: -1,
  stake: null,
  ceiling: null,
  ...more,
});
