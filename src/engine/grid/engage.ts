// A line of tactics on a map: finding a target that can be reached, and going there.

import type { Battle } from "../battle.js";
import { Status } from "../codes.js";
import { type Fighter, NEVER } from "../fighter.js";
import { runRule } from "../powers/steps.js";
import type { Aim } from "../sheets/aim.js";
import type { Line } from "../sheets/line.js";
import { canPay } from "../turns/budget.js";
import { bestTarget, chooseTarget, firstChoice } from "../turns/targets.js";
import { arrives, findBetterWay, findRunUp, findWay, findWayOut, radiusOf, Way } from "./approach.js";
import type { Board } from "./board.js";
import { engageArea } from "./engage-area.js";
import { isOpenToAttack } from "./opportunity.js";
import { allowance, payForWalk, speedOf, travel } from "./walk.js";

/**
 * Brings a creature to where it can use a power at this price, and gives the target. With `from` null it moves only
 * if it must, and never on the actions that are `kept`. Where its move was cut short, it gives null and `b.isThwarted` is set.
 */
export const engage = (
  b: Battle,
  board: Board,
  f: Fighter,
  aim: Aim,
  price: number,
  from: Line["from"],
  kept = price,
): Fighter | null => {
  b.isThwarted = false;
  if (aim.isHopeless === true || (aim.gate !== null && aim.gate(b, f, f) === 0)) return null;
  if (aim.isPlaced === true) return engageArea(b, board, f, aim, kept);
  const first = aim.only === null ? firstChoice(b, board, f, aim) : chooseTarget(b, f, aim.anywhere(), f);
  if (first === null) return null;
  // Its first choice is mostly in reach.
  const isContent = from === null && aim.power.charges === false && b.zones.size === 0;
  if (isContent && board.terrain.reaches(f.x, f.y, f.size, first, aim.reach)) return first;
  return approach(b, board, f, aim, price, from, kept, first);
};

/** Goes to the best target that it has a way to. */
const approach = (
  b: Battle,
  board: Board,
  f: Fighter,
  aim: Aim,
  price: number,
  from: Line["from"],
  kept: number,
  first: Fighter,
): Fighter | null => {
  const tried = b.picked.size;
  let radius = -1;
  let way = Way.None;
  let target: Fighter | null = first;
  while (target !== null) {
    if (target === f || (aim.only !== null && (aim.only === "companion" || aim.only === "master"))) way = Way.Stay;
    else if (aim.power.charges === true) way = findRunUp(b, board, f, target, aim, kept);
    else {
      if (b.zones.size > 0 && f.troop.plan.avoidsHarm) way = findWayOut(b, board, f, target, aim.reach, kept);
      if (way === Way.None && from !== null) way = findBetterWay(b, board, f, target, aim, kept, from);
      if (way === Way.None) way = findWay(b, board, f, target, aim.reach, kept);
    }
    if (way !== Way.None || aim.only !== null) break;
    b.picked.add(target);
    if (radius < 0) radius = radiusOf(b, board, f, aim, kept);
    target = bestTarget(b, f, aim, f, tried, radius);
  }
  b.picked.size = tried;
  if (target === null || way === Way.None) return null;
  if (way === Way.Stay) return target;
  if (aim.power.charges === true && way !== Way.Charge) {
    way = arrives(b, board, f, aim, way, kept) ? findRunUp(b, board, f, target, aim, f.budget) : Way.None;
    b.isThwarted = way !== Way.Charge;
    if (b.isThwarted) return null;
  }
  if (way === Way.Charge) runRule(b, f, b.rules.movement.onCharge);
  const isThere = arrives(b, board, f, aim, way, kept);
  if (isThere && target.status < Status.Dead && board.terrain.reaches(f.x, f.y, f.size, target, aim.reach))
    return target;
  // A charge that is stopped has still taken its action.
  if (way === Way.Charge && canPay(f.budget, price)) f.budget -= price;
  b.isThwarted = true;
  return null;
};

/** A creature that has used no line closes on the enemy: the nearest that it has a way to. */
export const closeIn = (b: Battle, board: Board, f: Fighter): boolean => {
  const budget = allowance(b, board, f, f.budget, b.prices.hurry);
  if (budget === 0) return false;
  const { goal, route } = board;
  const reach = f.troop.standOff;
  const tried = b.picked.size;
  let isFound = false;
  for (let target = nearestEnemy(b, board, f, tried); target !== null; target = nearestEnemy(b, board, f, tried)) {
    goal.set(f, target, reach, budget);
    if (goal.isMet(f.square)) break;
    board.footing.prepare(f, budget, true);
    isFound = route.towardGoal(budget);
    if (isFound || goal.estimate(f.square) <= budget) break;
    b.picked.add(target);
  }
  b.picked.size = tried;
  if (!isFound) return false;
  // However short it is, a double move takes both moves.
  const isDouble =
    b.rules.movement.doubleMoveStartsSafe &&
    route.risk > 0 &&
    f.moved === 0 &&
    budget >= 2 * speedOf(b, f) &&
    isOpenToAttack(b, board, f);
  payForWalk(b, board, f, isDouble ? 2 * speedOf(b, f) : route.cost, 0, b.prices.hurry);
  travel(b, board, f, "walk", isDouble);
  return true;
};

/** Leaves out those picked from `from` on. */
export const nearestEnemy = (b: Battle, board: Board, f: Fighter, from: number): Fighter | null => {
  // A test may ask once for each creature that it is tried on.
  const last = board.lastNearest;
  const isPlain = from === b.picked.size;
  if (isPlain && last.seeker === f.id && last.changes === board.changes) return last.enemy;
  let nearest: Fighter | null = null;
  let least = NEVER;
  const { items, size } = b.enemiesOf(f);
  for (let i = 0; i < size; i++) {
    const e = items[i];
    if (e.side === f.side || e.status !== Status.Standing) continue;
    const distance = board.terrain.distance(f, e) * 1024 + e.rank;
    if (distance >= least || b.picked.indexOf(e, from) >= 0) continue;
    nearest = e;
    least = distance;
  }
  if (isPlain) {
    last.seeker = f.id;
    last.changes = board.changes;
    last.enemy = nearest;
  }
  return nearest;
};
