// How dangerous and how hard to drop each kind of creature is, against those that it meets in one encounter.

import { firstAffordable } from "../engine/budget.js";
import { type Forecast, Given } from "../engine/forecast/forecast.js";
import type { Rehearsal } from "../engine/forecast/rehearsal.js";
import type { Group } from "../engine/group.js";
import type { Counter, Encounter, PowerPlan } from "../engine/program.js";
import { Contents } from "../engine/program.js";
import { BLANK_POWER } from "../engine/sheets/blank.js";
import { remember } from "../util/remember.js";
import { P } from "./p.js";
import { AtWillTurn, Move } from "./routine.js";
import { type View, Views } from "./views.js";

/** A side is judged by this many of its kinds, those with the most hit points between them. */
const MOST_KINDS = 3;
/** An attack that does less than this share of another for the same actions is no part of a routine. */
const WEAKEST = 0.6;
/** Keeps the harmless worth attacking, and the invulnerable comparable. */
const LEAST = 0.02;
/** Past this many hit points, what it takes to drop a creature grows evenly. */
const TABLED = 160;
/** How much of the table is the plain hit points, so that no blow is ever worth nothing. */
const SMOOTHING = P.smooth;
/** A limited power counts as if spread over this many turns. */
const TURNS = 3;

export class Rating {
  readonly offence: View;
  readonly defence: View;
  /** All that it may choose, or that its tactics name, and the at-will attacks among those. */
  readonly moves: Move[];
  attacks: Move[] = [];
  readonly turnCounters: Counter[];
  /** The kinds that it is judged against, the main one first. */
  enemies: Rating[] = [];
  /** The damage of its at-will turn on the average enemy. */
  atWill = 0.5;
  /** Its threat while it has spent nothing. */
  threat = LEAST;
  thrift = 1;
  /** What limited powers add to that in a turn, the most first. */
  bursts: { cost: PowerPlan["cost"]; gain: number }[] = [];
  /** What it takes of the average enemy's damage, as a multiple. */
  vulnerability = 0.5;
  hardiness = 0.5;
  /** By hit points: the damage that is dealt in dropping it, with what the last blow wastes. */
  needed = new Float64Array(1);
  /** The size of its largest area that harms, in squares. */
  widestArea = 0;
  /** How near it comes to use its main attack. */
  standOff = 1;
  /** Whether its main attack asks about flanking. */
  flanks = false;

  constructor(
    views: Views,
    readonly group: Group,
    /** How many start the encounter. */
    readonly count: number,
    readonly hp: number,
  ) {
    const { tactics, player, counters } = group.plan;
    this.offence = views.base(group.index, views.offence);
    this.defence = views.base(group.index, views.defence);
    this.turnCounters = counters
      .filter(({ refresh, size }) => (refresh === "turn" || refresh === "round") && size <= 2)
      .slice(0, 8);
    const indexes = new Set([...tactics.map(({ power }) => power), ...(player?.choices ?? [])]);
    this.moves = [...indexes].map((index) => new Move(group, index, this.turnCounters));
  }

  /** Its toughness at these hit points, in the average enemy's damage. */
  toughness(hp: number): number {
    return this.neededAt(hp) * this.hardiness;
  }

  neededAt(hp: number): number {
    const { needed } = this;
    if (hp <= 0) return 0;
    return hp < needed.length ? needed[hp] : needed[needed.length - 1] + hp - needed.length + 1;
  }
}

export class Ratings {
  readonly views: Views;
  /** By group. Only those who can take part are rated. */
  readonly all: Rating[];
  readonly hasMap: boolean;

