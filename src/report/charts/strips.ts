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
  /** One that `isApart` is grey. */
  columns: { left: number; right: number; value: number; tip: string; isApart?: boolean }[];
}

/** With `arePart`, the columns are parts of `reach`, and stand in a trough of that height. */
export function stripSpec(strips: Strip[], sideIndex: number, axisTitle: string, arePart = false): TopLevelSpec {
  const { bands, height } = stackBands(
    strips.map(({ label }) => label),
    THICKNESS,
  );
  const values = strips.map(({ text, columns, reach = 0 }, i) => ({
    ...bands[i],
    text,
    reach,
    most: Math.max(reach, ...columns.map(({ value }) => value)) || 1,
    columns,
  }));
  const axis = { ...WHOLE_AXIS, title: axisTitle };
  const trough = {
    transform: [{ calculate: `datum.bottom - ${THICKNESS} * datum.reach / datum.most`, as: "brim" }],
    mark: { type: "rect", color: NEUTRAL, opacity: 0.14 } as const,
    encoding: { y: pixels("brim"), y2: { field: "bottom" }, x: { value: 0 }, x2: { value: "width" as const } },
  };
  return {
    ...FRAME,
    height,
    data: { values },
    layer: [
      ...(arePart ? [trough] : []),
      {
        mark: { type: "rule", color: NEUTRAL, opacity: 0.4 },
        encoding: { y: pixels("bottom"), x: { value: 0 }, x2: { value: "width" } },
      },
      {
        transform: [
          { flatten: ["columns"], as: ["column"] },
          { calculate: `datum.bottom - ${THICKNESS} * datum.column.value / datum.most`, as: "peak" },
        ],
        mark: "rect",
        encoding: {
          x: { field: "column.left", type: "quantitative", scale: { zero: false, nice: false }, axis },
          x2: { field: "column.right" },
          color: { condition: { test: "datum.column.isApart", value: NEUTRAL }, value: sideColour(sideIndex) },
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
