import pc from "picocolors";
import type { Result } from "../stats/result.js";
import { clip, columns, GAP, NAME_ROOM } from "./columns.js";
import { plain } from "./escape.js";
import { INTERVAL_NOTE, lengthText, likeliestFirst, runText, spanNotes, warnings } from "./headline.js";
import { notableLines } from "./notable.js";
import { countText, shareText } from "./numbers.js";
import { type CreatureRow, creatureLabel, creatureRows, encounterRows, type PowerRow, powerRows } from "./rows.js";
import { withSparks } from "./sparks.js";
import { creatureTable, encounterTable, powerTable, type TextTable } from "./tables.js";
import { BETWEEN_FIGURES, upkeepLines } from "./upkeep.js";

/** A 24-line terminal, less the prompt. */
const SCREEN_LINES = 23;
const MOST_OUTCOMES = 5;
/** A day's encounters leave at least this many rows to its creatures and powers. */
const LEAST_ROWS = 2;

export interface SummaryOptions {
  colour?: boolean;
  width?: number;
  /** The command that replays a combat of this run, up to the number. */
  replay?: string;
}

/** The result on one screen, the answer first. What does not fit is counted in the last line. */
export function summaryText(result: Result, options: SummaryOptions = {}): string {
  const { bold, dim, yellow } = pc.createColors(options.colour ?? false);
  const width = Math.max(40, options.width || 80);

  const outcomes = likeliestFirst(result).filter(({ sideIndex, share }) => sideIndex !== null || share.mean > 0);
  const shares = outcomes.slice(0, MOST_OUTCOMES).map(({ label, share }) => [label, shareText(share)]);
  const [answer, ...others] = columns({ head: [], rows: shares }, width);
  const top = [
    ...warnings(result).map((warning) => bold(yellow(clip(warning, width)))),
    ...withSparks([bold(answer), ...others, clip(lengthText(result), width)], result, width),
  ];

  // Each table takes a blank line and a head; the foot takes a blank line and up to three more.
  const notes = spanNotes(result);
  const notable = notableLines(result, width, options.replay);
  const encounters = encounterRows(result);
  const tableRoom = SCREEN_LINES - top.length - 2 * (encounters.length > 0 ? 3 : 2) - 4 - notes.length - notable.length;
  const shownEncounters = encounters.slice(0, tableRoom - LEAST_ROWS);
  const allRoom = tableRoom - shownEncounters.length;
  const [creatures, powers] = [creatureRows(result), powerRows(result)];
  const nameRoom = Math.min(NAME_ROOM, Math.max(...creatures.map((creature) => creatureLabel(creature).length)));
  const upkeep = upkeepLines(creatures, width - nameRoom - GAP);
  // These lines come after a blank one, and get a fifth of the room or whatever the tables leave.
  const upkeepRoom = Math.max(Math.floor(allRoom / 5), allRoom - creatures.length - powers.length - 1);
  const upkeepRows = upkeep.slice(0, upkeepRoom).map(({ name, figures }) => [name, figures.join(BETWEEN_FIGURES)]);
  const upkeepBlock = upkeepRows.length > 0 ? ["", ...columns({ head: [], rows: upkeepRows }, width)] : [];
  const room = allRoom - upkeepBlock.length;
  const creatureRoom = Math.max(Math.ceil(allRoom / 2), room - powers.length);
  const shownCreatures = heaviest(creatures, creatureRoom, creatureWeight);
  const shownPowers = heaviest(powers, room - shownCreatures.length, powerWeight);
  const block = (table: TextTable) => {
    if (table.rows.length === 0) return [];
    const [head, ...rows] = columns(table, width);
    return ["", bold(head), ...rows];
  };

  const leftOut = Object.entries({
    outcome: outcomes.length - shares.length,
    encounter: encounters.length - shownEncounters.length,
    creature: creatures.length - shownCreatures.length,
    power: powers.length - shownPowers.length,
    "other figure": upkeep.slice(upkeepRoom).flatMap(({ figures }) => figures).length,
  }).flatMap(([noun, count]) => (count > 0 ? [countText(count, noun)] : []));
  const foot = [
    ...(leftOut.length > 0 ? [`Not shown: ${leftOut.join(", ")}. See --csv.`] : []),
    `${clip(plain(result.name), Math.floor(width / 2))} – ${runText(result)}`,
    ...notes,
    INTERVAL_NOTE,
  ];

  const lines = [
    ...top,
    ...block(encounterTable(shownEncounters, result.lastingSides)),
    ...block(creatureTable(shownCreatures)),
    ...upkeepBlock,
    ...block(powerTable(shownPowers)),
    "",
    ...notable,
    ...foot.map((line) => dim(clip(line, width))),
  ];
  return `${lines.join("\n")}\n`;
}

const creatureWeight = ({ figures }: CreatureRow) => figures.damageDealt.mean * Math.max(1, figures.count);

const powerWeight = ({ creature, figures }: PowerRow) =>
  figures.uses.mean * Math.max(1, figures.damage?.mean ?? 0) * Math.max(1, creature.figures.count);

/** The `count` rows that matter most, in their own order. */
function heaviest<Row>(rows: Row[], count: number, weight: (row: Row) => number): Row[] {
  const kept = new Set(rows.toSorted((a, b) => weight(b) - weight(a)).slice(0, count));
  return rows.filter((row) => kept.has(row));
}
