// How fights unfold: what `run` adds to its result with `detail`.
import type { CombatLog } from "../engine/log.js";

export interface Course {
  /** It rests on the run's combats (or days) 1 to this. */
  combats: number;
  /** In the day's order; one for a scenario that is no day. Those that were never reached are left out. */
  encounters: EncounterCourse[];
}

export interface EncounterCourse {
  /** Null outside a day. */
  name: string | null;
  /** How often it was fought in those combats. */
  fights: number;
  /** The rounds that are reported, rising from 0, the start, to the longest fight's last. Long fights skip some. */
  rounds: number[];
  /** For each of `rounds`: the share of fights that go on after it. A surprise round counts with round 1. */
  going: number[];
  /** Only the sides that take part. */
  sides: SideCourse[];
  /** Rows of `.` (open), `~` (difficult) and `#` (wall). Null without a map. */
  terrain: string[] | null;
}

export interface SideCourse {
  name: string;
  /**
   * For each of `rounds`: the side's total hit points at its end, over all fights, a finished one keeping its last value.
   * Summoned creatures count; temporary hit points and those below 0 do not.
   */
  hp: Quantiles[];
  /** Where its creatures first dropped in a fight. Empty without a map. */
  falls: Fall[];
}

/** Each is a value that occurred: the least that this percentage of fights do not exceed. */
export type Quantiles = Record<"p5" | "p25" | "p50" | "p75" | "p95", number>;

/** The column and row count from 0, and are the top left square of a large creature. */
export interface Fall {
  x: number;
  y: number;
  /** Over all `fights`. */
  count: number;
}

/** One of the notable combats, roll by roll. */
export interface Replay {
  /** All that it is notable for. */
  labels: string[];
  log: CombatLog;
  /** True where the log stops before the combat does. */
  cut: boolean;
}
