import type { Figures } from "../../stats/result.js";
import { amountText } from "../numbers.js";
import { creatureLabel, creatureRows } from "../rows.js";
import type { Chart } from "./chart.js";
import { histogramBars } from "./histogram.js";

export function creatureDamageCharts(result: Figures): Chart[] {
  return creatureRows(result).flatMap((creature) => {
    const { damageDealt, count } = creature.figures;
    if (!damageDealt.histogram || damageDealt.mean === 0) return [];
    const spec = histogramBars(damageDealt.histogram, damageDealt.mean, {
      xTitle: count > 1 ? `Damage in a combat, average of the ${count}` : "Damage in a combat",
      yTitle: "Share of combats",
      sideIndex: creature.sideIndex,
      copies: count,
    });
    return [{ title: `${creatureLabel(creature)}: ${amountText(damageDealt)}`, spec }];
  });
}
