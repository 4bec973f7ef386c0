import { FormulaError } from "./errors.js";

/** A character of a name, for building patterns. */
export const LETTER = String.raw`[\p{L}\p{M}\p{N}_]`;

/** A pattern that matches only at the scanner's place, in any letter case. */
export const token = (source: string): RegExp => new RegExp(source, "iuy");

/** A whole word. */
export const keyword = (source: string): RegExp => token(`(?:${source})(?!${LETTER})`);

/** A place in a formula's text. */
export class Scanner {
  at = 0;
  /** With what a word processor substitutes put back, one character for one so that offsets hold. */
  readonly text: string;

  constructor(text: string) {
    this.text = text
      .replace(/[\u2010-\u2015\u2212\ufe63\uff0d]/g, "-")
      .replace(/[×·∗]/g, "*")
      .replace(/[÷⁄∕]/g, "/")
      .replace(/[\s\u200b\u2060]/g, " ");
  }

  /** Where the next thing starts. */
  get next(): number {
    let at = this.at;
    while (this.text[at] === " ") at++;
    return at;
  }

  /** Takes a match that follows with no space between. */
  attached(pattern: RegExp, from = this.at): RegExpExecArray | null {
    pattern.lastIndex = from;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  take(pattern: RegExp): RegExpExecArray | null {
    return this.attached(pattern, this.next);
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.next;
    return pattern.test(this.text);
  }

  fail(message: string, fix: string, offset = this.next): never {
    throw new FormulaError(offset, message, fix);
  }
}
