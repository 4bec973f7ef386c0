import type { DiceTable } from "../../dice/table.js";
import type { Battle } from "../battle.js";
import { Degree } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Amount } from "../formulas/amount.js";
import { criticalAmount, Stack } from "../formulas/modifiers.js";
import { collapse, cushionOf, wound } from "../harm/health.js";
import type { Outcome } from "../sheets/outcome.js";
import { type Power, Roll } from "../sheets/power.js";
import { penaltyOf } from "./judge.js";

/** The damage of a hit whose modifiers are all known beforehand. */
export class Strike {
  static readonly NONE = new Strike([], 0, 0);
  /** All of it, where it has one damage step and that has a table. */
  readonly table: DiceTable | null;

  private constructor(
    private readonly amounts: Amount[],
    private readonly bonus: number,
    private readonly least: number,
  ) {
    this.table = amounts.length === 1 ? (amounts[0].table?.raised(bonus, least) ?? null) : null;
  }

  static of(power: Power, degree: Degree): Strike {
    const { battle } = power.sheet.troop;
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

  /** With its bonus, which joins the first step. */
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
    power.critTerms.length + power.missTerms.length + power.hasRites === 0 &&
    power.grantedBy < 0
  );
};

/** Whether nothing could see or change this power's swings at this target: no trigger, test, resistance or replay. */
export const isUnwatched = (user: Fighter, power: Power, target: Fighter): boolean =>
  (power.intricate | user.reacts | target.guarded) === 0;

/** Looks up what a swing needs. Where all of a power's swings need the same, that holds until the target's sheet changes. */
const aim = (b: Battle, user: Fighter, power: Power, { sheet }: Fighter, swing: number, made: number): void => {
  const { needs, toHit, penalties } = power;
  needs.lookUp((toHit[swing] + penaltyOf(b, user, penalties, user.attacks + made) - sheet.values[power.against]) | 0);
  needs.against = power.swingsAlike === true ? sheet.serial : -1;
};

/**
 * Makes the swings from `from` up to `to` without the events that nobody would hear, and stops early if the
 * target may drop. Gives the number of the next swing. The rules that it applies are the ones that events use.
 */
export const strike = (b: Battle, user: Fighter, power: Power, target: Fighter, from: number, to: number): number => {
  const { massive } = target;
  const cushion = cushionOf(target);
  let swing = from | 0;
  let hits = 0;
  let total = 0;
  let dealt: number;
  let critical: number;
  /** Negative once the target may drop. */
  let slack: number;
  if (target.sheet.serial !== power.needs.against) aim(b, user, power, target, swing, 0);
  for (;;) {
    const { dice, needs, ledger } = power;
    const draw = dice.draw();
    // All ones for a hit. No processor can guess a die, so a miss too reads its damage, and masks it.
    const hit = (needs.hit - draw) >> 31;
    let blow = power.onHit;
    critical = 0;
    if (draw > needs.crit && (b.confirms === 0 || dice.draw() > needs.confirm)) {
      blow = power.onCrit;
      critical = 1;
      ledger.crits++;
    }
    const { table } = blow;
    dealt = 0;
    if (table !== null) dealt = table.at(dice.draw()) & hit;
    else if (hit === 0) dice.skip(power.skips);
    else dealt = blow.rollSteps(b, user, target) | 0;
    ledger.series.add(dealt);
    hits = (hits - hit) | 0;
    total = (total + dealt) | 0;
    swing = (swing + 1) | 0;
    slack = ((cushion - 1 - total) | (massive - 1 - dealt)) & hit;
    if (((to - 1 - swing) | slack) < 0) break;
    if (needs.against < 0) aim(b, user, power, target, swing, (swing - from) | 0);
  }
  const { ledger } = power;
  ledger.targets += (swing - from) | 0;
  ledger.hits += hits;
  ledger.deal(total, user.side === target.side);
  user.attacks = (user.attacks + swing - from) | 0;
  wound(target, total);
  if (slack < 0) collapse(b, user, target, dealt, critical === 1);
  return swing;
};
