// What the creatures around an attack do to it.
import { areOpposite, sidesBeyond } from "../../space/opposite.js";
import type { Battle } from "../battle.js";
import { Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { isOutOfReach } from "../options/bars.js";
import type { Board } from "./board.js";

/** Whether an armed ally that is able to flank has the target in its reach. */
export const helpsFlank = (board: Board, ally: Fighter, f: Fighter, target: Fighter): boolean => {
  if (ally === f || ally.side !== f.side || ally.status !== Status.Standing || ally.group.plan.basicAttack < 0)
    return false;
  return (
    (ally.sheet.unable & (Unable.Act | Unable.Flank)) === 0 &&
    board.terrain.reaches(ally.x, ally.y, ally.size, target, ally.threat)
  );
};

/** Whether `f`, on this square, would flank the target. */
export const flanks = (b: Battle, board: Board, f: Fighter, square: number, target: Fighter): boolean => {
  if ((f.sheet.unable & Unable.Flank) !== 0 || target.side === f.side) return false;
  const x = board.terrain.xOf(square);
  const y = board.terrain.yOf(square);
  if (b.rules.opportunity.adjacentOnly && !board.terrain.isNear(x, y, f.size, target, 1)) return false;
  // An ally has to be beyond a side of the target that is opposite one which this square is beyond.
  const { x: left, y: top } = target;
  const right = left + target.size;
  const bottom = top + target.size;
  const sides = sidesBeyond(x, y, f.size, left, top, right, bottom);
  const opposite = (sides >> 2) | (sides << 2);
  const { items, size } = f.side.members;
  for (let i = 0; i < size; i++) {
    const ally = items[i];
    const { x: ax, y: ay, size: wide } = ally;
    const reach = ally.threat - 1;
    // Negative where the ally is down, too far, or on a wrong side: one branch that is easy to predict, in place of
    // six.
    const slack =
      (Status.Standing - ally.status) |
      (reach - (left - ax - wide)) |
      (reach - (ax - right)) |
      (reach - (top - ay - wide)) |
      (reach - (ay - bottom)) |
      ((sidesBeyond(ax, ay, wide, left, top, right, bottom) & opposite) - 1);
    if (slack < 0) continue;
    if (helpsFlank(board, ally, f, target) && areOpposite(x, y, f.size, ally, target)) return true;
  }
  return false;
};

/** Whether an enemy that can act is next to a creature on this square. */
export const isThreatened = (b: Battle, board: Board, f: Fighter, square: number): boolean => {
  const { terrain } = board;
  const { items, size } = b.enemiesOf(f);
  for (let i = 0; i < size; i++) {
    const e = items[i];
    if (e.side === f.side || e.status !== Status.Standing || (e.sheet.unable & Unable.Act) !== 0) continue;
    if (
      terrain.reaches(terrain.xOf(square), terrain.yOf(square), f.size, e, 1) &&
      !isOutOfReach(e, f) &&
      !isOutOfReach(f, e)
    )
      return true;
  }
  return false;
};

/** Who stands on the line between the centres of two creatures: 1 for an ally of the first, 2 if an enemy does. */
export const screenBetween = (b: Battle, from: Fighter, to: Fighter): number => {
  const x = 2 * from.x + from.size;
  const y = 2 * from.y + from.size;
  const dx = 2 * to.x + to.size - x;
  const dy = 2 * to.y + to.size - y;
  let screen = 0;
  for (let i = 0; i < b.order.size && screen < 2; i++) {
    const f = b.order.items[i];
    if (f === from || f === to || f.status !== Status.Standing) continue;
    const px = 2 * f.x + f.size - x;
    const py = 2 * f.y + f.size - y;
    const along = px * dx + py * dy;
    const isBetween = along > 0 && along < dx * dx + dy * dy;
    if (isBetween && Math.abs(px * dy - py * dx) < f.size * (Math.abs(dx) + Math.abs(dy))) {
      screen = Math.max(screen, f.side === from.side ? 1 : 2);
    }
  }
  return screen;
};
