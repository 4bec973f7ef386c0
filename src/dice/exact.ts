import { remember } from "../util/remember.js";
import { type Binary, type Dice, roundDown } from "./formula.js";
import { Budget, certain, convolve, type Distribution, GATHER_COST, gather, mapValues, span } from "./odds.js";
import { applyBinary, applyUnary, rowAt } from "./operators.js";
import { poolOdds } from "./pool.js";

/** About a second of work. */
export const DEFAULT_BUDGET = 3e8;

/** Works out the parts of one formula, fractions and all, on one budget. */
export class Exact {
  readonly budget: Budget;
  private readonly known = new Map<Dice, Distribution>();

  constructor(budget = DEFAULT_BUDGET) {
    this.budget = new Budget(budget);
  }

  of(dice: Dice): Distribution {
    return this.known.get(dice) ?? remember(this.known, dice, this.workOut(dice));
  }

  whole(dice: Dice): Distribution {
    return this.map(this.of(dice), roundDown);
  }

  private map(odds: Distribution, change: (value: number) => number): Distribution {
    this.budget.spend(odds.values.length * GATHER_COST);
    return mapValues(odds, change);
  }

  /** Rolls `first`, and then whatever that calls for. */
  private after(first: Distribution, next: (value: number) => Distribution): Distribution {
    if (first.values.length === 1) return next(first.values[0]);
    return gather((add) => {
      first.values.forEach((value, index) => {
        const { values, probabilities } = next(value);
        this.budget.spend(values.length * GATHER_COST);
        for (let i = 0; i < values.length; i++) add(values[i], probabilities[i] * first.probabilities[index]);
      });
    });
  }

  private combine(op: Binary, left: Distribution, right: Distribution): Distribution {
    if (right.values.length === 1) return this.map(left, (x) => applyBinary(op, x, right.values[0]));
    const pairs = left.values.length * right.values.length;
    const width = span(left) + span(right);
    const dense = width <= 4 * pairs && left.values.every(Number.isInteger) && right.values.every(Number.isInteger);
    if (dense && (op === "+" || op === "-")) {
      this.budget.spend(pairs + 4 * width);
      return convolve(left, op === "+" ? right : this.map(right, (y) => 0 - y));
    }
    // A product can have as many values as pairs, so this is also what bounds memory.
    this.budget.spend(pairs * GATHER_COST * (op === "*" || op === "/" || op === "+" || op === "-" ? 10 : 1));
    return gather((add) => {
      for (let i = 0; i < left.values.length; i++)
        for (let j = 0; j < right.values.length; j++)
          add(applyBinary(op, left.values[i], right.values[j]), left.probabilities[i] * right.probabilities[j]);
    });
  }

  private workOut(dice: Dice): Distribution {
    switch (dice.op) {
      case "number":
        return certain(dice.value);
      case "ref":
        return dice.ref;
      case "dice":
        return this.after(this.whole(dice.count), (count) =>
          this.after(this.whole(dice.sides), (sides) => poolOdds(count, sides, dice.rules, this.budget)),
        );
      case "table":
        return this.after(this.of(dice.at), (at) => this.of(rowAt(dice.rows, at).formula));
      case "negate":
      case "floor":
      case "ceil":
      case "not":
        return this.map(this.of(dice.of), (x) => applyUnary(dice.op, x));
      default:
        return this.combine(dice.op, this.of(dice.left), this.of(dice.right));
    }
  }
}
