// Monsters by their printed rating, around the line on which they are expected. Those that stand out are named.
import type { TopLevelSpec } from "vega-lite";
import type { Figure } from "../../stats/result.js";
import { type RatedBy, ratingText } from "../rate/scale.js";
import { pixels } from "./bands.js";
import { FRAME } from "./chart.js";
import { keptApart, LABEL_HEIGHT, uprightRange } from "./labels.js";
import { type LegendEntry, namedColours } from "./legend.js";
import { shortLabels } from "./measure.js";

export interface Dot {
  name: string;
  rating: number;
  figure: Figure;
  text: string;
  group: LegendEntry;
  /** Drawn hollow. */
  isPartlyModelled?: boolean;
  /** Where it is named: the side of the line that it is on. */
  named?: "above" | "below";
}

/** An axis that need not be even. */
export interface Ruler {
  title: string;
  placeOf(value: number): number;
  ticks: number[];
}

const HEIGHT = 400;
const LONGEST_NAME = 24;

/** Challenge ratings are spread by their roots, or the fractions would crowd one corner. */
export function ratingRuler(title: string, by: RatedBy, ratings: number[]): Ruler {
  const [least, most] = [Math.floor(Math.min(...ratings)), Math.ceil(Math.max(...ratings))];
  const step = Math.max(1, Math.ceil((most - least) / 16));
  const even = Array.from({ length: (most - least) / step + 1 }, (_, at) => least + at * step);
  if (by === "level" || least < 0) return { title, placeOf: (rating) => rating, ticks: even };
  const ticks = most - least > 16 ? [0, 1, 2, 3, 5, 7, 10, 15, 20, 25, 30] : even;
  return { title, placeOf: Math.sqrt, ticks: [...ticks, 1 / 8, 1 / 4, 1 / 2].sort((a, b) => a - b) };
}

function axisOf({ title, placeOf, ticks }: Ruler, [low, high]: number[]) {
  const shown = ticks.filter((tick) => placeOf(tick) >= low && placeOf(tick) <= high);
  const values = shown.map(placeOf);
  const labelExpr = `${JSON.stringify(shown.map(ratingText))}[indexof(${JSON.stringify(values)}, datum.value)]`;
  const scale = { domain: [low, high], nice: false, zero: false };
  return { type: "quantitative", scale, axis: { title, values, labelExpr, labelOverlap: "greedy" } } as const;
}

/** `expected` is the dashed line: a figure for each of some ratings. */
export function ratingsSpec(dots: Dot[], expected: [number, number][], across: Ruler, up: Ruler): TopLevelSpec {
  const { labels, color } = namedColours("group", [...new Map(dots.map(({ group }) => [group.name, group])).values()]);
  const values = dots.map(({ name, rating, figure, text, group, isPartlyModelled }) => ({
    name,
    printed: ratingText(rating),
    text,
    x: across.placeOf(rating),
    y: up.placeOf(figure.mean),
    low: up.placeOf(figure.low),
    high: up.placeOf(figure.high),
    group: labels[color.scale.range.indexOf(group.colour)],
    fill: isPartlyModelled ? 0 : 0.8,
  }));
  const line = expected.map(([rating, figure]) => ({ x: across.placeOf(rating), y: up.placeOf(figure) }));
  const wide = uprightRange(
    [...line, ...values].map(({ x }) => x),
    1,
  );
  const tall = uprightRange([...line.map(({ y }) => y), ...values.flatMap(({ low, high }) => [low, high])], HEIGHT);
  const x = { field: "x", ...axisOf(across, wide.domain) };
  const y = (field: string) => ({ field, ...axisOf(up, tall.domain) });

  // No two names share a height, so they stay apart at any width. Each leans away from the line where it has room.
  const named = dots.flatMap(({ named }, at) => (named ? { ...values[at], isAbove: named === "above" } : []));
  const heights = keptApart(
    named.map(({ y, isAbove }) => tall.pixelOf(y) + (isAbove ? -LABEL_HEIGHT : LABEL_HEIGHT)),
    HEIGHT - LABEL_HEIGHT,
  );
  const names = (way: number) => ({
    data: {
      values: named.flatMap((dot, at) => {
        const roomOnRight = wide.pixelOf(dot.x);
        const leans = roomOnRight > (dot.isAbove ? 0.7 : 0.3) ? 1 : -1;
        const [label] = shortLabels([dot.name], LONGEST_NAME);
        return leans === way ? { x: dot.x, label, from: tall.pixelOf(dot.y), at: heights[at] } : [];
      }),
    },
    layer: [
      {
        mark: { type: "rule", style: "muted", x2Offset: 14 * way } as const,
        encoding: { x, x2: { field: "x" }, y: pixels("from"), y2: { field: "at" } },
      },
      {
        mark: { type: "text", align: way > 0 ? "left" : "right", dx: 16 * way } as const,
        encoding: { x, y: pixels("at"), text: { field: "label" } },
      },
    ],
  });
  const tooltip = [
    { field: "name", title: "Creature" },
    { field: "printed", title: across.title },
    { field: "text", title: up.title },
  ];
  const fillOpacity = { field: "fill", type: "quantitative", scale: null } as const;
  return {
    ...FRAME,
    height: HEIGHT,
    data: { values },
    layer: [
      {
        data: { values: line },
        mark: { type: "line", style: "muted", strokeDash: [5, 4], strokeWidth: 1.5 },
        encoding: { x, y: y("y") },
      },
      { mark: { type: "rule", opacity: 0.45 }, encoding: { x, y: y("low"), y2: { field: "high" }, color } },
      {
        mark: { type: "point", size: 50, strokeWidth: 1.3, opacity: 1 },
        encoding: { x, y: y("y"), color, fill: { ...color, legend: null }, fillOpacity, tooltip },
      },
      names(1),
      names(-1),
    ],
  };
}
