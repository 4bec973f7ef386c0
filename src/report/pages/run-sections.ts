// What the page of a run holds, in reading order.
import type { Figures, Result } from "../../stats/result.js";
import type { Chart } from "../charts/chart.js";
import { costCharts, costNote } from "../charts/cost.js";
import { damageSourceCharts } from "../charts/damage-sources.js";
import { fallCharts } from "../charts/falls.js";
import { hitPointCharts } from "../charts/hit-points.js";
import { hitRateCharts } from "../charts/hit-rates.js";
import { encounterCharts, outcomeCharts } from "../charts/outcome.js";
import { riskCharts } from "../charts/risk.js";
import { sideRows } from "../charts/sides.js";
import { creatureDamageCharts, powerDamageCharts } from "../charts/spreads.js";
import { topPowerCharts } from "../charts/top-powers.js";
import { healingCharts, resourceCharts, turnsLostCharts } from "../charts/upkeep.js";
import { difficultyText } from "../difficulty.js";
import type { PageSection, PageTable } from "../document.js";
import { lengthText, likeliestFirst } from "../headline.js";
import { partyIndex, partyOf, riskiestFirst, strongestFirst } from "../leaders.js";
import { countText, shareText } from "../numbers.js";
import {
  countedOver,
  creatureRows,
  type EncounterRow,
  encounterRows,
  groupLabel,
  powerRows,
  spanOf,
  unitOf,
} from "../rows.js";
import { creatureTable, encounterTable, powerTable } from "../tables.js";
import { sentences } from "../words.js";
import { type Featured, featuredCast } from "./featured.js";

/** Charts and tables draw on the featured `part`. What is said of everyone rests on the whole `result`. */
export function runSections(result: Result, part: Featured, most: number): PageSection[] {
  const risks = (isParty: boolean) =>
    sideRows(part.shown).flatMap(({ sideIndex }) =>
      (sideIndex === partyIndex(result)) === isParty ? riskCharts(part.shown, sideIndex) : [],
    );
  const [dropping, ...dying] = risks(true);
  const leaders = leaderSection(result, part, dropping);
  const creatures = creatureSection(result, part);
  const [outcome, course, left] = [outcomeSection(part), courseSection(part), leftSection(part)];
  const [first, second] = result.encounters
    ? [
        [dayCostSection(part), left, encountersSection(part), leaders],
        [outcome, course, creatures],
      ]
    : [[leaders, outcome, course, creatures], [left]];
  const rest = [
    ...second,
    { heading: "Who dies?", note: part.omitted.creatures, charts: [...dying, ...risks(false)] },
    fallSection(part),
    ...damageSections(part),
    upkeepSection(result, part),
    ...part.encounters.flatMap((encounter) => encounterSection(encounter, most)),
  ];
  return [...first, ...rest.map((section) => ({ ...section, folded: true }))]
    .map(({ tables = [], ...section }) => ({ ...section, tables: tables.filter(({ rows }) => rows.length > 0) }))
    .filter(({ charts, tables }) => charts.length + tables.length > 0)
    .map((section) => withOmissions(section, part));
}

/** A chart's own notes take the place of its section's in an image, which must still say what is left out. */
function withOmissions(section: PageSection, { omitted }: Featured): PageSection {
  const omissions = Object.values(omitted).filter((text) => text && section.note.includes(text));
  const charts = section.charts.map((chart) => ({ ...chart, notes: chart.notes && [...chart.notes, ...omissions] }));
  return { ...section, charts };
}

const lastingOf = ({ shown, sides }: Featured) => sides.filter((side) => shown.lastingSides?.includes(side));

function leaderSection(result: Result, { omitted }: Featured, dropping?: Chart): PageSection {
  return {
    heading: dropping ? "Who is most at risk, and which powers do the most?" : "Which powers do the most?",
    note: omitted.creatures,
    charts: [...(dropping ? [dropping] : []), ...topPowerCharts(result)],
  };
}

function outcomeSection(part: Featured): PageSection {
  const { shown, sides, omitted } = part;
  return {
    heading: shown.encounters ? "Who wins, and how soon?" : "Who wins, how soon, and at what cost?",
    note: sentences("The whisker on a bar is its 95% interval. A dashed line marks a mean.", omitted.sides),
    charts: [
      ...outcomeCharts(shown, sides),
      ...(shown.encounters ? encounterCharts(shown, lastingOf(part)) : costCharts(shown)),
    ],
  };
}

