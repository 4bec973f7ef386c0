import { type DiceTerm, maximised } from "./fold.js";
import { type Binary, constant, type Dice, roundDown } from "./formula.js";
import { applyBinary, applyUnary, rowAt } from "./operators.js";
import { isRerolled, keptCount, MAX_DICE, MAX_SIDES } from "./rules.js";

type Range = [low: number, high: number];

const around = (values: number[]): Range => [Math.min(...values), Math.max(...values)];

const numberOf = (dice: Dice): number => (dice.op === "number" ? dice.value : Number.NaN);

function termRange(term: DiceTerm<never>): Range {
  const { rules } = term;
  const [fewest, most] = range(term.count).map((count) => Math.min(Math.max(roundDown(count), 0), MAX_DICE));
  const sides = Math.min(roundDown(range(term.sides)[1]), MAX_SIDES);
  const at = (count: number): Dice => ({ op: "dice", count: constant(count), sides: constant(sides), rules });
  const explodes = rules.explode && keptCount(most, rules) > 0 && (rules.reroll?.once || !isRerolled(sides, rules));
  const low = 0 - numberOf(maximised({ op: "negate", of: at(fewest) }));
  return [low, explodes ? Infinity : numberOf(maximised(at(most)))];
}

function binaryRange(op: Binary, left: Range, right: Range): Range {
  if (op === "/" && right[0] <= 0 && right[1] >= 0) return [-Infinity, Infinity];
  const settled = left[0] === left[1] && right[0] === right[1];
  if (!settled && (op === "==" || op === "!=" || op === "and" || op === "or")) return [0, 1];
  // A corner that is not a number, such as 0 times infinity, lies between the others.
  const corners = left.flatMap((x) => right.map((y) => applyBinary(op, x, y))).filter((x) => !Number.isNaN(x));
  return corners.length === 0 ? [0, 0] : around(corners);
}

function range(dice: Dice): Range {
  switch (dice.op) {
    case "number":
      return [dice.value, dice.value];
    case "ref":
      return dice.ref;
    case "dice":
      return termRange(dice);
    case "table": {
      const [first, last] = range(dice.at).map((at) => dice.rows.indexOf(rowAt(dice.rows, at)));
      return around(dice.rows.slice(first, last + 1).flatMap((row) => range(row.formula)));
    }
    case "not":
      return binaryRange("==", range(dice.of), [0, 0]);
    case "negate":
    case "floor":
    case "ceil":
      return around(range(dice.of).map((x) => applyUnary(dice.op, x)));
    default:
      return binaryRange(dice.op, range(dice.left), range(dice.right));
  }
}

/** No roll falls outside these. Arithmetic on dice reaches both; a test or a table on dice may not. */
export function bounds(dice: Dice): Range {
  const [low, high] = range(dice);
  return [roundDown(low), roundDown(high)];
}
