import { FormulaError } from "./errors.js";
import { type Binary, roundDown, type Unary } from "./formula.js";

/** Numbers this close are equal, so that 0.1 * 3 is 0.3. */
const SLACK = 1e-9;

// `0 - x` and `+ 0` keep out negative zero, which is no small integer to the JIT.
export function applyUnary(op: Unary, x: number): number {
  switch (op) {
    case "negate":
      return 0 - x;
    case "floor":
      return roundDown(x);
    case "ceil":
      return 0 - roundDown(0 - x);
    case "not":
      return x === 0 ? 1 : 0;
  }
}

export function applyBinary(op: Binary, x: number, y: number): number {
  switch (op) {
    case "+":
      return x + y;
    case "-":
      return x - y;
    case "*":
      return x * y + 0;
    case "/":
      if (y === 0) throw new FormulaError(0, "This formula divides by zero", "Divide by `max(1, ...)` instead.");
      return x / y + 0;
    case "min":
      return Math.min(x, y);
    case "max":
      return Math.max(x, y);
    case "<":
      return x < y - SLACK ? 1 : 0;
    case "<=":
      return x <= y + SLACK ? 1 : 0;
    case "==":
      return Math.abs(x - y) <= SLACK ? 1 : 0;
    case "!=":
      return Math.abs(x - y) <= SLACK ? 0 : 1;
    case "and":
      return x !== 0 && y !== 0 ? 1 : 0;
    case "or":
      return x !== 0 || y !== 0 ? 1 : 0;
  }
}

/** The last row at or below `at`, or the first row. */
export function rowAt<Row extends { from: number }>(rows: readonly Row[], at: number): Row {
  let index = rows.length - 1;
  while (index > 0 && rows[index].from > at + SLACK) index--;
  return rows[index];
}
