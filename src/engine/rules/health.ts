// Hit points going down and up, and what that makes of a creature.

import type { Battle } from "../battle.js";
import { Ends, Fact, On, Stat, Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { modified, statNow } from "../formulas/modifiers.js";
import { isWeaker } from "../options/targets.js";
import { saves } from "./contest.js";
import { failDeathSaves, startDying, stopDying } from "./dying.js";
import { endCreated, endFragile, endOnDeath, refresh } from "./effects.js";
import { changeSide, loseOne } from "./sides.js";
import { runRule } from "./steps.js";
import { after, before, closeEvent, listensBefore, openEvent } from "./triggers.js";

/** The least damage that does more than cost hit points, unless one blow of it is massive. */
export const damageToDrop = ({ hp, subdual, tempHp }: Fighter): number =>
  hp > subdual ? (hp - subdual + tempHp) | 0 : 0;

/** Takes damage that has passed all defences. Where that may drop the creature, `collapse` must follow. */
export const wound = (f: Fighter, amount: number): void => {
  f.ledger.taken += amount;
  f.hp = (f.hp - (f.tempHp > 0 ? absorb(f, amount) : amount)) | 0;
  const { weakest } = f.side;
  if (weakest !== f && weakest !== null && f.status === Status.Standing && isWeaker(f, weakest)) f.side.weakest = f;
};

export const hurt = (b: Battle, attacker: Fighter, f: Fighter, amount: number, critical: boolean): void => {
  const mayDrop = amount >= damageToDrop(f) || amount >= f.massive;
  wound(f, amount);
  if (mayDrop) collapse(b, attacker, f, amount, critical);
};

/** Takes damage that only knocks out. A `hurt`, if only for 0, must follow. */
export const subdue = (f: Fighter, amount: number): void => {
  f.ledger.taken += amount;
  f.subdual += amount;
};

const absorb = (f: Fighter, amount: number): number => {
  const absorbed = Math.min(f.tempHp, amount);
  f.tempHp -= absorbed;
  return amount - absorbed;
};

export const collapse = (b: Battle, attacker: Fighter, f: Fighter, amount: number, critical: boolean): void => {
  if (f.status >= Status.Dead) return;
  f.side.weakest = null;
  const wasDown = f.status >= Status.Stable;
  if (
    f.hp <= 0 &&
    f.status === Status.Standing &&
    (f.attacksWatched | attacker.watchedEvents) !== 0 &&
    staysUp(b, attacker, f, amount, critical)
  )
    return;
  if (diesOfIt(b, f) || diesOfMassiveDamage(b, attacker, f, amount)) {
    die(b, f);
    return;
  }
  if (wasDown && amount > 0 && f.hp <= 0) failDeathSaves(b, f, critical);
  else settle(b, f, critical);
};

/** Whether an interrupt keeps a creature on its feet. */
const staysUp = (b: Battle, attacker: Fighter, f: Fighter, amount: number, critical: boolean): boolean => {
  if (!listensBefore(b, f, On.Drop) && !listensBefore(b, attacker, On.DropEnemy)) return false;
  const { types, power } = b.event;
  const event = openEvent(b, attacker, f, power);
  event.types = types;
  event.damage = amount;
  if (critical) event.facts |= Fact.Critical;
  before(b, On.Drop, f, attacker);
  if (attacker.side !== f.side) before(b, On.DropEnemy, attacker, f);
  if (event.is(Fact.Cancelled) && f.hp <= 0) {
    f.hp = 1;
    b.log?.note(f, "stays up with 1 hit point");
  }
  closeEvent(b, event);
  return f.status !== Status.Standing || f.hp > f.subdual;
};

export const diesOfIt = (b: Battle, f: Fighter): boolean => {
  if (f.hp > 0 || (f.sheet.unable & Unable.Die) !== 0) return false;
  return !f.group.plan.canBeDying || f.hp <= statNow(b, f, Stat.DeadAt, f);
};

const diesOfMassiveDamage = (b: Battle, attacker: Fighter, f: Fighter, amount: number): boolean => {
  if ((f.sheet.unable & Unable.Die) !== 0) return false;
  const { leftOver, save } = b.rules.massiveDamage;
  if (amount < f.massive && (leftOver === null || f.hp > 0 || -f.hp < b.amount(leftOver).roll(b, f, f))) return false;
  b.log?.note(f, "takes massive damage");
  return save === null || !saves(b, f, save.stat, b.amount(save.dc).roll(b, f, attacker), attacker, null);
};

/** Gives a living creature the status and the condition that its hit points call for. */
export const settle = (b: Battle, f: Fighter, critical: boolean): void => {
  if (f.status >= Status.Dead) return;
  const rules = b.rules.dying;
  const was = f.status;
  if (f.hp < 0 && !rules.negative) f.hp = 0;
  let status: Status = was === Status.Dying || was === Status.Stable ? was : Status.Dying;
  let condition = rules.down;
  if (f.hp > 0 && f.hp >= f.subdual) {
    status = Status.Standing;
    condition = f.hp === f.subdual ? rules.staggered : -1;
  } else if (f.hp === 0 && f.subdual === 0 && rules.atZero >= 0) {
    status = Status.Disabled;
    condition = rules.atZero;
  } else if (f.hp > 0 || (f.hp === 0 && rules.atZero >= 0) || !mayBeDying(b, f)) status = Status.Stable;

  setStatus(b, f, status);
  const layer = condition < 0 ? null : b.layers.plain(condition);
  if (layer !== f.hpCondition) {
    f.hpCondition = layer;
    refresh(b, f);
  }
  if (status === was) return;
  b.log?.status(f);
  if (status === Status.Dying) startDying(b, f, critical);
  else if (was === Status.Dying) stopDying(b, f);
  if (was <= Status.Disabled && f.status >= Status.Stable && f.status < Status.Dead) {
    endCreated(b, f, Ends.Concentration | Ends.Incapacitated, "its creator dropped");
    if (b.hasFragile === true) endFragile(b, f, "onDrop");
    runRule(b, f, rules.onDrop);
  }
};

export const mayBeDying = (b: Battle, f: Fighter): boolean =>
  b.rules.dying.style !== "none" && (f.sheet.unable & Unable.Die) === 0;

/** Keeps count of who is standing. */
export const setStatus = (b: Battle, f: Fighter, status: Status): void => {
  // One that falls does so on its own side.
  if (b.turncoats !== 0 && status !== Status.Standing) changeSide(b, f, f.group.side);
  const { side } = f;
  const wasStanding = f.status === Status.Standing;
  f.status = status;
  f.busy = 1;
  if (b.board !== null) b.board.notice(f);
  side.weakest = null;
  if (wasStanding === (status === Status.Standing)) return;
  if (!wasStanding) {
    side.standing++;
    return;
  }
  if (f.droppedInFight === 0 && status !== Status.Gone) {
    f.droppedInFight = f.droppedInDay = 1;
    f.ledger.dropped++;
    if (f.copy < f.group.starters) f.group.side.anyDropped = 1;
  }
  loseOne(b, side);
};

export const die = (b: Battle, f: Fighter): void => {
  if (f.status >= Status.Dead) return;
  setStatus(b, f, Status.Dead);
  if (f.hp > 0) f.hp = 0;
  f.ledger.died++;
  if (f.copy < f.group.starters) f.group.side.anyDied = 1;
  b.log?.status(f);
  if (b.hasFragile === true) endFragile(b, f, "onDrop");
  if (f.effects.size + f.created.size > 0) endOnDeath(b, f);
};

/** For a creature that was standing: tells those who wait for it to drop, if it has. */
export const announceDrop = (b: Battle, attacker: Fighter, f: Fighter, sheet = f.sheet): void => {
  if (f.status === Status.Standing) return;
  // The last to fall is answered like any other, before the combat ends.
  const { over } = b;
  b.over = 0;
  after(b, On.Drop, f, attacker, sheet);
  if (attacker.side !== f.side) after(b, On.DropEnemy, attacker, f);
  b.over |= over;
};

/** Must follow a change in hit points for any reason but damage and healing. */
export const reassess = (b: Battle, f: Fighter): void => {
  const wasStanding = f.status === Status.Standing;
  f.side.weakest = null;
  if (f.maxHp <= 0 || diesOfIt(b, f)) die(b, f);
  else settle(b, f, false);
  if (wasStanding) announceDrop(b, f, f);
};

export const heal = (b: Battle, healer: Fighter, f: Fighter, rolled: number): void => {
  if (f.status >= Status.Dead) return;
  if ((f.sheet.unable & Unable.BeHealed) !== 0) {
    b.log?.note(f, "cannot be healed");
    return;
  }
  const amount = modified(b, rolled, f.sheet.terms[Stat.Healing], f, healer);
  if (amount <= 0) return;
  if (f.hp < 0 && b.rules.dying.healFromZero) f.hp = 0;
  const healed = Math.max(0, Math.min(amount, f.maxHp - f.hp));
  f.hp += healed;
  f.subdual = Math.max(0, f.subdual - amount);
  healer.ledger.healing += healed;
  b.log?.healed(healer, f, healed);
  f.side.weakest = null;
  if (f.hp <= 0) stabilise(b, f);
  if (f.status !== Status.Standing || f.hpCondition !== null) settle(b, f, false);
};

export const stabilise = (b: Battle, f: Fighter): void => {
  if (f.status !== Status.Dying) return;
  f.status = Status.Stable;
  b.log?.status(f);
  stopDying(b, f);
};
