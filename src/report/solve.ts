import colours from "picocolors";
import type { Figure } from "../stats/result.js";
import type { Solution } from "../stats/swept.js";
import { solutionHeadline, targetText } from "./answers/solve.js";
import { wideTable } from "./columns.js";
import { plain } from "./escape.js";
import { INTERVAL_NOTE, precisionWarnings } from "./headline.js";
import { changeText, countText, valueText } from "./numbers.js";
import { figureLabel, givenText, pathLabel } from "./words.js";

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

const isCrossover = ({ difference, target }: Solution) => difference && target === 0;

export function surenessText(solution: Solution): string {
  const { sure, within, estimate, target, value, unit } = solution;
  const { from, to } = within;
  const goal = isCrossover(solution) ? "crossover" : "target";
  const meets = estimate.low <= target && target <= estimate.high;
  const span = from !== null && to !== null && `between ${givenText(from)} and ${givenText(to)}`;
  if (sure) return `The ${goal} clearly lies ${span}: neither meets it exactly, and ${givenText(value)} is the nearer.`;
  const lead = meets
    ? `${givenText(value)} meets the ${goal} within the noise`
    : `Fresh ${unit}s did not confirm this value`;
  const bound = span ? `The ${goal} lies ${span}` : "No values were found clearly on both sides of it";
  return `${lead}. ${bound}; ${span ? `more ${unit}s may narrow that` : `try a wider range or more ${unit}s`}.`;
}

/** What the terminal and the page both say. */
export function solutionWords(solution: Solution) {
  const { figure, variant, difference, bracket, combats, unit, seed, points } = solution;
  const show = (estimate: Figure) =>
    difference ? changeText(estimate, figure.kind) : valueText(estimate, figure.kind);
  const whose =
    variant === undefined ? "" : difference ? `, ${plain(variant)} minus the baseline` : ` with ${plain(variant)}`;
  const label = figureLabel(figure.path) + whose;
  const goal = isCrossover(solution) ? "the crossover" : `the target of ${targetText(solution)}`;
  const played = `${countText(points.length, "value")} tried; the answer is from ${countText(combats, bracket.length > 0 ? `fresh ${unit}` : unit)}`;
  return { label, goal, show, run: `${played}, seed "${plain(seed)}". ${INTERVAL_NOTE}` };
}

export function solutionText(solution: Solution, { colour = false, width = 100 } = {}): string {
  const { path, bracket } = solution;
  const { bold, dim } = colours.createColors(colour);
  const { label, show, run } = solutionWords(solution);
  const [answer, ...lead] = solutionHeadline(solution);
  const rows = bracket.map((trial) => [givenText(trial.value), show(trial.figure)]);
  const lines = [
    ...solutionWarnings(solution),
    bold(answer),
    ...lead,
    ...(bracket.length > 0
      ? [surenessText(solution), "", ...wideTable([[pathLabel(path), label], ...rows], width)]
      : []),
    "",
    dim(`${plain(solution.name)}: ${run}`),
  ];
  return `${lines.join("\n")}\n`;
}
