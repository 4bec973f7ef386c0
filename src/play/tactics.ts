import { canPay, FREE } from "../engine/budget.js";
import { findClosingIn, findOption } from "../engine/options/find.js";
import type { Policy } from "../engine/options/option.js";
import { chooseTarget } from "../engine/options/targets.js";
import { firstLine } from "./lines.js";

/** Written tactics: a priority list for each creature. */
export const TACTICS: Policy = {
  /** Takes the first line that it can. On a map, one that has used none closes on the enemy. */
  choose(b, f) {
    for (let line = firstLine(f); line !== null && ((f.budget | FREE) & line.pools) !== 0; line = line.next) {
      const { price, option } = line;
      if (price < 0) {
        if (!findOption(b, f, line.aim, null, line.from, option)) continue;
        option.line = line.number;
        return option;
      }
      const target = canPay(f.budget, price) ? chooseTarget(b, f, line.aim, f) : null;
      if (target === null) continue;
      // Storing an object costs more than comparing it.
      if (option.target !== target) option.target = target;
      return option;
    }
    if (b.board === null || f.delaying !== 0 || f.group.plan.tactics.length === 0) return null;
    return findClosingIn(b, f, b.option) ? b.option : null;
  },

  /** A triggered power fires whenever it can: the test of a line that names it is compiled into its requirement. */
  accepts: () => true,
};
