// The order of turns.

import type { Battle } from "../battle.js";
import { NEVER, SetUp, Stat, Status } from "../codes.js";
import { rollStat } from "../rules/contest.js";
import { closeEvent } from "../rules/triggers.js";
import { placeAfter } from "../state/order.js";

const PLACE = 1023;
/** The initiatives in order, each with its creature's place in the roster in the low bits. All battles share them. */
const keys = new Float64Array(PLACE + 1);

/** Each creature rolls its own. Ties go to the higher bonus, and then to a fair coin. */
export const rollInitiative = (b: Battle): void => {
  const { roster, dice } = b;
  for (let i = 0; i < roster.length; i++) {
    const f = roster[i];
    dice.open(f.keyLow, f.keyHigh, SetUp.Initiative);
    const coin = dice.draw() >>> 14;
    let bonus = f.sheet.initiative;
    let natural = 0;
    if (bonus !== NEVER) natural = b.dice.roll(b.d20.plain);
    else {
      const roll = rollStat(b, f, Stat.Initiative, b.d20, f);
      ({ natural, bonus } = roll);
      closeEvent(b, roll);
    }
    if (f.status < Status.Dead) b.log?.entered(f, natural + bonus, bonus);
    // One number sorts them: the total, then the higher bonus (the lower roll), the coin, and who it is.
    const key = ((natural + bonus) * 32 - natural) * 2 ** 27 + (coin * 1024 + i);
    insert(key, i);
  }
  const { items } = b.order;
  for (let rank = 0; rank < roster.length; rank++) {
    const f = roster[keys[rank] & PLACE];
    f.rank = rank;
    items[rank] = f;
  }
  b.order.size = roster.length;
  if (b.hasCompanions === true) seatCompanions(b);
};

/** Inserts a key in order. It goes through all the keys, since an early exit is an unpredictable branch. */
const insert = (key: number, count: number): void => {
  let carried = key;
  for (let at = 0; at < count; at++) {
    const other = keys[at & PLACE];
    keys[at & PLACE] = Math.max(other, carried);
    carried = Math.min(other, carried);
  }
  keys[count & PLACE] = carried;
};

const seatCompanions = (b: Battle): void => {
  for (let rank = 0; rank < b.roster.length; rank++) {
    const f = b.roster[keys[rank] & PLACE];
    if (f.master !== null) b.order.remove(f);
  }
  // A companion may have a companion, who then waits for it to be seated.
  for (let seated = -1; seated !== b.order.size; ) {
    seated = b.order.size;
    for (let rank = 0; rank < b.roster.length; rank++) {
      const f = b.roster[keys[rank] & PLACE];
      if (f.master !== null && b.order.indexOf(f) < 0 && b.order.indexOf(f.master) >= 0) placeAfter(b, f, f.master);
    }
  }
  b.cursor = 0;
};
