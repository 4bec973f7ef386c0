import type { Imported } from "../stats/imported.js";
import { plain } from "./escape.js";
import { countText } from "./numbers.js";

const MOST_NAMED = 12;
const LONGEST = 240;

export const skippedLines = (file: string, skipped: Imported["skipped"]): string[] =>
  skipped.map(({ name, line, reason }) => `${file}${line > 0 ? `:${line}` : ""}: Skipped ${name}: ${reason}`);

/** What came of an import, and all that did not. */
export function importSummary({ file, from, rules, section, items, skipped, notes }: Imported): string {
  const noun = section.slice(0, -1);
  const gaps = items.filter(({ unmodelled }) => unmodelled.length > 0);
  const texts = gaps.flatMap(({ key, unmodelled }) => unmodelled.map((text) => `  ${key}: ${text}`));
  const lines = [
    `Imported ${countText(items.length, noun)} for ${rules}, from the format ${from}${skipped.length > 0 ? `; skipped ${skipped.length}` : ""}.`,
    ...notes,
    ...skippedLines(file, skipped),
    ...items.flatMap(({ name, line, averages }) =>
      averages
        .filter(({ agrees }) => !agrees)
        .map(
          ({ formula, printed, mean }) =>
            `${file}:${line}: ${name} prints ${printed} for ${formula}, whose average is ${Number(mean.toFixed(2))}. The dice are used.`,
        ),
    ),
    ...(gaps.length > 0
      ? [
          `Not modelled, and kept under "unmodelled": ${countText(texts.length, "feature")} of ${countText(gaps.length, noun)}.`,
        ]
      : []),
    ...texts.slice(0, MOST_NAMED).map((text) => (text.length > LONGEST ? `${text.slice(0, LONGEST - 1)}…` : text)),
    ...(texts.length > MOST_NAMED ? [`  and ${texts.length - MOST_NAMED} more.`] : []),
  ];
  return `${lines.map(plain).join("\n")}\n`;
}
