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

/** One way to pay for something, and the next best. */
export interface Price {
  amount: number;
  next: Price | null;
}

export const pricesOf = (action: Action): Price | null =>
  action.reduceRight<Price | null>(
    (next, way) => ({ amount: way.reduce((price, { pool, amount }) => withPool(price, pool, amount), 0), next }),
    null,
  );

export const isAmong = (amount: number, prices: Price | null): boolean =>
  prices !== null && (prices.amount === amount || isAmong(amount, prices.next));

/** The first price that the budget covers, or -1. */
export const firstAffordable = (budget: number, prices: Price | null): number => {
  for (let price = prices; price !== null; price = price.next) if (canPay(budget, price.amount)) return price.amount;
  return -1;
};

/** Stands for the pool of a price of nothing, which never runs out. */
export const FREE = 1 << 4;

/** The bits of the pools that some prices draw on. */
export const poolsOf = (prices: Price | null): number => {
  if (prices === null) return 0;
  let pools = 0;
  for (let pool = 0; pool < 6; pool++) if (inPool(prices.amount, pool) > 0) pools |= poolMask(pool);
  return (pools || FREE) | poolsOf(prices.next);
};
