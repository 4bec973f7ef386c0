// Weighing the options of one creature at one moment of its turn.

import type { Battle } from "../engine/battle.js";
import type { Board } from "../engine/board/board.js";
import { canPay, FREE } from "../engine/budget.js";
import { Ends, Status } from "../engine/codes.js";
import type { Fighter } from "../engine/fighter.js";
import { Forecast } from "../engine/forecast/forecast.js";
import { isOnSide, nearestEnemy } from "../engine/formulas/creatures.js";
import type { Side } from "../engine/group.js";
import { MOST_CREATURES } from "../engine/limit.js";
import { radiusOf } from "../engine/options/approach.js";
import { priceOf } from "../engine/options/costs.js";
import { findOption } from "../engine/options/find.js";
import { Option, Way } from "../engine/options/option.js";
import { suits } from "../engine/options/targets.js";
import type { LinePlan } from "../engine/program.js";
import type { Aim } from "../engine/sheets/aim.js";
import type { Power } from "../engine/sheets/power.js";
import { List } from "../util/list.js";
import { budgetAfterMove, endOf, Moment, riskOf } from "./circumstances.js";
import { type Choice, Purpose } from "./menu.js";
import { P } from "./p.js";
import { priceOfUse } from "./prices.js";
import type { Race, Racer } from "./race.js";
import { type Rating, targetsOf } from "./ratings.js";
import { reasonFor } from "./reasons.js";
import type { AtWillTurn } from "./routine.js";
import type { Seat, Table } from "./table.js";
import { seatOf } from "./table.js";
import { worthOf, worthOfSummons } from "./worth.js";

/** A choice is passed over when even this many times its usual best would not do. */
const HOPE = 1.6;
/** The share of an enemy's turn that its opportunity attack comes to. */
const OPPORTUNITY = P.opp;

/** One option that was weighed in full. */
export interface Weighed {
  option: Option;
  total: number;
}

/** The state of one decision. A table has one, which is used again and again. */
export class Decision {
  /** The best so far: its own worth, and that with what the rest of the turn could add. */
  worth = 0.5;
  total = 0.5;
  /** The best that improves what its user does next, for actions that the best does not need. */
  private setUp: Option;
  private setUpWorth = 0.5;
  private isBestSetUp = false;
  /** Where wanted, for a replay or an expert: every option that was weighed in full. */
  all: Weighed[] | null = null;
  /** What a point of damage is worth. */
  unit = 0.5;
  /** The damage of the rest of the turn if it only attacks, and the least worth that makes the choice at hand count. */
  private whole = 0.5;
  private need = 0.5;
  /** Whether the best has its usual chance to land. */
  private isUnhindered = false;
  private spent = 0;
  private seat: Seat;
  /** The choices that have been had at no cost, which leave no room for their inferiors. */
  private settled = 0;
  /** By place among the possible targets. */
  private readonly targets = new List<Racer>();
  private readonly worths = new Float64Array(MOST_CREATURES);
  /** Of the forecast that was last weighed. */
  private forecast = new Forecast();
  private readonly moment: Moment;
  /** Its at-will attacks on its main enemy, and what their damage comes to in the race. */
  private routine: AtWillTurn | null = null;
  private routineScale = 0.5;

  constructor(
    private readonly b: Battle,
    private readonly table: Table,
  ) {
    this.moment = new Moment(b, table.chances);
    this.setUp = new Option(b.fighters[0]);
    this.seat = seatOf(b, b.fighters[0].sheet);
  }

