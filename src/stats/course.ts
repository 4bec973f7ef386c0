// How fights unfold: what `run` adds to its result with `detail`.
import { quantileSorted } from "simple-statistics";
import type { Film } from "../engine/replay/film.js";
import type { WatchedCombats, WatchedEncounter } from "../engine/replay/watcher.js";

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

/** Percentiles over the fights, interpolated where they fall between two. */
export type Quantiles = Record<"p5" | "p25" | "p50" | "p75" | "p95", number>;

/** The column and row count from 0, and are the top left square of a large creature. */
export interface Fall {
  x: number;
  y: number;
  /** Over all `fights`. */
  count: number;
}

/** One of the notable combats, roll by roll. */
export interface Replay extends Film {
  /** All that it is notable for. */
  labels: string[];
}

const MOST_ROUNDS_SHOWN = 60;

export function courseOf({ combats, encounters }: WatchedCombats): Course {
  return { combats, encounters: encounters.filter(({ fights }) => fights.length > 0).map(encounterCourse) };
}

/** All of them, or the first ones singly and the rest ever further apart, since most fights are over early. */
function roundsShown(last: number): number[] {
  const rounds = [0];
  for (let left = MOST_ROUNDS_SHOWN, round = 0; round < last; left--) {
    round = Math.max(round + 1, Math.round(round * (last / Math.max(1, round)) ** (1 / left)));
    rounds.push(round);
  }
  return rounds;
}

function encounterCourse({ name, terrain, sides, fights }: WatchedEncounter): EncounterCourse {
  const rounds = roundsShown(Math.max(...new Set(fights.map((fight) => fight.length - 1))));
  const quantiles = (side: number, round: number): Quantiles => {
    const totals = fights.map((fight) => fight[Math.min(round, fight.length - 1)][side]).sort((a, b) => a - b);
    const [p5, p25, p50, p75, p95] = [0.05, 0.25, 0.5, 0.75, 0.95].map((share) => quantileSorted(totals, share));
    return { p5, p25, p50, p75, p95 };
  };
  return {
    name,
    fights: fights.length,
    rounds,
    going: rounds.map((round) => fights.filter((fight) => fight.length - 1 > round).length / fights.length),
    sides: sides.map(({ name, falls }, side) => ({
      name,
      hp: rounds.map((round) => quantiles(side, round)),
      falls: [...falls.values()].sort((a, b) => a.y - b.y || a.x - b.x),
    })),
    terrain,
  };
}
