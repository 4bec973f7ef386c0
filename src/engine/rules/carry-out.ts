// Doing what a creature has chosen: the move, the payment and the power.
import type { Path } from "../../space/path.js";
import type { Battle } from "../battle.js";
import type { Board } from "../board/board.js";
import { isOpenToAttack } from "../board/opportunity.js";
import { allowance, payForWalk, speedOf, stepPrice } from "../board/speed.js";
import { canPay } from "../budget.js";
import { Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { MOST_STEPS } from "../limit.js";
import { findRunUp } from "../options/approach.js";
import { hasResources, pay } from "../options/costs.js";
import { type Option, Way } from "../options/option.js";
import { placeArea } from "../options/placement.js";
import type { Aim } from "../sheets/aim.js";
import { shakeOff } from "./shake-off.js";
import { runRule } from "./steps.js";
import { travel } from "./travel.js";
import { usePower } from "./use.js";

/** Carries out an option. False where the creature's turn cannot go on. */
export const carryOut = (b: Battle, f: Fighter, option: Option): boolean => {
  const { aim, price, line, why } = option;
  if (aim === null) return closeIn(b, b.board as Board, f, option);
  const { sheet } = f;
  const { power } = aim;
  let target: Fighter | null = option.target;
  if (b.board !== null) {
    target = setOut(b, b.board, f, aim, option);
    if (power.onlyGains === false || target === null) f.hasActed = 1;
    if (target === null) return recovers(b, f);
  }
  pay(b, f, power, price);
  if (b.log !== null) {
    b.line = line;
    b.why = why;
  }
  usePower(b, f, aim, target, power.times, true);
  if ((b.over | f.delaying) !== 0 || f.status > Status.Disabled) return false;
  return f.sheet === sheet || f.sheet.equals(sheet) || (f.sheet.unable & Unable.Act) !== 0 || shakeOff(b, f);
};

const setOut = (b: Battle, board: Board, f: Fighter, aim: Aim, option: Option): Fighter | null => {
  const { grantedBy, sustains } = aim.power;
  if (aim.isPlaced === true && sustains < 0) {
    b.targets = option.targets;
    b.bystanders = option.bystanders;
  }
  if (option.way === Way.Stay) return option.target;
  if (grantedBy >= 0) b.creator = f.creatorOf(grantedBy);
  const target = goTo(b, board, f, aim, option, option.price, option.price);
  if (grantedBy >= 0) b.creator = null;
  return target;
};

/** After a move that was cut short, a creature may choose again with what it has left. */
const recovers = (b: Battle, f: Fighter): boolean =>
  b.over === 0 &&
  f.status <= Status.Disabled &&
  ++b.steps <= MOST_STEPS &&
  ((f.sheet.unable & Unable.Act) !== 0 || shakeOff(b, f));

const closeIn = (b: Battle, board: Board, f: Fighter, { path }: Option): boolean => {
  f.hasWalked = 1;
  // However short it is, a double move takes both moves.
  const twice = 2 * speedOf(b, f);
  const isDouble =
    b.rules.movement.doubleMoveStartsSafe &&
    path.risk > 0 &&
    f.moved === 0 &&
    allowance(b, board, f, f.budget, b.prices.hurry) >= twice &&
    isOpenToAttack(b, board, f);
  payForWalk(b, board, f, isDouble ? twice : path.cost, 0, b.prices.hurry);
  travel(b, board, f, path, "walk", isDouble);
  return b.over === 0 && f.status <= Status.Disabled;
};

/** Takes an option's way without the actions that are `kept`. Gives the target, or null where the move was cut short. */
export const goTo = (
  b: Battle,
  board: Board,
  f: Fighter,
  aim: Aim,
  option: Option,
  price: number,
  kept: number,
): Fighter | null => {
  let { way } = option;
  const { target } = option;
  let { path } = option;
  if (aim.isPlaced === true)
    return arrives(b, board, f, aim, way, path, kept) ? placeArea(b, board, f, aim, f.square) : null;
  if (aim.power.charges === true && way !== Way.Charge) {
    way = arrives(b, board, f, aim, way, path, kept) ? findRunUp(b, board, f, target, aim, f.budget) : Way.None;
    if (way !== Way.Charge) return null;
    path = board.route;
  }
  if (way === Way.Charge) runRule(b, f, b.rules.movement.onCharge);
  const isThere = arrives(b, board, f, aim, way, path, kept);
  if (isThere && target.status < Status.Dead && board.terrain.reaches(f.x, f.y, f.size, target, aim.reach))
    return target;
  // A charge that is stopped has still taken its action.
  if (way === Way.Charge && canPay(f.budget, price)) f.budget -= price;
  return null;
};

/** Pays for the way and takes it, keeping the power's price back. False where it cannot use the power after all. */
const arrives = (b: Battle, board: Board, f: Fighter, { power }: Aim, way: Way, path: Path, price: number): boolean => {
  if (way === Way.Step) {
    f.budget -= stepPrice(b, f, f.budget - price);
    f.stepped = 1;
  } else if (way === Way.Walk) payForWalk(b, board, f, path.cost, price, b.prices.move);
  if (!travel(b, board, f, path, way === Way.Step ? "shift" : "walk")) return false;
  // Something on the way may have made the power unusable.
  const { usable, aim, charges } = power.on(f.sheet);
  if (!usable || !canPay(f.budget, price)) return false;
  if (f.using !== null) return true;
  return hasResources(f, power, true) && (charges || aim.rollsDice || aim.gate === null || aim.gate(b, f, f) !== 0);
};

/** Offers a creature a reaction that is open to it. */
export const isAccepted = (b: Battle, f: Fighter, aim: Aim, target: Fighter, price: number): boolean => {
  const { option } = b;
  option.aim = aim;
  option.target = target;
  option.price = price;
  option.way = Way.Stay;
  return b.policy.accepts(b, f, option);
};
