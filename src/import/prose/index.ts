// The reader of prose. `clauses/` has what both editions say, and `fifth/` and `fourth/` what only one does.
import type { Block } from "../block.js";
import { NO_SHELVES } from "../shelves.js";
import type { Context } from "./draft.js";
import { fifth } from "./fifth/index.js";
import { fourth } from "./fourth/index.js";
import { secondPerson } from "./second-person.js";

export { type Average, type EntryKind, type EntryReading, unread } from "./draft.js";
export { kindOf, readEntry } from "./entry.js";

/** What reading the entries of this block needs. */
export function contextOf(block: Block, shelves = NO_SHELVES): Context {
  const grammar = block.system === "4e" ? fourth : fifth;
  const [toSecondPerson, { respell = (text: string) => text }] = [secondPerson(block), grammar];
  return { block, shelves, grammar, spell: (sentence) => respell(toSecondPerson(sentence)), readings: new Map() };
}
