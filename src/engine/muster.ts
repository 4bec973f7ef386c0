// Putting creatures and the battle back as they are before a combat.
import type { Battle } from "./battle.js";
import { Stat, Status } from "./codes.js";
import { wear } from "./effects.js";
import { type Fighter, NEVER } from "./fighter.js";

/** A creature's first streams are for setting up; its turns and its dying take the rest in order. */
export const enum SetUp {
  HitPoints,
  Conditions,
  Initiative,
  Streams,
}

/** A summoned creature rolls its hit points from the stream that is running, not from its `own`. */
export function muster(b: Battle, f: Fighter, own: boolean): void {
  const { troop } = f;
  const { base, counters } = troop;
  if (f.effects.size + f.created.size > 0) {
    for (let i = 0; i < f.effects.size; i++) b.spareEffects.add(f.effects.items[i]);
    f.effects.size = f.created.size = 0;
  }
  f.keeps = 0;
  if (f.plight !== null) f.plight = null;
  f.busy = 0;
  wear(b, f, base, 0, 0);
  f.status = Status.Standing;
  f.opened = SetUp.Streams;
  f.turns = f.attacks = f.subdual = f.failures = 0;
  f.dropped = f.delaying = 0;
  f.budget = base.budget;
  if (f.owes !== 0) {
    f.owed.fill(0);
    f.owes = 0;
  }
  // A creature can be given a resource that it has none of.
  for (let i = 0; i < f.left.length; i++) f.left[i] = 0;
  for (let i = 0; i < counters.length; i++) f.left[counters[i].counter] = counters[i].size;

  if (troop.rollsAtStart === true && own) b.dice.open(f.keyLow, f.keyHigh, SetUp.HitPoints);
  const hp = troop.fixedHp > 0 ? troop.fixedHp : troop.hp.roll(b, f, f);
  f.hp = f.maxHp = Math.max(1, hp + base.values[Stat.Hp] + base.values[Stat.MaxHp]);
  f.tempHp = troop.tempHp === null ? 0 : Math.max(0, troop.tempHp.roll(b, f, f));
  f.massive = troop.massive === null ? NEVER : Math.max(1, troop.massive.roll(b, f, f));
}

export function musterAll(b: Battle): void {
  const { roster, sides, troops, order } = b;
  for (let i = 0; i < b.zones.size; i++) b.spareZones.add(b.zones.items[i]);
  b.zones.size = b.brief.size = b.spenders.size = 0;
  b.round = b.passes = b.steps = b.reactions = b.cursor = 0;
  b.active = -1;
  b.over = b.busy = 0;
  b.sidesLeft = 0;
  if (order.size > roster.length) {
    for (const troop of troops) troop.present = troop.plan.count;
  }
  for (let i = 0; i < sides.length; i++) {
    const side = sides[i];
    side.standing = side.members.size = side.starters;
    side.beaten = side.starters === 0 ? 1 : 0;
    side.weakest = -1;
    if (side.starters > 0) b.sidesLeft++;
  }
  for (let i = 0; i < roster.length; i++) muster(b, roster[i], true);
}
