import colours from "picocolors";
import type { Figure } from "../stats/result.js";
import type { Solution } from "../stats/swept.js";
import { wideTable } from "./columns.js";
import { plain } from "./escape.js";
import { INTERVAL_NOTE, precisionWarnings } from "./headline.js";
import { changeText, countText, typedPercent, valueText } from "./numbers.js";
import { figureLabel, givenText } from "./words.js";

/** Reasons not to take the value as the whole answer. */
export function solutionWarnings({ partial, crossings, result }: Solution): string[] {
  if (partial) return ["PARTIAL RESULT: interrupted, so this is only the nearest value so far."];
  const places = crossings.map(({ from, to }) => `between ${givenText(from)} and ${givenText(to)}`).join(", ");
  return [
    ...(crossings.length > 1
      ? [`There are several crossings: ${places}. This is the first; narrow the range for another.`]
      : []),
    ...precisionWarnings(result.precision),
  ];
}

export function surenessText({ sure, within: { from, to }, estimate, target, value, unit }: Solution): string {
  const meets = estimate.low <= target && target <= estimate.high;
  const span = from !== null && to !== null && `between ${givenText(from)} and ${givenText(to)}`;
  if (sure) return `The target clearly lies ${span}: neither meets it exactly, and ${givenText(value)} is the nearer.`;
  const lead = meets
    ? `${givenText(value)} meets the target within the noise`
    : `Fresh ${unit}s did not confirm this value`;
  const bound = span ? `The target lies ${span}` : "No values were found clearly on both sides of it";
  return `${lead}. ${bound}; ${span ? `more ${unit}s may narrow that` : `try a wider range or more ${unit}s`}.`;
}

/** What the terminal and the page both say. */
export function solutionWords(solution: Solution) {
  const { path, value, figure, variant, difference, target, bracket, combats, unit, seed, points } = solution;
  const show = (estimate: Figure) =>
    difference ? changeText(estimate, figure.kind) : valueText(estimate, figure.kind);
  const whose =
    variant === undefined ? "" : difference ? `, ${plain(variant)} minus the baseline` : ` with ${plain(variant)}`;
  const label = figureLabel(figure.path) + whose;
  const wanted = figure.kind === "share" ? `${typedPercent(target)}${difference ? " points" : "%"}` : target;
  const goal = difference && target === 0 ? "the crossover" : `the target of ${wanted}`;
  const played = `${countText(points.length, "value")} tried; the answer is from ${countText(combats, bracket.length > 0 ? `fresh ${unit}` : unit)}`;
  const answer = `${plain(path)} = ${givenText(value)} comes nearest ${goal}`;
  return { answer, label, goal, show, run: `${played}, seed "${plain(seed)}". ${INTERVAL_NOTE}` };
}

export function solutionText(solution: Solution, { colour = false, width = 100 } = {}): string {
  const { path, bracket } = solution;
  const { bold, dim } = colours.createColors(colour);
  const { answer, label, show, run } = solutionWords(solution);
  const rows = bracket.map((trial) => [givenText(trial.value), show(trial.figure)]);
  const lines = [
    ...solutionWarnings(solution),
    bold(answer),
    `  ${label}: ${show(solution.estimate)}`,
    ...(bracket.length > 0 ? [surenessText(solution), "", ...wideTable([[plain(path), label], ...rows], width)] : []),
    "",
    dim(`${plain(solution.name)}: ${run}`),
  ];
  return `${lines.join("\n")}\n`;
}
