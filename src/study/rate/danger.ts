// The share of its hit points that the party loses in taking all of the monsters'. Unlike a win rate, it keeps moving in a
// fight that is always won or always lost.
import { sum } from "simple-statistics";
import { standardErrors } from "../../stats/interval.js";
import type { Figure } from "../../stats/result.js";

/** A side's hit points, added up over combats. */
export interface Spent {
  lost: number;
  of: number;
}

export interface Danger {
  mean: number;
  /** What the luck of each block of combats adds to the logarithm of `mean`. */
  swings: number[];
}

/** A side that spends less than this is taken to spend this much, so that every ratio is finite. */
const LEAST = 0.002;
/** The margin of a single combat, which shows no scatter. */
const UNKNOWN = Math.log(100);

function shareOf(blocks: Spent[]): Danger {
  const whole = sum(blocks.map(({ of }) => of));
  const share = sum(blocks.map(({ lost }) => lost)) / whole;
  const mean = Math.max(LEAST, share);
  return { mean, swings: blocks.map(({ lost, of }) => (lost - share * of) / (mean * whole)) };
}

/** Luck that two dangers share, being of the same combats, cancels in their ratio. */
export const over = (above: Danger, below: Danger): Danger => ({
  mean: above.mean / below.mean,
  swings: above.swings.map((swing, at) => swing - (below.swings[at] ?? 0)),
});

/** From what the heroes and the monsters spent in each block. */
export const dangerOf = (blocks: [Spent, Spent][]): Danger =>
  over(shareOf(blocks.map(([heroes]) => heroes)), shareOf(blocks.map(([, monsters]) => monsters)));

/** Half the width of its interval, in logarithms. */
export function logMargin({ swings }: Danger): number {
  const blocks = swings.length;
  return blocks < 2 ? UNKNOWN : standardErrors(blocks) * Math.hypot(...swings) * Math.sqrt(blocks / (blocks - 1));
}

export function withInterval(danger: Danger): Figure {
  const [{ mean }, width] = [danger, Math.exp(logMargin(danger))];
  return { mean, low: mean / width, high: mean * width };
}
