import { type Place, refuseAt } from "../scenario/problem.js";

export const DEFAULT_COMBATS = 100_000;
export const DEFAULT_SEED = "critlab";
export const MOST_COMBATS = 1e12;
/** About ten thousand million combats at worst. */
const FINEST_PRECISION = 0.00001;

const EXPONENTS: Record<string, number> = { "": 0, k: 3, m: 6, b: 9 };

/** `100000`, `100,000`, `1_000_000`, `1e6`, `2.5M`. A comma must mark thousands, since `1,5M` may mean 1.5M. */
export function readCount(text: string): number | null {
  const match = /^((?:\d{1,3}(?:,\d{3})+|\d+(?:_\d+)*)(?:\.\d+)?)(?:e\+?(\d+)|([kmb]))?$/i.exec(text.trim());
  const [, digits = "", exponent, suffix = ""] = match ?? [];
  const count = Number(`${digits.replace(/[,_]/g, "")}e${exponent ?? EXPONENTS[suffix.toLowerCase()]}`);
  // Much of the world writes a hundred thousand as 100.000.
  const dottedThousands = /^\d+\.\d+$/.test(text.trim());
  return Number.isInteger(count) && !dottedThousands ? count : null;
}

/** `written` is a number, or text that `readCount` takes. */
export function checkCount(what: string, written: number | string, most: number, place: Place | null = null): number {
  const count = typeof written === "string" ? readCount(written) : written;
  if (count !== null && Number.isInteger(count) && count >= 1 && count <= most) return count;
  const fix = `Give a whole number from 1 to ${most.toLocaleString("en-US")}`;
  refuseAt(place, `${what} cannot be ${written}`, fix);
}

export function checkCombats(written: number | string, place: Place | null = null): number {
  return checkCount("The number of combats", written, MOST_COMBATS, place);
}

export function checkPrecision(precision: number): number {
  if (precision >= FINEST_PRECISION && precision < 0.5) return precision;
  const message = `The precision cannot be ${Number((precision * 100).toPrecision(6))}%`;
  refuseAt(null, message, "Give at least 0.001% and under 50%");
}
