// What holds of an option, as a forecast needs to be told and as a move comes to cost.

import type { Battle } from "../engine/battle.js";
import type { Board } from "../engine/board/board.js";
import { flanks, isThreatened } from "../engine/board/flanking.js";
import { canTakeOpportunity, threatens } from "../engine/board/opportunity.js";
import { payForWalk, stepPrice } from "../engine/board/speed.js";
import { Status, Unable } from "../engine/codes.js";
import type { Fighter } from "../engine/fighter.js";
import type { Chances } from "../engine/forecast/chances.js";
import { Circumstances, Forecast, Given } from "../engine/forecast/forecast.js";
import { type Option, Way } from "../engine/options/option.js";
import type { Power } from "../engine/sheets/power.js";
import type { Forecasts } from "./look.js";
import type { Race } from "./race.js";
import { keepsAway } from "./ratings.js";
import { attacksGiven } from "./routine.js";

/** In turns of the enemy's attacks: what provoking one costs, and what coming into melee does. */
const PROVOKING = 0.9;
const MELEE_RISK = 0.2;

/** The square that an option ends on. */
export const endOf = (f: Fighter, { way, path: { squares } }: Option): number =>
  way === Way.Stay || squares.size === 0 ? f.square : squares.items[squares.size - 1];

/** What a power is expected to do to one creature, here and now. */
export class Outlook {
  forecast = NOTHING;
  /** What the chances of the moment make of the forecast, as a multiple. */
  scale = 0.5;
  /** The `Given`s that it went by, and whether those and the two sheets are all that it did. */
  asked = 0;
  isSteady = false;
  /** Whether it may be otherwise from another square. */
  turnsOnPlace = false;
  /** Where it is kept: the serial of the target's sheet, and the circumstances. */
  target = -1;
  key = 0;
}

const NOTHING = new Forecast();

const healthOf = ({ hp, maxHp }: Fighter): number =>
  2 * hp > maxHp ? 0 : 5 * hp > maxHp ? Given.Bloodied : Given.NearlyDown;

/** A use in the real fight that is being weighed. On a map it answers for a square that its user may not have reached yet. */
export class Occasion extends Circumstances {
  private board: Board | null = null;
  private f: Fighter;
  private target: Fighter;
  private power: Power;
  private square = -1;

  constructor(
    private readonly b: Battle,
    private readonly chances: Chances,
  ) {
    super();
    this.f = this.target = b.fighters[0];
    this.power = this.f.sheet.power(this.f.group.plan.powers.length);
  }

  /** Fills in the forecast that fits. Where the square is -1 it is still open, and it hopes for the best. */
  fit(outlook: Outlook, forecasts: Forecasts, f: Fighter, power: Power, target: Fighter, square: number): void {
    const { b } = this;
    const { board } = b;
    const { roller, asked } = forecasts.plain;
    this.asked = 0;
    if (board !== null) {
      this.board = board;
      this.f = f;
      this.target = target;
      this.power = power;
      this.square = square;
    }
    let given = asked === 0 ? 0 : this.givenOf(f, target, asked);
    let chances: Chances | null = null;
    if (roller >= 0 && target.status === Status.Standing) {
      const rolling = roller === power.index ? power : f.sheet.power(roller);
      if (board !== null) {
        b.board = null;
        b.circumstances = this;
      }
      chances = this.chances.read(f, rolling, target, f.attacks);
      if (board !== null) {
        b.board = board;
        b.circumstances = null;
      }
      given |= chances.given;
    }
    outlook.forecast = forecasts.given(given);
    outlook.scale = chances === null ? 1 : outlook.forecast.scale(chances);
    outlook.asked = this.asked | (asked & (Given.Health | Given.AllyNear));
    outlook.turnsOnPlace = (this.asked & ~Given.AllyNear) !== 0;
    outlook.isSteady = target.status === Status.Standing && (chances === null || chances.isSteady);
  }

