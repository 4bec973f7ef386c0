import { InvalidArgumentError } from "commander";

const EXPONENTS: Record<string, number> = { "": 0, k: 3, m: 6, b: 9 };

/** `100000`, `100,000`, `1_000_000`, `1e6`, `2.5M`. A comma must mark thousands, since `1,5M` may mean 1.5M. */
export function parseCount(text: string): number {
  const match = /^((?:\d{1,3}(?:,\d{3})+|\d+(?:_\d+)*)(?:\.\d+)?)(?:e\+?(\d+)|([kmb]))?$/i.exec(text.trim());
  const [, digits = "", exponent, suffix = ""] = match ?? [];
  const count = Number(`${digits.replace(/[,_]/g, "")}e${exponent ?? EXPONENTS[suffix.toLowerCase()]}`);
  // Much of the world writes a hundred thousand as 100.000.
  const dottedThousands = /^\d+\.\d+$/.test(text.trim());
  if (Number.isInteger(count) && !dottedThousands) return count;
  throw new InvalidArgumentError("Give a whole number, such as 8, 50000, 1e6 or 1M.");
}

/** `0.2%`, or the same as a fraction, `0.002`. A bare `0.2` is more likely a missing % than a wish for 20%. */
export function parsePrecision(text: string): number {
  const [, digits, percent] = /^(\d+\.?\d*|\.\d+) ?(%?)$/.exec(text.trim()) ?? [];
  if (percent) return Number(`${digits}e-2`);
  if (Number(digits) < 0.1) return Number(digits);
  throw new InvalidArgumentError(`Give a percentage, such as ${digits ?? "0.2"}%.`);
}
