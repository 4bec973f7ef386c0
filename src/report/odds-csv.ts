import type { Odds } from "../stats/odds.js";
import { csvText } from "./spreadsheet.js";

/** One row for each value; with a range of defences, for each value against each of them. */
export function oddsCsv(odds: Odds): string {
  const columns = ["value", "probability", "atLeast", "mean"];
  const range = "against" in odds ? odds.against : [];
  const records = (range.length > 0 ? range : [{ ...odds, value: null }]).flatMap(({ value, distribution, mean }) =>
    distribution.map((chance) => ({ against: value, ...chance, mean })),
  );
  return csvText(records, range.length > 0 ? ["against", ...columns] : columns);
}
