// Tables for a terminal.
import { cellsOf, clip, padded } from "./cells.js";
import type { TextTable } from "./tables.js";

export const GAP = 2;
/** Names are cut down to this before a column of figures is given up. */
export const NAME_ROOM = 26;
/** The same before a column goes on in a block below. */
const WIDE_NAME_ROOM = 16;
const LEAST_NAME = 4;

const widthsOf = (rows: string[][]): number[] =>
  rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, cellsOf(row[column])), 0));

/** The columns that are `shown`, of which the first holds the names. */
function lines(rows: string[][], widths: number[], shown: number[]): string[] {
  return rows.map((row) =>
    shown
      .map((column) => padded(column === 0 ? clip(row[0], widths[0]) : row[column], widths[column] + GAP))
      .join("")
      .trimEnd(),
  );
}

/** Lines of at most `width` cells. Long names are cut and the last columns left out; a figure is never cut. */
export function columns({ head, rows }: TextTable, width: number): string[] {
  const cells = head.length > 0 ? [head, ...rows] : rows;
  const [names, ...figures] = widthsOf(cells);
  const room = () => figures.reduce((left, taken) => left - taken - GAP, width);
  while (figures.length > 1 && room() < Math.min(names, NAME_ROOM - GAP)) figures.pop();
  const widths = [Math.max(LEAST_NAME, Math.min(names, room())), ...figures];
  return lines(cells, widths, [...widths.keys()]);
}

/** A table that loses no column: those that do not fit go on in a block below, beside the first column again. */
export function wideTable(table: string[][], width: number): string[] {
  const widths = widthsOf(table);
  widths[0] = Math.min(widths[0], Math.max(WIDE_NAME_ROOM, width - GAP - Math.max(...widths.slice(1))));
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
  return blocks.flatMap((block, index) => [...(index > 0 ? [""] : []), ...lines(table, widths, block)]);
}
