import { InputError } from "../scenario/problem.js";

export const DEFAULT_COMBATS = 100_000;
export const DEFAULT_SEED = "critlab";
export const MOST_COMBATS = 1e12;
/** About ten thousand million combats at worst. */
const FINEST_PRECISION = 0.00001;

export function refuse(message: string, fix: string): never {
  throw new InputError([{ place: null, message, fix }]);
}

export function checkCount(what: string, value: number, most: number): number {
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  return refuse(`${what} cannot be ${value}`, `Give a whole number from 1 to ${most.toLocaleString("en-US")}`);
}

export function checkPrecision(value: number): number {
  if (value >= FINEST_PRECISION && value < 0.5) return value;
  return refuse(
    `The precision cannot be ${Number((value * 100).toPrecision(6))}%`,
    "Give at least 0.001% and under 50%",
  );
}
