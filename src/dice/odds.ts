import { FormulaError } from "./errors.js";

/** Rising values, each with a chance above zero. */
export interface Distribution {
  values: number[];
  probabilities: number[];
}

/** The work left for one calculation, in steps of about one multiplication. Work is paid for before it is done. */
export class Budget {
  constructor(private left: number) {}

  spend(steps: number): void {
    this.left -= steps;
    if (this.left < 0)
      throw new FormulaError(
        0,
        "Working out these dice exactly would pass the work budget",
        "Use fewer or smaller dice, or simulate them with `critlab run`.",
      );
  }
}

/** What gathering one outcome in a map costs, in steps. */
export const GATHER_COST = 25;

/** From the chances of `first`, `first + 1` and so on. */
export function fromChances(chances: number[], first = 0): Distribution {
  const odds: Distribution = { values: [], probabilities: [] };
  for (let index = 0; index < chances.length; index++) {
    if (chances[index] === 0) continue;
    odds.values.push(first + index);
    odds.probabilities.push(chances[index]);
  }
  return odds;
}

/** Collects outcomes that come in any order, and may repeat. */
export function gather(list: (add: (value: number, chance: number) => void) => void): Distribution {
  const chances = new Map<number, number>();
  list((value, chance) => {
    if (chance > 0) chances.set(value, (chances.get(value) ?? 0) + chance);
  });
  const values = [...chances.keys()].sort((a, b) => a - b);
  return { values, probabilities: values.map((value) => chances.get(value) ?? 0) };
}

export function mapValues(odds: Distribution, change: (value: number) => number): Distribution {
  const values = odds.values.map(change);
  if (values.every((value, index) => index === 0 || values[index - 1] < value))
    return { values, probabilities: odds.probabilities };
  return gather((add) => {
    for (let index = 0; index < values.length; index++) add(values[index], odds.probabilities[index]);
  });
}

export const span = ({ values }: Distribution): number => values[values.length - 1] - values[0];

export const average = ({ values, probabilities }: Distribution): number =>
  values.reduce((sum, value, index) => sum + value * probabilities[index], 0);

/** The sum of two independent whole numbers. */
export function convolve(a: Distribution, b: Distribution): Distribution {
  const first = a.values[0] + b.values[0];
  const chances = zeros(span(a) + span(b) + 1);
  for (let j = 0; j < b.values.length; j++) {
    const shift = b.values[j] - first;
    const chance = b.probabilities[j];
    for (let i = 0; i < a.values.length; i++) chances[a.values[i] + shift] += a.probabilities[i] * chance;
  }
  return fromChances(chances, first);
}

export const certain = (value: number): Distribution => ({ values: [value], probabilities: [1] });

export const zeros = (length: number): number[] => new Array(length).fill(0);
