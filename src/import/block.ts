/** Plain scenario data, as it will be printed. */
export type Data = Record<string, unknown>;

export type Section = "trait" | "action" | "bonus" | "reaction" | "legendary";

/** What a heading prints beside an entry's name. */
export interface Tags {
  /** Such as `Recharge 5-6`, `3/Day` or `encounter`. */
  usage?: string;
  /** Such as `standard` or `Costs 2 Actions`. */
  action?: string;
  keywords?: string[];
  range?: string;
}

/** One trait or action. Its text has no markup. A 5e name may keep its brackets: `Breath (Recharge 6)`. */
export interface Entry {
  name: string;
  section: Section;
  text: string;
  tags: Tags;
}

/** What every adapter makes of one creature. */
export interface Block {
  name: string;
  line: number;
  system: string;
  /** Scenario keys that need no prose reader: `hp`, `ac`, `abilities`, `resist` and so on. */
  head: Data;
  entries: Entry[];
  unmodelled: string[];
}

export interface Skipped {
  name: string;
  line: number;
  reason: string;
}

/** Why a block or a row cannot be imported without guessing. */
export class Unreadable extends Error {}

/** The block that `read` gives, or none and a note in `skipped` where it is `Unreadable`. */
export function tryBlock<T>(name: string, line: number, skipped: Skipped[], read: () => T): T[] {
  try {
    return [read()];
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    skipped.push({ name, line, reason: error.message });
    return [];
  }
}

export type Adapter = (text: string, file?: string) => { blocks: Block[]; skipped: Skipped[] };

/** The key under which a creature or power of this name is filed. */
export function keyOf(name: string): string {
  const bare = name.replace(/\([^()]*\)/g, " ").replace(/['’]/g, "");
  const words = bare
    .toLowerCase()
    .normalize()
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  return words?.join("-") ?? "unnamed";
}
