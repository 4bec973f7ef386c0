// Putting creatures and the battle back as they are before a combat.

import type { Battle } from "../battle.js";
import { Status } from "../codes.js";
import { wear } from "../effects/effects.js";
import { type Fighter, NEVER } from "../fighter.js";
import { goesOn } from "./day.js";

/** A creature's first streams are for setting up; its turns and its dying take the rest in order. */
export const enum SetUp {
  HitPoints,
  Conditions,
  Initiative,
  Streams,
}

/** A fresh creature. A summoned one rolls its hit points from the stream that is running, not from its `own`. */
export const muster = (b: Battle, f: Fighter, own: boolean): void => {
  const { troop } = f;
  const { base, counters } = troop;
  if (f.effects.size + f.created.size > 0) {
    for (let i = 0; i < f.effects.size; i++) b.spareEffects.add(f.effects.items[i]);
    f.effects.size = f.created.size = 0;
  }
  f.keeps = f.busy = f.subdual = f.failures = f.dropped = 0;
  if (f.plight !== null) f.plight = null;
  wear(b, f, base, 0, 0);
  f.status = Status.Standing;
  ready(f);
  // A creature can be given a resource that it has none of.
  for (let i = 0; i < f.left.length; i++) f.left[i] = 0;
  for (let i = 0; i < counters.length; i++) f.left[counters[i].counter] = counters[i].size;

  if (troop.rollsAtStart === true && own) b.dice.open(f.keyLow, f.keyHigh, SetUp.HitPoints);
  const hp = troop.fixedHp > 0 ? troop.fixedHp : troop.hp.roll(b, f, f);
  f.hp = f.maxHp = Math.max(1, hp + base.maxHp);
  f.tempHp = troop.tempHp === null ? 0 : Math.max(0, troop.tempHp.roll(b, f, f));
  f.massive = troop.massive === null ? NEVER : Math.max(1, troop.massive.roll(b, f, f));
};

/** What every fight starts afresh, also for those who come to it from another. */
const ready = (f: Fighter): void => {
  f.opened = SetUp.Streams;
  f.turns = f.attacks = f.delaying = 0;
  f.opportunityPeriod = f.provokedBy = -1;
  f.budget = f.sheet.budget;
  if (f.owes !== 0) {
    f.owed.fill(0);
    f.owes = 0;
  }
};

/** After the first fight of a day, those who go through it keep what they have. */
export const musterAll = (b: Battle, isFirst: boolean): void => {
  const { roster, sides, troops, order } = b;
  for (let i = 0; i < b.zones.size; i++) b.spareZones.add(b.zones.items[i]);
  b.zones.size = b.brief.size = b.spenders.size = 0;
  b.round = b.turn = b.steps = b.reactions = b.cursor = b.over = b.busy = b.sidesLeft = b.isResumed = 0;
  b.targets = 1;
  b.bystanders = 0;
  if (isFirst) b.passes = 0;
  b.active = -1;
  if (order.size > roster.length) for (const troop of troops) troop.present = troop.starters;
  for (let i = 0; i < sides.length; i++) {
    sides[i].standing = sides[i].members.size = sides[i].starters;
    sides[i].weakest = null;
  }
  for (let i = 0; i < roster.length; i++) {
    if (isFirst || !goesOn(roster[i])) muster(b, roster[i], true);
    else carryOver(roster[i]);
  }
  for (let i = 0; i < sides.length; i++) {
    sides[i].beaten = sides[i].standing === 0 ? 1 : 0;
    b.sidesLeft += 1 - sides[i].beaten;
  }
  if (b.sidesLeft <= 1) b.over = 1;
  if (b.board !== null) {
    b.dice.open(0, 0, SetUp.HitPoints);
    const { seatings } = b.stage;
    const draw = b.dice.draw();
    b.board.open(roster, seatings[(draw & 0xfffffff) % seatings.length], draw >>> 28);
  }
};

const carryOver = (f: Fighter): void => {
  ready(f);
  f.dropped &= 2;
  f.busy = 1;
  if (f.status !== Status.Standing) f.side.standing--;
};
