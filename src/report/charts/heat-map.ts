import type { TopLevelSpec } from "vega-lite";
import { NOISE } from "../numbers.js";
import { FRAME } from "./chart.js";
import { type Measure, measureAxis, shortLabels, titleLines } from "./measure.js";

interface Along {
  path: string;
  labels: string[];
}

export interface Grid {
  down: Along;
  across: Along;
  /** By row, then column. A `faint` change may be noise, and has the colour of none. */
  cells: { mean: number | null; text: string; faint?: boolean }[][];
}

/** Up to this many across, a cell has room for its figure on a phone. */
const MOST_WRITTEN = 9;
const MOST_LABELS = 20;
/** In pixels, about. */
const LETTER = 6;

const FIGURES = {
  transform: [
    { filter: "isValid(datum.mean)" },
    { calculate: `split(datum.text, ' ')[0] + (datum.faint ? ' ${NOISE}' : '')`, as: "short" },
  ],
  mark: { type: "text", color: "#000", fontSize: 11 } as const,
  encoding: { text: { field: "short" } },
};

/** A cell for each pair of values. A change is blue above 0 and orange below, or the other way round where it `isCost`. */
export function heatMap({ down, across, cells }: Grid, measure: Measure, isCost = false): TopLevelSpec {
  // One datum for a whole row: field names repeated for each cell would outweigh the figures.
  const values = cells.map((cellsOfRow, row) => ({
    row,
    column: cellsOfRow.map((_, column) => column),
    mean: cellsOfRow.map(({ mean }) => mean),
    text: cellsOfRow.map(({ text }) => text),
    faint: cellsOfRow.map(({ faint }) => (faint ? 1 : 0)),
  }));
  const means = values.flatMap(({ mean }) => mean.filter((value) => value !== null));
  const isSmall = across.labels.length <= MOST_LABELS && down.labels.length <= MOST_LABELS;
  const isWordy = across.labels.some(({ length }) => length > 4);
  const height = Math.min(560, Math.max(150, 34 * down.labels.length));
  return {
    ...FRAME,
    height,
    data: { values },
    transform: [
      { flatten: ["column", "mean", "text", "faint"] },
      { calculate: "datum.faint ? 0 : datum.mean", as: "shade" },
      labelled("row", "down", down),
      labelled("column", "across", across),
    ],
    encoding: {
      x: position("column", "across", across, { title: titleLines(across.path), labelAngle: isWordy ? -45 : 0 }),
      y: position("row", "down", down, { title: titleLines(down.path, Math.floor(height / LETTER)) }),
      tooltip: [
        { field: "down", title: "Down" },
        { field: "across", title: "Across" },
        { field: "text", title: measure.title },
      ],
    },
    layer: [
      {
        mark: { type: "rect", aria: false, ...(isSmall && { style: "gap" }) },
        encoding: { color: shades(means, measure, isCost) },
      },
      ...(isSmall && across.labels.length <= MOST_WRITTEN ? [FIGURES] : []),
    ],
  };
}

/** Pale enough throughout for black figures. */
function shades(means: number[], measure: Measure, isCost: boolean) {
  const [least, most] = [Math.min(...means), Math.max(...means)];
  const reach = Math.max(-least, most) || 1;
  const [from, to] = measure.isChange ? [-reach, reach] : [least, most > least ? most : least + 1];
  const range = measure.isChange ? ["#e8792b", "#f4f4f2", "#3f9bdc"] : ["#fbf6c8", "#a9c6e8", "#3389cc"];
  return {
    field: "shade",
    type: "quantitative" as const,
    scale: {
      domain: [from, (from + to) / 2, to],
      range: isCost ? range.toReversed() : range,
      interpolate: "lab" as const,
    },
    legend: { ...measureAxis(measure), gradientLength: 220, titleLimit: 0 },
  };
}

/** Looks up the label of a row or column by its `index`, into `field`. */
function labelled(index: string, field: string, { labels }: Along) {
  const values = shortLabels(labels, 20).map((label, place) => ({ place, [field]: label }));
  return { lookup: index, from: { data: { values }, key: "place", fields: [field] } };
}

function position(index: string, field: string, { labels }: Along, own: { title: string[]; labelAngle?: number }) {
  const labelOverlap = labels.length > MOST_LABELS;
  const axis = { ...own, labelOverlap, labelSeparation: 6, ticks: false, domain: false, labelPadding: 6 };
  return { field, type: "ordinal", sort: { field: index, op: "min" }, axis } as const;
}
