import type { Figures } from "../../stats/result.js";
import { powerRows } from "../rows.js";
import type { Chart } from "./chart.js";
import { spreadCharts } from "./spreads.js";

export function powerDamageCharts(result: Figures): Chart[] {
  const spreads = powerRows(result).flatMap(({ creature, name, figures: { damage } }) =>
    damage?.histogram && damage.mean > 0
      ? [{ label: [name, creature.name], creature, figure: damage, histogram: damage.histogram, copies: 1 }]
      : [],
  );
  return spreadCharts("power-damage", spreads, "Damage a try", "Share of tries");
}
