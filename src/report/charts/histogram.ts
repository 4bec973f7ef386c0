import type { TopLevelSpec } from "vega-lite";
import type { Histogram } from "../../stats/result.js";
import { percentText } from "../numbers.js";
import type { TextTable } from "../tables.js";
import { FRAME, sideColour } from "./chart.js";

const MOST_BARS = 60;

export interface HistogramStyle {
  xTitle: string;
  yTitle: string;
  sideIndex: number | null;
  /** The value is an average over this many, so it moves in steps of 1 / copies. */
  copies?: number;
}

/** How often each value came up, with a line at the mean. */
export function histogramBars(histogram: Histogram, mean: number, style: HistogramStyle): TopLevelSpec {
  const values = binsOf(histogram, style.copies);
  const x = {
    type: "quantitative" as const,
    scale: { zero: false, nice: false },
    axis: { title: style.xTitle, tickMinStep: 1, format: ",d", grid: false },
  };
  return {
    ...FRAME,
    height: 130,
    layer: [
      {
        data: { values },
        mark: { type: "rect", color: sideColour(style.sideIndex), style: "gap" },
        encoding: {
          x: { field: "left", ...x },
          x2: { field: "right" },
          y: { field: "share", type: "quantitative", axis: { title: style.yTitle, format: "~%", tickCount: 4 } },
          y2: { datum: 0 },
          tooltip: [
            { field: "range", title: style.xTitle },
            { field: "text", title: style.yTitle },
          ],
        },
      },
      {
        data: { values: [{ mean }] },
        mark: { type: "rule", strokeDash: [4, 3] },
        encoding: { x: { field: "mean", ...x } },
      },
    ],
  };
}

export function histogramTable(histogram: Histogram, style: HistogramStyle): TextTable {
  const rows = binsOf(histogram, style.copies).map(({ range, text }) => [range, text]);
  return { head: [style.xTitle, style.yTitle], rows };
}

/** Joins neighbouring bins until they are few enough to see, and centres each bar on the values that it holds. */
export function binsOf({ start, width, counts }: Histogram, copies = 1, most = MOST_BARS) {
  const step = Math.min(width, 1 / (copies || 1));
  const sum = (some: number[]) => some.reduce((total, count) => total + count, 0);
  const total = sum(counts);
  const joined = Math.ceil(counts.length / most);
  return Array.from({ length: Math.ceil(counts.length / joined) }, (_, bar) => {
    const first = start + bar * joined * width;
    const last = first + joined * width - step;
    const share = sum(counts.slice(bar * joined, (bar + 1) * joined)) / total;
    const range = [...new Set([first, last].map((value) => Number(value.toFixed(3))))].join(" to ");
    return { left: first - step / 2, right: last + step / 2, share, range, text: percentText(share) };
  }).filter(({ share }) => share > 0);
}
