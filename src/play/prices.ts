// What a limited use is worth if it is kept: for later in this fight, or for a later fight of the day.

import type { Battle } from "../engine/battle.js";
import type { Fighter } from "../engine/fighter.js";
import { payer } from "../engine/options/costs.js";
import type { Counter } from "../engine/program.js";
import type { Power } from "../engine/sheets/power.js";
import { CROWD, type Menu, type Supply } from "./menu.js";
import type { Race } from "./race.js";

/** A use that is kept may never find its moment. */
const LATER = 0.7;
/** And less often where its gain rests on a condition or an estimate. */
const DOUBT = 0.4;
/** With this many times the enemy's strength, a side can afford to think of later fights. */
const SAFE = 1.5;
/** What belongs to a later fight is spent only for more than it would gain at the start of one. */
const THRIFT = 1.15;

/** The worth that a creature gives up by paying for a power now. */
export const priceOfUse = (b: Battle, race: Race, menu: Menu, f: Fighter, { cost }: Power): number => {
  const { me, own, enemies } = race;
  const crowd = Math.min(CROWD, enemies.racers.size);
  const laterTurns = Math.min(me.lifetime / enemies.threat, race.roundsLeft) - 0.5;
  let price = 0;
  for (let it = cost; it !== null; it = it.next) {
    const counter = payer(f, it);
    const supply = menu.supplies[counter];
    if (supply === undefined) continue;
    const left = f.left[counter] - it.amount;
    const gain = laterTurns <= 0 ? 0 : gainLost(menu.ranked[crowd], f, supply, it.amount, crowd, laterTurns);
    let kept =
      gain === 0 ? 0 : LATER * (supply.isSure ? 1 : DOUBT) * gain * laterUnit(race, supply.gains[crowd] / crowd);
    if (
      b.encountersLeft > 0 &&
      race.manner.prudent &&
      own.strength > SAFE * enemies.strength &&
      left < reserveOf(b, supply.counter)
    )
      kept = Math.max(kept, supply.gains[Math.min(CROWD, b.roster.length - f.side.starters)] * menu.unit * THRIFT);
    price += kept;
  }
  return price;
};

/** What its later turns gain less, each with the best that is left, for one supply having a use fewer. */
const gainLost = (
  ranked: Supply[],
  { left }: Fighter,
  spent: Supply,
  amount: number,
  crowd: number,
  turns: number,
): number => {
  let lost = 0;
  let before = turns;
  let after = turns;
  for (let i = 0; i < ranked.length && after > 0; i++) {
    const supply = ranked[i];
    const uses = left[supply.counter.counter] / (supply === spent ? amount : 1);
    const had = Math.min(before, uses);
    const has = Math.min(after, supply === spent ? uses - 1 : uses);
    lost += (had - has) * supply.gains[crowd];
    before -= had;
    after -= has;
  }
  return Math.max(0, lost);
};

/** What a point of damage is worth against the best enemy that can still take this much more than a turn's. */
const laterUnit = ({ enemies: { racers }, me }: Race, gain: number): number => {
  let unit = 0;
  for (let i = 0; i < racers.size; i++) {
    const { weight, toughness } = racers.items[i];
    unit = Math.max(unit, weight * Math.min(1, Math.max(0, toughness - me.now.rating.atWill) / gain));
  }
  return unit;
};

/** The even share of a counter that belongs to the fights between this one and the rest that refills it. */
export const reserveOf = ({ schedule, fight }: Battle, { size, refresh }: Counter): number => {
  if (refresh === "encounter") return 0;
  const refills = (at: number) =>
    schedule[at].rest === "long" || (schedule[at].rest === "short" && refresh === "short rest");
  let [first, last] = [fight, fight];
  while (first > 0 && !refills(first - 1)) first--;
  while (last < schedule.length - 1 && !refills(last)) last++;
  return Math.floor((size * (last - fight)) / (last - first + 1) + 0.25);
};
