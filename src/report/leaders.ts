// Whose side a run is told from, who is most at risk, and which powers do the most.
import { sum } from "simple-statistics";
import type { Figures, Result, RunFigures } from "../stats/result.js";
import { type CreatureRow, creatureRows, type PowerRow, powerRows } from "./rows.js";

/** The side for which the difficulty is judged. */
export function partyOf({ sides, lastingSides, difficulty }: RunFigures): string {
  return difficulty?.side ?? lastingSides?.[0] ?? Object.keys(sides)[0];
}

export const partyIndex = (result: RunFigures): number => Object.keys(result.sides).indexOf(partyOf(result));

/** Side by side, and in each the likeliest to drop first. */
export function riskiestFirst(result: Figures): CreatureRow[] {
  return creatureRows(result).sort(
    ({ sideIndex, figures: a }, { sideIndex: other, figures: b }) =>
      sideIndex - other || b.dropped.mean - a.dropped.mean || b.damageTaken.mean - a.damageTaken.mean,
  );
}

/** In one combat, by all of its creature's copies. The histogram counts its attack rolls and targets. */
export const damageInAll = ({ damage }: PowerRow["figures"], combats: number): number =>
  damage?.histogram ? (damage.mean * sum(damage.histogram.counts)) / combats : 0;

export interface RankedPower extends PowerRow {
  total: number;
}

/** By the damage that they deal in all, and those that deal none by their uses. */
export function strongestFirst(result: Result): RankedPower[] {
  return powerRows(result)
    .map((power) => ({ ...power, total: damageInAll(power.figures, result.combats) }))
    .sort((a, b) => b.total - a.total || b.figures.uses.mean - a.figures.uses.mean);
}
