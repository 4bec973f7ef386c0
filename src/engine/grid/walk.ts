// What a creature can spend on moving, and moving it square by square.
import type { Battle } from "../battle.js";
import { Fact, On, Stat, Status } from "../codes.js";
import { endStretched } from "../effects/effects.js";
import { crossZones } from "../effects/zones.js";
import type { Fighter } from "../fighter.js";
import { statNow } from "../formulas/modifiers.js";
import { closeEvent, openEvent } from "../powers/event.js";
import { after, before, listensAfter, listensBefore } from "../powers/triggers.js";
import type { Sheet } from "../sheets/sheet.js";
import { firstAffordable, type Price } from "../turns/budget.js";
import type { Board } from "./board.js";
import { offerOpportunities } from "./opportunity.js";

/** A `walk` provokes, a `shift` does not, and the rest are not the creature's own doing or take no steps. */
export type Gait = "walk" | "shift" | "push" | "pull" | "slide" | "teleport";

/** In half squares. */
export const speedOf = (b: Battle, f: Fighter): number => {
  return f.sheet.speed >= 0 ? f.sheet.speed : f.sheet.halvesOf(statNow(b, f, Stat.Speed, f));
};

/** Alternating diagonals round down, so half a square is free. */
export const withSlack = (board: Board, halves: number): number =>
  halves > 0 ? halves + board.terrain.diagonal - 2 : 0;

/** How far it could walk with these actions, each of the `prices` buying its speed. */
export const allowance = (b: Battle, board: Board, f: Fighter, budget: number, prices: Price | null): number => {
  const speed = speedOf(b, f);
  if (speed <= 0 || (f.stepped !== 0 && b.rules.movement.stepOrMove)) return 0;
  let halves = f.movement;
  for (let left = budget, price = firstAffordable(left, prices); price > 0; price = firstAffordable(left, prices)) {
    left -= price;
    halves += speed;
  }
  return withSlack(board, halves);
};

/** Pays for a walk that `allowance` permits, keeping the actions in `reserved` back. */
export const payForWalk = (
  b: Battle,
  board: Board,
  f: Fighter,
  cost: number,
  reserved: number,
  prices: Price | null,
): void => {
  const speed = speedOf(b, f);
  while (withSlack(board, f.movement) < cost) {
    f.budget -= firstAffordable(f.budget - reserved, prices);
    f.movement += speed;
  }
  f.movement = board.splitsMoves === true ? f.movement - cost : 0;
};

/** What a one-square step would cost it now, or -1. */
export const stepPrice = (b: Battle, f: Fighter, budget: number): number => {
  const price = firstAffordable(budget, b.prices.step);
  if (price < 0) return price;
  const isSpent = (b.rules.movement.stepOrMove && f.moved > 0) || (price === 0 && f.stepped !== 0);
  return isSpent || speedOf(b, f) <= 0 ? -1 : price;
};

/** Moves a creature along the board's route. False where something stopped it short. */
export const travel = (b: Battle, board: Board, f: Fighter, gait: Gait, startsSafe = false): boolean => {
  const way = board.route.squares;
  const isWilling = gait === "walk" || gait === "shift";
  const on = gait === "shift" ? On.Shift : On.Move;
  const mayBeStopped = (gait === "walk" && board.route.risk > 0) || b.zones.size > 0 || listensBefore(b, f, on);
  // Interrupts may search for ways of their own.
  const { ways } = b;
  const first = ways.size;
  // Where nothing can happen on the way, only its end matters.
  const skipped = mayBeStopped || b.log !== null ? 0 : way.size - 1;
  for (let i = skipped; i < way.size; i++) ways.add(way.items[i]);
  if (isWilling && b.active === f.id) f.moved += skipped;
  const last = ways.size - 1;
  const move = ++b.passes;
  const { sheet } = f;
  const speed = speedOf(b, f);
  const from = f.square;
  let at = from;
  let isStopped = isWilling && isHeldBack(b, f, on);
  b.log?.setOut(f);
  for (let i = first; i <= last && !isStopped; i++) {
    const to = ways.items[i];
    if (gait === "walk" && mayBeStopped && (i > first || !startsSafe)) offerOpportunities(b, board, f, to, move);
    const isUnable = isWilling && (f.status > Status.Disabled || (f.sheet !== sheet && isHampered(b, f, sheet, speed)));
    if (isUnable && gait === "walk") keepRestOfMove(b, board, f, speed, last + 1 - i);
    isStopped = isUnable || f.square !== at || f.status >= Status.Dead || b.over !== 0 || !board.isPassable(f, to);
    if (isStopped) break;
    board.moveTo(f, to);
    at = to;
    b.log?.stepped(f, gait);
    if (isWilling && b.active === f.id) f.moved++;
    if (b.zones.size > 0) crossZones(b, f);
  }
  ways.size = first;
  if (f.square !== f.held && f.held >= 0) {
    isStopped = true;
    board.moveTo(f, f.held);
    b.log?.stepped(f, gait);
    if (b.zones.size > 0) crossZones(b, f);
  }
  if (f.effects.size > 0) endStretched(b, board, f, from, f.effects);
  if (f.created.size > 0) endStretched(b, board, f, from, f.created);
  if (isWilling && f.status < Status.Dead && listensAfter(b, f, on)) {
    const event = openEvent(b, f, f, null);
    after(b, on, f, f);
    closeEvent(b, event);
  }
  return !isStopped && f.square === at && f.status <= Status.Disabled && b.over === 0;
};

/** Whether it has been slowed or knocked down since it set out with this sheet and speed. */
const isHampered = (b: Battle, f: Fighter, sheet: Sheet, speed: number): boolean =>
  speedOf(b, f) < speed || f.sheet.shakeOffs.length > sheet.shakeOffs.length;

/** Where moves can be split, the squares that it did not walk come back, less the speed that it has lost. */
const keepRestOfMove = (b: Battle, board: Board, f: Fighter, speed: number, squares: number): void => {
  if (board.splitsMoves === true) f.movement = Math.max(0, f.movement + 2 * squares - (speed - speedOf(b, f)));
};

const isHeldBack = (b: Battle, f: Fighter, on: On): boolean => {
  if (!listensBefore(b, f, on)) return false;
  const event = openEvent(b, f, f, null);
  before(b, on, f, f);
  const cancelled = event.is(Fact.Cancelled);
  closeEvent(b, event);
  return cancelled;
};
