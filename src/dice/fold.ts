import { type Binary, constant, type Dice, type DiceRules, type Formula, roundDown, type Unary } from "./formula.js";
import { applyBinary, applyUnary, rowAt } from "./operators.js";
import { checkCount, checkDie, keptCount } from "./rules.js";

export { applyBinary, applyUnary, rowAt } from "./operators.js";
export { show } from "./show.js";

export type DiceTerm<R> = Extract<Formula<R>, { op: "dice" }>;

const TESTS = new Set(["<", "<=", "==", "!=", "and", "or", "not"]);

const is = <R>(formula: Formula<R>, value: number): boolean => formula.op === "number" && formula.value === value;

/** Whether one side of `and` or `or` leaves the other no say. */
const settles = <R>(op: Binary, side: Formula<R>): boolean =>
  side.op === "number" && (op === "and" ? side.value === 0 : op === "or" && side.value !== 0);

export function unary<R>(op: Unary, of: Formula<R>): Formula<R> {
  return of.op === "number" ? constant(applyUnary(op, of.value)) : { op, of };
}

/** Gathers whole numbers, so that `1d8 + 3 + 2` is `1d8+5`. */
function plus<R>(left: Formula<R>, value: number): Formula<R> {
  if ((left.op === "+" || left.op === "-") && left.right.op === "number" && Number.isInteger(value))
    return plus(left.left, applyBinary(left.op, value, left.right.value));
  return value === 0 ? left : { op: value < 0 ? "-" : "+", left, right: constant(Math.abs(value)) };
}

export function binary<R>(op: Binary, left: Formula<R>, right: Formula<R>): Formula<R> {
  if (left.op === "number" && right.op === "number") return constant(applyBinary(op, left.value, right.value));
  switch (op) {
    case "+":
    case "-":
      if (right.op === "number") return plus(left, applyBinary(op, 0, right.value));
      if (op === "+" && is(left, 0)) return right;
      break;
    case "*":
      if (is(left, 0) || is(right, 1)) return left;
      if (is(right, 0) || is(left, 1)) return right;
      break;
    case "/":
      if (right.op === "number" && applyBinary(op, 1, right.value) === 1) return left;
      break;
    case "and":
    case "or":
      if (settles(op, left) || settles(op, right)) return constant(op === "or" ? 1 : 0);
      if (left.op === "number" && TESTS.has(right.op)) return right;
      if (right.op === "number" && TESTS.has(left.op)) return left;
      break;
  }
  return { op, left, right };
}

const whole = <R>(formula: Formula<R>): Formula<R> =>
  formula.op === "number" && !Number.isInteger(formula.value) ? constant(roundDown(formula.value)) : formula;

function diceTerm<R>(anyCount: Formula<R>, anySides: Formula<R>, rules: DiceRules): Formula<R> {
  const count = whole(anyCount);
  const sides = whole(anySides);
  if (count.op === "number") {
    if (count.value <= 0) return constant(0);
    checkCount(count.value);
    if (sides.op === "number") checkDie(sides.value, rules);
  }
  return { op: "dice", count, sides, rules };
}

/** Replaces every leaf, and works out whatever becomes constant. */
export function substitute<A, B>(formula: Formula<A>, replace: (ref: A) => Formula<B>): Formula<B> {
  switch (formula.op) {
    case "number":
      return formula;
    case "ref":
      return replace(formula.ref);
    case "dice":
      return diceTerm(substitute(formula.count, replace), substitute(formula.sides, replace), formula.rules);
    case "table": {
      const at = substitute(formula.at, replace);
      if (at.op === "number") return substitute(rowAt(formula.rows, at.value).formula, replace);
      const rows = formula.rows.map((row) => ({ from: row.from, formula: substitute(row.formula, replace) }));
      return { op: "table", at, rows };
    }
    case "negate":
    case "floor":
    case "ceil":
    case "not":
      return unary(formula.op, substitute(formula.of, replace));
    default: {
      const left = substitute(formula.left, replace);
      if (!settles(formula.op, left)) return binary(formula.op, left, substitute(formula.right, replace));
      // `n > 0 and 6/n > 2` must not divide by zero, yet `replace` must still meet a misspelt name.
      for (const ref of refsOf(formula.right)) replace(ref);
      return binary(formula.op, left, left);
    }
  }
}

