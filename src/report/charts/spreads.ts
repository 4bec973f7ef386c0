// Distributions of damage: a histogram for each of a few, or a strip for each of a crowd.
import type { Figure, Histogram } from "../../stats/result.js";
import { amountText } from "../numbers.js";
import type { CreatureRow } from "../rows.js";
import type { Chart } from "./chart.js";
import { binsOf, histogramBars, histogramTable } from "./histogram.js";
import { stripSpec } from "./strips.js";

const MOST_HISTOGRAMS = 12;
const STRIP_BINS = 24;

export interface Spread {
  label: string[];
  creature: CreatureRow;
  figure: Figure;
  histogram: Histogram;
  /** It is an average over this many. */
  copies: number;
}

export function spreadCharts(name: string, spreads: Spread[], xTitle: string, yTitle: string): Chart[] {
  if (spreads.length <= MOST_HISTOGRAMS) {
    return spreads.map(({ label, creature: { side, sideIndex }, figure, histogram, copies }) => {
      const style = { xTitle: copies > 1 ? `${xTitle}, average of the ${copies}` : xTitle, yTitle, sideIndex, copies };
      const title = `${label.join(" · ")} (${side}): ${amountText(figure)}`;
      return {
        name,
        title,
        spec: histogramBars(histogram, figure.mean, style),
        table: histogramTable(histogram, style),
      };
    });
  }
  const sides = new Map(spreads.map(({ creature }) => [creature.sideIndex, creature.side]));
  return [...sides].map(([sideIndex, side]) => {
    const own = spreads
      .filter(({ creature }) => creature.sideIndex === sideIndex)
      .map((spread) => ({ ...spread, bins: binsOf(spread.histogram, spread.copies, STRIP_BINS) }));
    const strips = own.map(({ label, figure, bins }) => ({
      label,
      text: amountText(figure),
      columns: bins.map(({ left, right, share, range, text }) => ({
        left,
        right,
        value: share,
        tip: `${range}: ${text}`,
      })),
    }));
    const rows = own.flatMap(({ label, bins }) =>
      bins.map(({ range, text }, i) => [i === 0 ? label.join(" · ") : "", range, text]),
    );
    return {
      name,
      title: `${xTitle}, with its mean: ${side}`,
      spec: stripSpec(strips, sideIndex, xTitle),
      table: { head: ["Name", xTitle, yTitle], rows },
    };
  });
}
