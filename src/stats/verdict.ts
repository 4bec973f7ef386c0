import { errorFunction } from "simple-statistics";
import { Z } from "./interval.js";
import type { Figure, Verdict } from "./result.js";

/** How often a comparison may call any change clear when none is real. */
export const FALSE_ALARMS = 0.05;

/** Two-sided, and read off the interval so that the two never disagree. */
function chanceOf({ low, high }: Figure): number {
  if (low === high) return low === 0 ? 1 : 0;
  const distance = (Z * Math.abs(high + low)) / (high - low);
  return Math.min(1, 1 - errorFunction(distance / Math.SQRT2));
}

/** For each change, how often luck alone would give one as large, with Holm's correction for looking at them all. */
export function holm(changes: (Figure | null)[]): (number | null)[] {
  const ranked = changes.flatMap((change, index) => (change ? [{ index, p: chanceOf(change) }] : []));
  const corrected: (number | null)[] = changes.map(() => null);
  let floor = 0;
  for (const [rank, { index, p }] of ranked.sort((a, b) => a.p - b.p).entries()) {
    floor = Math.max(floor, Math.min(1, p * (ranked.length - rank)));
    corrected[index] = floor;
  }
  return corrected;
}

/** One for each variant's change in the figure at `path`. Whether a variant is the `same` takes all its figures to tell. */
export function verdictsOf(changes: (Figure | null)[], path: string[]): Verdict[] {
  const [up, down] = path.at(-1) === "win" ? (["better", "worse"] as const) : (["higher", "lower"] as const);
  return holm(changes).map((p, index) => {
    const change = changes[index];
    if (!change || p === null) return { kind: "unknown", change, p };
    return { kind: p >= FALSE_ALARMS ? "unclear" : change.mean > 0 ? up : down, change, p };
  });
}
