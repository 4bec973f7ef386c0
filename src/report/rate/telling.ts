// What the three kinds of rating have in common.
import type { PeerBand, RatedFight } from "../../stats/rating.js";
import type { Figure } from "../../stats/result.js";
import { plain } from "../escape.js";
import { changeText } from "../numbers.js";
import type { TextTable } from "../tables.js";
import { listText } from "../words.js";

/** A rating in words, for the terminal and the page alike. */
export interface Telling {
  /** The answer, and then the few sentences that complete it. */
  headline: string[];
  tables: TextTable[];
  /** What its figures mean. */
  meanings: string[];
  /** The rows of its CSV, all with the same keys. */
  records: object[];
}

/** `+21%` for 0.21. */
export function gainText(gain: number): string {
  const percent = Math.round(100 * gain);
  return `${percent > 0 ? "+" : ""}${percent}%`;
}

/** `+21% ±6` */
export const worthText = (gain: Figure): string => changeText(gain, "share").replace(" ", "% ");

export const bandText = ({ low, high }: PeerBand, text: (value: number) => string): string =>
  [...new Set([text(low), text(high)])].join(" to ");

/** `worth`, `worthLow` and `worthHigh`, for a CSV. */
export const figureCells = (name: string, figure?: Partial<Figure> | null) => ({
  [name]: figure?.mean,
  [`${name}Low`]: figure?.low,
  [`${name}High`]: figure?.high,
});

/** `level 3`, or `levels 1–4, 7 and 9`. */
export function levelsText(levels: number[]): string {
  const starts = levels.filter((level) => !levels.includes(level - 1));
  const ends = levels.filter((level) => !levels.includes(level + 1));
  const runs = starts.map((start, at) => [...new Set([start, ends[at]])].join("–"));
  return `level${levels.length === 1 ? "" : "s"} ${listText(runs, Infinity)}`;
}

export const sideText = (side: Record<string, number>): string =>
  Object.entries(side)
    .map(([name, count]) => plain(name) + (count === 1 ? "" : ` ×${count}`))
    .join(", ");

export const fightsTable = (fights: RatedFight[]): TextTable => ({
  head: ["Fight", "Level", "Monsters", "Heroes"],
  rows: fights.map(({ name, level, monsters, heroes }) => [
    plain(name),
    `${level}`,
    sideText(monsters),
    sideText(heroes),
  ]),
});
