// What the page of a run holds, in reading order.
import type { Figures } from "../stats/result.js";
import type { Chart } from "./charts/chart.js";
import { creatureDamageCharts } from "./charts/creature-damage.js";
import { fightLengthCharts } from "./charts/fight-length.js";
import { hitRateCharts } from "./charts/hit-rates.js";
import { powerDamageCharts } from "./charts/power-damage.js";
import { winRateCharts } from "./charts/win-rate.js";
import { creatureRows, powerRows } from "./rows.js";
import { creatureTable, powerTable, type TextTable } from "./tables.js";

export interface Section {
  heading: string;
  note: string;
  charts: Chart[];
  table?: TextTable;
}

export function runSections(result: Figures): Section[] {
  const sections: Section[] = [
    { heading: "Who wins?", note: "The black whisker on a bar is its 95% interval.", charts: winRateCharts(result) },
    { heading: "How long does it take?", note: "A dashed line marks the mean.", charts: fightLengthCharts(result) },
    { heading: "How often do attacks hit?", note: "Powers that made an attack roll.", charts: hitRateCharts(result) },
    {
      heading: "How much damage does each creature deal?",
      note: "For one individual in one combat, after defences, overkill included.",
      charts: creatureDamageCharts(result),
      table: creatureTable(creatureRows(result)),
    },
    {
      heading: "What does each power do?",
      note: "A try is one attack roll or one target, misses included. Uses are for one individual in one combat.",
      charts: powerDamageCharts(result),
      table: powerTable(powerRows(result)),
    },
  ];
  return sections.filter(({ charts, table }) => charts.length > 0 || table?.rows.length);
}
