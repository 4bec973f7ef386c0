import { sum } from "simple-statistics";
import type { Histogram } from "../../stats/result.js";
import { percentText } from "../numbers.js";
import { type Chart, FRAME, sideColour, WHOLE_AXIS } from "./chart.js";

const MOST_BARS = 60;

export interface Binning {
  /** The value is an average over this many, so it moves in steps of 1 / copies. */
  copies?: number;
  /** A 0 is a miss, and shares its bar with no hit. */
  zeroApart?: boolean;
}

interface HistogramStyle extends Binning {
  xTitle: string;
  yTitle: string;
  sideIndex: number | null;
}

/** How often each value came up, with a line at the mean. */
export function histogramChart(
  histogram: Histogram,
  mean: number,
  style: HistogramStyle,
): Pick<Chart, "spec" | "table" | "notes"> {
  const { xTitle, yTitle, sideIndex } = style;
  const values = binsOf(histogram, style);
  const axis = { ...WHOLE_AXIS, title: xTitle };
  const x = (field: string) => ({ field, type: "quantitative" as const, scale: { zero: false, nice: false }, axis });
  const spec: Chart["spec"] = {
    ...FRAME,
    height: 130,
    layer: [
      {
        data: { values },
        mark: { type: "rect", color: sideColour(sideIndex), style: "gap" },
        encoding: {
          x: x("left"),
          x2: { field: "right" },
          y: { field: "share", type: "quantitative", axis: { title: yTitle, format: "~%", tickCount: 4 } },
          y2: { datum: 0 },
          tooltip: [
            { field: "range", title: xTitle },
            { field: "text", title: yTitle },
          ],
        },
      },
      { data: { values: [{ mean }] }, mark: { type: "rule", strokeDash: [4, 3] }, encoding: { x: x("mean") } },
    ],
  };
  const table = { head: [xTitle, yTitle], rows: values.map(({ range, text }) => [range, text]) };
  return { spec, table, notes: ["The dashed line marks the mean, and ± is its 95% interval."] };
}

/** Joins neighbouring bins until they are few enough to see, and centres each bar on the values that it holds. */
export function binsOf({ start, width, counts }: Histogram, { copies, zeroApart }: Binning, most = MOST_BARS) {
  const step = Math.min(width, 1 / (copies || 1));
  const total = sum(counts);
  const barOf = (from: number, length: number) => {
    const first = start + from * width;
    const last = first + length * width - step;
    const share = sum(counts.slice(from, from + length)) / total;
    const range = [...new Set([first, last].map((value) => Number(value.toFixed(3))))].join(" to ");
    return { left: first - step / 2, right: last + step / 2, share, range, text: percentText(share) };
  };
  const apart = zeroApart && start === 0 && width === step ? 1 : 0;
  const joined = Math.ceil((counts.length - apart) / most) || 1;
  const length = Math.ceil((counts.length - apart) / joined);
  const bars = Array.from({ length }, (_, bar) => barOf(apart + bar * joined, joined));
  return [barOf(0, apart), ...bars].filter(({ share }) => share > 0);
}
