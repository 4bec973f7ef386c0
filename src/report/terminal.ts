import pc from "picocolors";
import type { Result } from "../stats/result.js";
import { clip, inLines } from "./cells.js";
import { columns, GAP, NAME_ROOM } from "./columns.js";
import { plain } from "./escape.js";
import {
  INTERVAL_NOTE,
  leadLines,
  lengthText,
  likeliestFirst,
  runHeadline,
  runText,
  spanNotes,
  warnings,
} from "./headline.js";
import { partyIndex, partyOf, riskiestFirst, strongestFirst } from "./leaders.js";
import { neverUsedText } from "./never-used.js";
import { notableLines } from "./notable.js";
import { countText, shareText } from "./numbers.js";
import { type CreatureRow, creatureLabel, encounterRows, heaviest, spanOf } from "./rows.js";
import { withSparks } from "./sparks.js";
import { creatureTable, encounterTable, powerTable, type TextTable } from "./tables.js";
import { BETWEEN_FIGURES, dayLines, upkeepLines } from "./upkeep.js";

const MOST_OUTCOMES = 5;

/** How many rows of each kind are shown. Heroes are not counted: they are all shown. */
type Limits = Record<"upkeep" | "powers" | "others" | "encounters", number>;
const FULLEST: Limits = { upkeep: 8, powers: 8, others: 12, encounters: 12 };
/** What a low window gives up, in order, and down to how many rows. */
const CUTS: [keyof Limits, number][] = [
  ["upkeep", 4],
  ["powers", 4],
  ["others", 4],
  ["encounters", 6],
  ["upkeep", 0],
  ["powers", 0],
  ["others", 2],
];

export interface SummaryOptions {
  colour?: boolean;
  width?: number;
  /** The lines that the window has. Lesser rows give way, so that the answer does not scroll off its top. */
  height?: number;
  /** The command that replays a combat of this run, up to the number. */
  replay?: string;
}

/** The answer in words, then the figures, ranked. What is left out is counted in the last lines. */
export function summaryText(result: Result, options: SummaryOptions = {}): string {
  const { bold, dim, yellow } = pc.createColors(options.colour ?? false);
  const width = Math.max(40, options.width || 80);

  const outcomes = likeliestFirst(result).filter(({ sideIndex, share }) => sideIndex !== null || share.mean > 0);
  const shares = outcomes.slice(0, MOST_OUTCOMES).map(({ label, share }) => [label, shareText(share)]);
  const figures = [...columns({ head: [], rows: shares }, width), clip(lengthText(result), width)];
  const top = [
    ...warnings(result).map((warning) => bold(yellow(clip(warning, width)))),
    ...inLines(runHeadline(result), width).map(bold),
    ...leadLines(result).flatMap((line) => inLines(line, width)),
    "",
    ...withSparks(figures, result, width),
  ];
  const unused = neverUsedText(result, width);
  const notable = [...(unused ? [clip(unused, width)] : []), ...notableLines(result, width, options.replay)];
  const notes = [
    `${clip(plain(result.name), Math.floor(width / 2))} – ${runText(result)}`,
    ...spanNotes(result),
    INTERVAL_NOTE,
  ];
  const block = (table: TextTable) => {
    if (table.rows.length === 0) return [];
    const [first, ...rows] = columns(table, width);
    return ["", table.head.length > 0 ? bold(first) : first, ...rows];
  };

  const tablesWithin = tablesOf(result, width);
  const linesWithin = (limits: Limits) => {
    const { tables, hidden } = tablesWithin(limits);
    const leftOut = Object.entries({ outcome: outcomes.length - shares.length, ...hidden }).flatMap(([noun, count]) =>
      count > 0 ? [countText(count, noun)] : [],
    );
    const foot = [...(leftOut.length > 0 ? [`Not shown: ${leftOut.join(", ")}. See --csv.`] : []), ...notes];
    return [...top, ...tables.flatMap(block), "", ...notable, ...foot.map((line) => dim(clip(line, width)))];
  };
  // The prompt takes a line.
  const room = (options.height || Infinity) - 1;
  const limits = { ...FULLEST };
  for (const [kind, least] of CUTS) while (limits[kind] > least && linesWithin(limits).length > room) limits[kind]--;
  return `${linesWithin(limits).join("\n")}\n`;
}

/** Gives the tables for some limits, and counts what those hide. */
function tablesOf(result: Result, width: number) {
  const [encounters, creatures, powers] = [encounterRows(result), riskiestFirst(result), strongestFirst(result)];
  const sides = Object.keys(result.sides);
  // Whoever can drop and live is a hero, on any side.
  const isHero = ({ sideIndex, figures }: CreatureRow) =>
    sideIndex === partyIndex(result) ||
    result.lastingSides?.includes(sides[sideIndex]) ||
    figures.dropped.mean > figures.died.mean;
  const [heroes, others] = [creatures.filter(isHero), creatures.filter((creature) => !isHero(creature))];
  const used = powers.filter(({ figures, total }) => figures.uses.mean > 0 || total > 0);
  const nameRoom = Math.min(NAME_ROOM, Math.max(...creatures.map((creature) => creatureLabel(creature).length)));
  const figureRoom = width - nameRoom - GAP;
  const day = dayLines(result, heroes, figureRoom);
  const upkeep = [...day, ...upkeepLines([...heroes, ...others], figureRoom)];
  return (limits: Limits) => {
    const kept = new Set([...heroes, ...heaviest(others, limits.others, creatureWeight)]);
    // Of a day, only the hit points are shown: the rest is for the page.
    const shownUpkeep = upkeep.slice(0, day.length > 0 ? Math.min(day.length, limits.upkeep) : limits.upkeep);
    const shownEncounters = encounters.slice(0, limits.encounters);
    const shownPowers = used.slice(0, limits.powers);
    return {
      tables: [
        encounterTable(shownEncounters, partyOf(result), result.lastingSides),
        creatureTable(creatures.filter((creature) => kept.has(creature))),
        { head: [], rows: shownUpkeep.map(({ name, figures }) => [name, figures.join(BETWEEN_FIGURES)]) },
        powerTable(shownPowers, spanOf(result)),
      ],
      hidden: {
        encounter: encounters.length - shownEncounters.length,
        creature: creatures.length - kept.size,
        power: used.length - shownPowers.length,
        "other figure": upkeep.slice(shownUpkeep.length).flatMap(({ figures }) => figures).length,
      },
    };
  };
}

const creatureWeight = ({ figures }: CreatureRow) => figures.damageDealt.mean * Math.max(1, figures.count);
