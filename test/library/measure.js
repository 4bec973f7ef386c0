// Reads the figures of a shelf's power by using it on a post.
import { odds } from "../../src/index.js";
import { duel, programOf } from "../support/battle.js";

/** The rows of a table whose columns are parted by bars. */
export const rows = (table) =>
  table
    .trim()
    .split("\n")
    .map((row) => row.split("|").map((cell) => cell.trim()));

/** The mean and the maximum of a sum such as `2d6+1d4+3`. */
export function sumOf(dice) {
  const terms = dice.split("+").map((term) => term.split("d").map(Number));
  const total = (of) => terms.reduce((sum, [count, sides]) => sum + count * (sides ? of(sides) : 1), 0);
  const mean = total((sides) => (sides + 1) / 2);
  // Dice with an even number of sides are odd half of the time.
  return { mean, most: total((sides) => sides), half: dice.includes("d") ? (mean - 0.5) / 2 : Math.floor(mean / 2) };
}

export const using = (rules, name, user, target) => duel(rules, { tactics: [{ use: name }], ...user }, target);

export const meanDamage = (data, name) => odds({ data }, { power: `attacker.${name}` }).mean;

/** A compiled range, as `ranged 10`, `blast 3` or `burst 2 within 10`, in the system's units. */
export function rangeOf(data, name, unit = 1) {
  const { kind, squares, area } = programOf(data)
    .groups.flatMap(({ powers }) => powers)
    .find((power) => power.name === name).range;
  if (!area) return kind === "personal" ? kind : `${kind} ${squares * unit}`;
  return `${area.shape} ${area.size * unit}${squares ? ` within ${squares * unit}` : ""}`;
}
