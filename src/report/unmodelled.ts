import type { About } from "../stats/about.js";
import { plain } from "./escape.js";
import { countText } from "./numbers.js";

const MOST_LISTED = 10;
const MOST_LETTERS = 100;

/** What a result leaves out of its creatures; empty where that is nothing. */
export function unmodelledText(notModelled: About["notModelled"]): string {
  const all = [...new Set(notModelled.flatMap(({ creature, texts }) => texts.map((text) => `${creature}: ${text}`)))];
  if (all.length === 0) return "";
  const names = [...new Set(notModelled.map(({ creature }) => creature))];
  const whose = names.length > MOST_LISTED ? countText(names.length, "creature") : names.join(", ");
  const lines = [
    `Not modelled: this result leaves out ${countText(all.length, "unmodelled feature")} of ${whose}.`,
    ...all
      .slice(0, MOST_LISTED)
      .map((text) => `  ${text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS)}…` : text}`),
    ...(all.length > MOST_LISTED ? [`  and ${all.length - MOST_LISTED} more, which --json lists.`] : []),
  ];
  return `${lines.map(plain).join("\n")}\n`;
}
