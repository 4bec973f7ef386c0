// What YAML reads without complaint, but as something that nobody meant.
import type { Advice } from "./syntax.js";

export function hasOpenBracket(text: string): boolean {
  return text.split("(").length > text.split(")").length;
}

export function commaInFormula(start: string): Advice {
  return {
    message: `Inside { } or [ ] a comma ends the value, so this formula stops at "${start}"`,
    fix: 'Put the whole formula in quotes, as in "max(str, dex)"',
  };
}

/** Much of the world writes twelve hundred as 1.200, and nobody ends a fraction that way. */
export const DOTTED_THOUSANDS = /^[1-9]\d{0,2}\.\d\d0$/;

export function dottedThousands(text: string): Advice {
  const [whole, fraction] = [text.replace(".", ""), Number(text)];
  return { message: `${text} could mean ${whole} or ${fraction}`, fix: "Write the one that you mean" };
}

export function strayWord(word: string, key: string | undefined, value: string | undefined): Advice {
  if (key === undefined || value === undefined) {
    return { message: `"${word}" has no value`, fix: `Write "${word}: VALUE", or use [ ] for a list` };
  }
  if (hasOpenBracket(value)) return commaInFormula(value);
  const message = `Inside { } a comma ends the value, so "${word}" is cut off from "${key}"`;
  if (/\d$/.test(value) && /^\d+$/.test(word)) {
    return { message, fix: "Write the number without a comma, and a fraction with a point" };
  }
  return { message, fix: `Write a list, ${key}: [${value}, ${word}], or put the whole value in quotes` };
}

/** Whether a key holds a name or a seed, in which `007` and `1e3` are not 7 and 1000. */
export const holdsText = (key: string): boolean =>
  /(^|\.)\s*(seed|name|rules|description|extends|use|summon|become|weapon|companion[ _-]?of|include|powers|traits|conditions|keywords)\s*$/i.test(
    key,
  ) && !/\b(params|stats|resources)\.[^.]*$/i.test(key);
