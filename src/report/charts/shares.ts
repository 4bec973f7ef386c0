// Bars, each with its interval as a whisker and in words.
import type { TopLevelSpec } from "vega-lite";
import type { Figure } from "../../stats/result.js";
import { amountText, shareText } from "../numbers.js";
import type { TextTable } from "../tables.js";
import { CAPTIONS, OWN_COLOUR, pixels, READINGS, stackBands } from "./bands.js";
import { type Chart, FRAME, sideColour } from "./chart.js";

export interface ShareBar {
  /** The parts of its label. */
  label: string[];
  sideIndex: number | null;
  share: Figure;
}

export interface Bar {
  label: string[];
  sideIndex: number | null;
  figure: Figure;
  /** In place of the figure with its interval. */
  text?: string;
}

/** From 0 to 100%. */
function shareBars(bars: ShareBar[], axisTitle: string): TopLevelSpec {
  const shown = bars.map(({ share, ...bar }) => ({ ...bar, figure: share, text: shareText(share) }));
  return barSpec(shown, axisTitle, "%", 1);
}

export function shareChart(name: string, title: string, bars: ShareBar[], axisTitle: string): Chart {
  const rows = bars.map(({ label, share }) => [label.join(" · "), shareText(share)]);
  return { name, title, spec: shareBars(bars, axisTitle), table: barTable(rows, axisTitle) };
}

/** From 0 to the largest amount, or to `reach` where charts share a scale. */
export function amountChart(name: string, title: string, bars: Bar[], axisTitle: string, reach = 0): Chart {
  const shown = bars.map((bar) => ({ ...bar, text: bar.text ?? amountText(bar.figure) }));
  const most = Math.max(reach, ...bars.map(({ figure }) => figure.high)) || 1;
  const rows = shown.map(({ label, text }) => [label.join(" · "), text]);
  return { name, title, spec: barSpec(shown, axisTitle, ",~r", most), table: barTable(rows, axisTitle) };
}

const barTable = (rows: string[][], axisTitle: string): TextTable => ({ head: ["Name", axisTitle], rows });

function barSpec(bars: Required<Bar>[], axisTitle: string, format: string, most: number): TopLevelSpec {
  const { bands, height } = stackBands(
    bars.map(({ label }) => label),
    14,
  );
  const values = bars.map(({ label, sideIndex, figure: { mean, low, high }, text }, i) => ({
    ...bands[i],
    label: label.join(" · "),
    colour: sideColour(sideIndex),
    mean,
    low,
    high,
    text,
  }));
  const axis = { title: axisTitle, format, tickCount: 3, grid: false };
  const scale = { domain: [0, most], nice: false };
  const x = (field: string) => ({ field, type: "quantitative" as const, scale, axis });
  const band = { y: pixels("top"), y2: { field: "bottom" } };
  return {
    ...FRAME,
    height,
    data: { values },
    encoding: {
      tooltip: [
        { field: "label", title: "Name" },
        { field: "text", title: axisTitle },
      ],
    },
    layer: [
      {
        mark: { type: "rect", color: sideColour(null), opacity: 0.14 },
        encoding: { ...band, x: { value: 0 }, x2: { value: "width" } },
      },
      { mark: "rect", encoding: { ...band, x: x("mean"), x2: { datum: 0 }, color: OWN_COLOUR } },
      { mark: { type: "rule", strokeWidth: 2 }, encoding: { y: pixels("middle"), x: x("low"), x2: { field: "high" } } },
      CAPTIONS,
      READINGS,
    ],
  };
}
