// Distributions of damage: a histogram for each of a few, or a strip for each of a crowd.
import type { Figure, Figures, Histogram, RunFigures } from "../../stats/result.js";
import { amountText } from "../numbers.js";
import { type CreatureRow, creatureRows, groupLabel, powerRows, spanOf } from "../rows.js";
import type { Chart } from "./chart.js";
import { type Binning, binsOf, histogramChart } from "./histogram.js";
import { powerLabel } from "./sides.js";
import { stripSpec } from "./strips.js";

const MOST_HISTOGRAMS = 12;
const STRIP_BINS = 24;

interface Spread extends Binning {
  label: string;
  creature: CreatureRow;
  figure: Figure;
  histogram: Histogram;
}

export function creatureDamageCharts(result: RunFigures): Chart[] {
  const spreads = creatureRows(result).flatMap((creature) => {
    const { damageDealt: figure, count: copies } = creature.figures;
    const { histogram } = figure;
    return histogram && figure.mean > 0 ? [{ label: groupLabel(creature), creature, figure, histogram, copies }] : [];
  });
  return spreadCharts("creature-damage", spreads, `Damage in a ${spanOf(result)}`, `Share of ${spanOf(result)}s`);
}

export function powerDamageCharts(result: Figures): Chart[] {
  const spreads = powerRows(result).flatMap(({ creature, name, figures: { damage: figure } }) =>
    figure?.histogram && figure.mean > 0
      ? [{ label: powerLabel(name, creature.name), creature, figure, histogram: figure.histogram, zeroApart: true }]
      : [],
  );
  return spreadCharts("power-damage", spreads, "Damage per target", "Share of attack rolls or targets");
}

function spreadCharts(name: string, spreads: Spread[], xTitle: string, yTitle: string): Chart[] {
  if (spreads.length > MOST_HISTOGRAMS) return stripCharts(name, spreads, xTitle, yTitle);
  return spreads.map(({ label, creature: { side, sideIndex }, figure, histogram, ...binning }) => {
    const { copies = 1 } = binning;
    const style = {
      xTitle: copies > 1 ? `${xTitle}, average of the ${copies}` : xTitle,
      yTitle,
      sideIndex,
      ...binning,
    };
    const title = `Damage by ${label} (${side}): ${amountText(figure)} on average`;
    return { name, title, ...histogramChart(histogram, figure.mean, style) };
  });
}

function stripCharts(name: string, spreads: Spread[], xTitle: string, yTitle: string): Chart[] {
  const sides = new Map(spreads.map(({ creature }) => [creature.sideIndex, creature.side]));
  return [...sides].map(([sideIndex, side]) => {
    const own = spreads
      .filter(({ creature }) => creature.sideIndex === sideIndex)
      .map((spread) => ({ ...spread, bins: binsOf(spread.histogram, spread, STRIP_BINS) }));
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
      bins.map(({ range, text }, i) => [i === 0 ? label : "", range, text]),
    );
    return {
      name,
      title: `${xTitle}, with its mean: ${side}`,
      spec: stripSpec(strips, sideIndex, xTitle),
      table: { head: ["Name", xTitle, yTitle], rows },
      notes: [
        "A taller column came up more often. Each row has its own scale, and its mean and 95% interval beside it.",
      ],
    };
  });
}
