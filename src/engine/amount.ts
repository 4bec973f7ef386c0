import { tableOf } from "../dice/distribution.js";
import { applyBinary, applyUnary, hasDice, isDice, rowAt } from "../dice/fold.js";
import { type Binary, roundDown } from "../dice/formula.js";
import { rollDice } from "../dice/roll.js";
import type { DiceTable } from "../dice/table.js";
import type { Battle } from "./battle.js";
import { criticalFormula } from "./critical.js";
import { type Fighter, NEVER } from "./fighter.js";
import { LARGEST_AMOUNT, LimitError } from "./limit.js";
import type { Damage, Expr } from "./program.js";
import { reader } from "./readers.js";

export type Evaluate = (b: Battle, self: Fighter, target: Fighter) => number;

/** Turns a formula into closures, once. Users' text is never run as code. */
export const evaluator = (formula: Expr): Evaluate => {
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
      const [count, sides, { rules }] = [evaluator(formula.count), evaluator(formula.sides), formula];
      return (b, s, t) => rollDice(b.dice, roundDown(count(b, s, t)), roundDown(sides(b, s, t)), rules);
    }
    case "table": {
      const at = evaluator(formula.at);
      const rows = formula.rows.map((row) => ({ from: row.from, formula: evaluator(row.formula) }));
      return (b, s, t) => rowAt(rows, at(b, s, t)).formula(b, s, t);
    }
    case "negate":
    case "floor":
    case "ceil":
    case "not": {
      const [of, { op }] = [evaluator(formula.of), formula];
      return (b, s, t) => applyUnary(op, of(b, s, t));
    }
    default: {
      const [left, right, { op }] = [evaluator(formula.left), evaluator(formula.right), formula];
      // The right side of `and` and `or` may roll dice or count creatures, so it waits for the left.
      if (op === "and") return (b, s, t) => (left(b, s, t) !== 0 && right(b, s, t) !== 0 ? 1 : 0);
      if (op === "or") return (b, s, t) => (left(b, s, t) !== 0 || right(b, s, t) !== 0 ? 1 : 0);
      if (COMPARISONS.includes(op) && hasDice(formula)) return luck(op, left, right);
      // A number on either side saves a call.
      const [x, y] = [formula.left, formula.right].map((side) => (side.op === "number" ? side.value : null));
      if (y !== null) return (b, s, t) => applyBinary(op, left(b, s, t), y);
      if (x !== null) return (b, s, t) => applyBinary(op, x, right(b, s, t));
      return (b, s, t) => applyBinary(op, left(b, s, t), right(b, s, t));
    }
  }
};

const COMPARISONS: Binary[] = ["<", "<=", "==", "!="];

/** A test that rolls dice. While no power is in use it is choosing one, and its dice belong to no line of the replay. */
const luck = (op: Binary, left: Evaluate, right: Evaluate): Evaluate => {
  const test: Evaluate = (b, s, t) => applyBinary(op, left(b, s, t), right(b, s, t));
  return (b, s, t) => (b.log === null || b.using !== null ? test(b, s, t) : b.log.dice.unlisted(test, b, s, t));
};

/** A formula that is ready to roll. Constant dice take one draw from their exact table. */
export class Amount {
  readonly table: DiceTable | null;
  readonly isFixed: boolean;
  /** With its fraction. */
  readonly exact: Evaluate;
  /** Its value where it is fixed and within the limit. */
  private readonly whole: number;
  private readonly criticals: Amount[] = [];

  constructor(readonly formula: Expr) {
    this.isFixed = formula.op === "number";
    this.table = !this.isFixed && isDice(formula) ? tableOf(formula) : null;
    this.whole = this.isFixed && Math.abs(this.fixed) <= LARGEST_AMOUNT ? roundDown(this.fixed) | 0 : NEVER;
    this.exact = evaluator(formula);
  }

  /** Its value if it is fixed, else 0. */
  get fixed(): number {
    return this.formula.op === "number" ? this.formula.value : 0;
  }

  get isWhole(): boolean {
    return this.whole !== NEVER;
  }

  roll(b: Battle, self: Fighter, target: Fighter): number {
    const table = this.table;
    if (table !== null) return b.dice.roll(table);
    return this.whole === NEVER ? this.workOut(b, self, target) : this.whole;
  }

  private workOut(b: Battle, self: Fighter, target: Fighter): number {
    return withinLimit(roundDown(this.exact(b, self, target)));
  }

  /** One amount is always the same `kind` of damage, so the multiplier alone tells its crits apart. */
  critical(b: Battle, multiplier: number, kind: Damage["onCrit"]): Amount {
    this.criticals[multiplier] ??= new Amount(criticalFormula(this.formula, b.rules.criticalDamage, multiplier, kind));
    return this.criticals[multiplier];
  }
}

export const withinLimit = (amount: number): number => {
  if (Math.abs(amount) <= LARGEST_AMOUNT) return amount | 0;
  throw new LimitError(`an amount came to ${amount}, past the limit of ${LARGEST_AMOUNT.toLocaleString("en")}`);
};
