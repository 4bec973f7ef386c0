// Monsters by their printed rating, around the line on which they are expected. Those that stand out are named.
import type { TopLevelSpec } from "vega-lite";
import type { Figure } from "../../stats/result.js";
import { type RatedBy, ratingText } from "../rate/scale.js";
import { pixels } from "./bands.js";
import { FRAME } from "./chart.js";
import { keptApart, LABEL_HEIGHT, uprightRange } from "./labels.js";
import { type LegendEntry, namedColours } from "./legend.js";
import { legendOf } from "./meaning.js";
import { shortLabels } from "./measure.js";

export interface Dot {
  name: string;
  rating: number;
  figure: Figure;
  text: string;
  group: LegendEntry;
  /** Drawn hollow. */
  isPartlyModelled?: boolean;
  isNamed?: boolean;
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

/** `expected` is the dashed line: a figure for each rating that a dot has, in order. */
export function ratingsSpec(dots: Dot[], expected: [number, number][], across: Ruler, up: Ruler): TopLevelSpec {
  const { labels, color: keyed } = namedColours("group", legendOf(dots.map(({ group }) => group)));
  const color = { ...keyed, legend: labels.length > 1 ? keyed.legend : null };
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
  const usual = new Map(expected);
  const named = dots.flatMap(({ isNamed, name, rating, figure }, at) => {
    if (!isNamed) return [];
    const away = figure.mean >= (usual.get(rating) ?? 0) ? -1 : 1;
    const leans = wide.pixelOf(values[at].x) > (away < 0 ? 0.8 : 0.2) ? 1 : -1;
    const from = tall.pixelOf(values[at].y);
    // One that has to lean towards the line stands further off, to clear the dots along it.
    const wanted = from + away * LABEL_HEIGHT * (leans === away ? 1 : 4);
    return { x: values[at].x, label: shortLabels([name], LONGEST_NAME)[0], leans, from, wanted };
  });
  const heights = keptApart(
    named.map(({ wanted }) => wanted),
    HEIGHT - LABEL_HEIGHT,
  );
  const names = (way: number) => ({
    data: { values: named.flatMap((label, at) => (label.leans === way ? { ...label, at: heights[at] } : [])) },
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
  const opacity = { field: "fill", type: "quantitative", scale: null } as const;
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
        encoding: { x, y: y("y"), color },
      },
      { mark: { type: "circle", size: 50 }, encoding: { x, y: y("y"), color, opacity, tooltip } },
      names(1),
      names(-1),
    ],
  };
}

/** For dots whose figure is the rating that they play as. */
export function asPrintedSpec(dots: Dot[], by: RatedBy): TopLevelSpec {
  const ratings = dots.flatMap(({ rating, figure }) => [rating, figure.low, figure.high]);
  const ends = [Math.min(...ratings), Math.max(...ratings)];
  const line = [...new Set([...ends, ...dots.map(({ rating }) => rating)])].sort((a, b) => a - b);
  const [across, up] = [`Printed ${by}`, "Plays as"].map((title) => ratingRuler(title, by, ends));
  return ratingsSpec(
    dots,
    line.map((rating) => [rating, rating]),
    across,
    up,
  );
}
