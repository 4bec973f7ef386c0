// Moves for their own sake: closing on the enemy, keeping range, and spreading out against areas.

import type { Battle } from "../engine/battle.js";
import type { Board } from "../engine/board/board.js";
import { allowance, speedOf } from "../engine/board/speed.js";
import { canPay, poolsOf } from "../engine/budget.js";
import type { Fighter } from "../engine/fighter.js";
import { nearestEnemy } from "../engine/formulas/creatures.js";
import { keepWay } from "../engine/options/approach.js";
import { priceOf } from "../engine/options/costs.js";
import { findOption } from "../engine/options/find.js";
import { type Option, Way } from "../engine/options/option.js";
import { Purpose } from "./menu.js";
import type { Race } from "./race.js";
import { keepsAway } from "./ratings.js";
import type { Seat } from "./table.js";

/** What standing within one area of an ally weighs, against an enemy that can reach it. */
const HUDDLE = 0.4;

/** Whether a creature still has to come nearer to have an enemy within so many squares. */
export const isOutOfRange = (b: Battle, board: Board, f: Fighter, standOff: number): boolean => {
  const enemy = nearestEnemy(b, board, f, b.picked.size);
  return enemy !== null && !board.terrain.reaches(f.x, f.y, f.size, enemy, standOff);
};

/** A power that moves a creature, or lets it move, for actions that the rest of its turn can spare. */
export const footworkFor = (b: Battle, f: Fighter, seat: Seat, purpose: Purpose, kept: number): Option | null => {
  const { choices, table } = seat;
  for (let i = 0; i < choices.length; i++) {
    const { choice, aim } = choices[i];
    const price = choice.purpose === purpose ? priceOf(f, aim.power) : -1;
    // What only takes the actions that walking does is no better than walking.
    if (
      price < 0 ||
      !canPay(f.budget - price, kept) ||
      (purpose === Purpose.Approach && (price & poolsOf(b.prices.hurry)) !== 0)
    )
      continue;
    if (purpose === Purpose.Escape && !aim.power.plan.reported && (price & poolsOf(b.prices.hurry)) !== 0) continue;
    if (!findOption(b, f, aim, null, null, table.spare)) continue;
    table.spare.why = purpose === Purpose.Approach ? "closes in" : "gets out of melee";
    return table.spare;
  }
  return null;
};

/** For one who fights from afar: a straight walk that provokes nothing, to where less can happen to it. */
export const reposition = (b: Battle, board: Board, f: Fighter, seat: Seat): Option | null => {
  const budget = allowance(b, board, f, f.budget, b.prices.move);
  if (budget === 0) return null;
  const race = seat.table.read(f, true);
  let least = exposureAt(b, board, race, f, f.square);
  if (least === 0) return null;
  const { footing, terrain, route, orientation } = board;
  const option = seat.table.spare;
  option.way = Way.None;
  footing.prepare(f, budget, true);
  for (let turn = 0; turn < 8; turn++) {
    const direction = orientation.direction(turn);
    let end = f.square;
    for (let at = end, spent = 0; ; ) {
      const cost = footing.stepCost(at, direction);
      spent += cost;
      if (cost === 0 || cost > terrain.diagonal || spent > budget) break;
      at = terrain.next(at, direction);
      end = at;
    }
    const exposure = end === f.square || !board.isFree(f, end) ? least : exposureAt(b, board, race, f, end);
    if (exposure >= least || !route.straightTo(end, budget) || route.risk > 0) continue;
    least = exposure;
    keepWay(board, Way.Walk, option);
  }
  option.aim = null;
  return option.way === Way.None ? null : option;
};

/** The threat that could come at a creature on a square in the next round. A square with no shot from it is no use. */
const exposureAt = (b: Battle, board: Board, race: Race, f: Fighter, square: number): number => {
  const { terrain } = board;
  const [x, y] = [terrain.xOf(square), terrain.yOf(square)];
  const { items, size } = race.enemies.racers;
  let [exposure, area, areaThreat, hasShot] = [0, 0, 0, false];
  for (let i = 0; i < size; i++) {
    const {
      f: enemy,
      now: { rating },
      threat,
    } = items[i];
    const distance = board.distanceAt(f, square, enemy);
    if (!keepsAway(rating) && distance <= (speedOf(b, enemy) >> 1) + enemy.group.reach)
      exposure += distance <= enemy.group.reach ? 1.5 * threat : threat;
    if (rating.widestArea > 0 && threat > rating.atWill * 1.15) {
      area = Math.max(area, rating.widestArea);
      areaThreat = Math.max(areaThreat, threat);
    }
    hasShot ||= terrain.reaches(x, y, f.size, enemy, race.me.now.rating.standOff);
  }
  for (let i = 0; area > 0 && i < race.own.racers.size; i++) {
    const ally = race.own.racers.items[i].f;
    if (ally !== f && board.distanceAt(f, square, ally) <= 1.5 * area) exposure += HUDDLE * areaThreat;
  }
  return hasShot || square === f.square ? exposure : Infinity;
};
