import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { columnOf, type RosterColumn } from "./columns.js";

export interface RosterRow {
  line: number;
  cells: string[];
}

const DELIMITERS = [",", ";", "\t"];
/** Titles and notes may stand above the header. */
const HEADER_WITHIN = 30;

/** Throws a `CsvError` where quotes do not close. */
export function rowsOf(text: string, delimiter: string, isSample = false): RosterRow[] {
  const rows: RosterRow[] = [];
  parse(text, {
    delimiter,
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_error: isSample,
    to: isSample ? HEADER_WITHIN : undefined,
    on_record: (cells: string[], { lines }) => {
      rows.push({ line: lines, cells: cells.map((cell) => cell.trim().replace(/[^\S\n]+/g, " ")) });
      return isSample ? cells : null;
    },
  });
  return rows;
}

export { CsvError };

/** The first row that names a creature's name and something else about it, by whichever delimiter gives one. */
export function headerOf(text: string): { delimiter: string; line: number; columns: RosterColumn[] } | undefined {
  const sample = text.slice(0, 20_000);
  for (const delimiter of DELIMITERS)
    for (const { line, cells } of rowsOf(sample, delimiter, true)) {
      const columns = cells.map(columnOf);
      const known = columns.filter(({ field }) => field);
      if (known.length > 1 && known.some(({ field }) => field === "name")) return { delimiter, line, columns };
    }
  return undefined;
}

/** With tabs between its words, a sentence that says "creature" and "damage" has a header's cells too. */
export function isRoster(text: string): boolean {
  const header = headerOf(text);
  if (header?.delimiter !== "\t") return header !== undefined;
  const headings = header.columns.map(({ heading }) => heading).filter(Boolean);
  const known = header.columns.filter(({ field }) => field).length;
  const words = headings.filter((heading) =>
    /^(?:the|an?|its?|of|to|and|or|one|each|is|you|your)$|\w:$/i.test(heading),
  );
  return words.length === 0 || known * 1.5 > headings.length;
}
