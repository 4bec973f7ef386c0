// Printed amounts, damage and distances, as a scenario writes them.
import type { Average } from "./draft.js";
import { AMOUNT, COUNT, countOf, TYPES, whole } from "./words.js";

type Noting = { averages: Average[] };

/** The formula of words that match `AMOUNT`. The average of `7 (1d8 + 3)` is noted, to be checked against the dice. */
export function formulaOf(words: string, { averages }: Noting): string {
  const [printed, dice] = words.split("(");
  const formula = (dice?.replace(")", "") ?? printed)
    .replace(/ ?\[w\]|dw/g, "W")
    .replace(/your /g, "")
    .replace("ability modifier", "ability")
    .replace(/([a-z]{3})[a-z]+ or ([a-z]{3})[a-z]+ modifier/g, "max($1, $2)")
    .replace(/([a-z]{3})[a-z]+ modifier/g, "$1")
    .replace(/twice /g, "2 * ")
    .replaceAll("×", "*")
    .replace(/half (max\([^()]*\)|[a-z]+)/g, "floor($1 / 2)")
    .replace(/(\d) ?([+-]) ?(?=\d)/g, "$1$2");
  if (dice) averages.push({ formula, printed: Number(printed) });
  return formula;
}

export function amountOf(words: string, noting: Noting): string | number {
  return /^\d+$/.test(words) ? Number(words) : formulaOf(words, noting);
}

const BLOW = new RegExp(`^(${AMOUNT})(?: extra| additional)?( ${TYPES})?`);

/** `1d8+3 fire`, from words that match `DAMAGE`. */
export function damageOf(words: string, noting: Noting): string {
  const [, amount = "", type = ""] = BLOW.exec(words) ?? [];
  return formulaOf(amount, noting) + type;
}

/** The type of what `damageOf` gave, with the space before it. */
export const typeOf = (damage: unknown): string => TYPED.exec(String(damage))?.[0] ?? "";
const TYPED = new RegExp(` ${TYPES}$`);

/** From words that match `DISTANCE`. */
export function distanceOf(words: string, noting: Noting): string | number {
  const bare = words.replace(/^(?:up to )?(?:(?:a number of )?squares (?:equal|up) to )?| (?:square|space)s?$/g, "");
  const [pace, times = "", more = ""] = /^(half|twice)?.*speed(.*)/.exec(bare) ?? [];
  if (pace) return `speed${{ half: " / 2", twice: " * 2" }[times] ?? ""}${more.replace(/ ?([+-]) ?/, " $1 ")}`;
  if (whole(COUNT).test(bare)) return countOf(bare);
  return bare.endsWith(" ft") ? bare : amountOf(bare, noting);
}
