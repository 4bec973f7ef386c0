// What the reader of prose works on, and what it gives back.
import type { Block, Data, Entry, Section } from "../block.js";
import type { Shelves } from "../shelves.js";
import type { Clause } from "./clause.js";

export type EntryKind = "attack" | "save" | "other";

export interface Average {
  formula: string;
  printed: number;
}

/** What became of one entry. */
export interface EntryReading {
  power?: Data;
  /** Further powers by key, such as the save that a hit forces. */
  powers?: Record<string, Data>;
  /** Creature keys to merge in (`traits`, `modifiers`, `stats`, `resist`...): lists join and maps merge. */
  trait?: Data;
  unmodelled: string[];
  averages: Average[];
  /** Its reader has placed every word, and what is played stands on a shelf, where an audit cannot see it. */
  isAccounted?: boolean;
}

/** The reading of an entry of which nothing is played. */
export const unread = ({ text }: Entry): EntryReading => ({ unmodelled: [text], averages: [] });

export interface Context {
  block: Block;
  shelves: Shelves;
  grammar: Grammar;
  /** A sentence in the one spelling that clauses are written against. */
  spell(sentence: string): string;
  /** An entry that others name, as a Multiattack does, is still read only once. */
  readings: Map<Entry, EntryReading | undefined>;
  /** Sentences that clauses can cover, but that came out wrong, and so count as not understood. */
  doubted?: string[];
}

/** Reads a whole entry, such as a Multiattack, or passes with `undefined`. */
export type EntryReader = (entry: Entry, context: Context) => EntryReading | undefined;

/** How one edition words its entries. */
export interface Grammar {
  /** Tried first, in order, on the whole entry. */
  readers: EntryReader[];
  /** Puts the heading's tags on the draft, and returns those that it did not understand. */
  heading(entry: Entry, draft: Draft, context: Context): string[];
  /** Takes the edition's synonyms out of a sentence. */
  respell?(text: string): string;
  clauses: Clause[];
  /** Whether a sentence may end here. */
  mayEnd(draft: Draft): boolean;
  /** Later sentences may hang on one that was not understood, so only these are read after it. */
  standsAlone: RegExp;
  /** Whether the draft has an effect that the next sentence may complete, and so stands or falls with it. */
  isOpen(draft: Draft): boolean;
  /** Last changes, once every sentence has been tried. `false` leaves the whole entry unmodelled. */
  finish(draft: Draft, context: Context): boolean;
}

/** An entry as read so far. Clauses change a copy, which is kept only if the whole sentence is understood. */
export interface Draft {
  key: string;
  section: Section;
  power: Data;
  powers: Record<string, Data>;
  trait: Data;
  averages: Average[];
  /** What steps now go to, mostly a power, and the outcome of it: `hit`, `fail`, `effect`... */
  current: Data;
  outcome: string;
  /** Every effect that lasts. */
  effects: DraftEffect[];
  /** The step of the latest, which a repeated save or an aftereffect belongs to. */
  lasting?: Data;
  /** The sentence being read, as printed. */
  sentence?: string;
  scope: Antecedents;
  notes: Notes;
}

export interface DraftEffect {
  step: Data;
  /** The steps that it is among, and the power that has those. */
  steps: Data[];
  power: Data;
  sentence?: string;
  /** The step of another effect, with which this one ends. */
  host?: Data;
  /** What it must pass beyond the test of its host. */
  test?: string;
}

