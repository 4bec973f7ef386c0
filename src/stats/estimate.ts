import type { Layout } from "../engine/counts/layout.js";
import type { ValueCounts } from "../engine/counts/spread.js";
import type { Tally } from "../engine/counts/tally.js";
import { marginOf, meanOf, type Sums, shareOf } from "./interval.js";
import { rarityOf } from "./rarity.js";
import type { Figure, Histogram } from "./result.js";

function histogramOf({ width, bins }: ValueCounts, copies: number): Histogram {
  const first = bins.findIndex((count) => count > 0);
  return { start: (first * width) / copies, width: width / copies, counts: bins.slice(first) };
}

export function sumsOf(layout: Layout, tally: Tally, index: number): Sums {
  const { column, over } = layout.figures[index];
  const { combats, columns, products } = tally;
  const { sum: x, squares: xx } = columns[column];
  if (over < 0) return { combats, x, xx, y: BigInt(combats), yy: BigInt(combats), xy: x };
  return { combats, x, xx, y: columns[over].sum, yy: columns[over].squares, xy: products[index] };
}

/** The layout's figure number `index`; null for a ratio with no denominator. */
export function estimate(layout: Layout, tally: Tally, index: number): Figure | null {
  const { kind, column, copies, distributed, series, ceiling } = layout.figures[index];
  const sums = sumsOf(layout, tally, index);
  if (sums.y === 0n) return null;
  const isOfTrials = kind === "share" && ceiling === null;
  const figure = isOfTrials ? shareOf(sums, copies) : meanOf(sums, copies, rarityOf(layout, tally, index, sums));
  if (ceiling !== null && figure.mean <= ceiling) figure.high = Math.min(figure.high, ceiling);
  if (series >= 0 && tally.series[series].count > 0) figure.histogram = histogramOf(tally.series[series], 1);
  else if (series < 0 && distributed) figure.histogram = histogramOf(tally.columns[column], copies);
  return figure;
}

/** Half the width of the widest interval among the sides' win rates: what `--precision` is about. */
export function winMargin(layout: Layout, tally: Tally): number {
  const margins = layout.figures.map(({ path }, index) => {
    const win = path.length === 3 && path[0] === "sides" && path[2] === "win" ? estimate(layout, tally, index) : null;
    return win ? marginOf(win) : 0;
  });
  return margins.reduce((widest, margin) => Math.max(widest, margin), 0);
}
