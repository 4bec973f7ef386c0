// What `odds` gives. Nothing here is sampled, so no figure has an interval.
import type { Described } from "./about.js";

export interface Chance {
  value: number;
  probability: number;
  /** The chance of this value or a higher one. */
  atLeast: number;
}

export interface ExactOdds {
  mean: number;
  /** The standard deviation. */
  deviation: number;
  /** Rising values. */
  distribution: Chance[];
  /** The chance of what is not listed, where dice can roll on for ever. */
  leftOver: number;
}

/** One attack, save or check of a use. Its results add up to the chance that it is rolled at all. */
export interface RollOdds {
  power: string;
  /** Counts that power's rolls, from 1. */
  number: number;
  kind: "attack" | "save" | "check";
  /** From the roller's view, worst first. They do not overlap: `hit` leaves out the crits. */
  results: Record<string, number>;
}

export interface UseOdds extends ExactOdds {
  rolls: RollOdds[];
}

export interface FormulaOdds extends ExactOdds, Described {
  format: 1;
  /** The formula as it was written, or the scenario's name. */
  name: string;
}

export interface PowerOdds extends FormulaOdds, UseOdds {
  creature: string;
  power: string;
  target: string;
  /** The defence or save that its first roll tests, and the target's own before modifiers. */
  tests: { stat: string; value: number } | null;
  /** The same use with that stat at other values. */
  against: (UseOdds & { value: number })[];
  /** Damage that it can lead to later, which no figure here counts: `ongoing 5 fire damage`. */
  leftOut: string[];
  assumptions: string[];
}

export type Odds = FormulaOdds | PowerOdds;
