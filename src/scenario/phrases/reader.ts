import type { Formula, Name } from "../../dice/formula.js";
import { parseLeadingFormula } from "../../dice/parse.js";
import { Scanner } from "../../dice/scanner.js";
import { MAX_TEXT } from "../limits.js";
import { nearest } from "../problem.js";

export type Written = Formula<Name>;
export type IsName = (word: string) => boolean;

/** Meanings, each with the ways to say it, separated by `|`. */
export type Wordings<T> = readonly (readonly [meaning: T, wordings: string])[];

const WORD = /[a-z_\u00c0-\uffff][\w\u00c0-\uffff]*(?:[-'][\w\u00c0-\uffff]+)*/y;
const WORD_CHARACTER = /[\w\u00c0-\uffff]/;
const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/** One character for one, so that offsets hold. */
const tidy = (text: string): string =>
  text
    .replace(/[‘’′]/g, "'")
    .replace(/["“”„«»]/g, " ")
    .replace(/^(\s*)'(.*)'(\s*)$/s, "$1 $2 $3")
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** A place in a phrase. It compares plain strings, since every pattern would cost start-up time to compile. */
export class Reader extends Scanner {
  /** The wordings that were tried at the farthest place, from which an error makes its guess. */
  private tried: string[] = [];
  private farthest = 0;

  constructor(
    text: string | number,
    /** What the phrase is, such as "range", and the fix when nothing better is known. */
    private readonly noun: string,
    private readonly help: string,
    private readonly isName?: IsName,
  ) {
    super(tidy(String(text).slice(0, MAX_TEXT + 1)));
    if (this.text.length > MAX_TEXT)
      this.fail(`This ${noun} is longer than ${MAX_TEXT.toLocaleString("en")} characters`, "Shorten it.", 0);
  }

  get done(): boolean {
    return this.next === this.text.length;
  }

  /** Takes the longest of these wordings that comes next. A hyphen may stand for a space. */
  skip(wordings: string): boolean {
    return this.oneOf([[true, wordings]]) ?? false;
  }

  oneOf<T>(choices: Wordings<T>): T | null {
    const start = this.next;
    if (start > this.farthest) [this.farthest, this.tried] = [start, []];
    let found: T | null = null;
    for (const [meaning, wordings] of choices) {
      for (const wording of wordings.split("|")) {
        if (start === this.farthest) this.tried.push(wording);
        const end = this.endOf(wording, start);
        if (end > this.at) [found, this.at] = [meaning, end];
      }
    }
    return found;
  }

  /** Whether one of these wordings comes next, without taking it. */
  before(wordings: string): boolean {
    return wordings.split("|").some((wording) => this.endOf(wording, this.next) >= 0);
  }

  /** Runs `read`, and goes back if it finds nothing. */
  attempt<T>(read: () => T | null): T | null {
    const start = this.at;
    const found = read();
    if (found === null) this.at = start;
    return found;
  }

  whole(): number | null {
    const digits = this.take(/\d+/y);
    return digits ? Number(digits[0]) : this.oneOf(NUMBER_WORDS.map((word, index) => [index + 1, word]));
  }

  /** A name of one or more words, up to any of the wordings in `stops`. */
  name(stops: string): string | null {
    const words: string[] = [];
    while (this.sees(WORD) && (this.sees(/[a-z]+-\w/y) || !this.before(stops))) words.push(this.take(WORD)?.[0] ?? "");
    return words.length > 0 ? words.join(" ").toLowerCase() : null;
  }

  /** The first place from here on, outside parentheses, where a sticky pattern matches; else the end. */
  find(pattern: RegExp): number {
    let depth = 0;
    for (let at = this.at; at < this.text.length; at++) {
      pattern.lastIndex = at;
      if (depth === 0 && pattern.test(this.text)) return at;
      if (this.text[at] === "(") depth++;
      if (this.text[at] === ")") depth--;
    }
    return this.text.length;
  }

  /** As much as is a formula, up to `end`. In a phrase, `and` and `or` join words and never tests. */
  formula(end = this.text.length): Written {
    const start = this.next;
    const stop = Math.min(end, this.find(/ (?:and|or)(?: |$)/y));
    if (start >= stop) this.unexpected();
    const source = " ".repeat(start) + this.text.slice(start, stop).trimEnd();
    const { formula, rest } = parseLeadingFormula(source, this.isName);
    this.at = source.length - rest.length;
    return formula;
  }

  /** Returns `result` if nothing is left over but a full stop. */
  end<T>(result: T): T {
    this.take(/\. *$/y);
    return this.done ? result : this.unexpected();
  }

  need<T>(found: T | null): T {
    return found ?? this.unexpected();
  }

  unexpected(): never {
    const rest = this.text.slice(this.next).trim().split(/ +/);
    if (rest[0] === "") this.fail(`This ${this.noun} ${this.text.trim() ? "ends too soon" : "is empty"}`, this.help);
    const tried = this.next === this.farthest ? this.tried.filter((wording) => wording.length > 2) : [];
    let guess: string | undefined;
    for (let count = Math.min(rest.length, 6); count > 0; count--)
      guess ??= nearest(rest.slice(0, count).join(" "), tried);
    const fix = guess === undefined ? this.help : `Did you mean "${guess}"? ${this.help}`;
    this.fail(`Unexpected \`${rest.join(" ").slice(0, 40)}\` in this ${this.noun}`, fix);
  }

  /** Where a wording that starts at `start` ends, or -1 if it is not there. */
  private endOf(wording: string, start: number): number {
    let at = start;
    for (const character of wording) {
      if (character !== " ") {
        if (this.text[at++] !== character) return -1;
        continue;
      }
      const gap = at;
      while (this.text[at] === " " || this.text[at] === "-") at++;
      if (at === gap) return -1;
    }
    const joined = WORD_CHARACTER.test(this.text[at - 1]) && WORD_CHARACTER.test(this.text[at] ?? "");
    return joined && !/\d/.test(this.text[at]) ? -1 : at;
  }
}
