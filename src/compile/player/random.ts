// The yardstick: a creature that takes any legal action, at any legal target.
import { constant } from "../../dice/formula.js";
import type { Expr, Line } from "../../engine/program.js";
import type { Seat } from "./seat.js";
import { atLeast } from "./tests.js";

const oneIn = (sides: number): Expr | null =>
  sides < 2 ? null : atLeast(1, { op: "dice", count: constant(1), sides: constant(sides), rules: {} });

/**
 * One of n lines is taken 1 time in n, the next 1 in n - 1, and so on, which is uniform. A line that is not legal
 * passes its turn to those below, so the list is then read backwards, and at last without dice.
 */
export function randomLines({ group }: Seat, choices: number[]): Line[] {
  const pass = (powers: number[], rolls: boolean): Line[] =>
    powers.map((power, place) => {
      const { target } = group.powers[power];
      return {
        power,
        target: target.only === null && target.pick === null ? { ...target, pick: "random" } : null,
        if: rolls ? oneIn(powers.length - place) : null,
        from: null,
        why: "at random",
      };
    });
  if (choices.length < 2) return pass(choices, false);
  return [...pass(choices, true), ...pass([...choices].reverse(), true), ...pass(choices, false)];
}
