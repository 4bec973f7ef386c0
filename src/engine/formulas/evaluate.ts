// Turning a formula into closures. Users' text is never run as code.
import { tableOf } from "../../dice/distribution.js";
import { applyBinary, applyUnary, hasDice, isDice, rowAt } from "../../dice/fold.js";
import { type Binary, roundDown } from "../../dice/formula.js";
import { rollDice } from "../../dice/roll.js";
import { remember } from "../../util/remember.js";
import type { Battle } from "../battle.js";
import type { Fighter } from "../fighter.js";
import type { Expr } from "../program.js";
import { reader } from "./readers.js";

export type Evaluate = (b: Battle, self: Fighter, target: Fighter) => number;

const evaluators = new WeakMap<Expr, Evaluate>();

/** Sheets share the formulas that do not depend on them, and so share their closures too. */
export const evaluator = (formula: Expr): Evaluate =>
  formula.op === "number" ? link(formula) : (evaluators.get(formula) ?? remember(evaluators, formula, link(formula)));

const link = (formula: Expr): Evaluate => {
  switch (formula.op) {
    case "number": {
      const { value } = formula;
      return () => value;
    }
    case "ref":
      return reader(formula.ref);
    case "dice": {
      const table = isDice(formula) ? tableOf(formula) : null;
      if (table !== null) return (b) => b.dice.roll(table);
      const [count, sides, { rules }] = [link(formula.count), link(formula.sides), formula];
      return (b, s, t) => rollDice(b.dice, roundDown(count(b, s, t)), roundDown(sides(b, s, t)), rules);
    }
    case "table": {
      const at = link(formula.at);
      const rows = formula.rows.map((row) => ({ from: row.from, formula: link(row.formula) }));
      return (b, s, t) => rowAt(rows, at(b, s, t)).formula(b, s, t);
    }
    case "negate":
    case "floor":
    case "ceil":
    case "not": {
      const [of, { op }] = [link(formula.of), formula];
      return op === "not" ? (b, s, t) => applyUnary("not", of(b, s, t)) : (b, s, t) => applyUnary(op, of(b, s, t));
    }
    default:
      return operation(formula);
  }
};

/** `and`. The right side may roll dice or count creatures, so it waits for the left. */
export const both =
  (left: Evaluate, right: Evaluate): Evaluate =>
  (b, s, t) =>
    left(b, s, t) !== 0 && right(b, s, t) !== 0 ? 1 : 0;

/** A number on either side saves a call, and the usual comparisons are named so that the JIT need not look them up. */
const operation = (formula: Extract<Expr, { left: Expr }>): Evaluate => {
  const [left, right, { op }] = [link(formula.left), link(formula.right), formula];
  if (op === "and") return both(left, right);
  if (op === "or") return (b, s, t) => (left(b, s, t) !== 0 || right(b, s, t) !== 0 ? 1 : 0);
  if (COMPARISONS.includes(op) && hasDice(formula)) return diceTest(op, left, right);
  if (formula.right.op === "number") {
    const y = formula.right.value;
    if (op === "<=") return (b, s, t) => applyBinary("<=", left(b, s, t), y);
    if (op === "<") return (b, s, t) => applyBinary("<", left(b, s, t), y);
    return (b, s, t) => applyBinary(op, left(b, s, t), y);
  }
  if (formula.left.op === "number") {
    const x = formula.left.value;
    if (op === "<=") return (b, s, t) => applyBinary("<=", x, right(b, s, t));
    if (op === "<") return (b, s, t) => applyBinary("<", x, right(b, s, t));
    return (b, s, t) => applyBinary(op, x, right(b, s, t));
  }
  if (op === "<=") return (b, s, t) => applyBinary("<=", left(b, s, t), right(b, s, t));
  return (b, s, t) => applyBinary(op, left(b, s, t), right(b, s, t));
};

const COMPARISONS: Binary[] = ["<", "<=", "==", "!="];

/** A test that rolls dice. While no power is in use it is choosing one, and its dice belong to no line of the replay. */
const diceTest = (op: Binary, left: Evaluate, right: Evaluate): Evaluate => {
  const test: Evaluate = (b, s, t) => applyBinary(op, left(b, s, t), right(b, s, t));
  return (b, s, t) => (b.log === null || b.using !== null ? test(b, s, t) : b.log.dice.unlisted(test, b, s, t));
};
