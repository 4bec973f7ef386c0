// What every form of report says first.
import type { Figures, Result, RunFigures } from "../stats/result.js";
import { plain } from "./escape.js";
import { amountText, countText, percentText, shareText } from "./numbers.js";
import { type OutcomeRow, outcomeRows, unitOf } from "./rows.js";

export const INTERVAL_NOTE = "± and (low–high) are 95% intervals.";

/** In a day, what the figures of creatures and powers are counted over. */
export function spanNotes({ lastingSides }: RunFigures): string[] {
  return lastingSides
    ? [`Figures are per day for ${lastingSides.map(plain).join(" and ")}, and per fight for the rest.`]
    : [];
}

export function likeliestFirst(result: Figures): OutcomeRow[] {
  return outcomeRows(result).sort((a, b) => b.share.mean - a.share.mean);
}

export function answerText(result: Figures): string {
  const [{ label, share }] = likeliestFirst(result);
  return `${label}: ${shareText(share)}`;
}

export function lengthText(result: RunFigures): string {
  return `Rounds per ${result.encounters ? "day" : "fight"}: ${amountText(result.rounds)}`;
}

export function runText(result: Result): string {
  return `${countText(result.combats, unitOf(result))}, seed "${plain(result.seed)}"`;
}

/** Ways in which the run is less than what was asked for. */
export function warnings(result: Result): string[] {
  const { partial, precision, combats } = result;
  const cut = partial ? [`PARTIAL RESULT: interrupted after ${countText(combats, unitOf(result))}.`] : [];
  return [...cut, ...precisionWarnings(precision)];
}

export function precisionWarnings(precision: Result["precision"], where = ""): string[] {
  return precision?.reached === false
    ? [`The precision of ±${percentText(precision.target)} was not reached${where}.`]
    : [];
}
