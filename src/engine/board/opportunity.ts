// Who could make an opportunity attack, and on whom.

import { Cover } from "../../space/sight.js";
import type { Battle } from "../battle.js";
import { firstAffordable } from "../budget.js";
import { Stat, Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { statNow } from "../formulas/modifiers.js";
import { isOutOfReach } from "../options/bars.js";
import type { Board } from "./board.js";

export const periodOf = (b: Battle, e: Fighter): number => (b.rules.opportunity.per === "turn" ? b.turn : e.turns);

export const canTakeOpportunity = (b: Battle, e: Fighter): boolean => {
  const { basicAttack } = e.group.plan;
  if (basicAttack < 0 || e.status !== Status.Standing || e.id === b.active) return false;
  const price = firstAffordable(e.budget, b.prices.opportunity);
  const stoppedBy = Unable.Act | Unable.Opportunity | Unable.LeaveCreator | (price > 0 ? Unable.React : 0);
  if (price < 0 || (e.sheet.unable & stoppedBy) !== 0 || !e.sheet.power(basicAttack).usable) return false;
  return statNow(b, e, Stat.OpportunityAttacks, e) > (e.opportunityPeriod === periodOf(b, e) ? e.opportunities : 0);
};

export const threatens = ({ battle: b, terrain }: Board, e: Fighter, f: Fighter, square: number): boolean => {
  const x = terrain.xOf(square);
  const y = terrain.yOf(square);
  if (!terrain.reaches(x, y, f.size, e, e.threat) || isOutOfReach(e, f)) return false;
  return b.rules.opportunity.stoppedByCover === false || terrain.sight.cover(x, y, f.size, e) === Cover.None;
};

/** Whether some enemy could make an opportunity attack on a creature where it stands. */
export const isOpenToAttack = (b: Battle, board: Board, f: Fighter): boolean => {
  const { items, size } = b.enemiesOf(f);
  for (let i = 0; i < size; i++) {
    const e = items[i];
    if (e.side !== f.side && canTakeOpportunity(b, e) && threatens(board, e, f, f.square)) return true;
  }
  return false;
};
