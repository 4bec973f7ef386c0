// Weighing the options of one creature at one moment of its turn.

import type { Battle } from "../engine/battle.js";
import { FREE } from "../engine/budget.js";
import { Ends, Status, Unable } from "../engine/codes.js";
import type { Fighter } from "../engine/fighter.js";
import type { Forecast } from "../engine/forecast/forecast.js";
import { priceOf } from "../engine/options/costs.js";
import { findOption } from "../engine/options/find.js";
import { type Option, Way } from "../engine/options/option.js";
import type { LinePlan } from "../engine/program.js";
import type { Aim } from "../engine/sheets/aim.js";
import type { Power } from "../engine/sheets/power.js";
import { budgetAfterMove, endOf, exposureOf } from "./circumstances.js";
import { isOutOfRange } from "./footwork.js";
import { type Choice, Purpose } from "./menu.js";
import { priceOfUse } from "./prices.js";
import { hasPatient, isPatient, type Prospect, Prospects } from "./prospects.js";
import type { Race, Racer } from "./race.js";
import { type FighterRating, targetsOf } from "./ratings.js";
import { reasonFor } from "./reasons.js";
import type { AtWillTurn } from "./routine.js";
import { copyOf, Shortlist, type Weighed } from "./shortlist.js";
import { type OpenChoice, type Seat, seatOf, type Table } from "./table.js";

const MOST_SET_UPS = 4;
/** With this share of its usual chance to land, an attack leaves no room for its inferiors. */
const UNHINDERED = 0.9;
/** No moment makes a power worth more than this many times its most at the start. */
const HOPE = 1.6;
/** The share that is forgiven of the attacks that coming close costs, since a later turn would lose them too. */
const ARRIVAL = 0.4;
/** What is left of the worth of an attack for which a flier has to come down. */
const SWOOPING = 0.7;

/** The state of one decision. A table has one, which is used again and again. */
export class Decision {
  readonly shortlist: Shortlist;
  /** Where wanted, for a replay or an expert: every option that was weighed in full. */
  all: Weighed[] | null = null;
  /** What a point of damage is worth. */
  unit = 0.5;
  private readonly prospects: Prospects;
  /** Its at-will attacks on its main enemy, and what a point of their damage is worth. */
  private routine: AtWillTurn | null = null;
  private routineUnit = 0.5;
  /** The counters of the turn that it has used up. */
  private spent = 0;
  private serial = 0;
  /** Whether it has to come nearer to strike in melee. */
  private isFar = false;
  /** The worth of the rest of the turn if it only attacks. */
  private whole = 0.5;
  /** For the choice at hand: what paying for it gives up, and the least worth that makes it count. */
  private cost = 0.5;
  private need = 0.5;

  constructor(
    private readonly b: Battle,
    private readonly table: Table,
  ) {
    const [any] = b.fighters;
    this.shortlist = new Shortlist(any);
    this.prospects = new Prospects(b, table, seatOf(b, any.sheet));
  }

  /** The best option that has some effect, or null. */
  choose(f: Fighter, seat: Seat): Option | null {
    const { b, shortlist } = this;
    const { choices } = seat;
    if (((f.budget | FREE) & seat.pools) === 0) return null;
    let isRead = false;
    /** The choices that have been had at no cost, which leave no room for their inferiors. */
    let settled = 0;
    shortlist.clear();
    this.serial = (this.serial + 1) & 0x3fffffff;
    for (let i = 0; i < choices.length; i++) {
      const open = choices[i];
      const { choice, aim } = open;
      const price =
        choice.purpose === Purpose.Effect && (choice.superiors & settled) === 0 ? priceOf(f, aim.power) : -1;
      if (price < 0 || !isWanted(b, f, choice, aim)) continue;
      if (!isRead && !this.read(f, seat)) return null;
      isRead = true;
      const before = shortlist.best.total;
      this.weigh(f, open, price);
      const { total, option, isUnhindered } = shortlist.best;
      if (
        total > before &&
        this.cost === 0 &&
        this.all === null &&
        option.way === Way.Stay &&
        isUnhindered &&
        aim.bars === 0
      )
        settled |= choice.bit;
    }
    return shortlist.pick(f, b.steps < MOST_SET_UPS) ?? (isRead && b.steps === 0 ? this.anyAttack(f, seat) : null);
  }

  /** An attack whose side effects seem to cost more than it gains still beats a turn of nothing. */
  private anyAttack(f: Fighter, { choices, rating }: Seat): Option | null {
    const { option } = this.shortlist.spare;
    for (const { choice, aim } of choices) {
      if (choice.isPlainDamage || choice.lands === 0 || !rating.attacks.includes(choice.move)) continue;
      if (!this.find(f, aim, null) || this.table.racers[option.target.id].isAsleep || aim.isArea) continue;
      if (option.way > Way.Step && option.path.risk > 0) continue;
      option.why = "has nothing better to do";
      return option;
    }
    return null;
  }

