// The verdicts that turn round when enemies spread their attacks, in words.
import type { Figure, Kind, SpreadOut } from "../stats/result.js";
import { changeWords } from "./numbers.js";

const MOST_NAMED = 6;

export function reversalLines(
  findings: { name: string; change: Figure | null; spreadOut?: SpreadOut }[],
  kind: Kind,
): string[] {
  const lines = findings.flatMap(({ name, change, spreadOut }) =>
    spreadOut?.reverses
      ? `The verdict on ${name} reverses if enemies spread their attacks: ${changeWords(spreadOut.change, kind)}, not ${changeWords(change, kind)}.`
      : [],
  );
  const more = lines.length - MOST_NAMED;
  return more > 0 ? [...lines.slice(0, MOST_NAMED), `So do ${more} more, which --json lists.`] : lines;
}
