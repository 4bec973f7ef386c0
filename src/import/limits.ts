// Passing any of these is a quick error that names the limit.
import { MAX_FILE_BYTES } from "../scenario/limits.js";
import { InputError } from "../scenario/problem.js";
import type { Block } from "./block.js";

const MOST_BLOCKS = 10_000;
const MOST_ENTRIES = 200;
const MOST_LINES = 100_000;
const MOST_IN_LINE = 100_000;

function refuse(file: string, what: string, line = 0): never {
  throw new InputError([{ place: { file, line, column: 1 }, message: `${what}, which is the limit`, fix: "Split it" }]);
}

/** JSON may well be one line, or very many. */
export function checkLength(text: string, file: string, isJson: boolean): void {
  if (text.length > MAX_FILE_BYTES) refuse(file, `This is larger than ${MAX_FILE_BYTES / 1e6} MB`);
  if (isJson) return;
  const lines = text.split("\n", MOST_LINES + 1);
  if (lines.length > MOST_LINES) refuse(file, `This has more than ${MOST_LINES.toLocaleString("en-US")} lines`);
  const long = lines.findIndex((line) => line.length > MOST_IN_LINE);
  if (long >= 0) refuse(file, `This line has more than ${MOST_IN_LINE.toLocaleString("en-US")} characters`, long + 1);
}

export function checkBlocks(count: number, file: string): void {
  if (count > MOST_BLOCKS) refuse(file, `This has more than ${MOST_BLOCKS.toLocaleString("en-US")} blocks`);
}

export function checkEntries(blocks: Block[], file: string): void {
  const long = blocks.find(({ entries }) => entries.length > MOST_ENTRIES);
  if (long) refuse(file, `This block has more than ${MOST_ENTRIES} traits and actions`, long.line);
}
