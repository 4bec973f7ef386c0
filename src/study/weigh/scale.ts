// Reading a change as so many points to hit.
import { marginOf } from "../../stats/interval.js";
import type { Figure } from "../../stats/result.js";
import type { Weight } from "../../stats/weighing.js";

/** Half of a d20's faces: past this, the die's ends bend any scale. */
export const MOST_POINTS = 10;
/** How far k points may be from k times one point. */
const MOST_BEND = 0.15;

export const negated = ({ mean, low, high }: Figure): Figure => ({ mean: 0 - mean, low: 0 - high, high: 0 - low });

/** Whether a point is known well enough to divide by. */
export const isMeasurable = (point: Figure): boolean => marginOf(point) < Math.abs(point.mean) / 2;

/** Taken from the ends of both intervals, so it holds however the two are correlated. */
export function inPoints(change: Figure, point: Figure): Figure {
  const ends = [change.low, change.high].flatMap((end) => [end / point.low, end / point.high]);
  // Adding 0 turns -0 into 0.
  return { mean: change.mean / point.mean + 0, low: Math.min(...ends) + 0, high: Math.max(...ends) + 0 };
}

/** Whether a bonus of `amount` changed the figure by about that many times one point. */
export function isLinear(amount: number, change: Figure, point: Figure): boolean {
  const expected = amount * point.mean;
  const noise = Math.hypot(marginOf(change), amount * marginOf(point));
  return Math.abs(change.mean - expected) <= MOST_BEND * Math.abs(expected) + noise;
}

/** At never or always, a far larger change would look the same. */
export const isPinned = (value: number): boolean => [0, 1].some((end) => Math.abs(value - end) < 1e-12);

/** Outside only where its whole interval is past all of theirs. One other is no range. */
export function standingAmong(change: Figure, others: Figure[]): Weight["standing"] {
  if (others.length < 2) return undefined;
  if (others.every(({ high }) => change.low > high)) return "above";
  return others.every(({ low }) => change.high < low) ? "below" : "within";
}
