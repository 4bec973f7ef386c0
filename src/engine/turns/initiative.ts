// The order of turns.

import type { Battle } from "../battle.js";
import { NEVER, SetUp, Stat, Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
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
  if (b.hasLair === true) b.afterLair = firstBelow(b, (rank) => Math.ceil(Math.floor(keys[rank] / 2 ** 27) / 32));
  if (b.rules.initiativeBySide === true) orderBySide(b);
  if (b.hasCompanions === true) seatCompanions(b);
};

/** The first in the order to come after the lair count, which loses ties. */
const firstBelow = (b: Battle, totalAt: (rank: number) => number): Fighter | null =>
  b.order.items.find((_, rank) => rank < b.order.size && totalAt(rank) < b.rules.lairCount) ?? null;

/** Each side rolls a plain d20, and a coin settles a tie. Its creatures keep the order of their own rolls. */
const orderBySide = (b: Battle): void => {
  const rolls = b.sides.map(({ mark, name, members }) => {
    b.dice.open(0, mark, SetUp.Initiative);
    const coin = b.dice.draw() / 2 ** 31;
    const roll = b.dice.roll(b.d20.plain);
    if (members.size > 0) b.log?.note(members.items[0], `rolls ${roll} for the initiative of ${name}`);
    return roll + coin;
  });
  const rollOf = ({ side }: Fighter) => rolls[side.mark - 1];
  const sorted = b.order.items.slice(0, b.order.size).sort((x, y) => rollOf(y) - rollOf(x));
  for (const [rank, f] of sorted.entries()) {
    f.rank = rank;
    b.order.items[rank] = f;
    keys[rank] = b.roster.indexOf(f);
  }
  if (b.hasLair) b.afterLair = firstBelow(b, (rank) => Math.floor(rollOf(sorted[rank])));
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