  /** False where no enemy stands. */
  private read(f: Fighter, seat: Seat): boolean {
    const { b, prospects } = this;
    const { rating } = seat;
    const { enemies } = this.table.read(f, b.board !== null || b.log !== null);
    if (enemies.racers.size === 0) return false;
    if (prospects.seat !== seat) prospects.seat = seat;
    if (this.routine !== rating.mainRoutine) this.routine = rating.mainRoutine;
    this.unit = enemies.threat;
    this.routineUnit =
      this.unit * rating.enemies[0].hardiness * (rating.atWill > 0 ? seat.now.threat / rating.atWill : 1);
    this.isFar = b.board !== null && isOutOfRange(b, b.board, f, f.group.reach);
    this.spent = spentBy(f, rating);
    this.whole = this.routineUnit * (this.routine as AtWillTurn).rest(f.budget, f.attacks, this.spent);
    return true;
  }

  /** The worth of the attacks that the rest of the turn could make. */
  private restAfter(f: Fighter, { move }: Choice, budget: number, attacks: number): number {
    return this.routineUnit * (this.routine as AtWillTurn).rest(budget, f.attacks + attacks, this.spent | move.spends);
  }

  private weigh(f: Fighter, open: OpenChoice, price: number): void {
    const { choice, aim } = open;
    const { b, table, unit } = this;
    const { race } = table;
    const { best, setUp } = this.shortlist;
    const { plan, isLimited } = choice.move;
    const crowd = aim.enemies ? race.enemies.racers.size : f.side.members.size;
    const count = aim.isSingle
      ? 1
      : b.board === null
        ? targetsOf(plan, crowd)
        : Math.min(plan.target.most || crowd, crowd);
    const rest = this.restAfter(f, choice, f.budget - price, choice.attacks);
    race.rest = rest / unit;
    this.need = this.all === null ? Math.max(0, best.total - rest) : 0;
    if (!choice.isPlainDamage && rest > 0) this.need = Math.min(this.need, Math.max(setUp.worth, this.whole - rest));
    const isOpen = choice.isConditional || choice.healing > 0;
    // To finish an enemy is worth more than the damage that it takes.
    const each = Math.max(HOPE * choice.most * unit, race.enemies.stakeWithin(choice.heaviest));
    const hope = isOpen ? Infinity : each * count - this.need;
    if (hope <= 0) return;
    if (race.isWhole === false && (isLimited || !choice.isPlainDamage)) table.readOwn(f);
    this.cost = isLimited ? priceOfUse(b, race, table.menuOf(f.group), f, aim.power) : 0;
    if (this.cost >= hope) return;
    race.canRepeat = choice.healing > 0 && canPayTwice(f, aim.power);
    if (aim.only !== null) this.weighOnOne(f, choice, aim);
    else this.weighOnAny(f, open, price, count);
  }

  /** A power that has no choice of target. */
  private weighOnOne(f: Fighter, choice: Choice, aim: Aim): void {
    const { table } = this;
    const { option } = this.shortlist.spare;
    if (table.race.isWhole === false) table.readOwn(f);
    const isOwn = aim.only === "self";
    if (!isOwn && (!this.find(f, aim, null) || option.target.status !== Status.Standing)) return;
    const prospect = this.prospects.only(f, aim, table.racers[(isOwn ? f : option.target).id]);
    const worth = prospect.worth - this.cost;
    if (worth > this.need && (!isOwn || this.find(f, aim, null))) this.offer(f, choice, prospect, worth);
  }

  private weighOnAny(f: Fighter, open: OpenChoice, price: number, count: number): void {
    const { choice, aim } = open;
    const { b, prospects } = this;
    prospects.list(f, open, price);
    const { items, size } = prospects;
    let most = 0;
    let sum = 0;
    for (let i = 0; i < size; i++) {
      const { worth } = items[i];
      if (worth > most) most = worth;
      if (worth > 0) sum += worth;
    }
    if (most === 0) return;
    const own = (aim.isSingle || aim.self ? 0 : prospects.ownPart(items[0].outlook.forecast)) - this.cost;
    if (aim.isPlaced && b.board !== null) {
      const hope = Math.min(sum, most * (choice.move.plan.target.catches + 2)) + own;
      if (hope > this.need && this.find(f, aim, null))
        this.offer(f, choice, items[0], prospects.worthOfArea(b.board, f, aim, this.shortlist.spare.option) + own);
      return;
    }
    // The engine picks the further targets, so they count as the average.
    const more = own + (count === 1 || size === 1 ? 0 : ((sum - most) * (Math.min(count, size) - 1)) / (size - 1));
    // The best target may be out of reach, or cost more to reach than it is worth.
    for (let best = this.need, spare = +(this.all !== null); ; ) {
      let prospect = items[0];
      for (let i = 1; i < size; i++) if (items[i].worth > prospect.worth) prospect = items[i];
      if (prospect.worth <= 0 || (prospect.worth + more <= best && spare-- <= 0)) return;
      if (this.reach(f, aim, price, prospect.racer)) {
        if (prospect.outlook.turnsOnPlace) prospects.from(f, aim, prospect, endOf(f, this.shortlist.spare.option));
        best = Math.max(best, this.offer(f, choice, prospect, prospect.worth + more));
      }
      prospect.worth = 0;
    }
  }

