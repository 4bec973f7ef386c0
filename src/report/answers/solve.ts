// The value that was found, and what the figure does there.
import type { Solution, Trial } from "../../stats/swept.js";
import { plain } from "../escape.js";
import { changeWords, typedPercent, valueText } from "../numbers.js";
import { capitalised, figureName, settingText, whereText } from "../words.js";
import { sizeText } from "./claims.js";

export const targetText = ({ figure, target, difference }: Solution): string =>
  figure.kind === "share" ? `${typedPercent(target)}${difference ? " points" : "%"}` : `${target}`;

export function solutionHeadline(solution: Solution): string[] {
  const { path, value, figure, variant, difference, target, estimate, sure, bracket } = solution;
  const name = figureName(figure.path);
  const subject = (text: string) => (variant === undefined ? capitalised(text) : `With ${plain(variant)}, ${text}`);
  const at = (given: unknown) => whereText({ [path]: given });
  if (!difference)
    return [
      `${subject(name)} comes nearest ${targetText(solution)} ${at(value)}, where it is ${valueText(estimate, figure.kind)}.`,
    ];
  const change = changeWords(estimate, figure.kind);
  if (target !== 0)
    return [
      `${subject(`the change in ${name}`)} comes nearest ${targetText(solution)} ${at(value)}, where it is ${change}.`,
    ];
  if (!sure || bracket.length < 2)
    return [`${subject(name)} comes nearest the baseline's ${at(value)}, where they differ by ${change}.`];

  const [before, after] = bracket.toSorted((a, b) => Number(a.value) - Number(b.value) || 0);
  const isNext = Number.isInteger(before.value) && after.value === Number(before.value) + 1;
  const where = isNext ? at(after.value) : `between ${settingText(path, [before.value, after.value])}`;
  const gap = (trial: Trial) =>
    `${sizeText(trial.figure, figure.kind)} ${trial.figure.mean > 0 ? "higher" : "lower"} ${at(trial.value)}`;
  return [
    `${subject(name)} ${after.figure.mean > 0 ? "overtakes" : "falls below"} the baseline's ${where}.`,
    `It is ${gap(before)}, and ${gap(after)}.`,
  ];
}