function dayCostSection(part: Featured): PageSection {
  return {
    heading: "What does the day cost?",
    note: costNote(part.shown),
    charts: costCharts(part.shown),
  };
}

function encountersSection(part: Featured): PageSection {
  return {
    heading: "How does each encounter go?",
    note: "A defeat ends the day. The figures are per play of the encounter.",
    charts: [],
    tables: [encounterTable(encounterRows(part.shown), partyOf(part.shown), lastingOf(part))],
  };
}

function courseSample({ shown, omitted }: Featured): string {
  const { course, combats } = shown;
  return sentences(
    course && course.combats < combats && `From the first ${countText(course.combats, unitOf(shown))}.`,
    omitted.sides,
    omitted.encounters,
  );
}

function courseSection(part: Featured): PageSection {
  return {
    heading: part.shown.encounters ? "How does each fight unfold?" : "How does the fight unfold?",
    note: sentences(
      "The line is the median. Half of all fights lie in the inner band, and nine in ten in the outer one.",
      "A fight that is over keeps its last value, and the chart ends when 99% are over.",
      courseSample(part),
    ),
    charts: hitPointCharts(part.shown),
  };
}

function creatureSection(result: Result, { shown, omitted }: Featured): PageSection {
  return {
    heading: "How does each creature fare?",
    note: sentences(
      `To drop is to reach 0 hit points at any time in a ${countedOver(shown)}.`,
      ...spared(result, shown),
      omitted.creatures,
    ),
    charts: [],
    tables: [creaturesBySide(shown)],
  };
}

function fallSection(part: Featured): PageSection {
  return {
    heading: "Where do creatures fall?",
    note: sentences(
      "The map shows the square in which each first dropped. Walls are solid grey, and difficult ground is outlined.",
      courseSample(part),
    ),
    charts: fallCharts(part.shown),
  };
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
        `For one individual in one ${spanOf(shown)}.`,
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
        `Damage a ${spanOf(shown)} is for all copies together. Per target counts each attack roll or target, misses included. Uses are for one individual in one ${countedOver(shown)}.`,
        omitted.powers,
      ),
      charts: powerDamageCharts(shown),
      tables: [powerTable(strongestFirst(shown), spanOf(shown))],
    },
  ];
}

function upkeepSection(result: Result, { shown, omitted }: Featured): PageSection {
  const anyone = (key: "turnsLost" | "healing") => creatureRows(result).some(({ figures }) => figures[key].mean > 0);
  return {
    heading: "Who loses turns, and who heals?",
    note: sentences(
      `In one ${countedOver(shown)}.`,
      anyone("turnsLost") ? "Turns spent down do not count." : "Nobody lost a turn to a condition.",
      !anyone("healing") && "Nobody healed.",
      omitted.creatures || "Those without a bar have 0.",
    ),
    charts: [...turnsLostCharts(shown), ...healingCharts(shown)],
  };
}

function leftSection({ shown, omitted }: Featured): PageSection {
  return {
    heading: "What is left?",
    note: sentences(
      shown.encounters
        ? "The mean at the start of the day (0), after each fight and, in grey, after each rest. The shading is the maximum, and the figure is for the end of the day. A day that is lost keeps its last values."
        : "The mean when the fight ends, won or lost.",
      "Of a resource without a bar, none was ever left.",
      omitted.creatures,
    ),
    charts: resourceCharts(shown),
  };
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
  const ranked = riskiestFirst(figures);
  const rows = sideRows(figures).flatMap(({ side, sideIndex }) => [
    [side],
    ...creatureTable(
      ranked.filter((creature) => creature.sideIndex === sideIndex),
      groupLabel,
    ).rows,
  ]);
  return { ...creatureTable([]), rows };
}

function encounterSection({ name, figures }: EncounterRow, most: number): PageSection[] {
  if (figures.rounds === null) return [];
  const { shown, omitted } = featuredCast(figures, most);
  const [{ label, share }] = likeliestFirst(figures);
  const facts = [`Reached: ${shareText(figures.reached)}`, `${label}: ${shareText(share)}`, lengthText(figures)];
  const used = powerRows(shown).filter(({ figures }) => figures.uses.mean > 0);
  return [
    {
      heading: `Encounter ${figures.number}: ${name}`,
      note: sentences(
        difficultyText(figures.difficulty),
        `${facts.join(". ")}. Figures are for one individual in one play of it.`,
        omitted.creatures,
        omitted.powers,
      ),
      charts: [],
      tables: [creaturesBySide(shown), powerTable(used)],
    },
  ];
}
