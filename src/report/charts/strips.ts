// Many small column charts under each other, on one axis. Each is scaled to its own tallest column.
import type { TopLevelSpec } from "vega-lite";
import { CAPTIONS, pixels, READINGS, stackBands } from "./bands.js";
import { FRAME, NEUTRAL, sideColour, WHOLE_AXIS } from "./chart.js";

const THICKNESS = 26;

export interface Strip {
  label: string;
  /** Stands to its right. */
  text: string;
  /** Its full height stands for at least this. */
  reach?: number;
  columns: { left: number; right: number; value: number; tip: string }[];
}

export function stripSpec(strips: Strip[], sideIndex: number, axisTitle: string): TopLevelSpec {
  const { bands, height } = stackBands(
    strips.map(({ label }) => label),
    THICKNESS,
  );
  const values = strips.map(({ text, columns, reach = 0 }, i) => ({
    ...bands[i],
    text,
    most: Math.max(reach, ...columns.map(({ value }) => value)) || 1,
    columns,
  }));
  const axis = { ...WHOLE_AXIS, title: axisTitle };
  return {
    ...FRAME,
    height,
    data: { values },
    layer: [
      {
        mark: { type: "rule", color: NEUTRAL, opacity: 0.4 },
        encoding: { y: pixels("bottom"), x: { value: 0 }, x2: { value: "width" } },
      },
      {
        transform: [
          { flatten: ["columns"], as: ["column"] },
          { calculate: `datum.bottom - ${THICKNESS} * datum.column.value / datum.most`, as: "peak" },
        ],
        mark: { type: "rect", color: sideColour(sideIndex) },
        encoding: {
          x: { field: "column.left", type: "quantitative", scale: { zero: false, nice: false }, axis },
          x2: { field: "column.right" },
          y: pixels("peak"),
          y2: { field: "bottom" },
          tooltip: [
            { field: "caption", title: "Name" },
            { field: "column.tip", title: axisTitle },
          ],
        },
      },
      CAPTIONS,
      READINGS,
    ],
  };
}
