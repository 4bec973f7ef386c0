// Offering an event to the powers and durations that wait for it.

import type { Battle } from "../battle.js";
import { eventName, Fact, On, Roll, Slot, Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { isOnSide } from "../formulas/creatures.js";
import { DEEPEST_TRIGGER, LimitError } from "../limit.js";
import { pay, priceOf } from "../options/costs.js";
import { canReach, chooseTarget, passes } from "../options/targets.js";
import type { Power } from "../sheets/power.js";
import type { Sheet } from "../sheets/sheet.js";
import { GameEvent } from "../state/event.js";
import { isAccepted } from "./carry-out.js";
import { endOnTrigger, endWithEvent } from "./durations.js";
import { usePower } from "./use.js";

export const listensBefore = (b: Battle, subject: Fighter, on: On): boolean =>
  ((subject.listensBefore | b.watchedBefore) & on) !== 0;

export const listensAfter = (b: Battle, subject: Fighter, on: On): boolean =>
  ((subject.listensAfter | b.watchedAfter) & on) !== 0;

/** Offers the current event to interrupts, before it happens to `subject`. */
export const before = (b: Battle, on: On, subject: Fighter, other: Fighter): void => {
  if (listensBefore(b, subject, on)) announce(b, Slot.Before, on, subject, other, subject.sheet);
};

/** Offers the current event to reactions, once it has happened. Only powers under the subject's `sheet` answer. */
export const after = (b: Battle, on: On, subject: Fighter, other: Fighter, sheet = subject.sheet): void => {
  if (listensAfter(b, subject, on)) announce(b, Slot.After, on, subject, other, sheet);
};

const announce = (b: Battle, timing: number, on: On, subject: Fighter, other: Fighter, sheet: Sheet): void => {
  const isBefore = timing === Slot.Before;
  if (((isBefore ? subject.listensBefore : subject.listensAfter) & on) !== 0) {
    offer(b, subject, sheet, timing, on, subject, other);
  }
  if (((isBefore ? b.watchedBefore : b.watchedAfter) & on) === 0) return;
  for (let i = 0; i < b.order.size; i++) {
    const f = b.order.items[i];
    if ((f.watches & on) === 0 || f === subject || f.status >= Status.Dead) continue;
    offer(b, f, f.sheet, timing + (f.side === subject.side ? Slot.Ally : Slot.Enemy), on, subject, other);
  }
};

const offer = (
  b: Battle,
  f: Fighter,
  { reactions }: Sheet,
  slot: number,
  on: On,
  subject: Fighter,
  other: Fighter,
): void => {
  // An effect that the event ends goes first, so that one which the event brings on is not ended by it too.
  if (f.effects.size > 0) endOnTrigger(b, f, slot, on, f === subject ? other : subject);
  /** A spell answers once, from one of its slots. */
  let cast = -1;
  for (let i = 0; i < reactions.length; i++) {
    if (b.event.is(Fact.Cancelled) || (b.over !== 0 && on !== On.CombatEnd)) return;
    if ((reactions[i].triggers[slot] & on) === 0) continue;
    const power = f.sheet.power(reactions[i].index);
    const first = power.plan.countsAs < 0 ? power.index : power.plan.countsAs;
    if (power.usable === true && first !== cast && react(b, f, power, on, subject, other)) cast = first;
  }
};

const react = (b: Battle, f: Fighter, power: Power, on: On, subject: Fighter, other: Fighter): boolean => {
  const { plan } = power;
  const isLastAct = on === On.Drop && f === subject && plan.kind !== "react";
  if (f.status >= (plan.kind === "automatic" ? Status.Dead : Status.Stable) && !isLastAct) return false;
  if (f.resolving[power.index] === 1 || (plan.offTurn && b.active === f.id)) return false;
  const price = priceOf(f, power);
  if (price < 0) return false;

  const { cause, creator } = b;
  if (plan.grantedBy >= 0) b.creator = f.creatorOf(plan.grantedBy);
  const target = aimAtEvent(b, f, power, on, subject, other);
  const fires = target !== null && isAccepted(b, f, power.aim, target, price);
  if (fires) {
    if (++b.triggerDepth > DEEPEST_TRIGGER) {
      throw new LimitError(`triggers went past the limit of ${DEEPEST_TRIGGER} deep with ${plan.name}`);
    }
    b.reactions++;
    b.cause = b.event;
    f.resolving[power.index] = 1;
    pay(b, f, power, price);
    b.log?.triggered(subject, eventName(on));
    usePower(b, f, power.aim, target, power.times, false);
    f.resolving[power.index] = 0;
    b.triggerDepth--;
  }
  b.cause = cause;
  b.creator = creator;
  return fires;
};

/** A triggered power aims at the event's other party, unless its range or target says otherwise. */
const aimAtEvent = (b: Battle, f: Fighter, power: Power, on: On, subject: Fighter, other: Fighter): Fighter | null => {
  const { aim, plan } = power;
  const party = f === subject ? other : subject;
  if (aim.isImpossible || (aim.gate !== null && aim.gate(b, f, party) === 0)) return null;
  if (aim.only !== null) return passes(b, f, aim, party) ? chooseTarget(b, f, aim.unfiltered(), party) : null;
  const involved = isOnSide(f, aim, party) ? party : isOnSide(f, aim, other) ? other : null;
  const picksAnother = aim.selector.another || aim.selector.pick !== null || on === On.DropEnemy;
  if (involved === null || !plan.aimsAtEvent || picksAnother) {
    // Damage that its user did to itself or an ally is no cause to strike some enemy.
    const isMisfire = involved === null && aim.enemies && aim.isSingle && on < On.Drop;
    return isMisfire && plan.aimsAtEvent && !picksAnother ? null : chooseTarget(b, f, aim.ungated(), party);
  }
  const isFair = involved.status === Status.Standing || involved.side === f.side || b.event.is(Fact.Joinable);
  if (!isFair || involved.status >= Status.Dead) return aim.isSingle ? null : chooseTarget(b, f, aim.ungated(), party);
  if (b.board !== null && aim.isPlaced) return chooseTarget(b, f, aim.ungated(), party);
  // A rider on its user's own attack goes as far as the attack did.
  const isRider = b.event.actor === f && on < On.Move && power.roll !== Roll.Attack && plan.range.kind === "melee";
  return (isRider || canReach(b, f, aim, involved, party)) && passes(b, f, aim, involved) ? involved : null;
};

/** Announces an event with no second party: a move, or the start or end of a turn or of the combat. */
export const announceMoment = (b: Battle, on: On, f: Fighter): void => {
  if (!listensAfter(b, f, on)) return;
  const event = openEvent(b, f, f, null);
  after(b, on, f, f);
  closeEvent(b, event);
};

/** Offers an event of its own to the interrupts that wait for `on` in its victim. True where one of them cancels it. */
export const isCancelled = (b: Battle, on: On, actor: Fighter, victim: Fighter, power: Power | null): boolean => {
  if (!listensBefore(b, victim, on)) return false;
  const event = openEvent(b, actor, victim, power);
  before(b, on, victim, actor);
  const cancelled = event.is(Fact.Cancelled);
  closeEvent(b, event);
  return cancelled;
};

export const openEvent = (b: Battle, actor: Fighter, victim: Fighter, power: Power | null): GameEvent => {
  b.event.inner ??= new GameEvent(b.event);
  const event = b.event.inner;
  event.reset(actor, victim, power);
  event.since = b.passes;
  b.event = event;
  return event;
};

export const closeEvent = (b: Battle, event: GameEvent): void => {
  if (event.is(Fact.EndsEffects)) {
    event.facts &= ~Fact.EndsEffects;
    endWithEvent(b, event.depth);
  }
  b.event = event.outer;
};
