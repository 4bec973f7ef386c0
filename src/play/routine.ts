// The most damage that a creature can deal in a turn, or in what is left of one, without spending anything that lasts.

import type { Price } from "../engine/budget.js";
import { FREE, firstAffordable, poolsOf } from "../engine/budget.js";
import { type Forecast, Given } from "../engine/forecast/forecast.js";
import { isLimited } from "../engine/forecast/rehearsal.js";
import type { Group } from "../engine/group.js";
import type { Counter, PowerPlan } from "../engine/program.js";
import { Bytes } from "../engine/sheets/bytes.js";
import { reserve } from "../util/caches.js";
import { remember } from "../util/remember.js";
import type { View } from "./views.js";

/** No turn is planned further ahead than this. */
const MOST_USES = 6;

/** A power as a part of a turn. */
export class Move {
  readonly plan: PowerPlan;
  readonly prices: Price | null;
  readonly isLimited: boolean;
  /** The counters that come back each turn or round, as bits: those that it needs, and those that it uses up. */
  readonly needs: number = 0;
  readonly spends: number = 0;

  constructor(
    group: Group,
    readonly index: number,
    turnCounters: Counter[],
  ) {
    this.plan = group.plan.powers[index];
    this.prices = group.basePower(index).prices;
    this.isLimited = isLimited(group, this.plan);
    for (const { counter, amount } of this.plan.cost) {
      const bit = turnCounters.findIndex((it) => it.counter === counter);
      if (bit < 0) continue;
      this.needs |= 1 << bit;
      if (2 * amount > turnCounters[bit].size) this.spends |= 1 << bit;
    }
  }
}

export const attacksGiven = (made: number): number =>
  made === 0 ? 0 : made === 1 ? Given.SecondAttack : Given.ThirdAttack;

/** One view's at-will attacks on another. */
export class AtWillTurn {
  /** The damage of a whole turn, and the attack that does the most of it. */
  readonly turn: number;
  main: Move | null = null;
  private readonly known = new Map<number, number>();
  private readonly pools: number;

  constructor(
    private readonly user: View,
    private readonly target: View,
    private readonly attacks: Move[],
    private readonly given: number,
  ) {
    reserve(Bytes.Forecast);
    this.pools = attacks.reduce((pools, { prices }) => pools | poolsOf(prices), 0);
    this.turn = this.search(user.sheet.budget, 0, 0, 0);
  }

  /** The damage that these actions can still buy, after some attacks and with some counters `spent`. */
  rest(budget: number, made: number, spent: number): number {
    const left = budget & this.pools;
    if (left === 0 && (this.pools & FREE) === 0) return 0;
    const key = (left * 3 + Math.min(made, 2)) * 256 + spent;
    return this.known.get(key) ?? remember(this.known, key, this.search(left, made, spent, 1));
  }

  forecastOf({ index }: Move, made: number): Forecast {
    return this.user.forecast(index, this.target, this.given | attacksGiven(made));
  }

  private search(budget: number, made: number, spent: number, depth: number): number {
    let [best, heaviest] = [0, 0];
    for (const move of depth < MOST_USES ? this.attacks : []) {
      const price = firstAffordable(budget, move.prices);
      if (
        price < 0 ||
        (move.needs & spent) !== 0 ||
        !this.user.sheet.group.basePower(move.index).isUsableWith(this.user.sheet)
      )
        continue;
      const { isAllowed, other, attacks } = this.forecastOf(move, made);
      const damage = other.damage + Math.max(0, other.lingering);
      if (!isAllowed || damage === 0) continue;
      const total = damage + this.search(budget - price, made + attacks, spent | move.spends, depth + 1);
      if (depth === 0 && (total > best || (total === best && damage > heaviest)))
        [this.main, heaviest] = [move, damage];
      best = Math.max(best, total);
    }
    return best;
  }
}
