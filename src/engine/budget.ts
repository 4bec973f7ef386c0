// A creature's actions are one integer of five bits to a pool, so paying from several pools is one subtraction.
import type { Action } from "./program.js";

const WIDTH = 5;
const MOST = 15;
/** The top bit of each pool, which survives a subtraction only if that pool could pay. */
const GUARDS = 0b10000_10000_10000_10000_10000_10000;

export const canPay = (budget: number, price: number): boolean => (~((budget | GUARDS) - price) & GUARDS) === 0;

export const inPool = (budget: number, pool: number): number => (budget >> (pool * WIDTH)) & MOST;

export const poolMask = (pool: number): number => MOST << (pool * WIDTH);

export const withPool = (budget: number, pool: number, amount: number): number =>
  (budget & ~poolMask(pool)) | (Math.max(0, Math.min(MOST, amount)) << (pool * WIDTH));

export const pricesOf = (action: Action): number[] =>
  action.map((way) => way.reduce((price, { pool, amount }) => withPool(price, pool, amount), 0));

/** The first price that the budget covers, or -1. */
export function firstAffordable(budget: number, prices: number[]): number {
  for (let i = 0; i < prices.length; i++) if (canPay(budget, prices[i])) return prices[i];
  return -1;
}

/** Stands for the pool of a price of nothing, which never runs out. */
export const FREE = 1 << 4;

/** The bits of the pools that a price draws on. */
export function poolsOf(price: number): number {
  let pools = 0;
  for (let pool = 0; pool < 6; pool++) if (inPool(price, pool) > 0) pools |= poolMask(pool);
  return pools || FREE;
}