  /** All that a steady outlook from an open square goes by, beside the two sheets. */
  keyOf(f: Fighter, target: Fighter, asked: number): number {
    const { board } = this.b;
    const key = attacksGiven(f.attacks) | ((asked & Given.Health) === 0 ? 0 : healthOf(target));
    if ((asked & (Given.AllyNear | Given.Flanking)) === 0) return key;
    return (board === null ? f.side.standing > 1 : hasAllyBeside(board, f, target)) ? key | Given.AllyNear : key;
  }

  private givenOf(f: Fighter, target: Fighter, asked: number): number {
    let given = attacksGiven(f.attacks) | healthOf(target);
    if (this.b.board === null) return f.side.standing > 1 ? given | Given.AllyNear : given;
    for (let fact = Given.Flanking; fact <= Given.LongRange; fact <<= 1)
      if ((asked & fact) !== 0 && this.holds(fact) === 1) given |= fact;
    return given;
  }

  override holds(fact: Given): number {
    const { b, f, target, square } = this;
    const board = this.board as Board;
    if (fact > Given.LongRange) return 0;
    this.asked |= fact;
    if (fact === Given.AllyNear) return +hasAllyBeside(board, f, target);
    if (square < 0) return +(fact === Given.Flanking && hasAllyBeside(board, f, target));
    if (fact === Given.Flanking) return +flanks(b, board, f, square, target);
    if (fact === Given.Threatened) return +isThreatened(b, board, f, square);
    return +(board.distanceAt(f, square, target) > this.power.plan.range.squares);
  }
}

const hasAllyBeside = ({ terrain }: Board, f: Fighter, target: Fighter): boolean => {
  const { items, size } = f.side.members;
  for (let i = 0; i < size; i++) {
    const ally = items[i];
    if (ally !== f && ally.status === Status.Standing && terrain.isNear(ally.x, ally.y, ally.size, target, 1))
      return true;
  }
  return false;
};

/** What an option costs by the attacks that it runs into, and by bringing one who fights from afar into melee. */
export const exposureOf = (b: Battle, board: Board, race: Race, f: Fighter, option: Option): number => {
  const { me, enemies, manner } = race;
  if (!manner.prudent) return 0;
  const closes =
    option.way > Way.Stay &&
    keepsAway(me.now.rating) &&
    option.aim?.power.isMelee === true &&
    option.target.side !== f.side;
  const turns = PROVOKING * riskOf(b, board, race, f, option) + (closes ? MELEE_RISK : 0);
  if (turns === 0) return 0;
  const damage = Math.min(me.toughness, enemies.threat / enemies.racers.size);
  return turns * manner.care * me.weight * damage * Math.max(0.5, race.dangerTo(me));
};

/** How many attacks and harmful zones an option runs into: on its way, and by provoking as it is used. */
const riskOf = (b: Battle, board: Board, race: Race, f: Fighter, option: Option): number => {
  let risk = option.way > Way.Step ? option.path.risk : 0;
  const provokes = option.aim?.power.plan.provokes ?? false;
  if (provokes === false || (f.sheet.unable & Unable.Provoke) !== 0) return risk;
  const { items, size } = race.enemies.racers;
  for (let i = 0; i < size; i++) {
    const enemy = items[i].f;
    if (provokes === "target" && enemy !== option.target) continue;
    if (threatens(board, enemy, f, endOf(f, option)) && canTakeOpportunity(b, enemy)) risk++;
  }
  return risk;
};

/** The actions that are left once an option's move and its power are paid for. */
export const budgetAfterMove = (b: Battle, board: Board, f: Fighter, { way, path, price }: Option): number => {
  const { budget, movement } = f;
  if (way === Way.Step) return budget - price - stepPrice(b, f, budget - price);
  if (way !== Way.Walk) return budget - price;
  payForWalk(b, board, f, path.cost, price, b.prices.move);
  const left = f.budget - price;
  f.budget = budget;
  f.movement = movement;
  return left;
};
