// The check that nothing printed has gone missing, whichever pattern read it.
import type { Block } from "./block.js";
import { ABILITY, STATE } from "./prose/words.js";

/** Something that a text prints, and the pattern of it in scenario data. */
type Fact = [printed: RegExp, written: (groups: string[]) => string];

const FACTS: Fact[] = [
  [/escape dc (\d+)/g, ([dc]) => `"escapeDc":${dc}\\b`],
  [new RegExp(`dc (\\d+) (${ABILITY}) sav`, "g"), ([dc, ability]) => `${ability.slice(0, 3)} vs ${dc}\\b`],
  [new RegExp(`(${ABILITY}) saving throw: dc (\\d+)`, "g"), ([ability, dc]) => `${ability.slice(0, 3)} vs ${dc}\\b`],
  [/\bdc (?:of )?(\d+)/g, ([dc]) => `(?:vs|>=) ${dc}\\b`],
  [/(?<![a-z\d])(\d*d\d+)\b(?! tests?\b)/g, ([dice]) => `(?<!\\d)${dice}(?!\\d)`],
  [/\b(\d+)(?: ?\[w\]|dw\b)/g, ([count]) => `(?<!\\d)${count}W`],
];
/** The rules' own words for an ally who is not incapacitated. */
const ABLE = /\bable ally\b|"traits":\["pack-tactics"/;
const CONDITIONS = new RegExp(`\\b(?:${STATE}|exhaustion)\\b`, "g");

/**
 * The sentences that print a DC, a die or a condition which the result lacks. They are in `plain` spelling.
 * A DC or die that is printed twice must be there twice.
 */
export function unaccounted(sentences: string[], result: unknown): number[] {
  const written = JSON.stringify(result).replace(ABLE, "$& incapacitated");
  const claimed = new Map<string, number>();
  const claim = (pattern: string): boolean => {
    const count = (claimed.get(pattern) ?? 0) + 1;
    claimed.set(pattern, count);
    return count <= (written.match(new RegExp(pattern, "g"))?.length ?? 0);
  };
  return [...sentences.keys()].filter((index) => {
    let rest = sentences[index];
    let isWhole = (rest.match(CONDITIONS) ?? []).every((name) => new RegExp(`\\b${name}\\b`).test(written));
    for (const [printed, pattern] of FACTS) {
      for (const match of rest.matchAll(printed)) isWhole &&= claim(pattern(match.slice(1)));
      rest = rest.replace(printed, "");
    }
    return !isWhole;
  });
}

const ROLLS = /\bdc \d+|\d+d\d+/g;
const rollsIn = (text: string): string[] => text.toLowerCase().match(ROLLS) ?? [];

/** A line whose DC or dice reached no part of its block is kept, wherever the layout hid it. */
export function keepStrayLines(block: Block, lines: string[]): void {
  const kept = new Set(rollsIn(JSON.stringify(block).replaceAll("\\n", " ")));
  for (const line of lines) if (!rollsIn(line).every((roll) => kept.has(roll))) block.unmodelled.push(line);
}
