import { sum } from "simple-statistics";
import type { Histogram } from "../../stats/result.js";
import { percentText } from "../numbers.js";
import type { Chart } from "./chart.js";
import { curveLines } from "./curves.js";
import type { LegendEntry } from "./legend.js";

const MOST_BINS = 30;

export interface Overlaid extends LegendEntry {
  histogram: Histogram;
}

const isWhole = (value: number) => Math.abs(value - Math.round(value)) < 1e-9;

/** Distributions on the same bins. `whole` says that the values are whole numbers, as an average over copies is not. */
export function overlayChart(name: string, title: string, xTitle: string, versions: Overlaid[], whole: boolean): Chart {
  const histograms = versions.map(({ histogram }) => histogram);
  const least = Math.min(...histograms.map(({ start }) => start));
  const most = Math.max(...histograms.map(({ start, width, counts }) => start + width * (counts.length - 1)));
  // A common bin holds a whole number of each one's own, or its share would be a guess.
  const widest = Math.max(...histograms.map(({ width }) => width));
  let joined = Math.max(1, Math.ceil((most - least) / widest / MOST_BINS));
  while (!histograms.every(({ width }) => isWhole((joined * widest) / width))) joined++;
  const width = joined * widest;
  const binOf = (value: number) => Math.floor(value / width + 1e-9);
  const starts = Array.from({ length: binOf(most) - binOf(least) + 1 }, (_, bin) => (binOf(least) + bin) * width);
  const shown = (value: number) => Number(value.toFixed(2));
  const ranges = starts.map((start) =>
    whole ? [...new Set([start, start + width - 1])].join(" to ") : `${shown(start)} to under ${shown(start + width)}`,
  );

  const curves = versions.map(({ name, colour, histogram }) => {
    const counts = starts.map(() => 0);
    histogram.counts.forEach((count, bin) => {
      counts[binOf(histogram.start + bin * histogram.width) - binOf(least)] += count;
    });
    const total = sum(counts);
    // A step reaches halfway to the next point, so each end gets one more to draw its bin in full.
    const point = (bin: number, offset: number) => {
      const share = counts[bin] / total;
      const x = starts[bin] + offset * width - (whole ? 0.5 : 0);
      return { x, at: ranges[bin], figure: { mean: share, low: 0, high: share }, text: percentText(share) };
    };
    return {
      name,
      colour,
      points: [point(0, 0), ...starts.map((_, bin) => point(bin, 0.5)), point(starts.length - 1, 1)],
    };
  });
  const table = {
    head: [xTitle, ...versions.map(({ name }) => name)],
    rows: ranges.map((range, bin) => [range, ...curves.map(({ points }) => points[bin + 1].text)]),
  };
  const measure = { title: "How often", kind: "share" } as const;
  return { name, title, spec: curveLines(curves, { xTitle, measure, steps: true, fromZero: true }), table };
}
