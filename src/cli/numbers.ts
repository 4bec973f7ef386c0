import { InvalidArgumentError } from "commander";
import { readCount } from "../run/settings.js";

export function parseCount(text: string): number {
  const count = readCount(text);
  if (count === null) throw new InvalidArgumentError("Give a whole number, such as 8, 50000, 1e6 or 1M.");
  return count;
}

/** `0.2%`, or the same as a fraction, `0.002`. A bare `0.2` is more likely a missing % than a wish for 20%. */
export function parsePrecision(text: string): number {
  const [, digits, percent] = /^(\d+\.?\d*|\.\d+) ?(%?)$/.exec(text.trim()) ?? [];
  if (percent) return Number(`${digits}e-2`);
  if (Number(digits) < 0.1) return Number(digits);
  throw new InvalidArgumentError(`Give a percentage, such as ${digits ?? "0.2"}%.`);
}
