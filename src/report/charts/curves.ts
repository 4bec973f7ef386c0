import type { TopLevelSpec } from "vega-lite";
import type { Figure } from "../../stats/result.js";
import { FRAME, PLAIN_AXIS, WHOLE_AXIS } from "./chart.js";
import { type LegendEntry, namedColours } from "./legend.js";
import { type Measure, measureAxis, titleLines } from "./measure.js";

export interface CurvePoint {
  x: number;
  /** The value as it was given. */
  at: string;
  /** Null breaks the line. */
  figure: Figure | null;
  text: string;
}

export interface Curve extends LegendEntry {
  points: CurvePoint[];
}

export interface CurveStyle {
  xTitle: string;
  measure: Measure;
  /** A dashed line across. A change has one at 0 in any case. */
  level?: number;
  /** A dashed line upwards, with these words at its top. */
  answer?: { x: number; text: string };
  /** Estimates that are not on a curve. */
  extra?: CurvePoint[];
  /** Level steps around each point, not slopes between them. */
  steps?: boolean;
  fromZero?: boolean;
}

const MOST_DOTS = 40;

const datumOf = ({ x, at, figure, text }: CurvePoint) => ({
  x,
  at,
  mean: figure?.mean ?? null,
  low: figure?.low ?? null,
  high: figure?.high ?? null,
  text,
});

const xOf = (axis: object) =>
  ({ field: "x", type: "quantitative", scale: { zero: false, nice: false, padding: 10 }, axis }) as const;

const yOf = (field: string, { measure, fromZero = false }: CurveStyle) =>
  ({ field, type: "quantitative", scale: { zero: fromZero }, axis: measureAxis(measure) }) as const;

const tooltipOf = ({ title }: Measure) => [
  { field: "at", title: "At" },
  { field: "text", title },
];

/** Lines, each in the band of its intervals. */
export function curveLines(curves: Curve[], style: CurveStyle): TopLevelSpec {
  const { steps } = style;
  const { labels, color: named } = namedColours("series", curves);
  const color = { ...named, legend: curves.length > 1 ? named.legend : null };
  const values = curves.flatMap(({ points }, index) =>
    points.map((point) => ({ series: labels[index], ...datumOf(point) })),
  );
  const isWhole = (steps && values.some(({ x }) => x >= 2)) || values.every(({ x }) => Number.isInteger(x));
  const x = xOf({ ...(isWhole ? WHOLE_AXIS : PLAIN_AXIS), title: titleLines(style.xTitle), format: ",.10~r" });
  const y = (field: string) => yOf(field, style);
  const interpolate = steps ? "step" : "linear";
  const hasDots = !steps && curves.every(({ points }) => points.length <= MOST_DOTS);
  return {
    ...FRAME,
    height: steps ? 170 : 260,
    data: { values },
    layer: [
      { mark: { type: "area", opacity: 0.2, interpolate }, encoding: { x, y: y("low"), y2: { field: "high" }, color } },
      { mark: { type: "line", strokeWidth: 2, interpolate }, encoding: { x, y: y("mean"), color } },
      {
        // Dots that cannot be seen still give a tooltip.
        mark: { type: "circle", size: hasDots ? 45 : 150, opacity: hasDots || values.length === 1 ? 1 : 0 },
        encoding: {
          x,
          y: y("mean"),
          color,
          tooltip: [{ field: "series", title: "Name" }, ...tooltipOf(style.measure)],
        },
      },
      ...annotations(style, x),
    ],
  };
}

/** The layers for the `level`, the `answer` and the `extra` estimates. */
function annotations(style: CurveStyle, x: ReturnType<typeof xOf>) {
  const { measure, level = measure.isChange ? 0 : undefined, answer, extra = [] } = style;
  const dashed = { type: "rule" as const, strokeDash: [4, 3] };
  const across = { data: { values: [{ level }] }, mark: dashed, encoding: { y: yOf("level", style) } };
  const words = {
    mark: { type: "text", fontWeight: "bold", dy: -10 },
    encoding: { y: { value: 0 }, text: { field: "text" } },
  } as const;
  const diamonds = {
    data: { values: extra.map(datumOf) },
    encoding: { x, tooltip: tooltipOf(measure) },
    layer: [
      { mark: { type: "rule", strokeWidth: 2 } as const, encoding: { y: yOf("low", style), y2: { field: "high" } } },
      {
        mark: { type: "point", shape: "diamond", style: "ink", filled: true, size: 90, opacity: 1 } as const,
        encoding: { y: yOf("mean", style) },
      },
    ],
  };
  return [
    ...(level === undefined ? [] : [across]),
    ...(answer ? [{ data: { values: [answer] }, encoding: { x }, layer: [{ mark: dashed }, words] }] : []),
    ...(extra.length > 0 ? [diamonds] : []),
  ];
}
