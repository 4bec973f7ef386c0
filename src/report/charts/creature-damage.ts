import type { RunFigures } from "../../stats/result.js";
import { amountText } from "../numbers.js";
import { creatureLabel, creatureRows, unitOf } from "../rows.js";
import type { Chart } from "./chart.js";
import { histogramBars } from "./histogram.js";

export function creatureDamageCharts(result: RunFigures): Chart[] {
  return creatureRows(result).flatMap((creature) => {
    const { damageDealt, count } = creature.figures;
    if (!damageDealt.histogram || damageDealt.mean === 0) return [];
    const spec = histogramBars(damageDealt.histogram, damageDealt.mean, {
      xTitle: `Damage in a ${unitOf(result)}${count > 1 ? `, average of the ${count}` : ""}`,
      yTitle: `Share of ${unitOf(result)}s`,
      sideIndex: creature.sideIndex,
      copies: count,
    });
    return [{ title: `${creatureLabel(creature)}: ${amountText(damageDealt)}`, spec }];
  });
}
