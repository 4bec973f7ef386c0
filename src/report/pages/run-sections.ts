// What the page of a run holds, in reading order.
import type { Figures, Result } from "../../stats/result.js";
import { damageSourceCharts } from "../charts/damage-sources.js";
import { fallCharts } from "../charts/falls.js";
import { hitPointCharts } from "../charts/hit-points.js";
import { hitRateCharts } from "../charts/hit-rates.js";
import { encounterCharts, outcomeCharts } from "../charts/outcome.js";
import { riskCharts } from "../charts/risk.js";
import { sideRows } from "../charts/sides.js";
import { creatureDamageCharts, powerDamageCharts } from "../charts/spreads.js";
import { healingCharts, resourceCharts, turnsLostCharts } from "../charts/upkeep.js";
import type { PageSection, PageTable } from "../document.js";
import { answerText, lengthText } from "../headline.js";
import { countText, shareText } from "../numbers.js";
import { creatureRows, type EncounterRow, encounterRows, groupLabel, powerRows, unitOf } from "../rows.js";
import { creatureTable, encounterTable, powerTable } from "../tables.js";
import { sentences } from "../words.js";
import { type Featured, featuredCast } from "./featured.js";

/** Charts and tables draw on the featured `part`. What is said of everyone rests on the whole `result`. */
export function runSections(result: Result, part: Featured, most: number): PageSection[] {
  return [
    ...outcomeSections(part),
    ...courseSections(result, part),
    ...damageSections(part),
    ...upkeepSections(result, part),
    ...part.encounters.flatMap((encounter) => encounterSection(encounter, most)),
  ]
    .map(({ tables = [], ...section }) => ({ ...section, tables: tables.filter(({ rows }) => rows.length > 0) }))
    .filter(({ charts, tables }) => charts.length + tables.length > 0);
}

/** What a creature's figures are counted over. */
const spanOf = (result: Result) =>
  result.encounters ? "day, or in one fight for those that are met on the way" : unitOf(result);

function outcomeSections({ shown, sides, omitted }: Featured): PageSection[] {
  const lasting = sides.filter((side) => shown.lastingSides?.includes(side));
  return [
    {
      heading: "Who wins, and how soon?",
      note: sentences("The whisker on a bar is its 95% interval. A dashed line marks a mean.", omitted.sides),
      charts: outcomeCharts(shown, sides),
    },
    {
      heading: "How does each encounter go?",
      note: "A defeat ends the day. Wins, rounds and draws are per play of the encounter.",
      charts: encounterCharts(shown, lasting),
      tables: [encounterTable(encounterRows(shown), lasting)],
    },
  ];
}

function courseSections(result: Result, { shown, omitted }: Featured): PageSection[] {
  const { course, combats } = shown;
  const sample = sentences(
    course && course.combats < combats && `From the first ${countText(course.combats, unitOf(shown))}.`,
    omitted.sides,
    omitted.encounters,
  );
  return [
    {
      heading: "How does the fight unfold?",
      note: sentences(
        "The line is the median. Half of all fights lie in the inner band, and nine in ten in the outer one.",
        "A fight that is over keeps its last value, and the chart ends when 99% are over.",
        sample,
      ),
      charts: hitPointCharts(shown),
    },
    {
      heading: "Who is at risk?",
      note: sentences(
        `To drop is to reach 0 hit points at any time in a ${spanOf(shown)}.`,
        ...spared(result, shown),
        omitted.creatures,
      ),
      charts: riskCharts(shown),
      tables: [creaturesBySide(shown)],
    },
    {
      heading: "Where do creatures fall?",
      note: sentences("Where each first dropped. Walls are solid grey, and difficult ground is outlined.", sample),
      charts: fallCharts(shown),
    },
  ];
}

function damageSections({ shown, omitted }: Featured): PageSection[] {
  const hasPassing = creatureRows(shown).some(({ figures }) => !figures.damageDealt.histogram);
  return [
    {
      heading: "Where does the damage come from?",
      note: sentences("After defences, overkill included. A power's total has no interval.", omitted.creatures),
      charts: damageSourceCharts(shown),
    },
    {
      heading: "How much does a creature's damage vary?",
      note: sentences(
        `For one individual in one ${unitOf(shown)}.`,
        hasPassing && "Those that are summoned or met on the way have no chart.",
        omitted.creatures,
      ),
      charts: creatureDamageCharts(shown),
    },
    {
      heading: "How often do attacks hit?",
      note: sentences("The figure and the whisker are for hits, crits included.", omitted.powers),
      charts: hitRateCharts(shown),
    },
    {
      heading: "What does each power do?",
      note: sentences(
        `A try is one attack roll or one target, misses included. Uses are for one individual in one ${spanOf(shown)}.`,
        omitted.powers,
      ),
      charts: powerDamageCharts(shown),
      tables: [powerTable(powerRows(shown))],
    },
  ];
}

function upkeepSections(result: Result, { shown, omitted }: Featured): PageSection[] {
  const anyone = (key: "turnsLost" | "healing") => creatureRows(result).some(({ figures }) => figures[key].mean > 0);
  return [
    {
      heading: "Who loses turns, and who heals?",
      note: sentences(
        `In one ${spanOf(shown)}.`,
        anyone("turnsLost") ? "Turns spent down do not count." : "Nobody lost a turn to a condition.",
        !anyone("healing") && "Nobody healed.",
        omitted.creatures || "Those without a bar have 0.",
      ),
      charts: [...turnsLostCharts(shown), ...healingCharts(shown)],
    },
    {
      heading: "What is left?",
      note: sentences(
        shown.encounters
          ? "The mean for one individual at the start of the day (0), after each fight and, in grey, after each rest. A day that is lost keeps its last values. The shading is the maximum, and the figure is for the end of the day."
          : "The mean when the combat ends, won or lost.",
        "Of a resource without a bar, none was ever left.",
        omitted.creatures,
      ),
      charts: resourceCharts(shown),
    },
  ];
}

/** Says why a side has no chart of dropping or of dying. */
function spared(result: Result, shown: Result): string[] {
  const indexes = sideRows(shown).map(({ sideIndex }) => sideIndex);
  return sideRows(result).flatMap(({ side, sideIndex, creatures }) => {
    const never = (key: "dropped" | "died") => creatures.every(({ figures }) => figures[key].mean === 0);
    if (!indexes.includes(sideIndex) || !never("died")) return [];
    return [`None of ${side} ever ${never("dropped") ? "dropped" : "died"} in this run.`];
  });
}

/** A side is named once, above its creatures. */
function creaturesBySide(figures: Figures): PageTable {
  const rows = sideRows(figures).flatMap(({ side, creatures }) => [
    [side],
    ...creatureTable(creatures, groupLabel).rows,
  ]);
  return { ...creatureTable([]), rows };
}

function encounterSection({ name, figures }: EncounterRow, most: number): PageSection[] {
  if (figures.rounds === null) return [];
  const { shown, omitted } = featuredCast(figures, most);
  const facts = [`Reached: ${shareText(figures.reached)}`, answerText(figures), lengthText(figures)];
  const used = powerRows(shown).filter(({ figures }) => figures.uses.mean > 0);
  return [
    {
      heading: `Encounter ${figures.number}: ${name}`,
      note: sentences(
        `${facts.join(". ")}. Figures are for one individual in one play of it.`,
        omitted.creatures,
        omitted.powers,
      ),
      charts: [],
      tables: [creaturesBySide(shown), { ...powerTable(used), folded: "The powers that were used" }],
    },
  ];
}