  constructor(
    readonly rehearsal: Rehearsal,
    { units, map }: Encounter,
  ) {
    const { groups } = rehearsal.battle;
    this.views = new Views(rehearsal);
    this.hasMap = map !== null;
    const countOf = (index: number) => units.find(({ group }) => group === index)?.count ?? 0;
    this.all = groups.map(
      (group) => new Rating(this.views, group, countOf(group.index), rehearsal.meanHp[group.index]),
    );
    const heaviest = this.all
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count * b.hp - a.count * a.hp || a.group.plan.key[0] - b.group.plan.key[0]);
    const present = this.all.filter(({ count, group }) => count > 0 || group.plan.summoned);
    for (const rating of present)
      rating.enemies = heaviest.filter(({ group }) => group.side !== rating.group.side).slice(0, MOST_KINDS);
    const rated = present.filter(({ enemies }) => enemies.length > 0);
    for (const rating of rated) this.findAttacks(rating);
    for (const rating of rated)
      rating.atWill = average(rating.enemies, (enemy) => this.routine(rating.offence, enemy.defence).turn);
    for (const rating of rated) rating.vulnerability = this.vulnerabilityOf(rating.defence);
    for (const rating of rated) {
      rating.needed = this.tableFor(rating, rating.enemies);
      rating.hardiness = 1 / rating.vulnerability;
      this.findBursts(rating);

      const routine = this.routine(rating.offence, rating.enemies[0].defence);
      rating.flanks = routine.main !== null && (routine.forecastOf(routine.main, 0).asked & Given.Flanking) !== 0;
      const { range } = routine.main?.plan ?? rating.moves.find(({ plan }) => plan.target.enemies)?.plan ?? BLANK_POWER;
      rating.standOff = Math.max(1, range.squares || (range.area?.size ?? 1));
    }
    for (const rating of rated) {
      rating.thrift = this.thriftOf(rating) ** P.x;
      rating.threat = threatWith(rating, null);
    }
  }

  ratingOf({ sheet }: View): Rating {
    return this.all[sheet.group.index];
  }

  routine(user: View, target: View): AtWillTurn {
    const known = user.routines.get(target);
    if (known !== undefined) return known;
    const { attacks, group } = this.ratingOf(user);
    const friends = this.all.reduce((sum, it) => sum + (it.group.side === group.side ? it.count : 0), 0);
    return remember(user.routines, target, new AtWillTurn(user, target, attacks, friends > 1 ? Given.AllyNear : 0));
  }

  /** The damage of a creature's at-will turn on the average enemy, with the effects in this view. */
  threatOf(view: View): number {
    if (view.threat < 0) {
      const { offence, atWill, enemies, group } = this.ratingOf(view);
      const { defence } = enemies[0];
      const [now, usual] = [view, offence].map((user) => this.routine(user, defence).turn);
      const isIdle = group.plan.command >= 0 && view.sheet.has[group.plan.command] === 0;
      view.threat = isIdle ? 0 : usual > 0 ? (atWill * now) / usual : now;
    }
    return view.threat;
  }

  vulnerabilityOf(view: View): number {
    if (view.vulnerability < 0) {
      const { enemies } = this.ratingOf(view);
      const sum = (of: (enemy: Rating) => number) =>
        enemies.reduce((total, enemy) => total + enemy.count * of(enemy), 0);
      const usual = sum(({ atWill }) => atWill);
      view.vulnerability =
        usual === 0 ? 1 : Math.max(LEAST, sum(({ offence }) => this.routine(offence, view).turn) / usual);
    }
    return view.vulnerability;
  }

  private forecastOf({ offence }: Rating, { index }: Move, { defence }: Rating): Forecast {
    return offence.forecast(index, defence, 0);
  }

  /** Whether it is aimed at enemies and may hurt them. */
  private isAttack({ group }: Rating, { plan }: Move): boolean {
    const isAimed = plan.target.enemies && plan.target.only === null && !plan.facts.heals && plan.sustains < 0;
    return isAimed && plan.charge === null && mayHurt(plan, group.plan.powers);
  }

  private findAttacks(rating: Rating): void {
    const all = rating.moves.filter((move) => !move.isLimited && this.isAttack(rating, move));
    const damage = (move: Move, enemy: Rating) => {
      const { other } = this.forecastOf(rating, move, enemy);
      return other.damage + other.lingering;
    };
    const beats = (better: Move, move: Move) =>
      better.plan.requires === null &&
      better.plan.grantedBy < 0 &&
      better.spends === 0 &&
      better.prices?.amount === move.prices?.amount &&
      rating.enemies.every((enemy) => damage(move, enemy) < WEAKEST * damage(better, enemy));
    rating.attacks = all.filter((move) => !all.some((better) => beats(better, move)));
  }

  private findBursts(rating: Rating): void {
    const { enemies, offence, moves } = rating;
    const crowd = enemies.reduce((sum, { count }) => sum + count, 0);
    const routine = this.routine(offence, enemies[0].defence);
    const { budget } = offence.sheet;
    for (const move of moves.filter((it) => this.isAttack(rating, it))) {
      const { plan } = move;
      const { area } = plan.range;
      if (area !== null) rating.widestArea = Math.max(rating.widestArea, area.shape === "line" ? 0 : area.size);
      const price = firstAffordable(budget, move.prices);
      if (price < 0 || (!move.isLimited && targetsOf(plan, crowd) === 1)) continue;
      const damage = average(enemies, (enemy) => {
        const { other, isAllowed } = this.forecastOf(rating, move, enemy);
        return isAllowed ? Math.min(enemy.hp, other.damage + 2 * other.lingering) : 0;
      });
      const kept = routine.turn === 0 ? 0 : routine.rest(budget - price, 1, move.spends) / routine.turn;
      const gain = damage * targetsOf(plan, Math.ceil(crowd * 0.75)) - rating.atWill * (1 - kept);
      if (gain > 0)
        rating.bursts.push({
          cost: plan.cost.filter(({ counter }) => !rating.turnCounters.some((it) => it.counter === counter)),
          gain,
        });
    }
    rating.bursts.sort((a, b) => b.gain - a.gain);
  }

  /** By hit points: the damage that these enemies deal in dropping it. Each entry is one blow more than those that it leads to. */
  private tableFor(rating: Rating, enemies: Rating[]): Float64Array<ArrayBuffer> {
    const blows = new Map<number, number>();
    for (const { offence, count } of enemies) {
      const routine = this.routine(offence, rating.defence);
      if (routine.main === null) continue;
      const { amounts, chances } = routine.forecastOf(routine.main, 0).other;
      for (const [i, amount] of amounts.entries())
        blows.set(amount, (blows.get(amount) ?? 0) + (count || 1) * chances[i]);
    }
    if (blows.size === 0) blows.set(1, 1);
    const total = [...blows.values()].reduce((sum, chance) => sum + chance);
    const exact = new Float64Array(Math.min(TABLED, 2 * rating.hp + 1));
    for (const [amount, chance] of blows) blows.set(amount, chance / total);
    for (let hp = 1; hp < exact.length; hp++)
      blows.forEach((chance, amount) => {
        exact[hp] += chance * (amount + exact[Math.max(0, hp - amount)]);
      });
    const waste = exact[1] / 2;
    return exact.map((needed, hp) => hp && (1 - SMOOTHING) * needed + SMOOTHING * (hp + waste));
  }

  /** How much less of its damage is wasted than of its side's: a giant's club does little more to a rat than a knife does. */
  private thriftOf(rating: Rating): number {
    return average(rating.enemies, (enemy) => {
      const own = this.tableFor(enemy, [rating]);
      return enemy.hp < own.length && enemy.hp < enemy.needed.length ? enemy.needed[enemy.hp] / own[enemy.hp] : 1;
    });
  }
}

