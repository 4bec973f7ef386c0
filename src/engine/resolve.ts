// One swing of a power at one target: the roll, its outcome, and the effect that comes regardless.
import type { Battle } from "./battle.js";
import { Degree, On } from "./codes.js";
import { PowerColumn } from "./columns.js";
import { contest, isCalledOff } from "./contest.js";
import { JOINED, landBlow, strike } from "./damage.js";
import { closeEvent, type GameEvent, openEvent } from "./event.js";
import type { Fighter } from "./fighter.js";
import { confirms, judgeAttack } from "./judge.js";
import type { Outcome } from "./outcome.js";
import { type Power, Roll } from "./power.js";
import { runSteps } from "./steps.js";
import { after, before, listensAfter, listensBefore } from "./triggers.js";

export function resolve(b: Battle, user: Fighter, power: Power, target: Fighter, swing: number): void {
  // A swing is played out as events only where something could tell: a trigger, a test, a resistance, a replay.
  const isWatched = (power.intricate | user.reacts | target.guarded) !== 0;
  if (isWatched && isWardedOff(b, user, power, target)) return;
  let event: GameEvent | null = null;
  let degree = Degree.Hit;
  if (power.roll !== Roll.None) {
    if (isWatched) {
      event = openEvent(b, user, target, power);
      if (isCalledOff(b, event)) {
        closeEvent(b, event);
        return;
      }
      degree = contest(b, event, swing);
    } else degree = rollAttack(b, user, power, target, swing);
  }
  const counted = power.roll === Roll.Attack && degree >= Degree.Hit ? degree - 1 : 0;
  b.row[power.column + PowerColumn.Targets + counted]++;

  let dealt = 0;
  const outcome = power.outcomes[degree];
  const multiplier = counted === 2 ? power.multiplier : 0;
  if (outcome === null) b.dice.skip(power.skips);
  else
    dealt = isWatched
      ? play(b, user, outcome, target, multiplier, event)
      : strike(b, user, outcome, target, multiplier);
  const { effect, series } = power;
  if (effect !== null)
    dealt += isWatched ? play(b, user, effect, target, 0, event) : strike(b, user, effect, target, 0);
  if (series !== null && dealt !== JOINED) series.add(dealt);
  if (isWatched) aftermath(b, user, power, target, event);
}

function rollAttack(b: Battle, user: Fighter, power: Power, target: Fighter, swing: number): Degree {
  const die = b.die.plain;
  const lead = power.toHit[swing] + takePenalty(b, user, power) - target.sheet.values[power.against];
  const natural = die.roll(b, user, target);
  const degree = judgeAttack(b, natural, lead, power.critFrom);
  if (degree !== Degree.Crit || !b.rules.confirmCriticals) return degree;
  return confirms(b, die.roll(b, user, target), lead) ? Degree.Crit : Degree.Hit;
}

/** Counts an attack, and gives the penalty for those before it in the turn. */
export function takePenalty(b: Battle, user: Fighter, { penalties }: Power): number {
  const made = user.attacks++;
  return penalties === null || b.active !== user.id ? 0 : penalties[Math.min(made, penalties.length - 1)];
}

/** Plays an outcome's steps and its blow, and gives the damage that its own power dealt. */
export function play(
  b: Battle,
  user: Fighter,
  outcome: Outcome,
  target: Fighter,
  multiplier: number,
  roll: GameEvent | null,
): number {
  if (outcome.before.length > 0 && !runSteps(b, user, outcome, outcome.before, target, roll)) return 0;
  const hurts = outcome.parts.length > 0 || (roll?.hit && roll.riders.size > 0);
  const dealt = hurts ? landBlow(b, user, outcome, target, multiplier, roll) : 0;
  if (outcome.after.length > 0) runSteps(b, user, outcome, outcome.after, target, roll);
  return dealt;
}

function isWardedOff(b: Battle, user: Fighter, power: Power, target: Fighter): boolean {
  if (user === target || !listensBefore(b, target, On.BeTargeted)) return false;
  const event = openEvent(b, user, target, power);
  before(b, On.BeTargeted, target, user);
  const { cancelled } = event;
  closeEvent(b, event);
  if (cancelled) b.log?.note(target, `is not affected by ${power.plan.name}`);
  return cancelled;
}

function aftermath(b: Battle, user: Fighter, power: Power, target: Fighter, roll: GameEvent | null): void {
  if (roll !== null) {
    if (power.roll === Roll.Attack) {
      after(b, roll.hit ? On.Hit : On.Miss, user, target);
      after(b, roll.hit ? On.BeHit : On.BeMissed, target, user);
      after(b, On.Attack, user, target);
      after(b, On.BeAttacked, target, user);
    } else if (power.roll === Roll.Save) after(b, roll.saved ? On.MakeSave : On.FailSave, target, user);
    closeEvent(b, roll);
  }
  if (user !== target && listensAfter(b, target, On.BeTargeted)) {
    const event = openEvent(b, user, target, power);
    after(b, On.BeTargeted, target, user);
    closeEvent(b, event);
  }
}
