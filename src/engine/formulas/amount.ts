import { tableOf } from "../../dice/distribution.js";
import { isDice } from "../../dice/fold.js";
import { roundDown } from "../../dice/formula.js";
import type { DiceTable } from "../../dice/table.js";
import type { Battle } from "../battle.js";
import { NEVER } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { LARGEST_AMOUNT, LimitError } from "../limit.js";
import type { Damage, Expr } from "../program.js";
import { criticalFormula } from "./critical.js";
import { type Evaluate, evaluator } from "./evaluate.js";

/** A formula that is ready to roll. Constant dice take one draw from their exact table. */
export class Amount {
  readonly table: DiceTable | null;
  readonly isFixed: boolean;
  /** The value before rounding. */
  readonly exact: Evaluate;
  /** The value, where it is fixed and within the limit. */
  private readonly whole: number;
  private readonly criticals: Amount[] = [];

  constructor(readonly formula: Expr) {
    this.isFixed = formula.op === "number";
    this.table = !this.isFixed && isDice(formula) ? tableOf(formula) : null;
    this.whole = this.isFixed && Math.abs(this.fixed) <= LARGEST_AMOUNT ? roundDown(this.fixed) | 0 : NEVER;
    this.exact = evaluator(formula);
  }

  /** The value if it is fixed, else 0. */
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

  /** The amount on a crit. It is always the same `kind` of damage, so the multiplier alone tells its crits apart. */
  critical(b: Battle, multiplier: number, kind: Damage["onCrit"]): Amount {
    this.criticals[multiplier] ??= new Amount(criticalFormula(this.formula, b.rules.criticalDamage, multiplier, kind));
    return this.criticals[multiplier];
  }
}

export const withinLimit = (amount: number): number => {
  if (Math.abs(amount) <= LARGEST_AMOUNT) return amount | 0;
  throw new LimitError(`an amount came to ${amount}, past the limit of ${LARGEST_AMOUNT.toLocaleString("en")}`);
};
