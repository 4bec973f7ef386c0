// How dangerous and how hard to drop each kind of creature is, against those that it meets in one encounter.

import { firstAffordable } from "../engine/budget.js";
import { type Forecast, Given } from "../engine/forecast/forecast.js";
import type { Group } from "../engine/group.js";
import type { Counter, Encounter, PowerPlan } from "../engine/program.js";
import { Contents } from "../engine/program.js";
import { BLANK_POWER } from "../engine/sheets/blank.js";
import { remember } from "../util/remember.js";
import type { Look, Looks } from "./look.js";
import { AtWillTurn, Move } from "./routine.js";

/** A side is judged by this many of its kinds, those with the most hit points between them. */
const MOST_KINDS = 4;
/** An attack that does less than this share of another for the same actions is no part of a routine. */
const WEAKEST = 0.6;
/** Keeps the harmless worth attacking, and the invulnerable comparable. */
const LEAST = 0.02;
/** Past this many hit points, what it takes to drop a creature grows evenly. */
const TABLED = 160;
/** How much of the table is the plain hit points, so that no blow is ever worth nothing. */
const SMOOTHING = 0.1;
/** A limited power counts as if spread over this many turns. */
const TURNS = 3;
/** The share of its healing that counts as threat. */
const HEALER = 0.8;
/** One who does this share of its damage from afar has no reason to come close. */
const FAR_ENOUGH = 0.7;
/** Damage that is wasted counts a little more than in proportion. */
const WASTE = 1.25;

/** No melee reaches farther than this. */
const MELEE = 2;

export class FighterRating {
  readonly group: Group;
  /** All that it may choose, or that its tactics name, and the at-will attacks among those. */
  readonly moves: Move[];
  attacks: Move[] = [];
  readonly routines = new Map<FighterRating, AtWillTurn>();
  /** On its main enemy: with all its at-will attacks, and with those that need not come close. */
  mainRoutine: AtWillTurn | null = null;
  farRoutine: AtWillTurn | null = null;
  readonly turnCounters: Counter[];
  /** The kinds that it is judged against, the main one first. */
  enemies: FighterRating[] = [];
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
  /** Whether flanking adds to its attacks. */
  flanks = false;

  constructor(
    /** Without any effect. */
    readonly look: Look,
    /** How many start the encounter. */
    readonly count: number,
    readonly hp: number,
  ) {
    const { group } = look;
    const { tactics, player, counters } = group.plan;
    this.group = group;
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
  /** By group. Only those who can take part are rated. */
  readonly all: FighterRating[];
  readonly hasMap: boolean;
  private readonly threats = new WeakMap<Look, number>();
  private readonly vulnerabilities = new WeakMap<Look, number>();

  constructor(
    readonly looks: Looks,
    { units, map }: Encounter,
  ) {
    this.hasMap = map !== null;
    const countOf = (index: number) => units.find(({ group }) => group === index)?.count ?? 0;
    this.all = looks.bases.map((look, index) => new FighterRating(look, countOf(index), looks.rehearsal.meanHp[index]));
    const heaviest = this.all
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count * b.hp - a.count * a.hp || a.group.plan.key[0] - b.group.plan.key[0]);
    const present = this.all.filter(({ count, group }) => count > 0 || group.plan.summoned);
    for (const rating of present)
      rating.enemies = heaviest.filter(({ group }) => group.side !== rating.group.side).slice(0, MOST_KINDS);
    const rated = present.filter(({ enemies }) => enemies.length > 0);
    for (const rating of rated) this.findAttacks(rating);
    for (const rating of rated) rating.atWill = average(rating.enemies, (enemy) => this.routine(rating, enemy).turn);
    for (const rating of rated) rating.vulnerability = this.vulnerabilityOf(rating.look);
    for (const rating of rated) {
      rating.needed = this.tableFor(rating, rating.enemies);
      rating.hardiness = 1 / rating.vulnerability;
      this.findBursts(rating);

      const routine = this.routine(rating, rating.enemies[0]);
      rating.mainRoutine = routine;
      rating.flanks =
        this.hasMap &&
        this.turnOf(rating.look, rating.enemies[0].look, rating.attacks, Given.Flanking).turn > routine.turn;
      const afar = this.turnOf(
        rating.look,
        rating.enemies[0].look,
        rating.attacks.filter(({ plan }) => plan.range.kind !== "melee" && plan.range.squares > MELEE),
      );
      rating.farRoutine = afar;
      const { range } =
        (afar.turn > FAR_ENOUGH * routine.turn ? afar : routine).main?.plan ??
        rating.moves.find(({ plan }) => plan.target.enemies)?.plan ??
        BLANK_POWER;
      rating.standOff = Math.max(1, range.squares || (range.area?.size ?? 1));
    }
    for (const rating of rated) {
      rating.thrift = this.thriftOf(rating) ** WASTE;
      rating.threat = threatWith(rating, null);
    }
  }

