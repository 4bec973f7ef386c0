// Sides and their creatures, as the charts of a run name and colour them.
import type { EncounterCourse } from "../../stats/course.js";
import type { Figures } from "../../stats/result.js";
import { plain } from "../escape.js";
import { countText } from "../numbers.js";
import { type CreatureRow, creatureRows } from "../rows.js";
import { seriesColour, sideColour } from "./chart.js";

export interface SideRow {
  side: string;
  sideIndex: number;
  creatures: CreatureRow[];
}

/** Those that have a creature. */
export function sideRows(result: Figures): SideRow[] {
  const rows = new Map<number, SideRow>();
  for (const creature of creatureRows(result)) {
    const { side, sideIndex } = creature;
    if (!rows.has(sideIndex)) rows.set(sideIndex, { side, sideIndex, creatures: [] });
    rows.get(sideIndex)?.creatures.push(creature);
  }
  return [...rows.values()];
}

export const powerLabel = (power: string, creature: string): string => `${power} · ${creature}`;

export const sideIndexOf = (result: Figures, side: string): number => Object.keys(result.sides).indexOf(side);

/** A figure of one side has that side's colour. */
export function figureColour(path: string[], result?: Figures): string {
  const index = result && path[0] === "sides" ? sideIndexOf(result, path[1]) : -1;
  return index < 0 ? seriesColour(0) : sideColour(index);
}

/** Ends a title with the encounter's name and how often it was seen, in a day. */
export const within = ({ name, fights }: Pick<EncounterCourse, "name" | "fights">): string =>
  name === null ? "" : ` in ${plain(name)}, from ${countText(fights, "fight")}`;
