import { cellsOf } from "./cells.js";

/** Broken in two, a command could not be pasted. */
const COMMAND = /^ +critlab /;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour's code starts with an escape
const COLOURS = /\u001b\[\d+m/g;
const HANG = 2;

/** Breaks the lines that are too long between words, and indents what runs on. Colours carry over. */
export async function wrapped(text: string, width: number): Promise<string> {
  const lines = text.split("\n");
  const fits = (line: string) => cellsOf(line.replace(COLOURS, "")) <= width || COMMAND.test(line);
  if (lines.every(fits)) return text;
  // It is slow to load, and most texts are laid out to fit.
  const { default: wrapAnsi } = await import("wrap-ansi");
  const wrap = (line: string) => {
    const indent = Math.min(line.search(/[^ ]|$/), Math.floor(width / 4));
    const pieces = wrapAnsi(line.trimStart(), width - indent - HANG, { hard: true }).split("\n");
    return pieces.map((piece, index) => " ".repeat(indent + (index > 0 ? HANG : 0)) + piece).join("\n");
  };
  return lines.map((line) => (fits(line) ? line : wrap(line))).join("\n");
}