  /** The best option that has some effect, or null. */
  choose(f: Fighter, seat: Seat): Option | null {
    const { b, table } = this;
    const { choices, rating } = seat;
    if (((f.budget | FREE) & seat.pools) === 0) return null;
    let race: Race | null = null;
    this.worth = this.total = this.setUpWorth = 0;
    this.isBestSetUp = false;
    this.settled = 0;
    for (let i = 0; i < choices.length; i++) {
      const { choice, aim } = choices[i];
      const price =
        choice.purpose === Purpose.Effect && (choice.superiors & this.settled) === 0 ? priceOf(f, aim.power) : -1;
      if (price < 0 || !this.isWanted(f, choice, aim)) continue;
      if (race === null) {
        race = table.read(f, b.board !== null || b.log !== null);
        if (race.enemies.racers.size === 0) return null;
        this.routine = rating.mainRoutine;
        this.routineScale = rating.enemies[0].hardiness * (rating.atWill > 0 ? seat.threat / rating.atWill : 1);
        if (this.seat !== seat) this.seat = seat;
        this.unit = race.enemies.threat;
        this.spent = spentBy(f, rating);
        this.whole = this.routineScale * (this.routine as AtWillTurn).rest(f.budget, f.attacks, this.spent);
      }
      this.weigh(race, f, choice, aim, price);
    }
    if (this.worth <= 0) return null;
    const { best } = table;
    const isFirst = this.setUpWorth > 0 && canPay(f.budget - this.setUp.price, best.price) && b.steps < MOST_SET_UPS;
    return isFirst && !spoils(this.setUp, best, f) ? this.setUp : best;
  }

  /** It breaks off neither its own concentration nor its stance, and heals nobody on whom most would be wasted. */
  private isWanted(f: Fighter, { healing }: Choice, aim: Aim): boolean {
    if (healing > 0 && !(aim.only === "self" ? isPatient(f, healing) : hasPatient(f.side, healing))) return false;
    const { base, plan, grantedBy } = aim.power;
    if (base.facts.concentrates && (f.createdEnds & Ends.Concentration) !== 0) return false;
    for (let i = 0; plan.replaces >= 0 && i < f.created.size; i++)
      if (f.created.items[i].lasting.power.tags[plan.replaces] === 1) return false;
    return aim.gate === null || aim.rollsDice || grantedBy >= 0 || aim.gate(this.b, f, f) !== 0;
  }

  /** The damage that the rest of the turn could deal. */
  private restAfter(f: Fighter, { move }: Choice, budget: number, attacks: number): number {
    return this.routineScale * (this.routine as AtWillTurn).rest(budget, f.attacks + attacks, this.spent | move.spends);
  }

  private weigh(race: Race, f: Fighter, choice: Choice, aim: Aim, price: number): void {
    const { b, table, unit } = this;
    const { plan, isLimited } = choice.move;
    const crowd = aim.enemies ? race.enemies.racers.size : f.side.members.size;
    const count = aim.isSingle
      ? 1
      : b.board === null
        ? targetsOf(plan, crowd)
        : Math.min(plan.target.most || crowd, crowd);
    race.rest = this.restAfter(f, choice, f.budget - price, 0);
    this.need = this.all === null ? this.needOf(f, choice, price) : 0;
    // To finish an enemy is worth more than the damage that it takes.
    const isOpen = choice.isConditional || choice.healing > 0 || choice.heaviest >= race.enemies.fewestHp;
    const hope = isOpen ? Infinity : HOPE * choice.most * count * unit - this.need;
    if (hope <= 0) return;
    if (race.isWhole === false && (isLimited || !choice.isPlainDamage)) table.readOwn(f);
    const cost = isLimited ? priceOfUse(b, race, table.menuOf(f.group), f, plan) : 0;
    if (cost >= hope) return;
    race.canRepeat = choice.healing > 0 && canPayTwice(f, aim.power);
    const { total } = this;
    if (aim.only !== null) this.weighOnOne(race, f, choice, aim, cost);
    else this.weighOnAny(race, f, choice, aim, price, count, cost);
    if (cost === 0 && this.total > total && this.all === null && table.best.way === Way.Stay && this.isUnhindered)
      this.settled |= choice.bit;
  }

  /** What a choice has to be worth by itself to be the best, or to come before the best as a set-up. */
  private needOf(f: Fighter, choice: Choice, price: number): number {
    const rest = this.unit * this.restAfter(f, choice, f.budget - price, choice.attacks);
    const toLead = Math.max(0, this.total - rest);
    return choice.isPlainDamage || this.table.race.rest === 0
      ? toLead
      : Math.min(toLead, Math.max(this.setUpWorth, this.unit * this.whole - rest));
  }

