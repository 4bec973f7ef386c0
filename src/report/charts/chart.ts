import type { TopLevelSpec } from "vega-lite";
import type { TextTable } from "../tables.js";

export interface Chart {
  /** A slug of our own making, never users' text: it becomes a file name. Repeats are numbered by the writer. */
  name: string;
  title: string;
  /** Without a theme: `themed` adds one. */
  spec: TopLevelSpec;
  /** The numbers behind it. */
  table: TextTable;
  /** Takes a whole row of the page, where others may share one. */
  wide?: boolean;
  /** What an image of it says under the title, since it is seen without its page. By default, its section's note. */
  notes?: string[];
}

/** Okabe and Ito's palette, which stays distinct under the common kinds of colour blindness, with a darker yellow. */
const PALETTE = ["#1482c8", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#a39a1e"];
export const NEUTRAL = "#8a8f98";

/** A side keeps its colour in every chart. */
export function sideColour(sideIndex: number | null): string {
  return sideIndex === null ? NEUTRAL : PALETTE[sideIndex % PALETTE.length];
}

/** For series that are not sides, such as variants. No green, which would read as "better". The first two sides' come last. */
export const SERIES_COLOURS = ["#8a63d2", "#e69f00", "#cc79a7", "#56b4e9", "#96663a", ...PALETTE.slice(0, 2)];

export function seriesColour(index: number): string {
  return SERIES_COLOURS[index % SERIES_COLOURS.length];
}

/** What all specs share. Users' names go only into data values, never into a field name or an expression. */
export const FRAME = {
  $schema: "https://vega.github.io/schema/vega-lite/v6.json",
  width: "container",
  autosize: { type: "fit-x", contains: "padding" },
} as const;

/** Ticks far enough apart to be read at any width. */
export const PLAIN_AXIS = { grid: false, tickCount: { expr: "ceil(width / 60)" } } as const;
export const WHOLE_AXIS = { ...PLAIN_AXIS, tickMinStep: 1, format: ",d" } as const;
