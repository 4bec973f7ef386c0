// A fight that is nearly always won, or lost, shows a change in what it costs and not in its win rate.
import { figureIn } from "../stats/figures.js";
import type { Comparison, Result } from "../stats/result.js";

/** A side that wins at least this often, in every version of a fight, nearly always does. */
const NEARLY_ALWAYS = 0.95;

/** A lost day stops spending, so of two days the one that is lost more often can seem the cheaper. */
export function isCutShort(path: string[], one: Result, other: Result): boolean {
  const [top, side, key] = path;
  if (top !== "sides" || key !== "hpSpent" || ![one, other].every((day) => day.lastingSides?.includes(side)))
    return false;
  const [worse, better] = [one, other].map(({ sides }) => sides[side]).sort((a, b) => a.win.mean - b.win.mean);
  return worse.win.high < better.win.low && (worse.hpSpent?.mean ?? 0) < (better.hpSpent?.mean ?? 0);
}

/** The figure to take the place of this side's win rate in these results, if it needs one. */
export function costInstead(results: Result[], side: string): Comparison["figure"] | undefined {
  const winsAll = (name: string) =>
    results.every((result) => (figureIn(result, ["sides", name, "win"])?.mean ?? 0) >= NEARLY_ALWAYS);
  // The loser has spent everything in any case, so it is the winner's cost that can move.
  const winner = Object.keys(results[0]?.sides ?? {}).find(winsAll);
  if (winner === undefined) return undefined;
  const onCost = { side, because: winner === side ? ("won" as const) : ("lost" as const) };
  return { path: ["sides", winner, "hpSpent"], kind: "share", onCost };
}
