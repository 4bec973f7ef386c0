// A compiled scenario: plain data that a worker links once. Numbers that name things are indexes into the
// lists of `Program`; -1 is none. Distances are in squares unless they are formulas, which use `Rules.square`.

import type { Battlefield } from "../space/terrain.js";
import type { Bundle } from "./program/bundles.js";
import type { Expr } from "./program/formulas.js";
import type { OutcomePlan, PowerFacts, PowerPlan, Selector } from "./program/powers.js";
import type { Rules } from "./program/rules.js";

export * from "./program/bundles.js";
export * from "./program/contents.js";
export * from "./program/formulas.js";
export * from "./program/powers.js";
export * from "./program/rules.js";
export * from "./program/steps.js";

import type { Key } from "../dice/stream.js";

export interface Program {
  name: string;
  rules: Rules;
  maxRounds: number;
  sides: string[];
  /** Starts with `ENGINE_STATS`; after them, only the stats that the scenario reads or changes. */
  stats: string[];
  /** Starts with `untyped`. At most 31. */
  damageTypes: string[];
  /** The words that `event.WORD` can ask about a power. */
  tags: string[];
  /** Resources and limited uses. */
  counters: string[];
  /** The stat that sizes each pool of actions: at most 6 pools, of at most 15. */
  pools: { name: string; stat: number; refresh: "start of turn" | "end of turn" }[];
  /** Only the conditions, traits and effects that can come into play. */
  bundles: Bundle[];
  groups: GroupPlan[];
  /** One, unless it is a day. */
  encounters: Encounter[];
  isDay: boolean;
  /** Only said, and never played: the system's budget for the fight or the day, and for each encounter. */
  budgets?: { whole: EncounterBudget | null; fights: (EncounterBudget | null)[] };
}

/** The side with heroes, or else the first that has anyone. */
export const partyOf = ({ groups }: Program): number => {
  const playing = groups.filter(({ count }) => count > 0).sort((a, b) => a.side - b.side);
  return (playing.find(({ hero }) => hero) ?? playing[0])?.side ?? 0;
};

/** What the system's own rules for building encounters make of a fight. */
export interface EncounterBudget {
  /** What it counts, such as `adjusted XP` or `Encounter Level`. */
  name: string;
  /** Neither is there where some creature has no rating. */
  amount?: number;
  /** The system's own word. */
  word?: string;
  /** The creatures that lack the rating, or the level, that it goes by. */
  unrated?: string[];
}

export interface Encounter {
  name: string;
  map: Battlefield | null;
  /**
   * Who starts it, each group at most once. `squares` has each copy's top-left square, as an index into `ground`,
   * and then the same for any further seating. Each fight draws one seating.
   */
  units: { group: number; count: number; squares: number[]; surprised: boolean }[];
  repeat: number;
  /** After its last repeat. */
  rest: "none" | "short" | "long";
}

/** Run by and on each survivor: `once`, and then `repeated` for as long as the test holds. */
export interface Rest {
  once: OutcomePlan | null;
  while: Expr | null;
  repeated: OutcomePlan | null;
}

/** The stats that the engine reads itself. Their base is 0 unless said. */
export const ENGINE_STATS = [
  /** Hit points gained or lost since the base sheet, current and maximum alike. */
  "hp",
  /** The same for the maximum alone. */
  "maxHp",
  /** Base: the creature's bonus. */
  "initiative",
  /** Base: the creature's speed. */
  "speed",
  "attack",
  "attacksAgainst",
  "damage",
  "damageTaken",
  /** Joins the healing that the creature receives. */
  "healing",
  "checks",
  /** Each point widens the crit range by one. */
  "critRange",
  /** The percentage of its own hits that miss after all. */
  "missChance",
  /** The percentage of hits on it that miss after all; the higher of the two counts. */
  "concealment",
  /** Base: how many it may make in each `Rules.opportunity.per`. */
  "opportunityAttacks",
  "deathSave",
  /** Base: its `dying` value on dropping, beyond 1, under recovery checks. */
  "wounded",
  /** Added to the failures, or the dying value, that kill it. */
  "dyingLimit",
  /** Base: the hit points at or below which it is dead, -10^9 for never. May read `self.maxHp`. */
  "deadAt",
  /** Joins the saves that its powers call for. */
  "savesAgainst",
] as const;

/** The copies of one creature on one side. */
export interface GroupPlan {
  name: string;
  side: number;
  /** The most that start any encounter; 0 for a creature that is only ever summoned. */
  count: number;
  /** Whether the same individuals go through every encounter. */
  lasts: boolean;
  /** The side of its space. */
  squares: number;
  /** How near it comes when it closes on the enemy; above 2, it is one that likes to keep away. */
  standOff: number;
  /** Whether it leaves a harmful zone when that is free, as the built-in player does. */
  avoidsHarm?: boolean;
  /** Whether some step summons it. */
  summoned: boolean;
  /** A hash of the side's and the creature's names. */
  key: Key;
  hero: boolean;
  /** False where it dies at 0 hit points. */
  canBeDying: boolean;
  /** The group of its master: copy n follows the master's copy n, modulo their count. */
  master: number;
  /** Rolled for each combat. */
  hp: Expr;
  tempHp: Expr;
  /** One for each of `Program.stats`, before modifiers. They may read other stats of `self`, but not in a cycle. */
  stats: Expr[];
  /** What it always has: its traits, and one bundle with its own and the system's modifiers and defences. */
  traits: number[];
  /** Run by and on it at the start of a combat: the conditions that it starts with. */
  start: OutcomePlan | null;
  counters: Counter[];
  powers: PowerPlan[];
  /** Of the rules and `start`, which act in its name as a power does. */
  ruleFacts: PowerFacts;
  tactics: LinePlan[];
  /** Where the built-in player chooses once no line applies: its style, and the powers that it may choose. */
  player: { style: Style; choices: number[] } | null;
  /** The condition without which a companion does not act; -1 for none. */
  command: number;
  /** Its first at-will melee attack. */
  basicAttack: number;
}

export interface Counter {
  counter: number;
  size: number;
  refresh: "turn" | "round" | "encounter" | "short rest" | "day";
  /** The least d6 that refills it at the start of a turn; 0 for none. */
  recharge: number;
  /** Whether results give `resources.NAME.left` for it. */
  reported: boolean;
}

export interface LinePlan {
  power: number;
  /** Narrows and ranks the power's own targets. */
  target: Selector | null;
  if: Expr | null;
  /** Where it would rather stand, if it can get there without provoking. */
  from: "flank" | "afar" | null;
}

export type Style = "focused" | "spread-out" | "reckless" | "cautious" | "random" | "expert";