/** A creature's threat, with the best limited power that it can still pay for. `left` is null where it has spent nothing. */
export const threatWith = ({ thrift, bursts, group, atWill: plain }: Rating, left: Int32Array | null): number => {
  const atWill = thrift * plain;
  for (let i = 0; i < bursts.length; i++) {
    const { cost, gain } = bursts[i];
    let uses = TURNS;
    for (let c = 0; c < cost.length; c++) {
      const { counter, amount } = cost[c];
      uses = Math.min(
        uses,
        Math.floor((left === null ? (group.counterAt[counter]?.size ?? 0) : left[counter]) / amount),
      );
    }
    if (uses > 0) return Math.max(LEAST, atWill + (gain * Math.min(TURNS, uses + i / 2)) / TURNS);
  }
  return Math.max(LEAST, atWill);
};

/** How many of a crowd one use can take, where there is no map to say. */
export const targetsOf = (
  { target: { only, most, catches, within, enemies }, range }: PowerPlan,
  crowd: number,
): number =>
  only !== null ? 1 : Math.min(crowd, most || crowd, enemies && (range.area !== null || within >= 0) ? catches : crowd);

const mayHurt = (plan: PowerPlan, powers: PowerPlan[]): boolean =>
  plan.facts.hurts ||
  new Contents()
    .addPowers([plan])
    .steps.some((step) => step.do === "lose" || (step.do === "use" && step.power >= 0 && powers[step.power] !== plan));

const average = (enemies: Rating[], of: (enemy: Rating) => number): number =>
  enemies.reduce((sum, enemy) => sum + enemy.count * enemy.hp * of(enemy), 0) /
  enemies.reduce((sum, { count, hp }) => sum + count * hp, 0);
