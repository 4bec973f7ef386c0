import type { TopLevelSpec } from "vega-lite";
import type { Figure } from "../../stats/result.js";
import { captionOf, OWN_COLOUR } from "./bands.js";
import { FRAME } from "./chart.js";
import { type Measure, measureAxis } from "./measure.js";

export interface EstimateRow {
  label: string;
  colour: string;
  figure: Figure;
  text: string;
  /** Drawn pale, since it may be noise. */
  faint?: boolean;
}

const LINE = 14;
const BAR = 16;
const GAP = 12;

/** Bars from a zero line, with whiskers. Each label stands above its bar, so it is never cut, even on a phone. */
export function estimateBars(rows: EstimateRow[], measure: Measure): TopLevelSpec {
  let height = 0;
  const values = rows.map(({ label, colour, figure: { mean, low, high }, text, faint }) => {
    const lines = captionOf(label).split("\n");
    const top = height;
    const middle = top + lines.length * LINE + 4 + BAR / 2;
    height = middle + BAR / 2 + GAP;
    return { label, lines, colour, opacity: faint ? 0.35 : 1, mean, low, high, text, top, middle };
  });
  // A change has room on both sides of 0, so that its sign shows at a glance.
  const reach = Math.max(0, ...values.flatMap(({ low, high }) => [-low, high])) || 0.01;
  const ends = values.flatMap(({ low, high }) => [low, high]);
  const room = measure.isChange ? reach / 5 : 0;
  const domain = [Math.min(-room, ...ends), Math.max(room || reach, ...ends)];
  const position = {
    type: "quantitative",
    scale: { domain, nice: true },
    axis: { ...measureAxis(measure), grid: false },
  } as const;
  const x = (field: string) => ({ field, ...position });
  const y = (field: string) => ({ field, type: "quantitative", scale: null }) as const;
  const zero = { datum: 0, type: "quantitative" } as const;
  return {
    ...FRAME,
    height,
    data: { values },
    encoding: {
      y: y("middle"),
      tooltip: [
        { field: "label", title: "Name" },
        { field: "text", title: "Value" },
      ],
    },
    layer: [
      {
        mark: { type: "rule", style: "muted", strokeWidth: BAR, opacity: 0.1 },
        encoding: { x: { value: 0 }, x2: { value: "width" } },
      },
      {
        mark: { type: "rule", strokeWidth: BAR },
        encoding: {
          x: x("mean"),
          x2: { datum: 0 },
          color: OWN_COLOUR,
          opacity: { field: "opacity", type: "quantitative", scale: null },
        },
      },
      { mark: { type: "rule", strokeWidth: 2 }, encoding: { x: x("low"), x2: { field: "high" } } },
      { mark: { type: "tick", orient: "vertical", size: BAR + 8, thickness: 1, opacity: 1 }, encoding: { x: zero } },
      {
        mark: { type: "text", align: "left", baseline: "top", lineHeight: LINE },
        encoding: { x: { value: 0 }, y: y("top"), text: { field: "lines" } },
      },
      { mark: { type: "text", align: "left", dx: 8 }, encoding: { x: { value: "width" }, text: { field: "text" } } },
    ],
  };
}