/** What one clause leaves for a later one of the same sentence. */
export interface Antecedents {
  /** Whom its verbs are about, as a step's `target`. None is the power's own. */
  who?: string;
  /** Whether it has named its subject, which a command does not. */
  isNamed?: boolean;
  /** Whom "it" stands for. */
  it?: string;
  /** Tests that gate each step. */
  tests: string[];
  /** Words such as "if the target is prone," that still wait for what they lead to. */
  isPending?: boolean;
  /** It says itself on which result of a save it happens. */
  isDecided?: boolean;
  /** Its steps so far; and those since it last named a subject. */
  steps: Data[];
  said: Data[];
  /** Effects that wait for a duration; and those that were just given one. */
  open: Data[];
  ended: Data[];
  /** A duration, or a time such as "at the start of each of its turns", that came before its effects. */
  until?: string;
  when?: string;
  /** The steps that came after either. */
  timed?: Data[];
  /** Under "while poisoned", the step of that effect. */
  host?: Data;
  /** Under "if it is already slowed", the step that slows it. */
  lesser?: Data;
  /** The same, once "instead" has been said. */
  insteadOf?: Data;
  /** Damage steps of which only one is dealt. */
  choices?: Data[];
  /** The step that tags the target, for a modifier that holds only against it. */
  tag?: Data;
  /** Under "whenever...": the power that answers the event, the step whose duration it has, and the ally in the event. */
  rider?: { power: Data; carrier: Data; ally?: string; words?: string };
  /** Where modifiers go that need no step, as in a zone. */
  modifiersOf?: Data;
  /** Where steps go again after this sentence. */
  resume?: Pick<Draft, "current" | "outcome">;
}

/** What one sentence leaves for a later one. */
export interface Notes {
  /** Sentences that were understood, but whose DC or dice are not rolled. */
  setAside?: string[];
  /** An earlier sentence was not understood. */
  hasGap?: boolean;
  /** It has announced something, such as an area, and not yet said what that does. */
  isUnfinished?: boolean;
  /** The test that "otherwise" denies. */
  lastTest?: string;
  /** The test that each target of an area must pass. */
  onlyIf?: string;
  /** While steps go inside another step: the power that rolled. */
  roller?: Data;
  /** Damage that lands after the blow, so that the blow can be measured alone. */
  secondBlow?: Data[];

  // 5e
  isAimed?: boolean;
  hasArea?: boolean;
  /** How far away "that point" may be. */
  pointWithin?: string;
  /** Its attack is only a ranged one. */
  isShot?: boolean;
  /** The range of a melee weapon that can be thrown. */
  thrown?: string;
  /** The tests under which a save is announced. */
  subjected?: string[];
  /** A sentence has said all that a save does, so nobody can tell on which result a later one happens. */
  isUndecided?: boolean;
  grapple?: Data;
  /** The effect whose save is repeated once, until the text says what a second failure does. */
  repeatedOnce?: Data;
  /** The rest of the text is about what happens a day later. */
  isLater?: boolean;
  drains?: "maxHp" | "str";
  /** It has set its target alight, and not yet said what the fire does. */
  ignites?: boolean;

  // 4e
  /** Its heading was not understood, so it may not be played at all. */
  isUnusable?: boolean;
  /** The text says "you", so "it" is never its user. */
  addressesUser?: boolean;
  takesMove?: boolean;
  interrupts?: boolean;
  /** It is no interrupt, and comes before its event only so as to change it. */
  isHastened?: boolean;
  /** It recharges when its user is first bloodied. */
  isRenewed?: boolean;
  zone?: Data;
  /** The power that rolls, where its user does something first. */
  striker?: Data;
  /** It makes its attack again; and can be sustained only while that hits. */
  repeats?: boolean;
  needsHit?: boolean;
  /** The condition that stands for its spent use, where that can come back. */
  spent?: Data;
  /** The condition by which an ally attacks. */
  order?: Data;
  /** It is aimed at a square or a thing. */
  aimsAtPlace?: boolean;
  /** The other attacks that it makes. */
  used?: { step: Data; power: Data }[];
}

export const newScope = (it?: string): Antecedents => ({ it, tests: [], steps: [], said: [], open: [], ended: [] });

export function newDraft(key: string, section: Section): Draft {
  const power: Data = {};
  const scope = newScope(section === "trait" ? "self" : undefined);
  const start = { current: power, outcome: "effect", effects: [], scope, notes: {} };
  return { key, section, power, powers: {}, trait: {}, averages: [], ...start };
}
