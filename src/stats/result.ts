// What a run reports, as `--json` prints it. Maps keyed by users' names hold them as own properties,
// so read them with `Object.entries` or `Object.hasOwn`.
import type { Heading } from "./about.js";
import type { Course, Replay } from "./course.js";
import type { Difficulty } from "./difficulty.js";

/** An estimate with its 95% interval. */
export interface Figure {
  mean: number;
  low: number;
  high: number;
  histogram?: Histogram;
  /** Only for an amount that was the same in every combat. Its interval is room for what has not come up. */
  unvaried?: true;
}

/** What is counted: where the scenario is a day, one combat is one whole day. */
export type Unit = "combat" | "day";

/** A share of trials, such as a win rate, or the mean of an amount. */
export type Kind = "share" | "mean";

/**
 * `counts[i]` is how often the value was at least `start + i * width` and below the next bin's start.
 * The first and last bins are never empty. An average over copies moves in steps of 1 / copies, so `width` can be a fraction.
 */
export interface Histogram {
  start: number;
  width: number;
  counts: number[];
}

export interface PowerResult {
  uses: Figure;
  /** Null where it made no attack roll. */
  hitRate: Figure | null;
  critRate: Figure | null;
  /** Per attack roll or target, misses included. Null where it had neither. */
  damage: Figure | null;
}

/** Per combat and per individual, averaged over the creature's copies. */
export interface CreatureResult {
  /** How many start the combat, or the most in one fight of a day; 0 for one that is only ever summoned. */
  count: number;
  dropped: Figure;
  died: Figure;
  hpLeft: Figure;
  damageDealt: Figure;
  damageTaken: Figure;
  damagePerRound: Figure | null;
  healing: Figure;
  turnsLost: Figure;
  resources: Record<string, { left: Figure }>;
  powers: Record<string, PowerResult>;
}

/** What a fight or a day cost those who started it on one side. Results of release 0.1.0 have none of these. */
export interface Costs {
  /** The shares of combats in which at least one of them dropped, or died. */
  anyDropped: Figure;
  anyDied: Figure;
  /** The hit points lost, as a share of their maximum. A day adds up its fights, and so can pass 1. */
  hpSpent: Figure | null;
  /** The share spent of each resource and limited use, averaged over them all. Null where it has none. */
  resourcesSpent: Figure | null;
}

export const COSTS = ["anyDropped", "anyDied", "hpSpent", "resourcesSpent"] as const;

export interface SideResult extends Partial<Costs> {
  win: Figure;
  /** Only those that took part in some combat. */
  creatures: Record<string, CreatureResult>;
}

export interface Figures {
  rounds: Figure;
  draw: Figure;
  sides: Record<string, SideResult>;
}

/** An encounter that no day reached has nothing to average. */
export interface Unplayed {
  rounds: null;
  draw: null;
  sides: Record<string, { win: null; creatures: Record<string, never> } & Partial<Record<keyof Costs, null>>>;
}

/** What one individual has. */
export type Stock = Pick<CreatureResult, "hpLeft"> & Partial<Pick<CreatureResult, "resources">>;

/** What those who go through a day have at one moment of it, over all days: one that is lost keeps its last values. */
export interface Moment<Held = Stock> {
  sides: Record<string, { creatures: Record<string, Held> }>;
}

/** `reached` is the share of days that got this far. */
type Reached = Moment & { reached: Figure };

/** Its figures are per play of the encounter, but for `plays` and `rest`. */
export type EncounterResult = (Figures | Unplayed) & {
  /** Its place in the day, from 1. The order of keys cannot say it, since names may be numbers. */
  number: number;
  /** Only where it was played. */
  difficulty?: Difficulty;
  /** The share of days that got this far. */
  reached: Figure;
  /** Only for one that repeats: how often it was played in a day. */
  played?: Figure;
  /** After each play, by its number from 1. A very long day skips some, but never an encounter's last. */
  plays?: Record<string, Reached>;
  /** After the rest that follows it, unless it ends the day. */
  rest?: Partial<Record<"short" | "long", Reached>>;
};

