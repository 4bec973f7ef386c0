// The most damage that a creature can deal in a turn, or in what is left of one, without spending anything that lasts.

import type { Price } from "../engine/budget.js";
import { FREE, firstAffordable, poolsOf } from "../engine/budget.js";
import { Unable } from "../engine/codes.js";
import { type Forecast, Given } from "../engine/forecast/forecast.js";
import { isLimited } from "../engine/forecast/rehearsal.js";
import type { Group } from "../engine/group.js";
import type { Counter, PowerPlan } from "../engine/program.js";
import { remember } from "../util/remember.js";
import type { Look } from "./look.js";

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

const NO_ROLL = { hit: 0, crit: 0, given: 0 };

/** One look's at-will attacks on another. */
export class AtWillTurn {
  /** The damage of a whole turn, and the attack that does the most of it. */
  readonly turn: number;
  main: Move | null = null;
  /** The attacks that are the best at some point of a whole turn. */
  readonly used: Move[];
  private readonly chosen = new Set<Move>();
  private readonly known = new Map<number, number>();
  private readonly pools: number;
  private readonly attacks: Move[];
  /** By three times the number of a power, plus the attacks made before it. */
  private readonly damages: number[] = [];

  constructor(
    private readonly user: Look,
    private readonly target: Look,
    attacks: Move[],
    private readonly given: number,
  ) {
    const { sheet } = user;
    this.attacks = attacks.filter(({ index }) => sheet.group.basePower(index).isUsableWith(sheet));
    this.pools = attacks.reduce((pools, { prices }) => pools | poolsOf(prices), 0);
    this.turn = this.search(sheet.budget, 0, 0, 0);
    this.used = [...this.chosen];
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

  private damageOf({ index, plan }: Move, made: number): number {
    const at = 3 * index + Math.min(made, 2);
    this.damages[at] ??= this.foresee(
      index,
      plan.requires !== null || (this.target.sheet.unable & Unable.Bars) !== 0,
      this.given | attacksGiven(made),
    );
    return this.damages[at];
  }

  private foresee(index: number, mayBeBarred: boolean, given: number): number {
    const { user, target } = this;
    const { rehearsal } = user.looks;
    const [own, theirs] = [user.sheet, target.sheet];
    if (mayBeBarred && !rehearsal.allows(own, index, theirs, given)) return 0;
    const forecasts = user.forecasts(index, target, false);
    const { roller } = forecasts.plain;
    const { hit, crit, given: edge } = roller < 0 ? NO_ROLL : rehearsal.chancesOf(own, roller, theirs, given);
    const forecast = forecasts.given(given | edge);
    return (forecast.other.damage + Math.max(0, forecast.other.lingering)) * forecast.scale({ hit, crit });
  }

  private search(budget: number, made: number, spent: number, depth: number): number {
    let [best, heaviest] = [0, 0];
    let choice: Move | null = null;
    for (const move of depth < MOST_USES ? this.attacks : []) {
      const price = firstAffordable(budget, move.prices);
      const damage = price < 0 || (move.needs & spent) !== 0 ? 0 : this.damageOf(move, made);
      if (damage === 0) continue;
      const { attacks } = this.forecastOf(move, made);
      const total = damage + this.search(budget - price, made + attacks, spent | move.spends, depth + 1);
      if (total > best || (total === best && damage > heaviest)) [choice, heaviest] = [move, damage];
      best = Math.max(best, total);
    }
    if (depth === 0) this.main = choice;
    if (choice !== null) this.chosen.add(choice);
    return best;
  }
}