  /** A power that has no choice of target. */
  private weighOnOne(race: Race, f: Fighter, choice: Choice, aim: Aim, cost: number): void {
    const { table } = this;
    if (race.isWhole === false) table.readOwn(f);
    const isOwn = aim.only === "self";
    if (!isOwn && (!this.find(f, aim, null) || table.spare.target.status !== Status.Standing)) return;
    const worth =
      this.worthOn(race, f, aim, isOwn ? race.me : table.racers[table.spare.target.id], f.square, true) - cost;
    if (worth > 0 && (!isOwn || this.find(f, aim, null))) this.offer(race, f, choice, worth);
  }

  private weighOnAny(
    race: Race,
    f: Fighter,
    choice: Choice,
    aim: Aim,
    price: number,
    count: number,
    cost: number,
  ): void {
    const { b, table, targets, worths } = this;
    this.listTargets(race, f, choice, aim, price);
    let most = 0;
    let sum = 0;
    for (let i = 0; i < targets.size; i++) {
      const worth = this.worthOn(race, f, aim, targets.items[i], -1, aim.isSingle);
      worths[i] = worth;
      if (worth > most) most = worth;
      if (worth > 0) sum += worth;
    }
    if (most === 0) return;
    // The engine picks the further targets, so they count as the average.
    const further =
      count === 1 || targets.size === 1 ? 0 : ((sum - most) * (Math.min(count, targets.size) - 1)) / (targets.size - 1);
    const floor = this.need;
    if (aim.isPlaced && b.board !== null) {
      if (Math.min(sum, most * (choice.move.plan.target.catches + 2)) - cost > floor && this.find(f, aim, null))
        this.offer(race, f, choice, this.worthOfArea(race, b.board, f, aim) - cost);
      return;
    }
    // The best target may be out of reach, or cost more to reach than it is worth.
    for (let best = floor, spare = +(this.all !== null); ; ) {
      let at = 0;
      for (let i = 1; i < targets.size; i++) if (worths[i] > worths[at]) at = i;
      let worth = worths[at];
      if (worth <= 0 || (worth + further - cost <= best && spare-- <= 0)) return;
      const racer = targets.items[at];
      worths[at] = 0;
      if (!this.find(f, aim, racer.f)) continue;
      if (b.board !== null || !choice.isPlainDamage || b.log !== null)
        worth = this.worthOn(race, f, aim, racer, endOf(f, table.spare), aim.isSingle);
      best = Math.max(
        best,
        this.offer(race, f, choice, worth + further + (aim.isSingle ? 0 : this.ownPart(race, aim)) - cost),
      );
    }
  }

  private listTargets(race: Race, f: Fighter, { healing }: Choice, aim: Aim, price: number): void {
    const { b, targets } = this;
    const { board } = b;
    const { racers } = aim.enemies ? race.enemies : race.own;
    const farthest = board === null ? 0 : aim.reach + radiusOf(b, board, f, aim, price) + 1;
    targets.size = 0;
    for (let list = racers, pass = 0; pass < (aim.heals && !aim.enemies ? 2 : 1); list = this.table.fallen, pass++) {
      for (let i = 0; i < list.size; i++) {
        const other = list.items[i].f;
        if (!aim.enemies && (!suits(f, aim, other) || (healing > 0 && aim.isSingle && !isPatient(other, healing))))
          continue;
        if (board === null || board.terrain.isNear(f.x, f.y, f.size, other, farthest)) targets.add(list.items[i]);
      }
    }
  }

