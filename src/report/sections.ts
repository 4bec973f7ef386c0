// What the page of a run holds, in reading order.
import type { Result } from "../stats/result.js";
import { creatureDamageCharts } from "./charts/creature-damage.js";
import { damageSourceCharts } from "./charts/damage-sources.js";
import { encounterCharts } from "./charts/encounters.js";
import { fallCharts } from "./charts/falls.js";
import { fightLengthCharts } from "./charts/fight-length.js";
import { hitPointCharts } from "./charts/hit-points.js";
import { hitRateCharts } from "./charts/hit-rates.js";
import { powerDamageCharts } from "./charts/power-damage.js";
import { riskCharts } from "./charts/risk.js";
import { sideRows } from "./charts/sides.js";
import { healingCharts, resourceCharts, turnsLostCharts } from "./charts/upkeep.js";
import { winRateCharts } from "./charts/win-rate.js";
import type { Section } from "./document.js";
import { answerText, lengthText } from "./headline.js";
import { countText, shareText } from "./numbers.js";
import { creatureRows, type EncounterRow, encounterRows, powerRows, unitOf } from "./rows.js";
import { creatureTable, encounterTable, powerTable } from "./tables.js";

const sentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");

export function runSections(result: Result): Section[] {
  const encounters = encounterRows(result);
  const unit = unitOf(result);
  const span = result.encounters ? `${unit}, or in one fight for those that are met on the way` : unit;
  const sample = result.course && `From the first ${countText(result.course.combats, unit)}.`;
  const [turnsLost, healing] = [turnsLostCharts(result), healingCharts(result)];
  const sections: Section[] = [
    {
      heading: "Who wins, and how soon?",
      note: "The whisker on a bar is its 95% interval. A dashed line marks a mean.",
      charts: [...winRateCharts(result), ...fightLengthCharts(result)],
    },
    {
      heading: "How does each encounter go?",
      note: "A defeat ends the day. Wins, rounds and draws are per play of the encounter.",
      charts: encounterCharts(result),
      tables: [encounterTable(encounters, result.lastingSides)],
    },
    {
      heading: "How does the fight unfold?",
      note: sentences(
        "The line is the median. Half of all fights lie in the inner band, and nine in ten in the outer one.",
        "A fight that is over keeps its last value.",
        sample,
      ),
      charts: hitPointCharts(result),
    },
    {
      heading: "Who is at risk?",
      note: sentences(`To drop is to reach 0 hit points at any time in a ${span}.`, ...spared(result)),
      charts: riskCharts(result),
      tables: [creatureTable(creatureRows(result))],
    },
    {
      heading: "Where do creatures fall?",
      note: sentences("Where each first dropped. Walls are solid grey, and difficult ground is pale grey.", sample),
      charts: fallCharts(result),
    },
    {
      heading: "Where does the damage come from?",
      note: "After defences, overkill included. A power's total has no interval.",
      charts: damageSourceCharts(result),
    },
    {
      heading: "How much does a creature's damage vary?",
      note: `For one individual in one ${unit}. Those that deal none, are summoned or are met on the way have no chart.`,
      charts: creatureDamageCharts(result),
    },
    {
      heading: "How often do attacks hit?",
      note: "Powers that made an attack roll. The figure and the whisker are for hits, crits included.",
      charts: hitRateCharts(result),
    },
    {
      heading: "What does each power do?",
      note: `A try is one attack roll or one target, misses included. Uses are for one individual in one ${span}.`,
      charts: powerDamageCharts(result),
      tables: [powerTable(powerRows(result))],
    },
    {
      heading: "Who loses turns, and who heals?",
      note: sentences(
        `In one ${span}.`,
        turnsLost.length > 0
          ? "Turns spent down do not count. Those not shown lost none."
          : "Nobody lost a turn to a condition.",
        healing.length === 0 && "Nobody healed.",
      ),
      charts: [...turnsLost, ...healing],
    },
    {
      heading: "What is left?",
      note: result.encounters
        ? "The mean for one individual, over the days that got that far, which are the luckier ones. The figures are for the first and the last encounter."
        : "The mean when the combat ends, won or lost.",
      charts: resourceCharts(result),
    },
    ...encounters.flatMap(encounterSection),
  ];
  return sections
    .map(({ tables = [], ...section }) => ({ ...section, tables: tables.filter(({ rows }) => rows.length > 0) }))
    .filter(({ charts, tables }) => charts.length + tables.length > 0);
}

/** Says why a side has no chart of dropping or of dying. */
function spared(result: Result): string[] {
  return sideRows(result).flatMap(({ side, creatures }) => {
    const never = (key: "dropped" | "died") => creatures.every(({ figures }) => figures[key].mean === 0);
    if (creatures.length === 0 || !never("died")) return [];
    return [`None of ${side} ever ${never("dropped") ? "dropped" : "died"} in this run.`];
  });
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
