// How much of a terminal's line a text takes.
import stringWidth from "string-width";

/** Letters and signs that each take one cell. */
const NARROW = /^[ -~\u00a1-\u00a8\u00af-\u02ff–…→▁-█]*$/;

// The library's pattern for emoji takes longer to compile than a summary takes to write.
export const cellsOf = (text: string): number => (NARROW.test(text) ? text.length : stringWidth(text));

export const padded = (text: string, cells: number): string => text + " ".repeat(Math.max(0, cells - cellsOf(text)));

/** One line without colours, cut to `cells`. */
export function clip(text: string, cells: number): string {
  if (cellsOf(text) <= cells) return text;
  let kept = "";
  for (const letter of text) {
    if (cellsOf(kept + letter) >= cells) break;
    kept += letter;
  }
  return `${kept}…`;
}

/** A sentence without colours, broken between words. What runs on is indented, and a word too long for a line is cut. */
export function inLines(text: string, cells: number): string[] {
  const [first, ...words] = text.split(" ");
  const lines = [first];
  for (const word of words) {
    if (cellsOf(`${lines.at(-1)} ${word}`) <= cells) lines[lines.length - 1] += ` ${word}`;
    else lines.push(`  ${word}`);
  }
  return lines.map((line) => clip(line, cells));
}
