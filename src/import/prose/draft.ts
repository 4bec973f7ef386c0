import type { Block, Data, Entry } from "../block.js";

export type Step = string | Data;
export type Kind = "attack" | "save" | "other";

export interface Average {
  formula: string;
  printed: number;
}

export interface Context {
  block: Block;
}

/** What became of one entry. */
export interface Reading {
  power?: Data;
  /** Further powers by key, such as the save that a hit forces. */
  powers?: Record<string, Data>;
  /** Creature keys to merge in (`traits`, `modifiers`, `stats`, `resist`...): lists join and maps merge. */
  trait?: Data;
  unmodelled: string[];
  averages: Average[];
  kind: Kind;
}

/** Reads a whole entry, such as a Multiattack, or passes with `undefined`. */
export type EntryReader = (entry: Entry, context: Context) => Reading | undefined;

/** An entry as read so far. Clauses change a copy, which is kept only if the whole sentence is understood. */
export interface Draft {
  key: string;
  power: Data;
  powers: Record<string, Data>;
  trait: Data;
  averages: Average[];
  /** The power that steps now go to, and the outcome of it: `hit`, `fail`, `effect`... */
  current: Data;
  outcome: string;
  /** The latest lasting step, which a duration or a repeated save belongs to. */
  lasting?: Data;
  /** Tests that gate each step until the sentence ends. */
  tests: string[];
  /** What one clause leaves for a later one of the same sentence. */
  scope?: Data;
  /** Whatever else one clause leaves for a later one. */
  notes: Data;
}

/** How to go on after a sentence that was not understood. */
export interface Gaps {
  /** Later sentences may hang on the lost one, so only these are read. */
  standsAlone: RegExp;
  /** A part of the lost sentence that holds whatever the rest says. */
  salvage(sentence: string): string | undefined;
  /** Whether the draft has an effect whose end may have been in the lost sentence. */
  isOpen(draft: Draft): boolean;
}

/** A run of words and what it means. `read` returns `false` if the words make no sense here after all. */
export interface Clause {
  pattern: RegExp;
  read(groups: string[], draft: Draft, context: Context): unknown;
}

/**
 * Sentences reach a clause in lower case, with plain dashes and quotes, `ft` for feet and no full stop.
 * `groups` holds the pattern's groups from the first on, with "" for one that took no part.
 */
export function clause(pattern: string | RegExp, read: Clause["read"] = () => true): Clause {
  const source = typeof pattern === "string" ? pattern : pattern.source;
  return { pattern: new RegExp(`(?:${source})(?:(?![a-z0-9])|(?<![a-z0-9]))`, "y"), read };
}

export function scopeOf(draft: Draft): Data {
  draft.scope ??= {};
  return draft.scope;
}

/** Adds to a key that holds one value or a list. */
export function append(holder: Data, key: string, ...values: unknown[]): void {
  const all = [...new Set([holder[key] ?? [], ...values].flat())];
  holder[key] = all.length === 1 ? all[0] : all;
}

export function mapAt(holder: Data, key: string): Data {
  holder[key] ??= {};
  return holder[key] as Data;
}

/** Adds a test to a step's `if` or a power's `requires`. */
export function addTest(holder: Data, key: "if" | "requires", test: string): void {
  const old = holder[key];
  holder[key] = typeof old === "string" ? allOf([old, test]) : test;
}

export function stepsOf(holder: Data, outcome: string): Step[] {
  const steps = holder[outcome] ?? [];
  const list: Step[] = Array.isArray(steps) ? steps : [steps];
  holder[outcome] = list;
  return list;
}

export function allOf(tests: string[]): string {
  return tests.map((test) => (tests.length > 1 && test.includes(" or ") ? `(${test})` : test)).join(" and ");
}

/** Adds a step to the current outcome, under the sentence's tests. Damage is `{damage: "2d6 fire"}`. */
export function addStep(draft: Draft, step: Data): Data {
  const tests = typeof step.if === "string" ? [...draft.tests, step.if] : draft.tests;
  if (tests.length > 0) step.if = allOf(tests);
  stepsOf(draft.current, draft.outcome).push(step);
  if (step.apply || step.ongoing || step.modifier) draft.lasting = step;
  return step;
}