/** Where the scenario is a day, one combat is one day. */
export interface RunFigures extends Figures {
  /** Only for a day. */
  encounters?: Record<string, EncounterResult>;
  /** Only for a day: as its first fight begins. */
  start?: Moment<Stock & { maxHp: Figure }>;
  /** Only for a day: the sides that go through all of it. */
  lastingSides?: string[];
  /** Results of release 0.1.0 have none. */
  difficulty?: Difficulty;
}

export interface Result extends RunFigures, Heading {
  /** The combats that were played. */
  combats: number;
  /** Only where one was asked for: the half-width wanted of every win rate's interval, as a fraction. */
  precision?: { target: number; reached: boolean };
  /** Only where there are any: each creature's powers that it used in no combat. */
  neverUsed?: NeverUsed[];
  /** Only from `run`: combats that are worth a replay, the typical one first. */
  notable?: Notable[];
  /** Only from `run` with `detail`. */
  course?: Course;
  /** Only from `run` with `detail`: the first few of `notable`. */
  replays?: Replay[];
}

export interface NeverUsed {
  side: string;
  creature: string;
  powers: string[];
}

export interface Notable {
  /** What `replay --find` takes: `typical`, `heroes.lost`, `wizard.died`. */
  find: string;
  label: string;
  combat: number;
}

type Changes<T> = T extends Figure
  ? Figure | null
  : T extends object
    ? { [Key in keyof T as Exclude<Key, "count" | "number" | "lastingSides" | "difficulty">]?: Changes<T[Key]> }
    : T;

/** Variant minus baseline, at the paths that both have. Null where either has no value. No histograms. */
export type Difference = Changes<RunFigures>;

export interface Verdict {
  /**
   * `better` and `worse` are for a win rate or a cost, from the view of its side or of `onCost.side`; other figures are `higher` or `lower`.
   * `unclear`: within the noise. `same`: every figure differs by exactly 0. `unknown`: one of the two has no value for it.
   */
  kind: "better" | "worse" | "higher" | "lower" | "unclear" | "same" | "unknown";
  /** The cheaper of two days is also lost more often, and a lost day stops spending. So neither is called better. */
  cutShort?: true;
  /** The difference in the figure that is judged. */
  change: Figure | null;
  /** How often luck alone would give a change this large, corrected for the number of variants by Holm's method. */
  p: number | null;
}

/** A clear change, tried again on fewer combats with the built-in player's enemies spreading their attacks. */
export interface SpreadOut {
  combats: number;
  change: Figure;
  /** Whether it then clearly goes the other way. */
  reverses: boolean;
}

/** How one creature fares. Only changes that stand out of the noise count, with all the creatures' corrected together. */
export interface Fortune {
  side: string;
  creature: string;
  /** It gains by dropping less, dealing more or keeping more hit points. */
  kind: "gains" | "loses" | "mixed" | "unclear";
  changes: Record<"dropped" | "damageDealt" | "hpLeft", { change: Figure | null; clear: boolean }>;
}

export interface VariantResult {
  /** What makes it differ from the baseline, as written and in order. A value of null removes. */
  changes: { path: string; value: unknown }[];
  result: Result;
  difference: Difference;
  verdict: Verdict;
  /** Only where the verdict was tried again. */
  spreadOut?: SpreadOut;
  /** Each creature that both have. */
  fortunes: Fortune[];
  /** The figures that cannot be compared, since only one of the two has them. */
  onlyInBaseline: string[][];
  onlyInVariant: string[][];
}

/** Only where no figure was asked for, and a cost took the win rate's place because `side` nearly always won, or lost. */
export interface OnCost {
  side: string;
  /** Where it won, the figure is its own `hpSpent`; where it lost, its enemy's. */
  because: "won" | "lost";
}

export interface Comparison extends Heading {
  /** Played by the baseline and by each variant. */
  combats: number;
  /** Only where one was asked for: the half-width wanted of each difference in `figure`. */
  precision?: Result["precision"];
  /** The figure that the verdicts rest on. */
  figure: { path: string[]; kind: Kind; onCost?: OnCost };
  baseline: Result;
  variants: Record<string, VariantResult>;
}
