import stringWidth from "string-width";
import { clip, GAP } from "./columns.js";

/** The first column is cut no shorter than this. */
const LEAST_NAME = 16;

/** A table that loses no column: those that do not fit go on in a block below, beside the first column again. */
export function wideTable(table: string[][], width: number): string[] {
  const widths = table[0].map((_, column) => table.reduce((most, row) => Math.max(most, stringWidth(row[column])), 0));
  widths[0] = Math.min(widths[0], Math.max(LEAST_NAME, width - GAP - Math.max(...widths.slice(1))));
  const rows = table.map(([name, ...rest]) => [stringWidth(name) > widths[0] ? clip(name, widths[0]) : name, ...rest]);
  const blocks: number[][] = [];
  let room = 0;
  for (let column = 1; column < widths.length; column++) {
    if (widths[column] + GAP > room) {
      blocks.push([0]);
      room = width - widths[0];
    }
    blocks[blocks.length - 1].push(column);
    room -= widths[column] + GAP;
  }
  const line = (row: string[], block: number[]) =>
    block
      .map((column) => row[column] + " ".repeat(widths[column] + GAP - stringWidth(row[column])))
      .join("")
      .trimEnd();
  return blocks.flatMap((block, index) => [...(index > 0 ? [""] : []), ...rows.map((row) => line(row, block))]);
}
