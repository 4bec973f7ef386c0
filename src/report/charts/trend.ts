// Figures across the values of one path.
import type { Figure } from "../../stats/result.js";
import { givenText } from "../words.js";
import { barSpec } from "./bars.js";
import { type Chart, SERIES_COLOURS } from "./chart.js";
import { type Curve, curveLines } from "./curves.js";
import type { LegendEntry } from "./legend.js";
import { type Measure, shortLabels, spread } from "./measure.js";

export interface Series extends LegendEntry {
  /** One for each value. */
  figures: (Figure | null)[];
  /** The words for the figure at that place. */
  text: (index: number) => string;
}

export interface Trend {
  name: string;
  title: string;
  path: string;
  values: unknown[];
  series: Series[];
  measure: Measure;
  /** How many figures its tables may list, and its lines go through. */
  most?: { listed: number; drawn: number };
}

const MOST_BARS = 48;

/** Where each value lies on an axis: a number at itself, words by their place in the list. */
export function placesOf(values: unknown[], path: string) {
  const isNumeric = values.every((value) => typeof value === "number");
  const places = isNumeric ? values : values.map((_, index) => index + 1);
  return { isNumeric, places, xTitle: isNumeric ? path : `${path}, by place in the list` };
}

/** Lines with bands. Words have nothing between them, so a few of them get bars. No chart uses a colour twice. */
export function trendCharts(trend: Trend): Chart[] {
  const { series, most = { listed: Infinity, drawn: Infinity } } = trend;
  const each = (count: number) => Math.max(2, Math.floor(count / series.length));
  const size = SERIES_COLOURS.length + 1;
  const groups =
    series.length <= size && new Set(series.map(({ colour }) => colour)).size === series.length ? size : size - 1;
  return Array.from({ length: Math.ceil(series.length / groups) }, (_, group) =>
    trendChart(
      { ...trend, series: series.slice(group * groups, (group + 1) * groups) },
      each(most.listed),
      each(most.drawn),
    ),
  );
}

function trendChart({ name, title, path, values, series, measure }: Trend, listed: number, drawn: number): Chart {
  const { isNumeric, places, xTitle } = placesOf(values, path);
  const order = values.map((_, index) => index).sort((a, b) => places[a] - places[b]);
  const labels = values.length > MOST_BARS ? shortLabels(values.map(givenText), 24) : values.map(givenText);
  const table = {
    head: [path, ...series.map(({ name }) => name)],
    rows: spread(order, listed).map((index) => [labels[index], ...series.map(({ text }) => text(index))]),
  };
  if ((!isNumeric || values.length === 1) && values.length * series.length <= MOST_BARS) {
    const rows = order.flatMap((index) =>
      series.flatMap(({ name, colour, figures, text }) => {
        const figure = figures[index];
        const label = `${labels[index]}${series.length > 1 ? `: ${name}` : ""}`;
        return figure ? [{ label, colour, figure, text: text(index) }] : [];
      }),
    );
    return { name, title: `${title}, by ${path}`, spec: barSpec(rows, measure), table, wide: true };
  }
  const curves = series.map(({ name, colour, figures, text }): Curve => {
    const points = outline(order, figures, drawn).map((index) => ({
      x: places[index],
      at: labels[index],
      figure: figures[index],
      text: text(index),
    }));
    return { name, colour, points };
  });
  const notes = [
    ...(values.length > drawn ? ["drawn through the highest and lowest of each stretch"] : []),
    ...(values.length > listed ? [`the table lists ${table.rows.length} of the values, and --csv all`] : []),
  ];
  const full = notes.length > 0 ? `${title} (${notes.join("; ")})` : title;
  return { name, title: full, spec: curveLines(curves, { xTitle, measure }), table, wide: true };
}

/** Fewer points with the same outline: no peak or dip is lost. */
function outline(order: number[], figures: (Figure | null)[], most: number): number[] {
  if (order.length <= most) return order;
  const stretch = Math.ceil((2 * order.length) / most);
  const kept = new Set([order[0], order[order.length - 1]]);
  for (let start = 0; start < order.length; start += stretch) {
    const known = order.slice(start, start + stretch).filter((index) => figures[index]);
    known.sort((a, b) => (figures[a]?.mean ?? 0) - (figures[b]?.mean ?? 0));
    kept.add(known[0] ?? order[start]).add(known.at(-1) ?? order[start]);
  }
  return order.filter((index) => kept.has(index));
}
