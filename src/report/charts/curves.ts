import type { TopLevelSpec } from "vega-lite";
import type { Figure } from "../../stats/result.js";
import { FRAME } from "./chart.js";
import { type Measure, measureAxis, shortLabels } from "./measure.js";

export interface CurvePoint {
  x: number;
  /** The value as it was given. */
  at: string;
  /** Null breaks the line. */
  figure: Figure | null;
  text: string;
}

export interface Curve {
  name: string;
  colour: string;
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

/** Lines, each in the band of its intervals. */
export function curveLines(curves: Curve[], style: CurveStyle): TopLevelSpec {
  const { measure, level = measure.isChange ? 0 : undefined, answer, extra = [], steps } = style;
  const names = shortLabels(
    curves.map(({ name }) => name),
    40,
  );
  const values = curves.flatMap(({ points }, index) =>
    points.map((point) => ({ series: names[index], ...datumOf(point) })),
  );
  const isWhole = (steps && values.some(({ x }) => x >= 2)) || values.every(({ x }) => Number.isInteger(x));
  const x = {
    field: "x",
    type: "quantitative",
    scale: { zero: false, nice: false, padding: 10 },
    axis: {
      title: shortLabels([style.xTitle], 48)[0],
      grid: false,
      format: ",.10~r",
      ...(isWhole && { tickMinStep: 1 }),
    },
  } as const;
  const y = (field: string) =>
    ({ field, type: "quantitative", scale: { zero: style.fromZero ?? false }, axis: measureAxis(measure) }) as const;
  const direction = names.join("    ").length > 40 ? "vertical" : "horizontal";
  const legend = { title: null, direction, labelLimit: 0, symbolType: "circle", symbolOpacity: 1 } as const;
  const color = {
    field: "series",
    type: "nominal",
    sort: null,
    scale: { range: curves.map(({ colour }) => colour) },
    legend: curves.length > 1 ? legend : null,
  } as const;
  const tooltip = [
    { field: "at", title: "At" },
    { field: "text", title: measure.title },
  ];
  const interpolate = steps ? "step" : "linear";
  const hasDots = !steps && curves.every(({ points }) => points.length <= MOST_DOTS);
  const dashed = { type: "rule" as const, strokeDash: [4, 3] };
  return {
    ...FRAME,
    height: steps ? 170 : 260,
    data: { values },
    layer: [
      { mark: { type: "area", opacity: 0.2, interpolate }, encoding: { x, y: y("low"), y2: { field: "high" }, color } },
      { mark: { type: "line", strokeWidth: 2, interpolate }, encoding: { x, y: y("mean"), color } },
      {
        mark: { type: "circle", size: hasDots ? 45 : 150, opacity: hasDots || values.length === 1 ? 1 : 0 },
        encoding: { x, y: y("mean"), color, tooltip: [{ field: "series", title: "Name" }, ...tooltip] },
      },
      ...(level === undefined ? [] : [{ data: { values: [{ level }] }, mark: dashed, encoding: { y: y("level") } }]),
      ...(answer
        ? [
            {
              data: { values: [answer] },
              encoding: { x },
              layer: [
                { mark: dashed },
                {
                  mark: { type: "text", fontWeight: "bold", dy: -10 } as const,
                  encoding: { y: { value: 0 }, text: { field: "text" } },
                },
              ],
            },
          ]
        : []),
      ...(extra.length > 0
        ? [
            {
              data: { values: extra.map(datumOf) },
              encoding: { x, tooltip },
              layer: [
                { mark: { type: "rule", strokeWidth: 2 } as const, encoding: { y: y("low"), y2: { field: "high" } } },
                {
                  mark: { type: "point", shape: "diamond", style: "ink", filled: true, size: 90, opacity: 1 } as const,
                  encoding: { y: y("mean") },
                },
              ],
            },
          ]
        : []),
    ],
  };
}
