// How a figure reads on an axis, and labels that fit.
import type { Kind } from "../../stats/result.js";
import { capitalised, figureNoun } from "../words.js";
import { linesOf } from "./bands.js";

export interface Measure {
  /** Our own words: users' names belong in the chart's title. */
  title: string;
  kind: Kind;
  /** A difference, which is read against 0. */
  isChange?: boolean;
}

export const changeMeasure = (kind: Kind): Measure => ({
  title: kind === "share" ? "Change, in percentage points" : "Change",
  kind,
  isChange: true,
});

/** The measure of a study's figure, or of a change in it. */
export function figureMeasure({ path, kind }: { path: string[]; kind: Kind }, isChange = false): Measure {
  const noun = path.at(-1) === "left" ? "amount left" : figureNoun(path);
  if (!isChange) return { title: capitalised(noun), kind };
  return kind === "share" ? changeMeasure(kind) : { title: `Change in ${noun}`, kind, isChange };
}

export function measureAxis({ title, kind, isChange }: Measure) {
  const value = kind === "share" && isChange ? "datum.value * 100" : "datum.value";
  const format = isChange ? "+,.6~r" : kind === "share" ? ".6~p" : ",.6~r";
  return { title, tickCount: 5, labelExpr: `datum.value == 0 ? '0' : format(${value}, '${format}')` };
}

/** Shortened in the middle, or numbered where that would make two alike. */
export function shortLabels(labels: string[], most: number): string[] {
  const short = labels.map((label) => {
    // Vega keeps the labels of an axis or legend in a plain object, and fails on `constructor` and its like.
    if (label in Object.prototype) return `${label} `;
    const letters = [...label];
    const half = Math.floor(most / 2);
    return letters.length <= most ? label : `${letters.slice(0, half).join("")}…${letters.slice(1 - half).join("")}`;
  });
  return new Set(short).size === short.length ? short : short.map((label, index) => `${index + 1}. ${label}`);
}

/** A user's path as the title of an axis. Paths often differ only in the middle, so it is wrapped before it is cut. */
export const titleLines = (path: string, columns?: number): string[] => linesOf(shortLabels([path], 120)[0], columns);

/** At most `most` of them, evenly spread, the first and last among them. */
export function spread<Item>(items: Item[], most: number): Item[] {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, index) => items[Math.round((index * (items.length - 1)) / (most - 1))]);
}
