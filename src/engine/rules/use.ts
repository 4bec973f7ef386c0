// Using a power, from paying for it to its last target.

import type { Battle } from "../battle.js";
import { Ends, Fact, On, Roll, Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { LimitError, MOST_STEPS } from "../limit.js";
import { refundOnMiss } from "../options/costs.js";
import { findTarget } from "../options/find.js";
import { Way } from "../options/option.js";
import { pickInArea, putInLine } from "../options/range.js";
import { sustain } from "../options/sustain.js";
import { canReach, chooseTarget, pickAll } from "../options/targets.js";
import type { Aim } from "../sheets/aim.js";
import type { Power } from "../sheets/power.js";
import { goTo } from "./carry-out.js";
import { endWithEvent, prolongToEvent } from "./durations.js";
import { endCreated, endReplaced } from "./effects.js";
import { resolve } from "./resolve.js";
import { runSteps } from "./steps.js";
import { isUnwatched, strike } from "./strike.js";
import { offerOpportunities } from "./travel.js";
import { after, before, closeEvent, listensAfter, listensBefore, openEvent } from "./triggers.js";

/** Uses a power that has been paid for. One that `leads` is an event of its own, not part of another. */
export const usePower = (b: Battle, user: Fighter, aim: Aim, target: Fighter, times: number, leads: boolean): void => {
  const { power } = aim;
  power.ledger.uses++;
  if (++b.steps > MOST_STEPS) tooManySteps(user, power);
  // On a map, the way to the target may have changed its user's numbers.
  if (isUnwatched(user, power, target) && (b.board === null || power.on(user.sheet) === power)) {
    const made = strike(b, user, power, target, 0, times);
    if (made < times) swing(b, user, aim, target, made, times);
  } else playOut(b, user, aim, target, times, leads);
};

const tooManySteps = (user: Fighter, power: Power): never => {
  const limit = MOST_STEPS.toLocaleString("en");
  throw new LimitError(
    `a turn went past the limit of ${limit} steps with ${user.group.plan.name}'s ${power.plan.name}`,
  );
};

const playOut = (b: Battle, user: Fighter, aim: Aim, target: Fighter, times: number, leads: boolean): void => {
  const { power } = aim;
  const { using, cause, creator, hasManyTargets: outerSwing, area, targets } = b;
  const wasUsing = user.using;
  b.using = power;
  user.using = aim;
  b.hasManyTargets = 0;
  if (aim.isSingle === true) b.targets = 1;
  if (area !== null) b.area = null;
  if (power.grantedBy >= 0) b.creator = user.creatorOf(power.grantedBy);
  b.log?.use(user, power, target);
  const event = leads && power.readsItsUse === true ? openEvent(b, user, target, power) : null;
  if (event !== null) b.cause = event;

  const isWatched = (user.listensBefore | user.listensAfter | b.watchedBefore | b.watchedAfter) & On.UsePower;
  if ((power.hasSideEffects | isWatched) === 0) swing(b, user, aim, target, 0, times);
  else perform(b, user, aim, target, times);
  if (event !== null) closeEvent(b, event);
  b.log?.done();
  b.using = using;
  b.hasManyTargets = outerSwing;
  b.targets = targets;
  // Storing an object costs more than comparing it.
  if (b.area !== area) b.area = area;
  if (b.cause !== cause) b.cause = cause;
  if (b.creator !== creator) b.creator = creator;
  user.using = wasUsing;
};

/** The swings, with what comes before and after them. */
const perform = (b: Battle, user: Fighter, aim: Aim, target: Fighter, times: number): void => {
  const { power } = aim;
  // No event has a depth below 0.
  const ownDepth = -b.steps;
  if (goesAhead(b, user, power, target, ownDepth)) {
    const { sheet } = user;
    const since = b.passes;
    if (power.base.facts.concentrates) endCreated(b, user, Ends.Concentration, "its creator turned to another spell");
    if (power.plan.replaces >= 0) endReplaced(b, user, power);
    const { hits } = power.ledger;
    if (power.plan.sustains >= 0) sustain(user, power);
    swing(b, user, aim, target, 0, times);
    if (power.roll === Roll.Attack && power.ledger.hits === hits) refundOnMiss(b, user, power);
    if (power.plan.kind !== "automatic" && listensAfter(b, user, On.UsePower)) {
      // What came on while the power was under way waits for the next one.
      const used = openEvent(b, user, target, power);
      used.since = since;
      after(b, On.UsePower, user, target, sheet);
      closeEvent(b, used);
    }
  }
  if (b.briefEffects.size > 0) endWithEvent(b, ownDepth);
};

/** Lets others counter or disrupt a power. Their effects that last until `end of event` get `depth`. */
const goesAhead = (b: Battle, user: Fighter, power: Power, target: Fighter, depth: number): boolean => {
  const board =
    power.plan.provokes && power.plan.sustains < 0 && b.active === user.id && b.triggerDepth === 0 ? b.board : null;
  if (board === null && (power.plan.kind === "automatic" || !listensBefore(b, user, On.UsePower))) return true;
  user.disrupted = false;
  const event = openEvent(b, user, target, power);
  before(b, On.UsePower, user, target);
  if (board !== null && !event.is(Fact.Cancelled))
    offerOpportunities(b, board, user, -1, ++b.passes, power.plan.provokes === "target" ? target : null);
  const isLost = event.is(Fact.Cancelled) || user.disrupted || !user.sheet.power(power.index).usable;
  if (event.is(Fact.EndsEffects)) prolongToEvent(b, event.depth, depth);
  closeEvent(b, event);
  if (isLost) b.log?.note(user, `loses ${power.plan.name}`);
  return !isLost && user.status <= Status.Disabled && b.over === 0;
};

/** Makes the swings of a use from number `from` on. */
const swing = (b: Battle, user: Fighter, aim: Aim, first: Fighter, from: number, times: number): void => {
  let target: Fighter | null = first;
  for (let made = from; made < times; ) {
    if (made > 0) target = nextTarget(b, user, aim, target);
    if (target === null) return;
    const power = aim.power.on(user.sheet);
    if (isUnwatched(user, power, target)) made = strike(b, user, power, target, made, times);
    else if (aim.isSingle === true) resolve(b, user, power, target, made++);
    else resolveAll(b, user, aim, power, target, made++);
  }
};

/** Another target in the middle of a power. On its own turn a creature may use what movement its rules leave it. */
export const retarget = (b: Battle, user: Fighter, aim: Aim, current: Fighter): Fighter | null => {
  const target = chooseTarget(b, user, aim, current);
  if (target !== null || b.board === null || b.active !== user.id || b.triggerDepth > 0 || aim.selector.another)
    return target;
  const mayWalk = b.rules.movement.splits || (b.rules.movement.stepOrMove && b.prices.step?.amount === 0);
  if (!mayWalk || aim.selector.within >= 0) return null;
  // Holding back the whole budget leaves only a free step.
  const kept = b.rules.movement.splits ? 0 : user.budget;
  const { option } = b;
  const found = findTarget(b, b.board, user, aim, kept, null, option);
  if (found === null || option.way === Way.Stay) return found;
  option.target = found;
  return goTo(b, b.board, user, aim, option, 0, kept);
};

/** When the target drops, the remaining attacks choose another. Null where the user cannot go on. */
const nextTarget = (b: Battle, user: Fighter, aim: Aim, target: Fighter): Fighter | null => {
  if (b.over !== 0 || user.status > Status.Disabled || !aim.power.on(user.sheet).usable) return null;
  const isFit = target.status === Status.Standing || target.side === user.side;
  return isFit && (aim.isPlaced || canReach(b, user, aim, target, target))
    ? target
    : retarget(b, user, aim.onward(), target);
};

const resolveAll = (b: Battle, user: Fighter, aim: Aim, power: Power, first: Fighter, swings: number): void => {
  const { hasManyTargets, picked, caughtFrom, caughtTo, board, area, placed } = b;
  const from = picked.size;
  if (board !== null && aim.isPlaced) pickInArea(b, board, user, aim);
  else pickAll(b, user, aim, first, b.anchor ?? user);
  const to = picked.size;
  if (board !== null && power.base.facts.shoves !== 0) putInLine(board, user, picked, from, power.base.facts.shoves);

  const outerOnce = b.once.from;
  b.once.from = b.once.done.size;
  b.log?.caught(picked.items.slice(from, to));
  const wasAble = user.status <= Status.Disabled;
  for (let i = from; i < to; i++) {
    // An area strikes all at once, but separate attacks stop when their maker drops.
    if (wasAble && user.status > Status.Disabled && aim.isArea === false) break;
    b.hasManyTargets = 1;
    b.caughtFrom = from;
    b.caughtTo = to;
    b.targets = to - from;
    if (picked.items[i].status < Status.Dead) resolve(b, user, power, picked.items[i], swings);
  }
  const { closing } = power;
  for (let i = from; closing !== null && i < Math.max(to, from + 1); i++) {
    b.hasManyTargets = 1;
    runSteps(b, user, closing, closing.after, i < to ? picked.items[i] : user, null);
  }
  b.hasManyTargets = hasManyTargets;
  b.once.done.size = b.once.from;
  b.once.from = outerOnce;
  // An aura is there even when it catches nobody.
  if (from === to && power.effect !== null) runSteps(b, user, power.effect, power.effect.once, user, null);
  b.area = area;
  b.placed = placed;
  b.caughtFrom = caughtFrom;
  b.caughtTo = caughtTo;
  picked.size = from;
};
