// A difference between two versions, in words.
import type { Figure, Kind, Verdict } from "../stats/result.js";

/** The far end of the interval, rounded up to two digits. */
export function boundText({ low, high }: Figure, kind: Kind): string {
  const bound = Math.max(-low, high) * (kind === "share" ? 100 : 1);
  const step = 10 ** (Math.floor(Math.log10(bound)) - 1);
  return `${Number((Math.ceil(bound / step) * step).toPrecision(2))}${kind === "share" ? " points" : ""}`;
}

export function verdictText({ kind: verdict, change }: Verdict, kind: Kind): string {
  if (!change) return "cannot be compared on this figure";
  const isExact = change.low === change.high;
  if (verdict === "same") return isExact ? "changes nothing" : "changed nothing in these combats";
  if (verdict !== "unclear") return verdict;
  return isExact ? "no change in this figure" : `any difference is under ${boundText(change, kind)}`;
}