  /** One creature's at-will turn on another, both without any effect. */
  routine(user: FighterRating, target: FighterRating): AtWillTurn {
    const { routines } = user;
    return routines.get(target) ?? remember(routines, target, this.turnOf(user.look, target.look, user.attacks));
  }

  private turnOf(user: Look, target: Look, attacks: Move[], given = 0): AtWillTurn {
    const { group } = user;
    const friends = this.all.reduce((sum, it) => sum + (it.group.side === group.side ? it.count : 0), 0);
    return new AtWillTurn(user, target, attacks, given | (friends > 1 ? Given.AllyNear : 0));
  }

  /** The damage of a turn under conditions: of its usual attacks, and of those that conditions may open. */
  turnWith(user: Look, target: Look): number {
    const rating = this.all[user.group.index];
    const { used, turn } = this.routine(rating, this.all[target.group.index]);
    if (user.layers.length + target.layers.length === 0) return turn;
    const likely = rating.attacks.filter(
      (move) => used.includes(move) || move.plan.requires !== null || move.plan.grantedBy >= 0,
    );
    return this.turnOf(user, target, likely).turn || this.turnOf(user, target, rating.attacks).turn;
  }

  /** The damage of a creature's at-will turn on the average enemy. */
  threatOf(look: Look): number {
    const known = this.threats.get(look);
    if (known !== undefined) return known;
    const rating = this.all[look.group.index];
    const { atWill, enemies, group } = rating;
    const isIdle = enemies.length === 0 || (group.plan.command >= 0 && look.sheet.has[group.plan.command] === 0);
    if (isIdle) return remember(this.threats, look, 0);
    const usual = this.routine(rating, enemies[0]).turn;
    const now = this.turnWith(look, enemies[0].look);
    return remember(this.threats, look, usual > 0 ? (atWill * now) / usual : now);
  }

  /** What a creature takes of the average enemy's damage, as a multiple. */
  vulnerabilityOf(look: Look): number {
    const known = this.vulnerabilities.get(look);
    if (known !== undefined) return known;
    const { enemies } = this.all[look.group.index];
    const sum = (of: (enemy: FighterRating) => number) =>
      enemies.reduce((total, enemy) => total + enemy.count * of(enemy), 0);
    const usual = sum(({ atWill }) => atWill);
    const taken = usual === 0 ? 1 : sum((enemy) => this.turnWith(enemy.look, look)) / usual;
    return remember(this.vulnerabilities, look, Math.max(LEAST, taken));
  }

  private forecastOf({ look }: FighterRating, { index }: Move, enemy: FighterRating): Forecast {
    return look.forecast(index, enemy.look, 0);
  }

  /** Whether it is aimed at enemies and may hurt them. */
  private isAttack({ group }: FighterRating, { plan }: Move): boolean {
    const isAimed = plan.target.enemies && plan.target.only === null && !plan.facts.heals && plan.sustains < 0;
    return isAimed && plan.charge === null && mayHurt(plan, group.plan.powers);
  }

