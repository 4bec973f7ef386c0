import { List } from "../../util/list.js";
import type { Battle } from "../battle.js";
import type { Fighter } from "../fighter.js";
import type { Amount } from "./amount.js";

/** What is rolled or done only once: for a roll that is judged again, or for all the targets of a swing. */
export class KeptRolls {
  readonly done = new List<object | string>();
  readonly totals: number[] = [];
  /** Where the innermost swing's entries start. */
  from = 0;

  has(what: object | string): boolean {
    return this.done.indexOf(what, this.from) >= 0;
  }

  add(what: object | string, total = 0): number {
    this.totals[this.done.size] = total;
    this.done.add(what);
    return total;
  }

  roll(b: Battle, what: object | string, amount: Amount, self: Fighter, target: Fighter): number {
    const known = this.done.indexOf(what, this.from);
    return known >= 0 ? this.totals[known] : this.add(what, amount.roll(b, self, target));
  }
}
