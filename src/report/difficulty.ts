// How hard a fight or a day is, as every report words it.
import type { Difficulty } from "../stats/difficulty.js";
import { plain } from "./escape.js";
import { wholeText } from "./numbers.js";
import { capitalised, the } from "./words.js";

const MOST_NAMED = 3;

export function budgetText({ name, amount, word, unrated = [] }: NonNullable<Difficulty["budget"]>): string {
  if (amount === undefined) {
    const others = unrated.length - MOST_NAMED;
    const names = unrated.slice(0, MOST_NAMED).map(plain).join(", ") + (others > 0 ? ` and ${others} more` : "");
    return `The system's budget cannot say: ${names} ${unrated.length === 1 ? "has" : "have"} no rating or level.`;
  }
  const size = `${plain(name)} ${Math.abs(amount) < 10 ? Number(amount.toFixed(1)) : wholeText(amount)}`;
  return word ? `By the system's budget it is ${plain(word)} (${size}).` : `The system's budget gives it ${size}.`;
}

/** `Hard for the heroes. By the system's budget it is medium (adjusted XP 450).` Empty where a result has none. */
export function difficultyText(difficulty: Difficulty | undefined): string {
  if (!difficulty) return "";
  const { side, word, budget } = difficulty;
  return `${capitalised(word)} for ${the(plain(side))}.${budget ? ` ${budgetText(budget)}` : ""}`;
}
