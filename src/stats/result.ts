// What a run reports, as `--json` prints it. Maps keyed by users' names hold them as own properties,
// so read them with `Object.entries` or `Object.hasOwn`.

/** An estimate with its 95% interval. */
export interface Figure {
  mean: number;
  low: number;
  high: number;
  histogram?: Histogram;
}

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

export interface SideResult {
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
  sides: Record<string, { win: null; creatures: Record<string, never> }>;
}

/** Its figures are per play of the encounter. */
export type EncounterResult = (Figures | Unplayed) & {
  /** Its place in the day, from 1. The order of keys cannot say it, since names may be numbers. */
  number: number;
  /** The share of days that got this far. */
  reached: Figure;
  /** Only for one that repeats: how often it was played in a day. */
  played?: Figure;
};

/** Where the scenario is a day, one combat is one day. */
export interface RunFigures extends Figures {
  /** Only for a day. */
  encounters?: Record<string, EncounterResult>;
  /** Only for a day: the sides that go through all of it. */
  lastingSides?: string[];
}

export interface Result extends RunFigures {
  format: 1;
  name: string;
  /** The combats that were played. */
  combats: number;
  seed: string;
  /** True where the run was interrupted. */
  partial: boolean;
  /** Only where one was asked for: the half-width wanted of every win rate's interval, as a fraction. */
  precision?: { target: number; reached: boolean };
}
