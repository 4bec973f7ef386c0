// What every form of report says first.
import type { Figures, Result } from "../stats/result.js";
import { plain } from "./escape.js";
import { amountText, countText, percentText, shareText } from "./numbers.js";
import { type OutcomeRow, outcomeRows } from "./rows.js";

export const INTERVAL_NOTE = "± and (low–high) are 95% intervals.";

export function likeliestFirst(result: Figures): OutcomeRow[] {
  return outcomeRows(result).sort((a, b) => b.share.mean - a.share.mean);
}

export function answerText(result: Figures): string {
  const [{ label, share }] = likeliestFirst(result);
  return `${label}: ${shareText(share)}`;
}

export function lengthText(result: Figures): string {
  return `Rounds per fight: ${amountText(result.rounds)}`;
}

export function runText(result: Result): string {
  return `${countText(result.combats, "combat")}, seed "${plain(result.seed)}"`;
}

/** Ways in which the run is less than what was asked for. */
export function warnings({ partial, precision, combats }: Result): string[] {
  const found = partial ? [`PARTIAL RESULT: interrupted after ${countText(combats, "combat")}.`] : [];
  if (precision && !precision.reached)
    found.push(`The precision of ±${percentText(precision.target)} was not reached.`);
  return found;
}
