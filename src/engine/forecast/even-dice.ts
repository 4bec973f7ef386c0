import type { RollHook } from "../../dice/stream.js";
import { type DiceTable, DRAW_BITS } from "../../dice/table.js";
import type { Die } from "../formulas/die.js";

/** Steps that share no factor with the number of tries, and spread the pairs of rolls well. */
const STRIDES = [1, 37, 23, 49, 13, 43, 19, 53, 7, 29, 47, 11, 41, 17, 31, 59];

/** Dice that fall evenly over a number of tries: each roll takes each part of its range once. */
export class EvenDice implements RollHook {
  /** Whether anything has been rolled in this try. */
  hasRolled = false;
  private attempt = 0;
  private tries = 1;
  /** How many d20s and how many other dice this try has rolled, so that a miss does not shift the next attack. */
  private readonly rolls = [0, 0];

  constructor(private readonly d20: Die) {}

  begin(attempt: number, tries: number): void {
    this.attempt = attempt;
    this.tries = tries;
    this.rewind();
  }

  rewind(): void {
    this.rolls[0] = this.rolls[1] = 0;
    this.hasRolled = false;
  }

  table(table: DiceTable): number {
    const { d20 } = this;
    const isD20 = table === d20.plain || table === d20.with(1) || table === d20.with(-1);
    return table.at((this.next(isD20 ? 0 : 1) * 2 ** DRAW_BITS) | 0);
  }

  die(sides: number): number {
    return 1 + Math.floor(this.next(1) * sides);
  }

  private next(kind: number): number {
    const roll = 2 * this.rolls[kind]++ + kind;
    this.hasRolled = true;
    // The shift ends a run of rerolls or explosions.
    return (((this.attempt * STRIDES[roll % STRIDES.length] + 7 * roll) % this.tries) + 0.5) / this.tries;
  }
}
