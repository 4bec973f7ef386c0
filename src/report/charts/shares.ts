// Bar charts of a run's figures, in the colours of the sides.
import type { Figure } from "../../stats/result.js";
import { amountText, shareText } from "../numbers.js";
import { type BarStyle, barSpec } from "./bars.js";
import { type Chart, sideColour } from "./chart.js";
import type { Measure } from "./measure.js";

export interface Bar {
  label: string;
  sideIndex: number | null;
  figure: Figure;
  /** In place of the figure with its interval. */
  text?: string;
}

function barChart(name: string, title: string, bars: Bar[], measure: Measure, style: BarStyle): Chart {
  const textOf = measure.kind === "share" ? shareText : amountText;
  const rows = bars.map((bar) => ({ ...bar, colour: sideColour(bar.sideIndex), text: bar.text ?? textOf(bar.figure) }));
  const table = { head: ["Name", measure.title], rows: rows.map(({ label, text }) => [label, text]) };
  const hasWhiskers = bars.some(({ figure }) => figure.high > figure.low);
  const notes = [hasWhiskers ? "The whisker on a bar, and ± or (low–high) beside it, are its 95% interval." : ""];
  return { name, title, spec: barSpec(rows, measure, style), table, notes };
}

/** From 0 to 100%, or beyond for a share that can pass it. */
export const shareChart = (name: string, title: string, bars: Bar[], axisTitle: string): Chart =>
  barChart(
    name,
    title,
    bars,
    { title: axisTitle, kind: "share" },
    { reach: 1, isPart: bars.every(({ figure }) => figure.mean <= 1) },
  );

/** From 0 to the largest amount, or to `reach` where charts share a scale. */
export const amountChart = (name: string, title: string, bars: Bar[], axisTitle: string, reach = 0): Chart =>
  barChart(name, title, bars, { title: axisTitle, kind: "mean" }, { reach });
