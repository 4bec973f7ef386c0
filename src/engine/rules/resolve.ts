// One swing of a power at one target, played out as events: the roll, its outcome, and the effect that comes regardless.

import type { Battle } from "../battle.js";
import { Degree, Fact, On, Roll } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Outcome } from "../sheets/outcome.js";
import type { Power } from "../sheets/power.js";
import type { Sheet } from "../sheets/sheet.js";
import type { GameEvent } from "../state/event.js";
import { contest, isCalledOff } from "./contest.js";
import { JOINED, landBlow } from "./damage.js";
import { runSteps } from "./steps.js";
import { after, closeEvent, isCancelled, listensAfter, openEvent } from "./triggers.js";

export const resolve = (b: Battle, user: Fighter, power: Power, target: Fighter, swing: number): void => {
  const interrupts = user.listensBefore | target.listensBefore | b.watchedBefore;
  if ((interrupts & On.BeTargeted) !== 0 && user !== target && isCancelled(b, On.BeTargeted, user, target, power)) {
    b.log?.note(target, `is not affected by ${power.plan.name}`);
    return;
  }
  const event = power.roll === Roll.None ? null : openEvent(b, user, target, power);
  if (event !== null && (interrupts & (On.Attack | On.BeAttacked)) !== 0 && isCalledOff(b, event)) {
    closeEvent(b, event);
    return;
  }
  const degree = event === null ? Degree.Hit : contest(b, event, swing);
  const isAttack = power.roll === Roll.Attack;
  power.ledger.count(isAttack ? degree : Degree.Miss);
  b.log?.judged(power, degree);
  if (event !== null) b.circumstances?.rolled(user, power, degree);
  // Powers gained from the outcome do not react to the roll that led to it.
  const own = user.sheet;
  const theirs = target.sheet;
  const since = b.passes;
  let dealt = 0;
  const outcome = power.outcomes[degree];
  if (outcome === null) b.dice.skip(power.skips);
  else dealt = play(b, user, outcome, target, isAttack && degree === Degree.Crit ? power.multiplier : 0, event);
  if (power.effect !== null) dealt += play(b, user, power.effect, target, 0, event);
  if (dealt !== JOINED) {
    power.ledger.series.add(dealt);
    b.log?.resolved(power);
  }
  if (event !== null) {
    if ((user.listensAfter | target.listensAfter | b.watchedAfter) !== 0)
      announceRoll(b, event, user, own, target, theirs);
    closeEvent(b, event);
  }
  if (user !== target && listensAfter(b, target, On.BeTargeted)) {
    const targeting = openEvent(b, user, target, power);
    targeting.since = since;
    after(b, On.BeTargeted, target, user, theirs);
    closeEvent(b, targeting);
  }
};

/** Plays an outcome's steps and its blow, and gives the damage that its own power dealt. */
export const play = (
  b: Battle,
  user: Fighter,
  outcome: Outcome,
  target: Fighter,
  multiplier: number,
  roll: GameEvent | null,
): number => {
  if (outcome.before.length > 0 && !runSteps(b, user, outcome, outcome.before, target, roll)) return 0;
  const hurts = outcome.first !== null || (roll !== null && roll.riders.size > 0 && roll.is(Fact.Hit));
  // An area's targets share one roll, so its damage stays as it began.
  const power =
    hurts && outcome.time === "now" && b.hasManyTargets === 0 ? outcome.power.on(user.sheet) : outcome.power;
  const blow = power === outcome.power ? outcome : power.outcome(outcome.plan, outcome.isHit);
  const dealt = hurts ? landBlow(b, user, blow, target, multiplier, roll) : 0;
  if (outcome.after.length > 0) runSteps(b, user, outcome, outcome.after, target, roll);
  return dealt;
};

const announceRoll = (b: Battle, roll: GameEvent, user: Fighter, own: Sheet, target: Fighter, theirs: Sheet): void => {
  if (roll.power?.roll === Roll.Attack) {
    after(b, roll.is(Fact.Hit) ? On.Hit : On.Miss, user, target, own);
    after(b, roll.is(Fact.Hit) ? On.BeHit : On.BeMissed, target, user, theirs);
    after(b, On.Attack, user, target, own);
    after(b, On.BeAttacked, target, user, theirs);
  } else if (roll.power?.roll === Roll.Save)
    after(b, roll.is(Fact.Saved) ? On.MakeSave : On.FailSave, target, user, theirs);
};
