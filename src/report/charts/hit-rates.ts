import type { Figures } from "../../stats/result.js";
import { creatureLabel, powerRows } from "../rows.js";
import type { Chart } from "./chart.js";
import { shareBars } from "./shares.js";

export function hitRateCharts(result: Figures): Chart[] {
  const bars = powerRows(result).flatMap(({ creature, name, figures: { hitRate } }) =>
    hitRate ? [{ label: [name, creatureLabel(creature)], sideIndex: creature.sideIndex, share: hitRate }] : [],
  );
  return bars.length > 0 ? [{ title: "Hit rate, crits included", spec: shareBars(bars, "Share of attack rolls") }] : [];
}
