import { stringify } from "csv-stringify/browser/esm/sync";
import { plain } from "./escape.js";
import { givenText } from "./words.js";

/** Rows as lists, or as records under a head of `columns`. Text is never a formula and never takes two lines. */
export function csvText(rows: object[], columns?: string[]): string {
  const cast = { string: plain, boolean: String };
  return stringify(rows, { header: columns !== undefined, columns, escape_formulas: true, cast });
}

/** One of the values that a path was given. */
export const givenCell = (value: unknown) => (typeof value === "number" ? value : givenText(value));
