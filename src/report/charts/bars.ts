// Bars from 0, each with its interval as a whisker and in words.
import type { TopLevelSpec } from "vega-lite";
import type { Figure } from "../../stats/result.js";
import { CAPTIONS, pixels, READINGS, stackBands } from "./bands.js";
import { FRAME, NEUTRAL } from "./chart.js";
import { type LegendEntry, namedColours } from "./legend.js";
import { type Measure, measureAxis } from "./measure.js";

export interface BarRow {
  label: string;
  colour: string;
  figure: Figure;
  text: string;
  /** Drawn pale, since it may be noise. */
  faint?: boolean;
}

export interface BarStyle {
  /** The axis goes at least this far, so that charts can share a scale. */
  reach?: number;
  /** The bars are parts of `reach`, and lie in a trough of that length. */
  isPart?: boolean;
  /** What the colours stand for. */
  legend?: LegendEntry[];
  /** A stretch of the axis that is shaded behind the bars. */
  band?: { low: number; high: number };
}

const THICKNESS = 14;

/** A change has room on both sides of 0, so that its sign shows at a glance. */
function domainOf(rows: BarRow[], { isChange }: Measure, reach = 0): number[] {
  const ends = [0, reach, ...rows.flatMap(({ figure: { low, high } }) => [low, high])];
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const room = isChange ? Math.max(-least, most) / 5 || 0.01 : 0;
  return [Math.min(least, -room), Math.max(most, room) || 1];
}

export function barSpec(
  rows: BarRow[],
  measure: Measure,
  { reach, isPart, legend, band: shaded }: BarStyle = {},
): TopLevelSpec {
  const { bands, height } = stackBands(
    rows.map(({ label }) => label),
    THICKNESS,
  );
  const named = legend && namedColours("group", legend);
  const values = rows.map(({ label, colour, figure: { mean, low, high }, text, faint }, index) => {
    const group = named?.labels[named.color.scale.range.indexOf(colour)];
    return { ...bands[index], label, colour, group, opacity: faint ? 0.35 : 1, mean, low, high, text };
  });
  const scale = { domain: domainOf(rows, measure, reach), nice: false };
  const axis = { ...measureAxis(measure), tickCount: measure.isChange ? 5 : 3, grid: false };
  const x = (field: string) => ({ field, type: "quantitative" as const, scale, axis });
  const [band, middle] = [{ y: pixels("top"), y2: { field: "bottom" } }, { y: pixels("middle") }];
  const across = { x: { value: 0 }, x2: { value: "width" } } as const;
  const zeroLine = {
    mark: { type: "tick", orient: "vertical", size: THICKNESS + 6, thickness: 1, opacity: 1 },
    encoding: { ...middle, x: { datum: 0, type: "quantitative" } },
  } as const;
  const shading = {
    data: { values: [shaded ?? {}] },
    mark: { type: "rect", color: NEUTRAL, opacity: 0.16 },
    encoding: { x: x("low"), x2: { field: "high" }, tooltip: null },
  } as const;
  const color = named?.color ?? ({ field: "colour", type: "nominal", scale: null } as const);
  const opacity = { field: "opacity", type: "quantitative", scale: null } as const;
  const tooltip = [
    { field: "label", title: "Name" },
    { field: "text", title: measure.title },
  ];
  return {
    ...FRAME,
    height,
    data: { values },
    encoding: { tooltip },
    layer: [
      ...(shaded ? [shading] : []),
      // A trough behind an amount would read as the most that it can be.
      isPart
        ? { mark: { type: "rect", color: NEUTRAL, opacity: 0.14 }, encoding: { ...band, ...across } }
        : { mark: { type: "rule", color: NEUTRAL, opacity: 0.3 }, encoding: { ...middle, ...across } },
      { mark: "rect", encoding: { ...band, x: x("mean"), x2: { datum: 0 }, color, opacity } },
      { mark: { type: "rule", strokeWidth: 2 }, encoding: { ...middle, x: x("low"), x2: { field: "high" } } },
      ...(measure.isChange ? [zeroLine] : []),
      CAPTIONS,
      READINGS,
    ],
  };
}