  /** What a power does to one target from a square, or from the best one where that is -1; and to its user too, if asked. */
  private worthOn(race: Race, f: Fighter, aim: Aim, racer: Racer, square: number, withUser: boolean): number {
    const isOnSelf = racer.f === f;
    const other = isOnSelf ? race.enemies.racers.items[0] : racer;
    const look = other.hp <= 0 ? other.now.rating.look : other.now.look;
    const { moment } = this;
    const forecast = moment.fit(
      this.seat.look.forecasts(aim.power.index, look, isOnSelf),
      f,
      aim.power,
      other.f,
      square,
    );
    this.forecast = forecast;
    if (race.isWhole === false && (forecast.other.isMixed || forecast.touchesUser || racer.isAsleep))
      this.table.readOwn(f);
    if (isOnSelf)
      return (
        this.ownPart(race, null) +
        (aim.only === null || !this.isNear(f, other.f) ? 0 : worthOf(race, forecast.other, other))
      );
    return (
      moment.scale * worthOf(race, forecast.other, racer) +
      (withUser && forecast.touchesUser ? this.ownPart(race, null) : 0)
    );
  }

  /** On a map, what a creature does around itself is counted on only with an enemy close by. */
  private isNear(f: Fighter, enemy: Fighter): boolean {
    const { board } = this.b;
    return (
      board === null || board.terrain.distance(f, nearestEnemy(this.b, board, f, this.b.picked.size) ?? enemy) <= NEAR
    );
  }

  /** What the last forecast does for its user, unless the user is counted among the targets of this aim. */
  private ownPart(race: Race, aim: Aim | null): number {
    const { user, summons } = this.forecast;
    if (aim?.self === true || !this.forecast.touchesUser) return 0;
    return (
      (user.damage > 0 || user.isMixed ? worthOf(race, user, race.me) : 0) +
      (summons.length > 0 ? worthOfSummons(race, this.forecast) : 0)
    );
  }

  /** The area that has just been placed, by whom it catches. */
  private worthOfArea(race: Race, board: Board, f: Fighter, aim: Aim): number {
    const { b, table, targets, worths } = this;
    let worth = this.ownPart(race, aim);
    for (let i = 0; i < targets.size; i++) {
      const other = targets.items[i].f;
      if (other === f || board.placer.catches(other)) worth += worths[i];
    }
    if (table.spare.bystanders === 0) return worth;
    const affects = aim.power.base.facts.zoneAffects ?? aim.selector;
    for (let i = 0; i < b.order.size; i++) {
      const other = b.order.items[i];
      const isSpared =
        other.status >= Status.Dead ||
        (other.side !== f.side && other.status !== Status.Standing) ||
        (other === f && aim.power.plan.range.squares === 0);
      if (isSpared || suits(f, aim, other) || !isOnSide(f, affects, other) || !board.placer.catches(other)) continue;
      worth += race.manner.bystander * Math.min(0, this.worthOn(race, f, aim, table.racers[other.id], -1, false));
    }
    return worth;
  }

  /** Asks the engine for the option, into the table's spare one. */
  private find(f: Fighter, aim: Aim, target: Fighter | null): boolean {
    const { b, table } = this;
    let from: LinePlan["from"] = null;
    if (b.board !== null && target !== null && target.side !== f.side && table.race.manner.prudent) {
      if (aim.power.isMelee) from = table.race.me.now.rating.flanks ? "flank" : null;
      else from = b.prices.step === null ? null : "afar";
    }
    return findOption(b, f, aim, target, from, table.spare);
  }

