import type { DiceTable } from "../../dice/table.js";
import type { Battle } from "../battle.js";
import { Degree, Roll } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Amount } from "../formulas/amount.js";
import { criticalAmount, Stack } from "../formulas/modifiers.js";
import type { Outcome } from "./outcome.js";
import type { Power } from "./power.js";

/** The damage of a hit whose modifiers are all known beforehand. */
export class Strike {
  static readonly NONE = new Strike([], 0, 0);
  /** The whole damage as one table, where there is a single damage step with a table. */
  readonly table: DiceTable | null;

  private constructor(
    private readonly amounts: Amount[],
    private readonly bonus: number,
    private readonly least: number,
  ) {
    this.table = amounts.length === 1 ? (amounts[0].table?.raised(bonus, least) ?? null) : null;
  }

  static of(power: Power, degree: Degree): Strike {
    const { battle } = power.sheet.group;
    const { parts, takesBonus, least } = power.outcomes[degree] as Outcome;
    const multiplier = degree === Degree.Crit ? power.multiplier : 0;
    const stack = Stack.fixed(power.damageTerms, (term) =>
      multiplier > 0 ? criticalAmount(battle, term, multiplier) : term.amount,
    );
    return new Strike(
      parts.map((part) => part.on(battle, multiplier)),
      takesBonus ? stack.sum() | 0 : 0,
      least,
    );
  }

  /** Rolls the damage. The bonus joins the first step. */
  rollSteps(b: Battle, user: Fighter, target: Fighter): number {
    let total = 0;
    for (let i = 0; i < this.amounts.length; i++) {
      total += Math.max(0, this.amounts[i].roll(b, user, target) + (i === 0 ? this.bonus : 0));
    }
    return Math.max(this.least, total);
  }
}

/** Whether a power is one attack with fixed numbers, that deals dice of damage on a hit and does nothing else. */
export const isPlainAttack = (power: Power): boolean => {
  const [fumble, miss, ...hits] = power.outcomes;
  return (
    power.roll === Roll.Attack &&
    [fumble, miss, power.effect].every((outcome) => outcome === null) &&
    hits.every((outcome) => outcome?.isPlain && outcome.parts.length > 0) &&
    power.aim.isSingle &&
    power.hasFixedNumbers &&
    power.attackTerms.every((term) => term.isFixed && term.kind === "add") &&
    power.critTerms.length + power.missTerms.length + power.hasSideEffects === 0 &&
    power.grantedBy < 0
  );
};