  /** As `find`, but no way is sought twice to a target that there is none to. */
  private reach(f: Fighter, aim: Aim, price: number, racer: Racer): boolean {
    if (this.b.board === null || aim.power.charges) return this.find(f, aim, racer.f);
    if (racer.unreachedAt === this.serial && racer.unreachedFor === price && aim.reach <= racer.unreachedBy)
      return false;
    if (this.find(f, aim, racer.f)) return true;
    if (this.shortlist.spare.option.way !== Way.None) return false;
    racer.unreachedAt = this.serial;
    racer.unreachedFor = price;
    racer.unreachedBy = aim.reach;
    return false;
  }

  /** Asks the engine for the option, into the spare one. */
  private find(f: Fighter, aim: Aim, target: Fighter | null): boolean {
    const { b } = this;
    let from: LinePlan["from"] = null;
    if (b.board !== null && target !== null && target.side !== f.side && this.table.race.manner.prudent) {
      if (aim.power.isMelee) from = this.prospects.seat.rating.flanks ? "flank" : null;
      else from = b.prices.step === null && (f.sheet.unable & Unable.Provoke) === 0 ? null : "afar";
    }
    return findOption(b, f, aim, target, from, this.shortlist.spare.option);
  }

  /** Takes the spare option's risks and its move into account, and keeps it if it is the best. Gives what is left of its worth. */
  private offer(f: Fighter, choice: Choice, { outlook: { forecast, scale } }: Prospect, plain: number): number {
    const { b, shortlist } = this;
    const { race } = this.table;
    const { spare } = shortlist;
    const { option } = spare;
    const swoops = (f.sheet.unable & ~option.target.sheet.unable & Unable.BeReached) !== 0 && option.aim?.power.isMelee;
    let worth = swoops ? SWOOPING * plain : plain;
    let rest = this.restAfter(f, choice, f.budget - option.price, forecast.attacks);
    if (b.board !== null) {
      worth -= exposureOf(b, b.board, race, f, option);
      const closes = option.aim?.power.isMelee === true && option.target.side !== f.side;
      const routine = (closes || !this.isFar ? this.routine : this.prospects.seat.rating.farRoutine) as AtWillTurn;
      const budget = budgetAfterMove(b, b.board, f, option);
      const left =
        this.routineUnit * routine.rest(budget, f.attacks + forecast.attacks, this.spent | choice.move.spends);
      rest = closes && this.isFar ? left + ARRIVAL * (rest - left) : left;
    }
    if (worth <= 0) return worth;
    spare.worth = worth;
    spare.total = worth + rest;
    spare.isAtWillAttack = forecast.attacks > 0 && !choice.move.isLimited;
    spare.isUnhindered = scale > UNHINDERED;
    // A set-up has to pay for the attacks that its actions could have made.
    const isFree = !choice.isPlainDamage && rest > 0 && option.way === Way.Stay && spare.total >= this.whole;
    const lost = isFree ? attackLostBy(race, forecast) : 0;
    spare.guards = lost > 0;
    spare.setsUp = isFree && (lost !== 0 || (forecast.other.gains.length > 0 && option.target.side !== f.side));
    option.why = b.log === null ? null : reasonFor(race, option, forecast);
    this.all?.push({ option: copyOf(option), total: spare.total });
    shortlist.consider();
    return worth;
  }
}

/** It breaks off neither its own concentration nor its stance, and heals nobody on whom most would be wasted. */
const isWanted = (b: Battle, f: Fighter, { healing }: Choice, aim: Aim): boolean => {
  if (healing > 0 && !(aim.only === "self" ? isPatient(f, healing) : hasPatient(f.side, healing))) return false;
  const { base, plan, grantedBy } = aim.power;
  if (base.facts.concentrates && (f.createdEnds & Ends.Concentration) !== 0) return false;
  for (let i = 0; plan.replaces >= 0 && i < f.created.size; i++)
    if (f.created.items[i].lasting.power.tags[plan.replaces] === 1) return false;
  return aim.gate === null || aim.rollsDice || grantedBy >= 0 || aim.gate(b, f, f) !== 0;
};

/** What a use takes from its user's own attacks; negative where it adds to them. */
const attackLostBy = ({ me }: Race, { user: { gains } }: Forecast): number => {
  let lost = 0;
  for (let i = 0; i < gains.length; i++) lost += me.now.gain(gains[i].layer).lost;
  return lost;
};

const canPayTwice = ({ left }: Fighter, { cost }: Power): boolean => {
  for (let it = cost; it !== null; it = it.next) if (!it.withAction && left[it.counter] < 2 * it.amount) return false;
  return true;
};

/** As a routine numbers them. */
const spentBy = ({ left }: Fighter, { turnCounters }: FighterRating): number => {
  let spent = 0;
  for (let i = 0; i < turnCounters.length; i++) if (left[turnCounters[i].counter] === 0) spent |= 1 << i;
  return spent;
};
