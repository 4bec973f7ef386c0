import stringWidth from "string-width";
import { GAP } from "./columns.js";

/** A table that loses no column: those that do not fit go on in a block below, beside the first column again. */
export function wideTable(rows: string[][], width: number): string[] {
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, stringWidth(row[column])), 0));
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