  /** Takes the spare option's risks and its move into account, and keeps it if it is the best. Gives what is left of its worth. */
  private offer(race: Race, f: Fighter, choice: Choice, plain: number): number {
    const { b, table, forecast } = this;
    const option = table.spare;
    let worth = plain;
    let budget = f.budget - option.price;
    if (b.board !== null) {
      const left = budgetAfterMove(b, b.board, f, option);
      worth -= riskOf(b, b.board, race, f, option) * OPPORTUNITY * blowOn(race);
      worth -=
        this.unit *
        (this.restAfter(f, choice, budget, forecast.attacks) - this.restAfter(f, choice, left, forecast.attacks)) *
        MOVING;
      budget = left;
    }
    if (worth <= 0) return worth;
    const total = worth + this.unit * this.restAfter(f, choice, budget, forecast.attacks);
    option.why = b.log === null ? null : reasonFor(race, option, forecast);
    this.all?.push({ option: copyOf(option), total });
    // A set-up has to pay for the attacks that its actions could have made.
    const setsUp = total >= this.unit * this.whole && isSetUp(race, f, forecast, option);
    if (total > this.total) {
      if (this.setUpWorth < this.worth && this.isBestSetUp) this.keepSetUp(table.best, this.worth, true);
      table.spare = table.best;
      table.best = option;
      this.total = total;
      this.worth = worth;
      this.isBestSetUp = setsUp;
      this.isUnhindered = this.moment.scale > UNHINDERED;
    } else if (worth > this.setUpWorth && setsUp) this.keepSetUp(option, worth, false);
    return worth;
  }

  private keepSetUp(option: Option, worth: number, wasBest: boolean): void {
    const { table, setUp } = this;
    if (wasBest) table.best = setUp;
    else table.spare = setUp;
    this.setUp = option;
    this.setUpWorth = worth;
  }
}

/** How near an enemy has to be to count as about to fight, in squares. */
const NEAR = 4;
/** The share of the attacks lost to a move that is held against the option, since most others lose them too. */
const MOVING = 0.1;
const UNHINDERED = 0.9;
const MOST_SET_UPS = 4;
const USED = 0.2;

/** Whether a heal of this size would mostly not be wasted on it. */
const isPatient = ({ hp, subdual, maxHp, status }: Fighter, healing: number): boolean =>
  status < Status.Dead && maxHp - hp + subdual >= Math.min(maxHp / 2, USED * healing);

const hasPatient = ({ members }: Side, healing: number): boolean => {
  for (let i = 0; i < members.size; i++) if (isPatient(members.items[i], healing)) return true;
  return false;
};

const canPayTwice = ({ left }: Fighter, { cost }: Power): boolean => {
  for (let it = cost; it !== null; it = it.next) if (!it.withAction && left[it.counter] < 2 * it.amount) return false;
  return true;
};

/** Whether it changes its user or an enemy without taking a step, and leaves actions to make use of that. */
const isSetUp = (race: Race, f: Fighter, { user, other }: Forecast, { way, target }: Option): boolean =>
  way === Way.Stay && race.rest > 0 && (user.gains.length > 0 || (other.gains.length > 0 && target.side !== f.side));

/** Whether paying for one option would leave too little for another. */
export const spoils = ({ aim: first }: Option, { aim: second }: Option, f: Fighter): boolean => {
  if (first === null || second === null || first === second) return true;
  if (first.power.base.facts.concentrates && second.power.base.facts.concentrates) return true;
  for (let a = first.power.cost; a !== null; a = a.next)
    for (let c = second.power.cost; c !== null; c = c.next)
      if (a.counter === c.counter && f.left[a.counter] < a.amount + c.amount) return true;
  return false;
};

/** The counters of the turn that it has used up, as a routine numbers them. */
export const spentBy = ({ left }: Fighter, { turnCounters }: Rating): number => {
  let spent = 0;
  for (let i = 0; i < turnCounters.length; i++) if (left[turnCounters[i].counter] === 0) spent |= 1 << i;
  return spent;
};

/** What one turn of the average enemy costs, if it is spent on whoever is choosing. */
export const blowOn = (race: Race): number => {
  const { me, enemies, manner } = race;
  const damage = Math.min(me.toughness, enemies.threat / enemies.racers.size);
  return manner.prudent ? manner.care * me.weight * damage * Math.max(0.5, race.dangerTo(me)) : 0;
};

export const copyOf = (option: Option): Option => {
  const { path, ...rest } = option;
  const copy = Object.assign(new Option(option.target), rest);
  for (let i = 0; i < path.squares.size; i++) copy.path.squares.add(path.squares.items[i]);
  Object.assign(copy.path, { cost: path.cost, risk: path.risk });
  return copy;
};
