import { FormulaError } from "./errors.js";
import type { DiceRules } from "./formula.js";

export const MAX_DICE = 1000;
export const MAX_SIDES = 1000;

export const isRerolled = (face: number, { reroll }: DiceRules): boolean =>
  reroll !== undefined && face >= reroll.low && face <= reroll.high;

/** How many of a die's faces are rolled again. */
export const rerolledFaces = (sides: number, { reroll }: DiceRules): number =>
  reroll === undefined ? 0 : Math.max(0, Math.min(reroll.high, sides) - Math.max(reroll.low, 1) + 1);

/** How many of the dice count towards the total. */
export function keptCount(count: number, { select }: DiceRules): number {
  if (select === undefined) return count;
  return select.keep ? Math.min(select.count, count) : Math.max(count - select.count, 0);
}

/** To drop the lowest is to keep the highest. */
export const keepsHighest = ({ select }: DiceRules): boolean => select === undefined || select.keep === select.highest;

export function checkCount(count: number, offset = 0): void {
  if (!(count <= MAX_DICE))
    throw new FormulaError(offset, `${count} dice are past the limit of 1,000`, "Roll fewer dice and multiply them.");
}

/** Refuses a die that is past the limits or never stops rolling. */
export function checkDie(sides: number, rules: DiceRules, offset = 0): void {
  if (!(sides >= 1 && sides <= MAX_SIDES))
    throw new FormulaError(offset, `A die cannot have ${sides} sides`, "Give it from 1 to 1,000 sides.");
  const standing = rules.reroll?.once === false ? sides - rerolledFaces(sides, rules) : sides;
  if (standing === 0)
    throw new FormulaError(
      offset,
      `This d${sides} never stops rolling, because every face is rolled again`,
      "Reroll fewer faces, or reroll only once with `ro`.",
    );
  if (rules.explode && standing === 1 && (sides === 1 || !isRerolled(sides, rules)))
    throw new FormulaError(
      offset,
      `This d${sides} never stops rolling, because it always explodes`,
      "Remove the `!`, or leave the die a face that does not explode.",
    );
}
