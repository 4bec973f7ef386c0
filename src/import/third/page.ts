// A file as a run of headings, lines, tables of creatures and other tables.
import { type MarkedTable, readMarkup } from "../markup.js";
import { labelOf } from "./fields.js";

export interface Passage {
  line: number;
  text: string;
  heading?: number;
  bold?: string;
  startsParagraph?: boolean;
  rows?: string[][];
}

/** Stands for a tab, which reading the markup would make a space. */
const TAB = "\ue000";
const TABBED_ROW = /^[* ]*Hit Dice[:* ]*\t/im;

/** Each run of lines with tabs in them is a table. */
function withTabbedTables(passages: Passage[]): Passage[] {
  const all: Passage[] = [];
  let rows: string[][] | undefined;
  for (const passage of passages) {
    const cells = passage.text.split(TAB).map((cell) => cell.trim());
    if (cells.length === 1) {
      rows = undefined;
      all.push(passage);
      continue;
    }
    // Two tables with nothing between them: the second starts at its row of names.
    const isNext = !labelOf(cells[0]) && rows?.some(([first]) => labelOf(first) === "saves");
    if (!rows || isNext) {
      rows = [];
      all.push({ line: passage.line, text: "", rows });
    }
    rows.push(cells);
  }
  return all;
}

export function passagesOf(text: string): Passage[] {
  const isTabbed = TABBED_ROW.test(text);
  const seen = new Set<MarkedTable>();
  const passages = readMarkup(isTabbed ? text.replaceAll("\t", TAB) : text).lines.flatMap(
    ({ number: line, table, ...rest }): Passage[] => {
      if (!table) return [{ ...rest, line }];
      if (seen.has(table)) return [];
      seen.add(table);
      return [{ line, text: "", rows: table.rows.map(({ cells }) => cells) }];
    },
  );
  return isTabbed ? withTabbedTables(passages) : passages;
}
