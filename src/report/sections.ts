// What the page of a run holds, in reading order.
import type { RunFigures } from "../stats/result.js";
import type { Chart } from "./charts/chart.js";
import { creatureDamageCharts } from "./charts/creature-damage.js";
import { encounterCharts } from "./charts/encounters.js";
import { fightLengthCharts } from "./charts/fight-length.js";
import { hitRateCharts } from "./charts/hit-rates.js";
import { powerDamageCharts } from "./charts/power-damage.js";
import { winRateCharts } from "./charts/win-rate.js";
import { answerText, lengthText } from "./headline.js";
import { shareText } from "./numbers.js";
import { creatureRows, type EncounterRow, encounterRows, powerRows, unitOf } from "./rows.js";
import { creatureTable, encounterTable, powerTable, type TextTable } from "./tables.js";

export interface Section {
  heading: string;
  note: string;
  charts: Chart[];
  tables?: TextTable[];
}

export function runSections(result: RunFigures): Section[] {
  const encounters = encounterRows(result);
  const span = result.encounters
    ? `${unitOf(result)}, or in one fight for those that are met on the way`
    : unitOf(result);
  const sections: Section[] = [
    { heading: "Who wins?", note: "The black whisker on a bar is its 95% interval.", charts: winRateCharts(result) },
    {
      heading: "How does each encounter go?",
      note: "A defeat ends the day. Wins, rounds and draws are per play of the encounter.",
      charts: encounterCharts(result),
      tables: [encounterTable(encounters, result.lastingSides)],
    },
    { heading: "How long does it take?", note: "A dashed line marks the mean.", charts: fightLengthCharts(result) },
    { heading: "How often do attacks hit?", note: "Powers that made an attack roll.", charts: hitRateCharts(result) },
    {
      heading: "How much damage does each creature deal?",
      note: `After defences, overkill included. For one individual in one ${span}.`,
      charts: creatureDamageCharts(result),
      tables: [creatureTable(creatureRows(result))],
    },
    {
      heading: "What does each power do?",
      note: `A try is one attack roll or one target, misses included. Uses are for one individual in one ${span}.`,
      charts: powerDamageCharts(result),
      tables: [powerTable(powerRows(result))],
    },
    ...encounters.flatMap(encounterSection),
  ];
  return sections
    .map(({ tables = [], ...section }) => ({ ...section, tables: tables.filter(({ rows }) => rows.length > 0) }))
    .filter(({ charts, tables }) => charts.length + tables.length > 0);
}

function encounterSection({ name, figures }: EncounterRow): Section[] {
  if (figures.rounds === null) return [];
  const facts = [`Reached: ${shareText(figures.reached)}`, answerText(figures), lengthText(figures)];
  return [
    {
      heading: `Encounter ${figures.number}: ${name}`,
      note: `${facts.join(". ")}. Figures are for one individual in one play of it.`,
      charts: [],
      tables: [creatureTable(creatureRows(figures)), powerTable(powerRows(figures))],
    },
  ];
}
