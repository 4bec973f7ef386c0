import type { Entry } from "../block.js";
import type { Clause, Context, Draft, EntryReader, Gaps } from "./draft.js";
import { fifthClauses, fifthGaps, finishFifth } from "./fifth.js";
import { fourth } from "./fourth.js";
import { fifthHeading } from "./heading.js";
import { readMultiattack } from "./multiattack.js";
import { readOptions, readTriggeredSave } from "./options.js";
import { readMagicWeapon, readTrait } from "./traits.js";

/** How one edition words its entries. */
export interface Grammar {
  /** Tried first, in order, on the whole entry. */
  readers: EntryReader[];
  /** Puts the heading's tags on the draft, and returns those that it did not understand. */
  heading(entry: Entry, draft: Draft, context: Context): string[];
  clauses: Clause[];
  /** Last changes, once every sentence has been tried. `false` leaves the whole entry unmodelled. */
  finish?(draft: Draft, context: Context): unknown;
  gaps?: Gaps;
}

const fifth: Grammar = {
  readers: [readTriggeredSave, readTrait, readMagicWeapon, readMultiattack, readOptions],
  heading: fifthHeading,
  clauses: [...fifthClauses],
  finish: finishFifth,
  gaps: fifthGaps,
};

export function grammarOf(system: string): Grammar {
  return system === "4e" ? fourth : fifth;
}
