import type { Sheet } from "../engine/sheets/sheet.js";
import type { Line } from "./lines.js";
import type { Seat } from "./table.js";

/** What the policy has worked out about a sheet. It is forgotten with the sheet's other caches. */
export class SheetNotes {
  /** The first of the lines of tactics that the sheet leaves open; undefined until it has had a turn. */
  first: Line | null | undefined = undefined;
  /** Whether the lines are all that there is to choose from. */
  isListed = false;
  /** By encounter, and the one last asked for. */
  readonly seats: Seat[] = [];
  seat: Seat | null = null;
}

export const notesOf = (sheet: Sheet): SheetNotes => {
  sheet.notes ??= new SheetNotes();
  return sheet.notes as SheetNotes;
};
