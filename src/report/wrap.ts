import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

/** Broken in two, a command could not be pasted. */
const COMMAND = /^ +critlab /;
const HANG = 2;

/** Breaks the lines that are too long between words, and indents what runs on. Colours carry over. */
export function wrapped(text: string, width: number): string {
  const wrap = (line: string) => {
    if (stringWidth(line) <= width || COMMAND.test(line)) return line;
    const indent = Math.min(line.search(/[^ ]|$/), Math.floor(width / 4));
    const pieces = wrapAnsi(line.trimStart(), width - indent - HANG, { hard: true }).split("\n");
    return pieces.map((piece, index) => " ".repeat(indent + (index > 0 ? HANG : 0)) + piece).join("\n");
  };
  return text.split("\n").map(wrap).join("\n");
}
