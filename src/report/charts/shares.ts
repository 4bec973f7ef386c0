import type { TopLevelSpec } from "vega-lite";
import type { Figure } from "../../stats/result.js";
import { shareText } from "../numbers.js";
import { FRAME, sideColour } from "./chart.js";

export interface ShareBar {
  /** The lines of its label. */
  label: string[];
  sideIndex: number | null;
  share: Figure;
}

/** Bars from 0 to 100%, each with its interval as a whisker and in words. */
export function shareBars(bars: ShareBar[], axisTitle: string): TopLevelSpec {
  const values = bars.map(({ label, sideIndex, share }) => ({
    label: label.join("\n"),
    colour: sideColour(sideIndex),
    mean: share.mean,
    low: share.low,
    high: share.high,
    text: shareText(share),
  }));
  const axis = { title: axisTitle, format: "%", tickCount: 5 };
  const x = (field: string) => ({ field, type: "quantitative" as const, scale: { domain: [0, 1] }, axis });
  const isTwoLines = bars.some(({ label }) => label.length > 1);
  return {
    ...FRAME,
    height: 36 * bars.length,
    data: { values },
    encoding: {
      y: {
        field: "label",
        type: "nominal",
        sort: null,
        axis: {
          title: null,
          ticks: false,
          labelPadding: 8,
          labelLimit: 300,
          labelOffset: isTwoLines ? -7 : 0,
          labelExpr: "split(datum.value, '\\n')",
        },
      },
      tooltip: [
        { field: "label", title: "Name" },
        { field: "text", title: axisTitle },
      ],
    },
    layer: [
      {
        mark: { type: "bar", size: 20 },
        encoding: { x: x("mean"), color: { field: "colour", type: "nominal", scale: null } },
      },
      { mark: { type: "rule", strokeWidth: 2 }, encoding: { x: x("low"), x2: { field: "high" } } },
      {
        mark: { type: "text", align: "left", dx: 8, fontSize: 12 },
        encoding: { x: { value: "width" }, text: { field: "text" } },
      },
    ],
  };
}
