// What a creature can spend on moving.
import type { Battle } from "../battle.js";
import { firstAffordable, type Price } from "../budget.js";
import { Stat } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { statNow } from "../formulas/modifiers.js";
import type { Board } from "./board.js";

/** A creature's speed, in half squares. */
export const speedOf = (b: Battle, f: Fighter): number =>
  f.sheet.speed >= 0 ? f.sheet.speed : f.sheet.halvesOf(statNow(b, f, Stat.Speed, f));

/** Alternating diagonals round down, so half a square is free. */
export const withSlack = (board: Board, halves: number): number =>
  halves > 0 ? halves + board.terrain.diagonal - 2 : 0;

/** How far a creature could walk with these actions, each of the `prices` buying its speed. */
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

/** What a one-square step would cost a creature now, or -1. */
export const stepPrice = (b: Battle, f: Fighter, budget: number): number => {
  const price = firstAffordable(budget, b.prices.step);
  if (price < 0) return price;
  const isSpent = (b.rules.movement.stepOrMove && f.moved > 0) || (price === 0 && f.stepped !== 0);
  return isSpent || speedOf(b, f) <= 0 ? -1 : price;
};
