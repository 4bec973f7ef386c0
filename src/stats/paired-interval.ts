// 95% intervals for the difference between two figures that were measured on the same combats.
import { backing, type Rarity, residuals, roomFor, SINGLE_DRAW, type Sums, standardErrors, Z } from "./interval.js";
import type { Figure } from "./result.js";

export interface PairedSums {
  baseline: Sums & { copies: number };
  variant: Sums & { copies: number };
  /** Sums of products: the first letter is the baseline's, the second the variant's. */
  cross: Record<"xx" | "xy" | "yx" | "yy", bigint>;
}

/** The difference, its variance by the delta method, and the variance of each of the two by itself. */
function moments({ baseline: a, variant: b, cross }: PairedSums) {
  const [perA, perB] = [a.y * BigInt(a.copies), b.y * BigInt(b.copies)];
  const [scaleA, scaleB] = [perA * a.y, perB * b.y];
  const shared = cross.xx * a.y * b.y - cross.xy * a.y * b.x - cross.yx * a.x * b.y + cross.yy * a.x * b.x;
  const apart = [residuals(a) * scaleB ** 2n, residuals(b) * scaleA ** 2n];
  const scale = Number(scaleA * scaleB) ** 2;
  return {
    mean: Number(b.x * perA - a.x * perB) / Number(perA * perB),
    paired: Number(apart[0] + apart[1] - 2n * shared * scaleA * scaleB) / scale,
    apart: apart.map((each) => Number(each) / scale),
    combats: Math.min(backing(a), backing(b)),
  };
}

/**
 * Bonett and Price's interval: as if two more combats had been played, one wholly changed each way.
 * Written in terms of the variance, it also serves a share of several trials in each combat.
 */
export function shareDifference(sums: PairedSums): Figure {
  const { mean, paired, combats } = moments(sums);
  const padded = combats + 2;
  const centre = (mean * combats) / padded;
  const squares = combats * (combats * paired + mean * mean) + 2;
  const half = Z * Math.sqrt((squares / padded - centre * centre) / padded);
  return { mean, low: Math.max(-1, Math.min(mean, centre - half)), high: Math.min(1, Math.max(mean, centre + half)) };
}

/**
 * Student's interval, padded likewise for a change that shows in few combats: by one combat of unrelated luck and,
 * for an amount with a long tail, by two that each differ by an event of that tail.
 */
export function meanDifference(sums: PairedSums, rarities: [baseline: Rarity, variant: Rarity]): Figure {
  const { mean, paired, apart, combats } = moments(sums);
  const sizes = [sums.baseline, sums.variant].map(({ x, y, copies }) => Number(x) / (Number(y) * copies));
  const tail = Math.max(...rarities.map(({ skew }, i) => apart[i] * skew * skew));
  const padding = apart[0] + apart[1] + 2 * tail;
  const seen =
    combats === 1
      ? SINGLE_DRAW * Math.max(...sizes)
      : standardErrors(combats) * Math.sqrt((paired * combats + padding) / (combats - 1));
  const unseen = Math.max(...rarities.map((rarity) => rarity.unseen));
  const half = Math.max(seen, roomFor(unseen, combats));
  const figure = { mean, low: mean - half, high: mean + half };
  return unseen > 0 && padding === 0 ? { ...figure, unvaried: true } : figure;
}
