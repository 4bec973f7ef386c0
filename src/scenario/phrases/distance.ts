import { constant } from "../../dice/formula.js";
import type { Reader, Wordings, Written } from "./reader.js";

export interface Distance {
  formula: Written;
  /** Null for the rule system's own unit. */
  unit: "feet" | "squares" | null;
}

const UNITS: Wordings<"feet" | "squares"> = [
  ["feet", "ft|ft.|feet|foot|'|-ft|-ft.|-foot|-feet"],
  ["squares", "squares|square|sq|sq.|-square"],
];

export const squares = (count: number): Distance => ({ formula: constant(count), unit: "squares" });

/** A plain number, with any unit. */
export function readMeasure(reader: Reader): Distance | null {
  const digits = reader.take(/\d+(?:\.\d+)?/y);
  return digits && { formula: constant(Number(digits[0])), unit: reader.oneOf(UNITS) };
}

/** `30 ft.`, `6 squares`, `speed / 2`. */
export function readDistance(reader: Reader): Distance {
  const measure = reader.attempt(() => {
    const found = readMeasure(reader);
    return found?.unit && !reader.sees(/[+*/]|-(?!radius)/y) ? found : null;
  });
  return measure ?? { formula: reader.formula(), unit: reader.oneOf(UNITS) };
}
