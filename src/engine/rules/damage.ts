// Rolling a blow and landing it.

import type { Battle } from "../battle.js";
import { Ends, Fact, On, Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { withinLimit } from "../formulas/amount.js";
import { closeStack, openStack } from "../formulas/modifiers.js";
import type { Outcome, Part } from "../sheets/outcome.js";
import type { Blow } from "../state/blow.js";
import type { GameEvent } from "../state/event.js";
import { saves } from "./contest.js";
import { defend, scaled } from "./defences.js";
import { endCreated } from "./effects.js";
import { announceDrop, hurt, subdue } from "./health.js";
import { after, before, closeEvent, listensBefore, openEvent } from "./triggers.js";

/** In place of an amount, where the damage has joined another power's blow. */
export const JOINED = -1;

/** Rolls and lands a blow, and gives its own power's share. `roll` is the attack, save or check behind it. */
export const landBlow = (
  b: Battle,
  user: Fighter,
  outcome: Outcome,
  target: Fighter,
  multiplier: number,
  roll: GameEvent | null,
): number => {
  if (target.status >= Status.Dead) return 0;
  const { cause } = b;
  if (roll === null && cause.is(Fact.Joinable) && cause.victim === target) {
    cause.riderUsers[cause.riders.size] = user;
    cause.riders.add(outcome);
    return JOINED;
  }
  const isBare = outcome.isBare === true && !isWatched(user, target) && outcome.power.on(user.sheet) === outcome.power;
  if (!isBare || (roll !== null && roll.riders.size > 0))
    return landAsEvent(b, user, outcome, target, multiplier, roll);
  const total = landBare(b, user, outcome, target, multiplier, roll?.is(Fact.Critical) === true);
  noteDamage(b.event, outcome, roll, total);
  return total;
};

const isWatched = (user: Fighter, target: Fighter): boolean => (user.dealingWatched | target.takingWatched) !== 0;

/** Later steps of the same power can read what its blow came to. */
const noteDamage = (outer: GameEvent, outcome: Outcome, roll: GameEvent | null, total: number): void => {
  if (roll !== null) roll.damage = total;
  else if (outer.power?.plan === outcome.power.plan) outer.damage = total;
};

/** A blow that no modifier, defence or trigger has any say in needs no event. */
const landBare = (
  b: Battle,
  user: Fighter,
  outcome: Outcome,
  target: Fighter,
  multiplier: number,
  isCritical: boolean,
): number => {
  let rolled = 0;
  for (let part = outcome.first; part !== null; part = part.next) {
    rolled += Math.max(0, rollPart(b, user, part, target, multiplier) | 0);
  }
  const total = scaled(b, withinLimit(Math.max(rolled, outcome.least)), outcome.scale, null);
  outcome.power.ledger.deal(total, user.side === target.side);
  if (total > 0) hurt(b, user, target, total, isCritical);
  return total;
};

const landAsEvent = (
  b: Battle,
  user: Fighter,
  outcome: Outcome,
  target: Fighter,
  multiplier: number,
  roll: GameEvent | null,
): number => {
  const outer = b.event;
  const event = openEvent(b, user, target, outcome.power);
  const { blow } = event;
  // The blow's amounts read the event that led to it, not the blow itself.
  b.event = outer;
  blow.clear();
  rollParts(b, user, outcome, target, multiplier, blow);
  const ownSteps = blow.size;
  if (roll?.is(Fact.Hit)) addRiders(b, roll, target, multiplier, blow);
  b.event = event;
  let dealt = 0;
  if (blow.size > 0) {
    if (roll !== null) event.follow(roll);
    event.facts |= (outcome.scale < 1 ? Fact.Half : 0) | (outcome.time === "ongoing" ? Fact.Ongoing : 0);
    if (outcome.time !== "now") event.facts |= Fact.Lingering;
    event.types = blow.mask;
    const total = deliver(b, event, user, outcome, target, multiplier);
    for (let i = 0; i < blow.size; i++) {
      const share = blow.share(i, total);
      const power = blow.powers[i];
      power.ledger.deal(share, power.sheet.group.plan.side === target.group.plan.side);
      if (i < ownSteps) dealt += share;
      else power.ledger.series.add(share);
    }
    noteDamage(outer, outcome, roll, total);
  }
  closeEvent(b, event);
  return dealt;
};

const rollParts = (
  b: Battle,
  user: Fighter,
  { first, power }: Outcome,
  target: Fighter,
  multiplier: number,
  blow: Blow,
) => {
  for (let part = first; part !== null; part = part.next) {
    if (part.test === null || part.test(b, user, target) !== 0)
      blow.add(rollPart(b, user, part, target, multiplier), part.types, power);
  }
};

const rollPart = (b: Battle, user: Fighter, part: Part, target: Fighter, multiplier: number): number => {
  if (multiplier === 0 && part.table !== null) return b.dice.roll(part.table);
  const shared = multiplier === 0 && b.hasManyTargets !== 0 ? part.shared : null;
  return shared === null
    ? part.on(b, multiplier).roll(b, user, target)
    : b.once.roll(b, shared, part.amount, user, target);
};

const addRiders = (b: Battle, host: GameEvent, target: Fighter, multiplier: number, blow: Blow): void => {
  for (let i = 0; i < host.riders.size; i++) {
    rollParts(b, host.riderUsers[i], host.riders.items[i], target, multiplier, blow);
  }
  host.riders.size = 0;
};

/** Takes a rolled blow through modifiers, interrupts and defences to its target's hit points. */
const deliver = (
  b: Battle,
  e: GameEvent,
  user: Fighter,
  outcome: Outcome,
  target: Fighter,
  multiplier: number,
): number => {
  const { blow } = e;
  b.log?.blowRolled(blow);
  let amount = withinLimit(addModifiers(b, e, user, outcome, target, multiplier));
  if (listensBefore(b, user, On.DealDamage) || listensBefore(b, target, On.TakeDamage | On.BeBloodied)) {
    e.damage = defend(b, e, target, amount, outcome.scale, false);
    if (e.damage > 0) {
      e.facts |= Fact.Joinable;
      before(b, On.DealDamage, user, target);
      before(b, On.TakeDamage, target, user);
      const isBloodying = target.hp * 2 > target.maxHp && (target.hp + target.tempHp - e.damage) * 2 <= target.maxHp;
      if (isBloodying) before(b, On.BeBloodied, target, user);
      e.facts &= ~Fact.Joinable;
      const rolled = blow.sum();
      addRiders(b, e, target, 0, blow);
      amount += blow.sum() - rolled;
      e.types = blow.mask;
    }
  }
  if (e.is(Fact.Cancelled)) b.log?.changed("cancelled", amount, 0);
  const total = e.is(Fact.Cancelled) ? 0 : defend(b, e, target, amount, outcome.scale, true);
  const subdual = total > 0 && b.rules.subdual >= 0 ? Math.min(total, blow.ofType(b.rules.subdual)) : 0;
  e.damage = total;
  b.log?.blowLanded(user, outcome.power, target, total, subdual);
  if (total === 0) return 0;

  const wasStanding = target.status === Status.Standing;
  const wasBloodied = target.hp * 2 <= target.maxHp;
  // Powers that the target gains from the blow do not react to it.
  const { sheet } = target;
  subdue(target, subdual);
  hurt(b, user, target, total - subdual, e.is(Fact.Critical));
  if ((target.createdEnds & Ends.Concentration) !== 0) concentrate(b, target, user);
  if (wasStanding) announceDrop(b, user, target, sheet);
  if (!wasBloodied && target.hp * 2 <= target.maxHp) after(b, On.BeBloodied, target, user, sheet);
  after(b, On.TakeDamage, target, user, sheet);
  after(b, On.DealDamage, user, target);
  return total;
};

/** A blow's total with its user's modifiers, before the target's defences. */
const addModifiers = (
  b: Battle,
  e: GameEvent,
  user: Fighter,
  outcome: Outcome,
  target: Fighter,
  multiplier: number,
): number => {
  const { blow } = e;
  const { power } = outcome;
  const terms = e.is(Fact.Ongoing) ? null : power.on(user.sheet).damageTermsAt(outcome.time);
  let total = blow.sum();
  if (terms !== null && terms.length > 0 && power.index < user.group.plan.powers.length) {
    const stack = openStack(b);
    stack.isShared = b.hasManyTargets !== 0 && multiplier === 0 && power.aim.isArea;
    stack.gather(b, terms, user, target, multiplier);
    stack.isShared = false;
    if (outcome.takesBonus) blow.amounts[0] += stack.sum();
    const boosted = Math.max(0, stack.scale(blow.sum()));
    b.log?.blowModified(stack, "modifiers", total, boosted, outcome.takesBonus);
    closeStack(b);
    total = boosted;
  }
  if (total < outcome.least) b.log?.changed("the least that a hit deals", total, outcome.least);
  return Math.max(total, outcome.least);
};

const concentrate = (b: Battle, f: Fighter, attacker: Fighter): void => {
  const save = b.rules.concentration;
  if (save === null) return;
  b.log?.note(f, "must save to keep concentrating");
  if (!saves(b, f, save.stat, b.amount(save.dc).roll(b, f, attacker), attacker, null)) {
    endCreated(b, f, Ends.Concentration, "its creator lost concentration");
  }
};
