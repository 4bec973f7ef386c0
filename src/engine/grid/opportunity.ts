// Who threatens whom, and the attacks that moving, shooting and casting provoke.
import type { Battle } from "../battle.js";
import { Stat, Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { statNow } from "../formulas/modifiers.js";
import { usePower } from "../powers/use.js";
import { firstAffordable } from "../turns/budget.js";
import { passes } from "../turns/targets.js";
import type { Board } from "./board.js";
import { Cover } from "./sight.js";
import { gap } from "./terrain.js";

const periodOf = (b: Battle, e: Fighter): number => (b.rules.opportunity.per === "turn" ? b.turn : e.turns);

export const canTakeOpportunity = (b: Battle, e: Fighter): boolean => {
  const { basicAttack } = e.troop.plan;
  if (basicAttack < 0 || e.status !== Status.Standing || e.id === b.active) return false;
  const price = firstAffordable(e.budget, b.prices.opportunity);
  const stoppedBy = Unable.Act | Unable.Opportunity | (price > 0 ? Unable.React : 0);
  if (price < 0 || (e.sheet.unable & stoppedBy) !== 0 || !e.sheet.power(basicAttack).usable) return false;
  return statNow(b, e, Stat.OpportunityAttacks, e) > (e.opportunityPeriod === periodOf(b, e) ? e.opportunities : 0);
};

export const threatens = ({ battle: b, terrain }: Board, e: Fighter, f: Fighter, square: number): boolean => {
  const x = terrain.xOf(square);
  const y = terrain.yOf(square);
  if (!terrain.reaches(x, y, f.size, e, e.threat)) return false;
  return b.rules.opportunity.stoppedByCover === false || terrain.sight.cover(x, y, f.size, e) === Cover.None;
};

/** Whether some enemy could make an opportunity attack on it where it stands. */
export const isOpenToAttack = (b: Battle, board: Board, f: Fighter): boolean => {
  const { items, size } = b.enemiesOf(f);
  for (let i = 0; i < size; i++) {
    const e = items[i];
    if (e.side !== f.side && canTakeOpportunity(b, e) && threatens(board, e, f, f.square)) return true;
  }
  return false;
};

const provokes = (board: Board, e: Fighter, mover: Fighter, from: number, to: number): boolean => {
  if (!threatens(board, e, mover, from)) return false;
  return board.battle.rules.opportunity.on === "leaving a square" || !threatens(board, e, mover, to);
};

/** Lets enemies strike at a step to `to`, or, where that is -1, at a power. Each strikes once at one `move`. */
export const offerOpportunities = (
  b: Battle,
  board: Board,
  f: Fighter,
  to: number,
  move: number,
  only: Fighter | null = null,
): void => {
  if ((f.sheet.unable & Unable.Provoke) !== 0 || b.rules.opportunity.on === "never") return;
  const from = f.square;
  for (let i = 0; i < b.order.size && f.status <= Status.Disabled && f.square === from && b.over === 0; i++) {
    const e = b.order.items[i];
    // One branch for all that rules most out.
    const apart = (e.threat - gap(f.x, f.size, e.x, e.size)) | (e.threat - gap(f.y, f.size, e.y, e.size));
    if ((apart | (Status.Standing - e.status) | (+(e.side !== f.side) - 1)) < 0 || e.provokedBy === move) continue;
    const isOpen = to < 0 ? threatens(board, e, f, from) : provokes(board, e, f, from, to);
    if (isOpen && (only === null || only === e) && canTakeOpportunity(b, e)) {
      e.provokedBy = move;
      takeOpportunity(b, e, f);
    }
  }
};

const takeOpportunity = (b: Battle, e: Fighter, target: Fighter): void => {
  const { aim } = e.sheet.power(e.troop.plan.basicAttack);
  if (aim.isHopeless || (aim.gate !== null && aim.gate(b, e, target) === 0) || !passes(b, e, aim, target)) return;
  e.budget -= firstAffordable(e.budget, b.prices.opportunity);
  const period = periodOf(b, e);
  e.opportunities = e.opportunityPeriod === period ? e.opportunities + 1 : 1;
  e.opportunityPeriod = period;
  const { opportunist } = b;
  b.opportunist = e.id;
  b.log?.triggered(target, "provoke an opportunity attack");
  usePower(b, e, aim, target, 1, true);
  b.opportunist = opportunist;
};
