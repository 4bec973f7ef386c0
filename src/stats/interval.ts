// 95% intervals, with the combat as the independent unit.
import { probit } from "simple-statistics";
import type { Figure } from "./result.js";

export const Z = probit(0.975);

/** One draw x from a normal distribution is within this many times x of the mean at least 95% of the time. */
export const SINGLE_DRAW = 9.68;

/** Sums over combats of an amount x and of what it is counted per, y. For a figure per combat, y is 1. */
export interface Sums {
  combats: number;
  x: bigint;
  xx: bigint;
  y: bigint;
  yy: bigint;
  xy: bigint;
}

/** Student's t by its Cornish-Fisher series: wider than Z where few combats back a figure, and soon the same. */
export function standardErrors(combats: number): number {
  const freedom = Math.max(1, combats - 1);
  return Z + 2.37227 / freedom + 2.8225 / freedom ** 2 + 2.55585 / freedom ** 3 + 1.58953 / freedom ** 4;
}

/** Kish's count of the combats that back x / y: a rare power's figures rest on only those in which it was used. */
export function backing({ y, yy }: Sums): number {
  return Number(y * y) / Number(yy);
}

/** The squares of each combat's distance from x / y, times y squared. In BigInt the subtraction cannot lose digits. */
export function residuals({ x, xx, y, yy, xy }: Sums): bigint {
  return xx * y * y - 2n * x * y * xy + x * x * yy;
}

/** The variance of x / y by the delta method. */
function variance(sums: Sums): number {
  return (Number(residuals(sums)) / Number(sums.y) ** 4) * (sums.combats / (sums.combats - 1));
}

/** Half the interval's width. */
export const marginOf = ({ low, high }: Figure): number => (high - low) / 2;

/** Without its histogram. */
export const bare = ({ mean, low, high }: Figure): Figure => ({ mean, low, high });

export function wilson(share: number, trials: number): Figure {
  const pull = (Z * Z) / trials;
  const centre = (share + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * share * (1 - share) + (pull * pull) / 4) / (1 + pull);
  return { mean: share, low: share === 0 ? 0 : centre - half, high: share === 1 ? 1 : centre + half };
}

/**
 * Wilson's interval. Trials within a combat are not independent (copies tend to drop together), so it counts
 * only as many as would give the variance that was seen; where that says nothing, one for each combat.
 */
export function shareOf(sums: Sums, copies: number): Figure {
  const trials = Number(sums.y) * copies;
  const share = Number(sums.x) / trials;
  const combats = backing(sums);
  const oneTrialEach = copies === 1 && sums.y === sums.yy;
  if (oneTrialEach) return wilson(share, trials);
  if (share === 0 || share === 1 || combats === 1) return wilson(share, combats);
  const effective = (share * (1 - share) * copies ** 2) / variance(sums);
  return wilson(share, Math.min(trials, effective) * (Z / standardErrors(combats)) ** 2);
}

/** How far an amount is from the bell curve that its variance alone would describe. */
export interface Rarity {
  /** The skewness of a combat's total. */
  skew: number;
  /** How far an event that has not come up yet could move the figure of one combat. */
  unseen: number;
}

/** What Wilson's interval allows for an event that never came up, for one of this size. */
export const roomFor = (unseen: number, combats: number): number => (unseen * Z * Z) / (combats + Z * Z);

/**
 * The mean of an amount that is never negative, or the ratio of two. It is Student's interval, pulled toward the long
 * tail as Wilson's is: had more of the rare events come up, the variance would have been larger too.
 */
export function meanOf(sums: Sums, copies: number, { skew, unseen }: Rarity): Figure {
  const mean = Number(sums.x) / (Number(sums.y) * copies);
  const combats = backing(sums);
  const plain = combats === 1 ? SINGLE_DRAW * mean : (standardErrors(combats) * Math.sqrt(variance(sums))) / copies;
  const pull = (plain * Z * skew) / (2 * Math.sqrt(combats));
  const half = Math.hypot(plain, pull);
  const room = roomFor(unseen, combats);
  const figure = {
    mean,
    low: Math.max(0, mean - Math.max(half - pull, room)),
    high: mean + Math.max(half + pull, room),
  };
  return unseen > 0 && residuals(sums) === 0n ? { ...figure, unvaried: true } : figure;
}
