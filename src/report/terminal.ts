import pc from "picocolors";
import type { Result } from "../stats/result.js";
import { clip } from "./cells.js";
import { columns, GAP, NAME_ROOM } from "./columns.js";
import { plain } from "./escape.js";
import { INTERVAL_NOTE, lengthText, likeliestFirst, runText, spanNotes, warnings } from "./headline.js";
import { neverUsedText } from "./never-used.js";
import { notableLines } from "./notable.js";
import { countText, shareText } from "./numbers.js";
import {
  type CreatureRow,
  creatureLabel,
  creatureRows,
  encounterRows,
  heaviest,
  powerRows,
  powerWeight,
} from "./rows.js";
import { withSparks } from "./sparks.js";
import { creatureTable, encounterTable, powerTable, type TextTable } from "./tables.js";
import { BETWEEN_FIGURES, dayLines, upkeepLines } from "./upkeep.js";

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

/** The result on one screen, the answer first. What does not fit is counted in the last lines. */
export function summaryText(result: Result, options: SummaryOptions = {}): string {
  const { bold, dim, yellow } = pc.createColors(options.colour ?? false);
  const width = Math.max(40, options.width || 80);

  const outcomes = likeliestFirst(result).filter(({ sideIndex, share }) => sideIndex !== null || share.mean > 0);
  const shares = outcomes.slice(0, MOST_OUTCOMES).map(({ label, share }) => [label, shareText(share)]);
  const answer = [...columns({ head: [], rows: shares }, width), clip(lengthText(result), width)];
  const top = [
    ...warnings(result).map((warning) => bold(yellow(clip(warning, width)))),
    ...withSparks(answer, result, width, bold),
  ];
  const unused = neverUsedText(result, width);
  const notable = [...(unused ? [clip(unused, width)] : []), ...notableLines(result, width, options.replay)];
  const notes = [
    `${clip(plain(result.name), Math.floor(width / 2))} – ${runText(result)}`,
    ...spanNotes(result),
    INTERVAL_NOTE,
  ];

  // The foot also takes a blank line, and one for what is not shown.
  const { tables, hidden } = tablesWithin(result, SCREEN_LINES - top.length - notable.length - notes.length - 2, width);
  const block = (table: TextTable) => {
    if (table.rows.length === 0) return [];
    const [first, ...rows] = columns(table, width);
    return ["", table.head.length > 0 ? bold(first) : first, ...rows];
  };
  const leftOut = Object.entries({ outcome: outcomes.length - shares.length, ...hidden }).flatMap(([noun, count]) =>
    count > 0 ? [countText(count, noun)] : [],
  );
  const foot = [...(leftOut.length > 0 ? [`Not shown: ${leftOut.join(", ")}. See --csv.`] : []), ...notes];
  const lines = [...top, ...tables.flatMap(block), "", ...notable, ...foot.map((line) => dim(clip(line, width)))];
  return `${lines.join("\n")}\n`;
}

/** Shares the lines out among the tables, and counts what is hidden. */
function tablesWithin(result: Result, lines: number, width: number) {
  const [encounters, creatures, powers] = [encounterRows(result), creatureRows(result), powerRows(result)];
  // Each table takes a blank line and a head.
  const tableRoom = lines - 2 * (encounters.length > 0 ? 3 : 2);
  const shownEncounters = encounters.slice(0, tableRoom - LEAST_ROWS);
  const allRoom = tableRoom - shownEncounters.length;
  const nameRoom = Math.min(NAME_ROOM, Math.max(...creatures.map((creature) => creatureLabel(creature).length)));
  const day = dayLines(result, creatures, width - nameRoom - GAP);
  const upkeep = [...day, ...upkeepLines(creatures, width - nameRoom - GAP)];
  // These lines come after a blank one, and get a fifth of the room (a day's, a third) or whatever the tables leave.
  const share = Math.max(Math.floor(allRoom / 5), Math.min(day.length, Math.floor(allRoom / 3)));
  const upkeepRoom = Math.max(share, allRoom - creatures.length - powers.length - 1);
  const upkeepRows = upkeep.slice(0, upkeepRoom).map(({ name, figures }) => [name, figures.join(BETWEEN_FIGURES)]);
  const room = allRoom - (upkeepRows.length > 0 ? upkeepRows.length + 1 : 0);
  // A hero missing from a small cast is more puzzling than a missing power.
  const creatureRoom =
    creatures.length < room ? creatures.length : Math.max(Math.ceil(allRoom / 2), room - powers.length);
  const shownCreatures = heaviest(creatures, creatureRoom, creatureWeight);
  const shownPowers = heaviest(powers, room - shownCreatures.length, powerWeight);
  return {
    tables: [
      encounterTable(shownEncounters, result.lastingSides),
      creatureTable(shownCreatures),
      { head: [], rows: upkeepRows },
      powerTable(shownPowers),
    ],
    hidden: {
      encounter: encounters.length - shownEncounters.length,
      creature: creatures.length - shownCreatures.length,
      power: powers.length - shownPowers.length,
      "other figure": upkeep.slice(upkeepRoom).flatMap(({ figures }) => figures).length,
    },
  };
}

const creatureWeight = ({ figures }: CreatureRow) => figures.damageDealt.mean * Math.max(1, figures.count);
