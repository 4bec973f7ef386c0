// Estimates that span many independent runs. Each run is played in blocks, and an estimate keeps how far each block pulled
// it. So a mean, a difference or a ratio of estimates has an interval too, and what was paired stays paired.
import { sum } from "simple-statistics";
import { standardErrors, Z } from "./interval.js";
import type { Figure } from "./result.js";
import { holm } from "./verdict.js";

export interface Estimate {
  mean: number;
  /** By run and block. */
  pulls: Map<number, number[]>;
  /** Variance that is added for what is too rare to have come up. */
  room: number;
}

/** An amount and what it is counted per, in each block of one run. */
export interface Counts {
  x: number[];
  y: number[];
}

export function ratioIn(run: number, { x, y }: Counts): Estimate {
  const per = sum(y);
  const mean = sum(x) / per;
  return { mean, pulls: new Map([[run, x.map((each, block) => (each - mean * y[block]) / per)]]), room: 0 };
}

function weighted(terms: [weight: number, Estimate][]): Estimate {
  const total: Estimate = { mean: 0, pulls: new Map(), room: 0 };
  for (const [weight, { mean, pulls, room }] of terms) {
    total.mean += weight * mean;
    total.room += weight * weight * room;
    for (const [run, own] of pulls) {
      const others = total.pulls.get(run);
      total.pulls.set(
        run,
        own.map((pull, block) => weight * pull + (others?.[block] ?? 0)),
      );
    }
  }
  return total;
}

export const average = (all: Estimate[]): Estimate => weighted(all.map((each) => [1 / all.length, each]));

export const minus = (a: Estimate, b: Estimate): Estimate =>
  weighted([
    [1, a],
    [-1, b],
  ]);

/** By the delta method. */
export function over(a: Estimate, b: Estimate): Estimate {
  const mean = a.mean / b.mean;
  const linear = weighted([
    [1 / b.mean, a],
    [-mean / b.mean, b],
  ]);
  return { ...linear, mean };
}

/** With Satterthwaite's degrees of freedom. */
export function spreadOf({ pulls, room }: Estimate): { variance: number; freedom: number } {
  const runs = [...pulls.values()].map((own) => {
    const freedom = own.length - 1;
    return { freedom, variance: (sum(own.map((pull) => pull * pull)) * own.length) / freedom };
  });
  const variance = room + sum(runs.map((run) => run.variance));
  const doubt = sum(runs.map((run) => run.variance ** 2 / run.freedom));
  const most = sum(runs.map((run) => run.freedom));
  return { variance, freedom: doubt > 0 ? Math.min(most, variance ** 2 / doubt) : most };
}

/** Student's 95% interval, cut to what the figure can be. */
export function intervalOf(estimate: Estimate, least = -Infinity, most = Infinity): Figure {
  const { mean } = estimate;
  const { variance, freedom } = spreadOf(estimate);
  const half = standardErrors(freedom + 1) * Math.sqrt(variance);
  return { mean, low: Math.max(least, mean - half), high: Math.min(Math.max(mean, most), mean + half) };
}

/** For each change, how often luck alone would give one as large among so many. */
export function chancesOf(changes: Estimate[]): number[] {
  const asNormal = changes.map((change) => {
    const { variance, freedom } = spreadOf(change);
    if (variance === 0) return { mean: change.mean, low: change.mean, high: change.mean };
    // Wallace's approximation: the correction looks far into the tail, where Student's t is much wider than at 95%.
    const z =
      (Math.sqrt(freedom * Math.log1p(change.mean ** 2 / variance / freedom)) * (8 * freedom + 1)) / (8 * freedom + 3);
    return { mean: z, low: z - Z, high: z + Z };
  });
  return holm(asNormal) as number[];
}
