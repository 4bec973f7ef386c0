// What holds of an option, as a forecast needs to be told and as a move comes to cost.

import type { Battle } from "../engine/battle.js";
import type { Board } from "../engine/board/board.js";
import { flanks, isThreatened } from "../engine/board/flanking.js";
import { canTakeOpportunity, threatens } from "../engine/board/opportunity.js";
import { payForWalk, stepPrice } from "../engine/board/speed.js";
import { Status, Unable } from "../engine/codes.js";
import type { Fighter } from "../engine/fighter.js";
import { Given } from "../engine/forecast/forecast.js";
import { type Option, Way } from "../engine/options/option.js";
import type { Power } from "../engine/sheets/power.js";
import type { Race } from "./race.js";
import { attacksGiven } from "./routine.js";

/** The square that an option ends on. */
export const endOf = (f: Fighter, { way, path: { squares } }: Option): number =>
  way === Way.Stay || squares.size === 0 ? f.square : squares.items[squares.size - 1];

/** Which of the `asked` facts hold of a use from a square. Where that is -1 the square is still open, and it hopes for the best. */
export const givenNow = (
  b: Battle,
  f: Fighter,
  power: Power,
  target: Fighter,
  square: number,
  asked: number,
): number => {
  const { board } = b;
  let given = attacksGiven(f.attacks);
  if (2 * target.hp <= target.maxHp) given |= 5 * target.hp <= target.maxHp ? Given.NearlyDown : Given.Bloodied;
  if (board === null) return f.side.standing > 1 ? given | Given.AllyNear : given;
  if ((asked & Given.AllyNear) !== 0 && hasAllyBeside(board, f, target)) given |= Given.AllyNear;
  if (square < 0) return given;
  if ((asked & Given.Flanking) !== 0 && flanks(b, board, f, square, target)) given |= Given.Flanking;
  if ((asked & Given.Threatened) !== 0 && isThreatened(b, board, f, square)) given |= Given.Threatened;
  if ((asked & Given.LongRange) !== 0 && board.distanceAt(f, square, target) > power.plan.range.squares)
    given |= Given.LongRange;
  return given;
};

const hasAllyBeside = ({ terrain }: Board, f: Fighter, target: Fighter): boolean => {
  const { items, size } = f.side.members;
  for (let i = 0; i < size; i++) {
    const ally = items[i];
    if (ally !== f && ally.status === Status.Standing && terrain.isNear(ally.x, ally.y, ally.size, target, 1))
      return true;
  }
  return false;
};

/** How many attacks and harmful zones an option runs into: on its way, and by provoking as it is used. */
export const riskOf = (b: Battle, board: Board, race: Race, f: Fighter, option: Option): number => {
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
