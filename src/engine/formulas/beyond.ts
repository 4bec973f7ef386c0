import { bounds } from "../../dice/distribution.js";
import { binary, hasDice, substitute } from "../../dice/fold.js";
import { constant } from "../../dice/formula.js";
import type { Expr } from "../program.js";

/** What a modifier adds where a bonus of its type, `had`, is already counted. A penalty counts in full. */
export const beyond = (amount: Expr, had: Expr): Expr => {
  const zero = constant(0);
  const excess = binary("max", zero, binary("-", amount, had));
  if (!hasDice(amount)) return binary("+", binary("min", zero, amount), excess);
  // Dice can be rolled only once, so they are taken as all bonus or all penalty.
  return bounds(substitute(amount, () => constant(1)))[1] > 0 ? excess : amount;
};
