import type { RunFigures } from "../../stats/result.js";
import { creatureRows, unitOf } from "../rows.js";
import type { Chart } from "./chart.js";
import { troopLabel } from "./sides.js";
import { spreadCharts } from "./spreads.js";

export function creatureDamageCharts(result: RunFigures): Chart[] {
  const spreads = creatureRows(result).flatMap((creature) => {
    const { damageDealt: figure, count: copies } = creature.figures;
    const { histogram } = figure;
    return histogram && figure.mean > 0 ? [{ label: [troopLabel(creature)], creature, figure, histogram, copies }] : [];
  });
  return spreadCharts("creature-damage", spreads, `Damage in a ${unitOf(result)}`, `Share of ${unitOf(result)}s`);
}
