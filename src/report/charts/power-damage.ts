import type { Figures } from "../../stats/result.js";
import { amountText } from "../numbers.js";
import { creatureLabel, powerRows } from "../rows.js";
import type { Chart } from "./chart.js";
import { histogramBars } from "./histogram.js";

export function powerDamageCharts(result: Figures): Chart[] {
  return powerRows(result).flatMap(({ creature, name, figures: { damage } }) => {
    if (!damage?.histogram || damage.mean === 0) return [];
    const style = { xTitle: "Damage a try", yTitle: "Share of tries", sideIndex: creature.sideIndex };
    const spec = histogramBars(damage.histogram, damage.mean, style);
    return [{ title: `${name}, ${creatureLabel(creature)}: ${amountText(damage)}`, spec }];
  });
}
