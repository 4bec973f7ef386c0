// Getting a target into range: by staying, by one step or by walking.

import { MOST_THREATS, type SquareTest } from "../../space/walker.js";
import type { Battle } from "../battle.js";
import type { Board } from "../board/board.js";
import { helpsFlank, isThreatened } from "../board/flanking.js";
import { allowance, speedOf, stepPrice, withSlack } from "../board/speed.js";
import type { Fighter } from "../fighter.js";
import type { Aim } from "../sheets/aim.js";
import { type Option, Way } from "./option.js";

/** The most squares that a creature could cover before using a power at this price. */
export const radiusOf = (b: Battle, board: Board, f: Fighter, aim: Aim, price: number): number => {
  const { charge } = aim.power.plan;
  const run = charge === null ? 0 : charge.speeds * speedOf(b, f);
  return Math.max(1, (run + allowance(b, board, f, f.budget - price, b.prices.move)) >> 1);
};

/** How a creature gets its target in reach: it moves only if it must, and then provokes least. */
export const findWay = (b: Battle, board: Board, f: Fighter, target: Fighter, reach: number, price: number): Way => {
  const { terrain, goal, route } = board;
  if (terrain.reaches(f.x, f.y, f.size, target, reach)) return Way.Stay;
  const budget = allowance(b, board, f, f.budget - price, b.prices.move);
  if (isTooFar(board, f, target, reach, budget)) return Way.None;
  const farthest = Math.max(budget | 0, terrain.diagonal);
  const step = stepPrice(b, f, f.budget - price);
  if (budget === 0 && step < 0) return Way.None;
  goal.set(f, target, reach, farthest);
  if (goal.estimate(f.square) > farthest) return Way.None;
  // In a crowd, or after one way has failed, most enemies are hemmed in, and finding that out is cheap.
  if (
    (b.order.size > MOST_THREATS || board.horizon.isOf(f, farthest >> 1)) &&
    !board.horizon.hasRoom(f, farthest, null)
  )
    return Way.None;
  board.footing.prepare(f, budget, true);
  const walks = budget > 0 && route.toGoal(budget, null, MOST_THREATS);
  // A step that is free leaves the move for later; one that costs as much as a walk is only for when that provokes.
  if (step < 0 || (walks && route.risk === 0 && (step > 0 || route.squares.size > 1)))
    return walks ? Way.Walk : Way.None;
  const square = stepTo(board, f, null);
  if (square >= 0) return takeStep(board, square);
  return walks ? Way.Walk : Way.None;
};

/** Whether the target is out of reach even after a walk over open ground. */
const isTooFar = ({ terrain }: Board, f: Fighter, target: Fighter, reach: number, budget: number): boolean =>
  !terrain.isNear(f.x, f.y, f.size, target, reach + (budget >> 1) + 2);

/** A free square of even ground next to a creature from which the goal is met, or -1. */
const stepTo = (board: Board, f: Fighter, accepts: SquareTest | null): number => {
  const { terrain, footing, goal } = board;
  for (let way = 0; way < 8; way++) {
    const direction = board.orientation.direction(way);
    const cost = footing.stepCost(f.square, direction);
    const to = terrain.next(f.square, direction);
    if (cost === 0 || cost > terrain.diagonal || !board.isFree(f, to) || !goal.isMet(to)) continue;
    if (accepts === null || accepts(to)) return to;
  }
  return -1;
};

const takeStep = ({ route }: Board, square: number): Way => {
  route.squares.size = 0;
  route.squares.add(square);
  return Way.Step;
};

/** A charge from where a creature stands, or else a walk to where one could start. */
export const findRunUp = (b: Battle, board: Board, f: Fighter, target: Fighter, aim: Aim, price: number): Way => {
  const { charge } = aim.power.plan;
  if (findCharge(b, board, f, target, aim) === Way.Charge) return Way.Charge;
  if (charge === null || charge.straight || f.stepped !== 0) return Way.None;
  const { goal, route } = board;
  const walk = allowance(b, board, f, f.budget - price, b.prices.move);
  const run = withSlack(board, charge.speeds * speedOf(b, f));
  if (walk === 0 || isTooFar(board, f, target, aim.reach, walk + run)) return Way.None;
  goal.set(f, target, aim.reach, walk + run);
  const left = goal.estimate(f.square);
  if (left <= run || left > walk + run) return Way.None;
  board.footing.prepare(f, walk, true);
  return route.towardGoal(Math.min(walk, Math.max(left - run, board.terrain.diagonal))) &&
    goal.estimate(route.end) <= run
    ? Way.Walk
    : Way.None;
};

