import type { Gaps } from "../stats/about.js";
import { plain } from "./escape.js";
import { countText } from "./numbers.js";

const MOST_LISTED = 10;
const MOST_LETTERS = 100;

const whose = (names: string[]) =>
  names.length > MOST_LISTED ? countText(names.length, "creature") : names.join(", ");

const listed = (texts: string[]) => [
  ...texts.slice(0, MOST_LISTED).map((text) => `  ${text}`),
  ...(texts.length > MOST_LISTED ? [`  and ${texts.length - MOST_LISTED} more, which --json lists.`] : []),
];

/** A line for each assumption, since many creatures of a file tend to lack the same number. */
export function assumedLines(assumed: Gaps["assumed"]): string[] {
  const byText = new Map<string, Set<string>>();
  for (const { creature, texts } of assumed)
    for (const text of texts) byText.set(text, (byText.get(text) ?? new Set<string>()).add(creature));
  return [...byText].map(([text, names]) => `${whose([...names])}: ${text}`);
}

function featureLines(notModelled: Gaps["notModelled"]): string[] {
  const all = [...new Set(notModelled.flatMap(({ creature, texts }) => texts.map((text) => `${creature}: ${text}`)))];
  if (all.length === 0) return [];
  const names = [...new Set(notModelled.map(({ creature }) => creature))];
  return [
    `Not modelled: this result leaves out ${countText(all.length, "unmodelled feature")} of ${whose(names)}.`,
    ...listed(all.map((text) => (text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS)}…` : text))),
  ];
}

/** What a result leaves out of its creatures, and what it assumes of them; empty where that is nothing. */
export function unmodelledText({ notModelled = [], assumed = [] }: Partial<Gaps>): string {
  const lines = [
    ...featureLines(notModelled),
    ...(assumed.length > 0 ? ["Assumed, until the file says otherwise:", ...listed(assumedLines(assumed))] : []),
  ];
  return lines.map((line) => `${plain(line)}\n`).join("");
}
