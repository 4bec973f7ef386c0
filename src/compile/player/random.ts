// The yardstick: a creature that takes any legal action, at any legal target.
import { constant } from "../../dice/formula.js";
import type { Expr, LinePlan } from "../../engine/program.js";
import type { Seat } from "./seat.js";
import { atLeast } from "./tests.js";

const oneIn = (sides: number): Expr | null =>
  sides < 2 ? null : atLeast(1, { op: "dice", count: constant(1), sides: constant(sides), rules: {} });

/**
 * The list is read to and fro with a small chance for each line, which favours none whichever are legal.
 * For the few times that none is taken, it is then read with rising chances, and at last without dice.
 */
export function randomLines({ group }: Seat, choices: number[]): LinePlan[] {
  const pass = (powers: number[], sides: (place: number) => number): LinePlan[] =>
    powers.map((power, place) => {
      const { target } = group.powers[power];
      return {
        power,
        target: target.only === null && target.pick === null ? { ...target, pick: "random" } : null,
        if: oneIn(sides(place)),
        from: null,
        why: "at random",
      };
    });
  const { length } = choices;
  const backwards = [...choices].reverse();
  const surely = pass(backwards, () => 1);
  if (length < 2) return surely;
  const fairly = [choices, backwards, backwards, choices].flatMap((powers) => pass(powers, () => 2 * length));
  return [...fairly, ...pass(choices, (place) => length - place), ...surely];
}