/** A charge must start some way off, and where the rules say so run straight over clear ground. */
const findCharge = (b: Battle, board: Board, f: Fighter, target: Fighter, aim: Aim): Way => {
  const { terrain, goal, route } = board;
  const { charge } = aim.power.plan;
  if (charge === null || f.stepped !== 0 || terrain.isNear(f.x, f.y, f.size, target, aim.reach + charge.least - 1))
    return Way.None;
  const budget = withSlack(board, charge.speeds * speedOf(b, f));
  if (budget === 0 || isTooFar(board, f, target, aim.reach, budget)) return Way.None;
  goal.set(f, target, aim.reach, budget);
  board.footing.prepare(f, budget, true);
  return (charge.straight ? findLane(board, f, target, aim.reach, budget) : route.toGoal(budget, null, MOST_THREATS))
    ? Way.Charge
    : Way.None;
};

/** A clear straight run to one of the nearest squares from which the target is in reach. */
const findLane = (board: Board, f: Fighter, target: Fighter, reach: number, budget: number): boolean => {
  const { terrain, goal, route } = board;
  const nearest = (goal.geometric(f.square) + 1) >> 1;
  let best = -1;
  let bestRank = Infinity;
  const { left, top, right, bottom } = terrain.around(target, f.size, reach);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const square = y * terrain.width + x;
      const rank = ((x - f.x) ** 2 + (y - f.y) ** 2) * 2 ** 21 + board.orientation.rankOf(x, y);
      if (rank >= bestRank || terrain.span(Math.abs(x - f.x), Math.abs(y - f.y)) > nearest) continue;
      if (
        terrain.room[square] < f.size ||
        !board.isFree(f, square) ||
        !goal.isMet(square) ||
        !route.straightTo(square, budget)
      )
        continue;
      best = square;
      bestRank = rank;
    }
  }
  return best >= 0 && route.straightTo(best, budget);
};

/** A way that provokes nothing to a better square than the power needs: a flank, or out of melee. */
export const findBetterWay = (
  b: Battle,
  board: Board,
  f: Fighter,
  target: Fighter,
  aim: Aim,
  price: number,
  from: "flank" | "afar",
): Way => {
  if (from === "flank" ? !hasPartner(board, f, target) : !isThreatened(b, board, f, f.square)) return Way.None;
  board.seeker = f;
  board.sought = target;
  return from === "flank"
    ? findFreeWay(b, board, f, target, aim.reach, price, board.isFlank)
    : findFreeWay(b, board, f, target, aim.power.plan.range.squares, price, board.isOutOfMelee);
};

/** A way that provokes nothing, to a square in reach of the target that passes `accepts`. */
export const findFreeWay = (
  b: Battle,
  board: Board,
  f: Fighter,
  target: Fighter,
  reach: number,
  price: number,
  accepts: SquareTest,
): Way => {
  const { goal, route } = board;
  const budget = allowance(b, board, f, f.budget - price, b.prices.move);
  if (isTooFar(board, f, target, reach, budget)) return Way.None;
  goal.set(f, target, reach, Math.max(budget, board.terrain.diagonal));
  if (goal.isMet(f.square) && accepts(f.square)) return Way.Stay;
  board.footing.prepare(f, budget, true);
  const square = stepPrice(b, f, f.budget - price) < 0 ? -1 : stepTo(board, f, accepts);
  if (square >= 0) return takeStep(board, square);
  return budget > 0 && route.toGoal(budget, accepts, 0) ? Way.Walk : Way.None;
};

/** For one who stands in a harmful zone: a way out that provokes nothing and keeps the target in reach. */
export const findWayOut = (b: Battle, board: Board, f: Fighter, target: Fighter, reach: number, price: number): Way => {
  board.seeker = f;
  return board.isOutOfHarm(f.square) ? Way.None : findFreeWay(b, board, f, target, reach, price, board.isOutOfHarm);
};

const hasPartner = (board: Board, f: Fighter, target: Fighter): boolean => {
  const { items, size } = f.side.members;
  for (let i = 0; i < size; i++) if (helpsFlank(board, items[i], f, target)) return true;
  return false;
};

/** Puts the way that was just found into an option. False where there was none. */
export const keepWay = ({ route }: Board, way: Way, option: Option): boolean => {
  option.way = way;
  if (way > Way.Stay) option.path.take(route);
  return way !== Way.None;
};
