// How hard a fight was, in a word. docs/statistics.md states the thresholds.
import type { Figures, Unplayed } from "./result.js";

export type Hardness = "trivial" | "easy" | "moderate" | "hard" | "deadly" | "hopeless";

/** What the system's own rules for building encounters make of a fight. */
export interface Budget {
  /** What it counts, such as `adjusted XP` or `Encounter Level`. */
  name: string;
  /** Neither is there where some creature has no rating. */
  amount?: number;
  /** The system's own word. */
  word?: string;
  /** The creatures that lack the rating, or the level, that it goes by. */
  unrated?: string[];
}

export interface Difficulty {
  /** For whom: the side with heroes, or else the first. */
  side: string;
  word: Hardness;
  /** Only where the system has one, and the side has heroes. */
  budget?: Budget;
}

/** The hardest word for which any one figure reaches its threshold. */
const THRESHOLDS: [
  Hardness,
  { notWon?: number; anyDied?: number; anyDropped?: number; hp?: number; resources?: number },
][] = [
  ["hopeless", { notWon: 0.9 }],
  ["deadly", { notWon: 0.1, anyDied: 0.25 }],
  ["hard", { notWon: 0.02, anyDied: 0.05, anyDropped: 0.5, hp: 0.5 }],
  ["moderate", { anyDropped: 0.1, hp: 0.25, resources: 0.5 }],
  ["easy", { anyDropped: 0.01, hp: 0.1, resources: 0.2 }],
];

/** Undefined for an encounter that was never played. */
export function hardnessOf({ sides }: Figures | Unplayed, side: string): Hardness | undefined {
  if (!Object.hasOwn(sides, side)) return undefined;
  const { win, anyDied, anyDropped, hpSpent, resourcesSpent } = sides[side];
  if (!win) return undefined;
  const seen: Record<string, number | undefined> = {
    // One minus 0.9 falls short of 0.1 in binary.
    notWon: 1 - win.mean + Number.EPSILON,
    anyDied: anyDied?.mean,
    anyDropped: anyDropped?.mean,
    hp: hpSpent?.mean,
    resources: resourcesSpent?.mean,
  };
  const reached = THRESHOLDS.find(([, least]) => Object.entries(least).some(([key, at]) => (seen[key] ?? 0) >= at));
  return reached?.[0] ?? "trivial";
}