  private findAttacks(rating: FighterRating): void {
    const all = rating.moves.filter((move) => !move.isLimited && this.isAttack(rating, move));
    const damage = (move: Move, enemy: FighterRating) => {
      const { other } = this.forecastOf(rating, move, enemy);
      return other.damage + other.lingering;
    };
    const beats = (better: Move, move: Move) =>
      better.plan.requires === null &&
      better.plan.grantedBy < 0 &&
      better.spends === 0 &&
      better.prices?.amount === move.prices?.amount &&
      move.plan.requires === null &&
      rating.enemies.every((enemy) => damage(move, enemy) < WEAKEST * damage(better, enemy));
    rating.attacks = all.filter((move) => !all.some((better) => beats(better, move)));
  }

  private findBursts(rating: FighterRating): void {
    const { enemies, group, moves } = rating;
    const crowd = enemies.reduce((sum, { count }) => sum + count, 0);
    const routine = this.routine(rating, enemies[0]);
    const { budget } = group.base;
    for (const move of moves.filter((it) => this.isAttack(rating, it))) {
      const { plan } = move;
      const { area } = plan.range;
      if (area !== null) rating.widestArea = Math.max(rating.widestArea, area.shape === "line" ? 0 : area.size);
      const price = firstAffordable(budget, move.prices);
      if (price < 0 || (!move.isLimited && targetsOf(plan, crowd) === 1)) continue;
      const damage = average(enemies, (enemy) => {
        if (!this.looks.rehearsal.allows(group.base, move.index, enemy.group.base, 0)) return 0;
        const { other } = this.forecastOf(rating, move, enemy);
        return Math.min(enemy.hp, other.damage + 2 * other.lingering);
      });
      const kept = routine.turn === 0 ? 0 : routine.rest(budget - price, 1, move.spends) / routine.turn;
      const gain = damage * targetsOf(plan, Math.ceil(crowd * 0.75)) - rating.atWill * (1 - kept);
      if (gain > 0)
        rating.bursts.push({
          cost: plan.cost.filter(({ counter }) => !rating.turnCounters.some((it) => it.counter === counter)),
          gain,
        });
    }
    // What it heals has to be dealt again.
    for (const move of moves.filter(({ isLimited, plan }) => isLimited && plan.facts.heals && plan.target.allies)) {
      const price = firstAffordable(budget, move.prices);
      const friend = this.all.find((it) => it.group.side === group.side && it.count > 0) ?? rating;
      const { healing } = this.forecastOf(rating, move, friend).other;
      const kept = routine.turn === 0 ? 0 : routine.rest(budget - price, 0, move.spends) / routine.turn;
      const gain = HEALER * healing - rating.atWill * (1 - kept);
      if (price >= 0 && gain > 0) rating.bursts.push({ cost: move.plan.cost, gain });
    }
    rating.bursts.sort((a, b) => b.gain - a.gain);
  }

  /** By hit points: the damage that these enemies deal in dropping it. Each entry is one blow more than those that it leads to. */
  private tableFor(rating: FighterRating, enemies: FighterRating[]): Float64Array<ArrayBuffer> {
    const blows = new Map<number, number>();
    for (const enemy of enemies) {
      const { count } = enemy;
      const routine = this.routine(enemy, rating);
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
  private thriftOf(rating: FighterRating): number {
    return average(rating.enemies, (enemy) => {
      const own = this.tableFor(enemy, [rating]);
      return enemy.hp < own.length && enemy.hp < enemy.needed.length ? enemy.needed[enemy.hp] / own[enemy.hp] : 1;
    });
  }
}

/** A creature's threat, with the best limited power that it can still pay for. `left` is null where it has spent nothing. */
export const threatWith = (
  { thrift, bursts, group, atWill: plain }: FighterRating,
  left: Int32Array | null,
): number => {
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

/** Whether its main attack reaches farther than any melee does. */
export const keepsAway = ({ standOff }: FighterRating): boolean => standOff > MELEE;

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

const average = (enemies: FighterRating[], of: (enemy: FighterRating) => number): number =>
  enemies.reduce((sum, enemy) => sum + enemy.count * enemy.hp * of(enemy), 0) /
  enemies.reduce((sum, { count, hp }) => sum + count * hp, 0);
