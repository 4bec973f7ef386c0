import { substitute } from "../../src/dice/fold.js";
import { parseFormula } from "../../src/dice/parse.js";
import { Stream } from "../../src/dice/stream.js";

/** A formula, folded, with these values for its names. */
export const dice = (text, values = {}) =>
  substitute(parseFormula(text), (ref) => {
    const name = ref.path.join(".");
    return name in values ? { op: "number", value: values[name] } : { op: "ref", ref: name };
  });

export function stream(seed = 1) {
  const opened = new Stream();
  opened.enter([seed, 0], 1, 0);
  opened.open(0, 0, 0);
  return opened;
}

/** Plays `roll` with every sequence of faces, and gives the chance of each result. */
export function enumerate(roll, leastChance = 0) {
  const chances = new Map();
  const rolls = [];
  const cut = Symbol();
  do {
    let used = 0;
    let chance = 1;
    const die = (sides) => {
      if (chance < leastChance) throw cut;
      chance /= sides;
      rolls[used] ??= { face: 1, sides };
      return rolls[used++].face;
    };
    try {
      const result = roll(die) + 0;
      chances.set(result, (chances.get(result) ?? 0) + chance);
    } catch (error) {
      if (error !== cut) throw error;
    }
    while (rolls.length > 0 && rolls.at(-1).face++ === rolls.at(-1).sides) rolls.pop();
  } while (rolls.length > 0);
  return chances;
}

export const asMap = ({ values, probabilities }) => new Map([...values].map((value, i) => [value, probabilities[i]]));

/** The largest difference between the chances that two maps give to any result. */
export const gap = (a, b) =>
  Math.max(...[...a.keys(), ...b.keys()].map((key) => Math.abs((a.get(key) ?? 0) - (b.get(key) ?? 0))));

/** Pearson's statistic as a standard normal score (Wilson and Hilferty). */
export function chiScore(counts, chances = Array.from(counts, () => 1 / counts.length)) {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const chi = counts.reduce((sum, count, i) => sum + (count - total * chances[i]) ** 2 / (total * chances[i]), 0);
  const spread = 2 / (9 * (counts.length - 1));
  return (Math.cbrt(chi / (counts.length - 1)) - 1 + spread) / Math.sqrt(spread);
}
