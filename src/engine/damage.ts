// Rolling a blow and landing it.
import { withinLimit } from "./amount.js";
import type { Battle } from "./battle.js";
import type { Blow } from "./blow.js";
import { On, Status } from "./codes.js";
import { saves } from "./contest.js";
import { defend } from "./defences.js";
import { Ends } from "./effect.js";
import { endCreated } from "./effects.js";
import { closeEvent, type GameEvent, openEvent } from "./event.js";
import type { Fighter } from "./fighter.js";
import { announceDrop, hurt, subdue } from "./health.js";
import { closeStack, openStack } from "./modifiers.js";
import type { Outcome } from "./outcome.js";
import { after, before, listensBefore } from "./triggers.js";

/** In place of an amount, where the damage has joined another power's blow. */
export const JOINED = -1;

/** A blow as an event. `roll` is the attack, save or check that led to it. Gives its own power's share. */
export function landBlow(
  b: Battle,
  user: Fighter,
  outcome: Outcome,
  target: Fighter,
  multiplier: number,
  roll: GameEvent | null,
): number {
  if (target.status >= Status.Dead) return 0;
  if (roll === null && b.cause.joinable && b.cause.victim === target) {
    b.cause.riders.add(outcome);
    b.cause.riderUsers.add(user);
    return JOINED;
  }
  const outer = b.event;
  const event = openEvent(b, user, target, outcome.power);
  const { blow } = event;
  // Its amounts read the event that led to it, not the blow itself.
  b.event = outer;
  blow.clear();
  rollParts(b, user, outcome, target, multiplier, blow);
  const ownSteps = blow.size;
  if (roll?.hit) addRiders(b, roll, target, multiplier, blow);
  b.event = event;
  let dealt = 0;
  if (blow.size > 0) {
    if (roll !== null) event.follow(roll);
    event.half = outcome.scale < 1;
    event.ongoing = outcome.time === "ongoing";
    event.types = blow.mask;
    const total = deliver(b, event, user, outcome, target, multiplier);
    for (let i = 0; i < blow.size; i++) {
      const share = blow.share(i, total);
      const power = blow.powers[i];
      power.ledger.damage += share;
      if (i < ownSteps) dealt += share;
      else power.ledger.series.add(share);
    }
    if (roll !== null) roll.damage = total;
    else if (outer.power === outcome.power) outer.damage = total;
  }
  closeEvent(b, event);
  return dealt;
}

function rollParts(
  b: Battle,
  user: Fighter,
  { parts, power }: Outcome,
  target: Fighter,
  multiplier: number,
  blow: Blow,
) {
  for (let i = 0; i < parts.length; i++) {
    const part = parts[i];
    if (part.test !== null && part.test(b, user, target) === 0) continue;
    const shared = multiplier === 0 && b.swing !== 0 ? part.shared : null;
    if (shared !== null && shared.swing !== b.swing) {
      shared.amount = part.amount.roll(b, user, target);
      shared.swing = b.swing;
    }
    blow.add(shared === null ? part.on(b, multiplier).roll(b, user, target) : shared.amount, part.types, power);
  }
}

function addRiders(b: Battle, host: GameEvent, target: Fighter, multiplier: number, blow: Blow): void {
  for (let i = 0; i < host.riders.size; i++) {
    rollParts(b, host.riderUsers.items[i], host.riders.items[i], target, multiplier, blow);
  }
  host.riders.size = host.riderUsers.size = 0;
}

/** Takes a rolled blow through modifiers, interrupts and defences to its target's hit points. */
function deliver(
  b: Battle,
  e: GameEvent,
  user: Fighter,
  outcome: Outcome,
  target: Fighter,
  multiplier: number,
): number {
  const { blow } = e;
  b.log?.blowRolled(blow);
  let amount = withinLimit(boost(b, e, user, outcome, target, multiplier));
  if (listensBefore(b, user, On.DealDamage) || listensBefore(b, target, On.TakeDamage | On.BeBloodied)) {
    e.damage = defend(b, e, target, amount, outcome.scale, false);
    if (e.damage > 0) {
      e.joinable = true;
      before(b, On.DealDamage, user, target);
      before(b, On.TakeDamage, target, user);
      const isBloodying = target.hp * 2 > target.maxHp && (target.hp + target.tempHp - e.damage) * 2 <= target.maxHp;
      if (isBloodying) before(b, On.BeBloodied, target, user);
      e.joinable = false;
      const rolled = blow.sum();
      addRiders(b, e, target, 0, blow);
      amount += blow.sum() - rolled;
      e.types = blow.mask;
    }
  }
  if (e.cancelled) b.log?.changed("cancelled", amount, 0);
  const total = e.cancelled ? 0 : defend(b, e, target, amount, outcome.scale, true);
  const subdual = total > 0 && b.rules.subdual >= 0 ? Math.min(total, blow.ofType(b.rules.subdual)) : 0;
  e.damage = total;
  b.log?.blowLanded(user, outcome.power, target, total, subdual);
  if (total === 0) return 0;

  const wasStanding = target.status === Status.Standing;
  const wasBloodied = target.hp * 2 <= target.maxHp;
  subdue(target, subdual);
  hurt(b, user, target, total - subdual, e.critical);
  if ((target.keeps & Ends.Concentration) !== 0) concentrate(b, target, user);
  if (wasStanding) announceDrop(b, user, target);
  if (!wasBloodied && target.hp * 2 <= target.maxHp) after(b, On.BeBloodied, target, user);
  after(b, On.TakeDamage, target, user);
  after(b, On.DealDamage, user, target);
  return total;
}

/** The blow with its user's modifiers, before its target has any say. */
function boost(b: Battle, e: GameEvent, user: Fighter, outcome: Outcome, target: Fighter, multiplier: number): number {
  const { blow } = e;
  const { power } = outcome;
  const terms = e.ongoing ? null : user.sheet.power(power.index).damageTerms;
  let total = blow.sum();
  if (terms !== null && terms.length > 0 && power.index < user.troop.plan.powers.length) {
    const stack = openStack(b);
    stack.gather(b, terms, user, target, multiplier);
    if (outcome.takesBonus) blow.amounts[0] += stack.sum();
    const boosted = Math.max(0, stack.scale(blow.sum()));
    b.log?.blowModified(stack, "modifiers", total, boosted, outcome.takesBonus);
    closeStack(b);
    total = boosted;
  }
  if (total < outcome.least) b.log?.changed("the least that a hit deals", total, outcome.least);
  return Math.max(total, outcome.least);
}

function concentrate(b: Battle, f: Fighter, attacker: Fighter): void {
  const save = b.rules.concentration;
  if (save === null) return;
  b.log?.note(f, "must save to keep concentrating");
  if (!saves(b, f, save.stat, b.amount(save.dc).roll(b, f, attacker), attacker, null)) {
    endCreated(b, f, Ends.Concentration, "its creator lost concentration");
  }
}
