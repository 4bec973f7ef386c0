// How hard a fight was, in a word. docs/statistics.md states the thresholds.
import { type EncounterBudget, type Program, partyOf } from "../engine/program.js";
import type { Figures, RunFigures, Unplayed } from "./result.js";

export type Hardness = "trivial" | "easy" | "moderate" | "hard" | "deadly" | "hopeless";

export interface Difficulty {
  /** For whom: the side with heroes, or else the first. */
  side: string;
  word: Hardness;
  /** Only where the system has one, and the side has heroes. */
  budget?: EncounterBudget;
}

/** The hardest word for which any one figure reaches its threshold. */
const THRESHOLDS: [
  Hardness,
  { lost?: number; anyDied?: number; anyDropped?: number; hp?: number; resources?: number },
][] = [
  ["hopeless", { lost: 0.9 }],
  ["deadly", { lost: 0.1, anyDied: 0.25 }],
  ["hard", { lost: 0.02, anyDied: 0.05, anyDropped: 0.5, hp: 0.5 }],
  ["moderate", { anyDropped: 0.1, hp: 0.25, resources: 0.5 }],
  ["easy", { anyDropped: 0.01, hp: 0.1, resources: 0.2 }],
];

/** A day has rests to heal in, and so may cost this many times the hit points. */
const DAY_HP = 2;

/** There is no word for an encounter that was never played, nor for one that is mostly a draw. */
function hardnessOf({ sides, draw }: Figures | Unplayed, side: string, isDay: boolean): Hardness | undefined {
  if (!Object.hasOwn(sides, side)) return undefined;
  const { win, anyDied, anyDropped, hpSpent, resourcesSpent } = sides[side];
  if (!win || !draw || draw.mean > 0.5) return undefined;
  const seen: Record<string, number | undefined> = {
    // One minus 0.9 falls short of 0.1 in binary.
    lost: 1 - win.mean - draw.mean + Number.EPSILON,
    anyDied: anyDied?.mean,
    anyDropped: anyDropped?.mean,
    hp: (hpSpent?.mean ?? 0) / (isDay ? DAY_HP : 1),
    resources: resourcesSpent?.mean,
  };
  const reached = THRESHOLDS.find(([, least]) => Object.entries(least).some(([key, at]) => (seen[key] ?? 0) >= at));
  return reached?.[0] ?? "trivial";
}

/** Gives a run's figures their `difficulty`, and each encounter's too. */
export function addDifficulty(program: Program, figures: RunFigures): void {
  const { budgets, encounters, isDay } = program;
  const side = program.sides[partyOf(program)];
  const add = (to: (Figures | Unplayed) & { difficulty?: Difficulty }, budget?: EncounterBudget | null) => {
    const word = hardnessOf(to, side, isDay && to === figures);
    if (word) to.difficulty = { side, word, ...(budget && { budget }) };
  };
  add(figures, budgets?.whole);
  for (const [i, { name }] of encounters.entries())
    if (figures.encounters) add(figures.encounters[name], budgets?.fights[i]);
}
