import { errorFunction } from "simple-statistics";
import { Z } from "./interval.js";
import { COSTS, type Figure, type OnCost, type Verdict } from "./result.js";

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

/** For whom a change in a figure is better or worse: `good` is 1 where more is better for that side, and -1 where less is. */
export function viewOf(path: string[], onCost?: OnCost): { side: string; good: 1 | -1 } | null {
  if (onCost) return { side: onCost.side, good: onCost.because === "won" ? -1 : 1 };
  const [top, side, last, ...rest] = path[0] === "encounters" ? path.slice(2) : path;
  if (top !== "sides" || rest.length > 0) return null;
  return last === "win" ? { side, good: 1 } : COSTS.some((cost) => cost === last) ? { side, good: -1 } : null;
}

/** One for each variant's change in the figure at `path`. Whether a variant is the `same` takes all its figures to tell. */
export function verdictsOf(changes: (Figure | null)[], path: string[], onCost?: OnCost): Verdict[] {
  const view = viewOf(path, onCost);
  const [up, down] = view ? (["better", "worse"] as const) : (["higher", "lower"] as const);
  return holm(changes).map((p, index) => {
    const change = changes[index];
    if (!change || p === null) return { kind: "unknown", change, p };
    return { kind: p >= FALSE_ALARMS ? "unclear" : change.mean * (view?.good ?? 1) > 0 ? up : down, change, p };
  });
}
