import { pourBins, type ValueCounts } from "../engine/counts/spread.js";
import type { Tally } from "../engine/counts/tally.js";
import { mergeMarks } from "./notable.js";

function mergeDistributions(a: ValueCounts, b: ValueCounts): ValueCounts {
  const width = Math.max(a.width, b.width);
  const bins: number[] = [];
  pourBins(a.bins, bins, width / a.width);
  pourBins(b.bins, bins, width / b.width);
  return { count: a.count + b.count, sum: a.sum + b.sum, squares: a.squares + b.squares, width, bins };
}

/** Exact, so any order and any cut of the same combats gives the same tally. */
export function merge(a: Tally, b: Tally): Tally {
  const theirs = b.crosses;
  return {
    combats: a.combats + b.combats,
    columns: a.columns.map((column, index) => mergeDistributions(column, b.columns[index])),
    products: a.products.map((product, index) => product + b.products[index]),
    series: a.series.map((series, index) => mergeDistributions(series, b.series[index])),
    ...(a.crosses && theirs && { crosses: a.crosses.map((sum, index) => sum + theirs[index]) }),
    ...(a.marks && b.marks && { marks: mergeMarks(a.marks, b.marks) }),
  };
}
