// Finding what a creature may do. Nothing here changes the combat, though a test with dice in it draws them.

import type { Battle } from "../battle.js";
import type { Board } from "../board/board.js";
import { allowance } from "../board/speed.js";
import { Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { isOnSide, nearestEnemy } from "../formulas/creatures.js";
import type { LinePlan, PowerPlan } from "../program.js";
import type { Aim } from "../sheets/aim.js";
import { findBetterWay, findRunUp, findWay, findWayOut, keepWay, radiusOf } from "./approach.js";
import { priceOf } from "./costs.js";
import { Option, Way } from "./option.js";
import { findPlacement } from "./placement.js";
import { sustainTarget } from "./sustain.js";
import { bestTarget, chooseTarget, firstChoice, passes, suits } from "./targets.js";

/** Where a creature would rather stand, if it can get there without provoking. */
type Stance = LinePlan["from"];

/** Every power that a creature can use now, by target or best placement, and closing in. Draws no dice. */
export const listOptions = (b: Battle, f: Fighter): Option[] => {
  const { targets, bystanders } = b;
  const options: Option[] = [];
  const offer = (isFound: (option: Option) => boolean) => {
    const option = new Option(f);
    if (isFound(option)) options.push(option);
  };
  b.dice.aside(() => {
    for (const [index, plan] of f.group.plan.powers.entries()) {
      if (!isForOwnTurn(plan) || !f.sheet.power(index).usable) continue;
      const { aim } = f.sheet.power(index);
      if (aim.only !== null || plan.sustains >= 0 || (aim.isPlaced && b.board !== null))
        offer((option) => findOption(b, f, aim, null, null, option));
      else
        for (const target of b.order.items.slice(0, b.order.size))
          offer((option) => findOption(b, f, aim, target, null, option));
    }
    offer((option) => findClosingIn(b, f, option));
  });
  b.targets = targets;
  b.bystanders = bystanders;
  return options;
};

export const isForOwnTurn = ({ triggers, offTurn }: PowerPlan): boolean => triggers.length === 0 && !offTurn;

/** Fills in a use of a power: on the `wanted` target, or on the best that the aim can have. False where that is not legal. */
export const findOption = (
  b: Battle,
  f: Fighter,
  aim: Aim,
  wanted: Fighter | null,
  from: Stance,
  option: Option,
): boolean => {
  const { power } = aim;
  const price = priceOf(f, power);
  if (price < 0) return false;
  option.way = Way.Stay;
  let target: Fighter | null;
  if (power.sustains >= 0) {
    target = sustainTarget(b, f, power);
    if (target === null || aim.gate?.(b, f, target) === 0 || aim.filter?.(b, f, target) === 0) return false;
  } else {
    if (power.grantedBy >= 0) b.creator = f.creatorOf(power.grantedBy);
    if (wanted !== null) target = canTake(b, f, aim, wanted, price, from, option) ? wanted : null;
    else if (b.board === null) target = chooseTarget(b, f, aim, f);
    else target = findTarget(b, b.board, f, aim, price, from, option);
    if (power.grantedBy >= 0) b.creator = null;
  }
  if (target === null) return false;
  option.aim = aim;
  option.target = target;
  option.price = price;
  return true;
};

const canTake = (
  b: Battle,
  f: Fighter,
  aim: Aim,
  target: Fighter,
  price: number,
  from: Stance,
  option: Option,
): boolean => {
  const isFit =
    suits(f, aim, target) ||
    (aim.isSingle && aim.pick !== "dying" && target.status === Status.Standing && isOnSide(f, aim.selector, target));
  if (!isFit || aim.isImpossible || aim.gate?.(b, f, f) === 0 || !passes(b, f, aim, target)) return false;
  return b.board === null || keepWay(b.board, wayTo(b, b.board, f, aim, target, price, from), option);
};

/** The best target that a creature can get to without the `kept` actions. The way goes into the option. */
export const findTarget = (
  b: Battle,
  board: Board,
  f: Fighter,
  aim: Aim,
  kept: number,
  from: Stance,
  option: Option,
): Fighter | null => {
  option.way = Way.Stay;
  if (aim.isImpossible === true || (aim.gate !== null && aim.gate(b, f, f) === 0)) return null;
  if (aim.isPlaced === true) return findPlacement(b, board, f, aim, kept, option);
  const first = aim.only === null ? firstChoice(b, board, f, aim) : chooseTarget(b, f, aim.anywhere(), f);
  if (first === null) return null;
  // The first choice is usually in reach.
  const isContent = from === null && aim.power.charges === false && b.zones.size === 0;
  if (isContent && board.terrain.reaches(f.x, f.y, f.size, first, aim.reach)) return first;

  const tried = b.picked.size;
  let radius = -1;
  let target: Fighter | null = first;
  while (target !== null && !keepWay(board, wayTo(b, board, f, aim, target, kept, from), option)) {
    b.picked.add(target);
    if (radius < 0) radius = radiusOf(b, board, f, aim, kept);
    target = aim.only === null ? bestTarget(b, f, aim, f, tried, radius) : null;
  }
  b.picked.size = tried;
  return target;
};

const wayTo = (b: Battle, board: Board, f: Fighter, aim: Aim, target: Fighter, kept: number, from: Stance): Way => {
  if (target === f || (aim.only !== null && (aim.only === "companion" || aim.only === "master"))) return Way.Stay;
  if (aim.power.charges === true) return findRunUp(b, board, f, target, aim, kept);
  let way = b.zones.size > 0 && f.group.plan.avoidsHarm ? findWayOut(b, board, f, target, aim.reach, kept) : Way.None;
  if (way === Way.None && from !== null) way = findBetterWay(b, board, f, target, aim, kept, from);
  return way === Way.None ? findWay(b, board, f, target, aim.reach, kept) : way;
};

/** On a map, a creature may close on the enemy: the nearest that it has a way to. */
export const findClosingIn = (b: Battle, f: Fighter, option: Option): boolean => {
  const { board } = b;
  if (board === null || f.hasWalked === 1 || (f.sheet.unable & Unable.Act) !== 0) return false;
  const budget = allowance(b, board, f, f.budget, b.prices.hurry);
  if (budget === 0) return false;
  const { goal, route } = board;
  const tried = b.picked.size;
  let isFound = false;
  for (let target = nearestEnemy(b, board, f, tried); target !== null; target = nearestEnemy(b, board, f, tried)) {
    goal.set(f, target, b.policy.standOff(b, f), budget);
    if (goal.isMet(f.square)) break;
    board.footing.prepare(f, budget, true);
    isFound = route.towardGoal(budget);
    option.target = target;
    if (isFound || goal.estimate(f.square) <= budget) break;
    b.picked.add(target);
  }
  b.picked.size = tried;
  option.aim = null;
  return isFound && keepWay(board, Way.Walk, option);
};
