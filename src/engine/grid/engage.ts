// A line of tactics on a map: finding a target that can be reached, and going there.
import type { Aim } from "../aim.js";
import type { Battle } from "../battle.js";
import { canPay } from "../budget.js";
import { Status } from "../codes.js";
import { hasResources } from "../costs.js";
import { type Fighter, NEVER } from "../fighter.js";
import type { Line } from "../tactics.js";
import { bestTarget, chooseTarget, firstChoice, passes } from "../targets.js";
import { findBetterWay, findRunUp, findWay, findWayOut, go, radiusOf, Way } from "./approach.js";
import type { Board } from "./board.js";
import { allowance, payForWalk, travel } from "./walk.js";

/** How many enemies a creature considers walking up to in order to place an area. */
const AREA_TRIES = 3;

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
  const isThere = arrives(b, board, f, aim, way, kept);
  if (isThere && target.status < Status.Dead && board.terrain.reaches(f.x, f.y, f.size, target, aim.reach))
    return target;
  // A charge that is stopped has still taken its action.
  if (way === Way.Charge && canPay(f.budget, price)) f.budget -= price;
  b.isThwarted = true;
  return null;
};

const arrives = (b: Battle, board: Board, f: Fighter, { power }: Aim, way: Way, price: number): boolean => {
  if (!go(b, board, f, way, price)) return false;
  // What befell it on the way may have taken the power from it.
  return (
    canPay(f.budget, price) && f.sheet.power(power.index).usable && (f.using !== null || hasResources(f, power, true))
  );
};

const engageArea = (b: Battle, board: Board, f: Fighter, aim: Aim, price: number): Fighter | null => {
  if (
    aim.enemies === true &&
    aim.pick !== "dying" &&
    aim.needsNobody === false &&
    b.sides.length === 2 &&
    f.rival.standing < aim.leastTargets
  )
    return null;
  const here = placeArea(b, board, f, aim, f.square);
  if (here !== null) return here;
  const { range } = aim.power.plan;
  const tried = b.picked.size;
  const radius = radiusOf(b, board, f, aim, price);
  let way = Way.None;
  while (way === Way.None && b.picked.size < tried + AREA_TRIES) {
    const lure = bestTarget(b, f, aim.unfiltered(), f, tried, radius);
    if (lure === null) break;
    b.picked.add(lure);
    if (board.terrain.reaches(f.x, f.y, f.size, lure, Math.max(1, range.squares))) continue;
    // From farthest to nearest: just in range, and then right up to it.
    for (let near = 0; near < 2 && way === Way.None && lure !== f; near++) {
      way = findWay(b, board, f, lure, near === 0 ? aim.reach : Math.max(1, range.squares), price);
      if (way === Way.Stay || (way !== Way.None && placeArea(b, board, f, aim, board.route.end) === null))
        way = Way.None;
    }
  }
  b.picked.size = tried;
  if (way === Way.None) return null;
  const target = arrives(b, board, f, aim, way, price) ? placeArea(b, board, f, aim, f.square) : null;
  b.isThwarted = target === null;
  return target;
};

/** Places an area from a square, into `board.placer`, and gives a creature in it for whom the aim's test holds. */
export const placeArea = (b: Battle, board: Board, f: Fighter, aim: Aim, square: number): Fighter | null => {
  const { placer } = board;
  const isPlaced = placer.place(f, aim, square);
  b.targets = placer.wanted;
  b.bystanders = placer.unwanted;
  // An aura, or a burst that takes in its user, has a target even when it catches nobody else.
  if (!isPlaced) return aim.needsNobody && passes(b, f, aim, f) ? f : null;
  if (placer.wanted < aim.leastTargets) return null;
  if (aim.onlyCounts === true && aim.filter?.(b, f, f) === 0) return null;
  return (
    bestTarget(b, f, aim.onlyCounts === true ? aim.unfiltered() : aim, f, b.picked.size, -1) ??
    (aim.self && passes(b, f, aim, f) ? f : null)
  );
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
  payForWalk(b, board, f, route.cost, 0, b.prices.hurry);
  travel(b, board, f, "walk");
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
