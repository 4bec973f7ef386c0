import Table from "cli-table3";
import type { TextTable } from "./tables.js";

export const GAP = 2;
/** Names are cut down to this before a column of figures is given up. */
export const NAME_ROOM = 26;
const EDGES = ["top", "bottom"].flatMap((edge) => [edge, `${edge}-mid`, `${edge}-left`, `${edge}-right`]);
const RULES = ["left", "left-mid", "mid", "mid-mid", "right", "right-mid", "middle"];
const NO_BORDERS = Object.fromEntries([...EDGES, ...RULES].map((part) => [part, ""]));

/** Lines of at most `width` cells. Long names are cut and the last columns left out; a figure is never cut. */
export function columns({ head, rows }: TextTable, width: number): string[] {
  const cells = head.length > 0 ? [head, ...rows] : rows;
  const [names, ...figures] = cells[0].map((_, column) => draw(cells.map((row) => [row[column]])).width + GAP);
  const room = () => figures.reduce((left, taken) => left - taken, width + GAP);
  while (figures.length > 1 && room() < Math.min(names, NAME_ROOM)) figures.pop();

  const widths = [Math.max(GAP + 4, Math.min(names, room())), ...figures];
  const kept = cells.map((row) => row.slice(0, widths.length));
  return draw(kept, widths, GAP)
    .toString()
    .split("\n")
    .map((line) => line.trimEnd());
}

/** One line, cut to `width` cells. */
export function clip(text: string, width: number): string {
  return draw([[text]], [width])
    .toString()
    .trimEnd();
}

function draw(cells: string[][], colWidths: number[] = [], gap = 0): Table.Table {
  const table = new Table({
    chars: NO_BORDERS,
    colWidths,
    style: { head: [], border: [], "padding-left": 0, "padding-right": gap },
  });
  table.push(...cells);
  return table;
}
