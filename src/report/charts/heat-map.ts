import type { TopLevelSpec } from "vega-lite";
import { FRAME } from "./chart.js";
import { type Measure, measureAxis, shortLabels } from "./measure.js";

export interface Grid {
  down: { path: string; labels: string[] };
  across: { path: string; labels: string[] };
  /** By row, then column. */
  cells: { mean: number | null; text: string }[][];
}

/** Up to this many across, a cell has room for its figure on a phone. */
const MOST_WRITTEN = 9;
const MOST_LABELS = 20;

/** A cell for each pair of values. A change is blue above 0 and orange below. */
export function heatMap({ down, across, cells }: Grid, measure: Measure): TopLevelSpec {
  // One datum for a whole row: field names repeated for each cell would outweigh the figures.
  const values = cells.map((cellsOfRow, row) => ({
    row,
    column: cellsOfRow.map((_, column) => column),
    mean: cellsOfRow.map(({ mean }) => mean),
    text: cellsOfRow.map(({ text }) => text),
  }));
  const means = values.flatMap(({ mean }) => mean.filter((value) => value !== null));
  const reach = Math.max(...means.map(Math.abs)) || 1;
  const [least, most] = [Math.min(...means), Math.max(...means)];
  const domain = measure.isChange ? [-reach, reach] : [least, most > least ? most : least + 1];
  // Pale enough throughout for black figures.
  const range = measure.isChange ? ["#e8792b", "#f4f4f2", "#3f9bdc"] : ["#fbf6c8", "#7fcdbb", "#3389cc"];

  const labelled = (index: string, field: string, labels: string[]) => ({
    lookup: index,
    from: {
      data: { values: shortLabels(labels, 20).map((label, place) => ({ place, [field]: label })) },
      key: "place",
      fields: [field],
    },
  });
  const position = (field: string, index: string, { path, labels }: Grid["down"], labelAngle: number) =>
    ({
      field,
      type: "ordinal",
      sort: { field: index, op: "min" },
      axis: {
        title: shortLabels([path], 40)[0],
        labelAngle,
        labelOverlap: labels.length > MOST_LABELS,
        labelSeparation: 6,
        ticks: false,
        domain: false,
        labelPadding: 6,
      },
    }) as const;
  const isSmall = across.labels.length <= MOST_LABELS && down.labels.length <= MOST_LABELS;
  const isWritten = isSmall && across.labels.length <= MOST_WRITTEN;
  const isWordy = across.labels.some(({ length }) => length > 4);
  return {
    ...FRAME,
    height: Math.min(560, Math.max(120, 34 * down.labels.length)),
    data: { values },
    transform: [
      { flatten: ["column", "mean", "text"] },
      labelled("row", "down", down.labels),
      labelled("column", "across", across.labels),
    ],
    encoding: {
      x: position("across", "column", across, isWordy ? -45 : 0),
      y: position("down", "row", down, 0),
      tooltip: [
        { field: "down", title: "Down" },
        { field: "across", title: "Across" },
        { field: "text", title: measure.title },
      ],
    },
    layer: [
      {
        mark: { type: "rect", aria: false, ...(isSmall && { style: "gap" }) },
        encoding: {
          color: {
            field: "mean",
            type: "quantitative",
            scale: { domain: [domain[0], (domain[0] + domain[1]) / 2, domain[1]], range, interpolate: "lab" },
            legend: { ...measureAxis(measure), gradientLength: 220, titleLimit: 0 },
          },
        },
      },
      ...(isWritten
        ? [
            {
              transform: [{ filter: "isValid(datum.mean)" }, { calculate: "split(datum.text, ' ')[0]", as: "short" }],
              mark: { type: "text", color: "#000", fontSize: 11 } as const,
              encoding: { text: { field: "short" } },
            },
          ]
        : []),
    ],
  };
}
