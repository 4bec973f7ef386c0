import type { Battle } from "../battle.js";
import type { Fighter } from "../fighter.js";
import { penaltyOf } from "../formulas/judge.js";
import type { Power } from "../sheets/power.js";
import { collapse, damageToDrop, wound } from "./health.js";

/** Whether nothing could see or change this power's swings at this target: no trigger, test, resistance or replay. */
export const isUnwatched = (user: Fighter, power: Power, target: Fighter): boolean =>
  (power.needsEvents | user.watchedEvents | target.attacksWatched) === 0;

/** Looks up what a swing needs. Where all of a power's swings need the same, that holds until the target's sheet changes. */
const aim = (b: Battle, user: Fighter, power: Power, { sheet }: Fighter, swing: number, made: number): void => {
  const { thresholds, toHit, penalties } = power;
  thresholds.lookUp(
    (toHit[swing] + penaltyOf(b, user, penalties, user.attacks + made) - sheet.values[power.against]) | 0,
  );
  thresholds.against = power.swingsAlike === true ? sheet.serial : -1;
};

/**
 * Makes the swings from `from` up to `to` without events, which nothing is waiting for, and stops early if the
 * target may drop. Gives the number of the next swing. The rules that it applies are the ones that events use.
 */
export const strike = (b: Battle, user: Fighter, power: Power, target: Fighter, from: number, to: number): number => {
  const { massive } = target;
  const toDrop = damageToDrop(target);
  let swing = from | 0;
  let hits = 0;
  let total = 0;
  let dealt: number;
  let critical: number;
  /** Negative once the target may drop. */
  let slack: number;
  if (target.sheet.serial !== power.thresholds.against) aim(b, user, power, target, swing, 0);
  for (;;) {
    const { dice, thresholds, ledger } = power;
    const draw = dice.draw();
    // All ones for a hit. A branch on a die is unpredictable, so a miss too reads its damage, and masks it.
    const hit = (thresholds.hit - draw) >> 31;
    let blow = power.onHit;
    critical = 0;
    if (draw > thresholds.crit && (b.confirms === 0 || dice.draw() > thresholds.confirm)) {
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
    slack = ((toDrop - 1 - total) | (massive - 1 - dealt)) & hit;
    if (((to - 1 - swing) | slack) < 0) break;
    if (thresholds.against < 0) aim(b, user, power, target, swing, (swing - from) | 0);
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
