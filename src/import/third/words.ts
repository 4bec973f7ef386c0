// The words and notations that every part of a 3e block shares. Patterns are for text in `plain` spelling.
import { plain as plainSentence } from "../prose/sentences.js";

export const DICE = "\\d{1,3}d\\d{1,3}(?: ?[+-] ?\\d{1,3}(?![\\dd]))?";
export const AMOUNT = `(?:${DICE}|\\d{1,3}(?![\\dd]))`;
export const ENERGY = "acid|cold|electricity|electrical|lightning|fire|sonic|force|negative energy|positive energy";
export const DAMAGE_TYPE = `${ENERGY}|bludgeoning|crushing|piercing|slashing|nonlethal|subdual`;
export const ABILITY = "str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?";
export const ALIGNMENTS = ["good", "evil", "lawful", "chaotic"];
export const SIZES = ["fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"];
export const SIZE = SIZES.join("|");
const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
export const COUNT = `(?:\\d{1,2}|once|twice|both|${NUMBERS.join("|")})`;

const TYPE_NAMES = new Map([
  ["electrical", "electricity"],
  ["lightning", "electricity"],
  ["crushing", "bludgeoning"],
  ["nonlethal", "subdual"],
]);

/** A symbol font leaves its × as a private character. */
export const plain = (text: string): string => plainSentence(text).replace(/[×\uf0b4\uf0d7]/g, "x");
export const compact = (dice: string): string => dice.replaceAll(" ", "");
export const signed = (bonus: number): string => (bonus < 0 ? String(bonus) : `+${bonus}`);
export const damageType = (word: string): string => TYPE_NAMES.get(word) ?? word.replace(" energy", "");
export const saveNamed = (word: string): string => ({ f: "fortitude", r: "reflex" })[word[0]] ?? "will";

export function countOf(word: string): number {
  return word === "once" ? 1 : /twice|both/.test(word) ? 2 : NUMBERS.indexOf(word) + 1 || Number(word);
}

export function numberIn(text: string, pattern: RegExp): number | undefined {
  const found = pattern.exec(text)?.[1];
  return found === undefined ? undefined : Number(found.replace(/[ ,]/g, ""));
}

/** The text with all that stands in brackets blanked out, at its own length. */
export function masked(text: string): string {
  let depth = 0;
  return text.replace(/./gs, (mark) => {
    if ("([".includes(mark)) depth++;
    const shown = depth > 0 ? "\0" : mark;
    if (")]".includes(mark) && depth > 0) depth--;
    return shown;
  });
}

export const unbracketed = (text: string): string => masked(text).replace(/ ?\0+/g, "").trim();

/** Cuts at each mark that stands outside brackets. The pattern must be global. */
export function partsOf(text: string, mark: RegExp): string[] {
  const parts: string[] = [];
  let from = 0;
  for (const { 0: found, index } of masked(text).matchAll(mark)) {
    parts.push(text.slice(from, index));
    from = index + found.length;
  }
  return [...parts, text.slice(from)].map((part) => part.trim()).filter((part) => /[\p{L}\d]/u.test(part));
}

export function singular(name: string): string {
  return name
    .replace(/hooves$/, "hoof")
    .replace(/(?<=ch|sh|ss)es$/, "")
    .replace(/(?<![su])s$/, "");
}