/** Whether any node passes the test, looking from left to right. */
export function someNode<R>(formula: Formula<R>, test: (node: Formula<R>) => boolean): boolean {
  if (test(formula)) return true;
  if ("left" in formula) return someNode(formula.left, test) || someNode(formula.right, test);
  if ("of" in formula) return someNode(formula.of, test);
  if (formula.op === "dice") return someNode(formula.count, test) || someNode(formula.sides, test);
  if (formula.op !== "table") return false;
  return someNode(formula.at, test) || formula.rows.some((row) => someNode(row.formula, test));
}

export function refsOf<R>(formula: Formula<R>): R[] {
  const refs: R[] = [];
  someNode(formula, (node) => {
    if (node.op === "ref") refs.push(node.ref);
    return false;
  });
  return refs;
}

export const hasDice = <R>(formula: Formula<R>): boolean => someNode(formula, (node) => node.op === "dice");

export const isDice = <R>(formula: Formula<R>): formula is Dice => !someNode(formula, (node) => node.op === "ref");

/** Replaces dice terms, telling `replace` whether more on the dice means more in all. */
function mapTerms<R>(
  formula: Formula<R>,
  adds: boolean,
  replace: (term: DiceTerm<R>, adds: boolean) => Formula<R>,
): Formula<R> {
  if (formula.op === "dice") return replace(formula, adds);
  if (formula.op === "table") {
    const rows = formula.rows.map((row) => ({ from: row.from, formula: mapTerms(row.formula, adds, replace) }));
    const at = mapTerms(formula.at, adds, replace);
    return at.op === "number" ? rowAt(rows, at.value).formula : { op: "table", at, rows };
  }
  if ("of" in formula) {
    const turns = formula.op === "negate" || formula.op === "not";
    return unary(formula.op, mapTerms(formula.of, adds !== turns, replace));
  }
  if (!("left" in formula)) return formula;
  const { op, left, right } = formula;
  const negative = (factor: Formula<R>) => (op === "*" || op === "/") && factor.op === "number" && factor.value < 0;
  const leftTurns = op === "<" || op === "<=" || negative(right);
  const rightTurns = (op === "-" || op === "/") !== negative(left);
  return binary(op, mapTerms(left, adds !== leftTurns, replace), mapTerms(right, adds !== rightTurns, replace));
}

/** Replaces each dice term. Dice inside another term's count or sides belong to that term. */
export const mapDice = <R>(formula: Formula<R>, replace: (term: DiceTerm<R>) => Formula<R>): Formula<R> =>
  mapTerms(formula, true, (term) => replace(term));

function extremeFace<R>(sides: Formula<R>, { reroll }: DiceRules, highest: boolean): Formula<R> {
  if (reroll === undefined || reroll.once) return highest ? sides : constant(1);
  if (!highest) return constant(reroll.low <= 1 ? reroll.high + 1 : 1);
  const topStands = binary("<", constant(reroll.high), sides);
  return binary("max", binary("*", topStands, sides), binary("min", sides, constant(reroll.low - 1)));
}

function extreme<R>(term: DiceTerm<R>, highest: boolean): Formula<R> {
  const { rules } = term;
  const count = binary("max", unary("floor", mapTerms(term.count, highest, extreme)), constant(0));
  const face = extremeFace(unary("floor", mapTerms(term.sides, highest, extreme)), rules, highest);
  let kept = count;
  if (count.op === "number") kept = constant(keptCount(count.value, rules));
  else if (rules.select) {
    const selected = binary("min", count, constant(rules.select.count));
    kept = rules.select.keep ? selected : binary("-", count, selected);
  }
  return binary("*", kept, rules.floor === undefined ? face : binary("max", face, constant(rules.floor)));
}

/** The formula with its dice at their best: exploding dice at their top face, subtracted dice at their lowest. */
export const maximised = <R>(formula: Formula<R>): Formula<R> => mapTerms(formula, true, extreme);
