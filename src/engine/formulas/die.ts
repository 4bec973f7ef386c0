import { tableOf } from "../../dice/distribution.js";
import { binary } from "../../dice/fold.js";
import { constant, type Dice } from "../../dice/formula.js";
import type { DiceTable } from "../../dice/table.js";
import { LimitError } from "../limit.js";

export const D20: Dice = { op: "dice", count: constant(1), sides: constant(20), rules: {} };

/** A die, alone and as the better or worse of two. */
export class Die {
  readonly plain: DiceTable;
  readonly lowest: number;
  readonly highest: number;
  private readonly worse: DiceTable;
  private readonly better: DiceTable;

  constructor(dice: Dice) {
    [this.worse, this.plain, this.better] = [binary("min", dice, dice), dice, binary("max", dice, dice)].map((edge) => {
      const table = tableOf(edge);
      if (table === null) throw new LimitError("the d20 option needs a few dice with a highest result, such as 2d10");
      return table;
    });
    this.lowest = this.plain.values[0];
    this.highest = this.plain.values[this.plain.values.length - 1];
  }

  with(edge: number): DiceTable {
    return edge === 0 ? this.plain : edge > 0 ? this.better : this.worse;
  }
}
