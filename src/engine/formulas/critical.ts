import { binary, hasDice, mapDice, maximised, someNode, unary } from "../../dice/fold.js";
import { constant } from "../../dice/formula.js";
import type { Damage, Expr, Rules } from "../program.js";

const repeated = (formula: Expr, times: number): Expr =>
  times <= 1 ? formula : binary("+", formula, repeated(formula, times - 1));

const mayBeFraction = (node: Expr): boolean =>
  node.op === "/" || (node.op === "number" && !Number.isInteger(node.value));

/** What a damage formula becomes on a crit. */
export const criticalFormula = (
  formula: Expr,
  style: Rules["criticalDamage"],
  multiplier: number,
  kind: Damage["onCrit"],
): Expr => {
  if (kind === "fixed") return formula;
  const whole = someNode(formula, mayBeFraction) ? unary("floor", formula) : formula;
  const multiplied = binary("*", constant(multiplier), whole);
  switch (style) {
    case "none":
      return formula;
    case "reroll":
      return kind === "bonus dice" ? formula : repeated(whole, multiplier);
    case "multiply":
      return kind === "bonus dice" ? formula : multiplied;
    case "double-total":
      return multiplied;
    case "maximum":
      return maximised(formula);
    case "double-dice":
      return mapDice(formula, (dice) => repeated(dice, multiplier));
    case "max-plus-roll":
      return hasDice(formula)
        ? mapDice(formula, (dice) => binary("+", maximised(dice), repeated(dice, multiplier - 1)))
        : formula;
  }
};
