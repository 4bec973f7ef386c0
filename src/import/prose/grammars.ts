import type { Entry } from "../block.js";
import type { Clause, Context, Draft, EntryReader } from "./draft.js";

/** How one edition words its entries. */
export interface Grammar {
  /** Tried first, in order, on the whole entry. */
  readers: EntryReader[];
  /** Puts the heading's tags on the draft, and returns those that it did not understand. */
  heading(entry: Entry, draft: Draft, context: Context): string[];
  clauses: Clause[];
  /** Last changes, once every sentence has been tried. */
  finish?(draft: Draft, context: Context): void;
}

const fifth: Grammar = {
  readers: [],
  heading: () => [],
  clauses: [],
};

const fourth: Grammar = {
  readers: [],
  heading: () => [],
  clauses: [],
};

export function grammarOf(system: string): Grammar {
  return system === "4e" ? fourth : fifth;
}
