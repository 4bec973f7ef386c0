import type { Battle } from "../battle.js";
import type { Fighter } from "../fighter.js";
import { List } from "../list.js";
import type { Modifier } from "../program.js";
import type { Amount } from "./amount.js";

/** What modifiers' dice came to: for a roll that is judged again, or for all the targets of an area. */
export class KeptRolls {
  private readonly modifiers = new List<Modifier>();
  private readonly totals: number[] = [];
  private swing = 0;

  clear(): void {
    this.modifiers.size = 0;
  }

  /** Those of one swing of an area. */
  during(swing: number): KeptRolls {
    if (swing !== this.swing) this.clear();
    this.swing = swing;
    return this;
  }

  roll(b: Battle, modifier: Modifier, amount: Amount, self: Fighter, target: Fighter): number {
    // Each of several stacking dice is its own.
    if (modifier.source === 0) return amount.roll(b, self, target);
    const known = this.modifiers.indexOf(modifier);
    if (known >= 0) return this.totals[known];
    const total = amount.roll(b, self, target);
    this.totals[this.modifiers.size] = total;
    this.modifiers.add(modifier);
    return total;
  }
}
