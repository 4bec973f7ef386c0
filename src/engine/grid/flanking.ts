// What the creatures around an attack do to it.
import type { Battle } from "../battle.js";
import { Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Board } from "./board.js";
import type { Space } from "./terrain.js";

/** Whether an armed ally that is able to flank has the target in its reach. */
export const helpsFlank = (board: Board, ally: Fighter, f: Fighter, target: Fighter): boolean => {
  if (ally === f || ally.side !== f.side || ally.status !== Status.Standing || ally.troop.plan.basicAttack < 0)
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
    // Negative where it is down, too far, or on a wrong side: one branch that is easy to predict, in place of six.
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

/** A bit for each side of a rectangle that some of a space lies beyond. Sign bits spare four unpredictable branches. */
const sidesBeyond = (
  x: number,
  y: number,
  size: number,
  left: number,
  top: number,
  right: number,
  bottom: number,
): number =>
  ((x - left) >>> 31) |
  (((y - top) >>> 31) << 1) |
  (((right - x - size) >>> 31) << 2) |
  (((bottom - y - size) >>> 31) << 3);

/** Whether a line between the centres of some square of each passes through opposite sides, or corners, of the target. */
const areOpposite = (x: number, y: number, size: number, ally: Space, target: Space): boolean => {
  const side = 2 * target.size;
  // In half squares from the target's top-left corner.
  const left = 2 * (x - target.x) + 1;
  const top = 2 * (y - target.y) + 1;
  const allyLeft = 2 * (ally.x - target.x) + 1;
  const allyTop = 2 * (ally.y - target.y) + 1;
  const allySide = 2 * ally.size;
  for (let ay = top; ay < top + 2 * size; ay += 2) {
    for (let ax = left; ax < left + 2 * size; ax += 2) {
      for (let cy = allyTop; cy < allyTop + allySide; cy += 2) {
        for (let cx = allyLeft; cx < allyLeft + allySide; cx += 2) {
          if ((slackAcross(ax, ay, cx, cy, side) & slackAcross(ay, ax, cy, cx, side)) >= 0) return true;
        }
      }
    }
  }
  return false;
};

/** Negative unless a segment passes through both the left and the right side of the square from 0 to `side`. */
const slackAcross = (ax: number, ay: number, cx: number, cy: number, side: number): number => {
  // One that runs leftward is mirrored.
  const flip = (cx - ax) >> 31;
  const from = ax + ((side - 2 * ax) & flip);
  const to = cx + ((side - 2 * cx) & flip);
  const run = to - from;
  const left = Math.imul(ay, run) - Math.imul(from, cy - ay);
  const right = left + Math.imul(side, cy - ay);
  return (~from + 1) | (to - side) | left | right | (side * run - left) | (side * run - right);
};

/** Whether an enemy that can act stands next to it. */
export const isThreatened = (b: Battle, board: Board, f: Fighter, square: number): boolean => {
  const { terrain } = board;
  const { items, size } = b.enemiesOf(f);
  for (let i = 0; i < size; i++) {
    const e = items[i];
    if (e.side === f.side || e.status !== Status.Standing || (e.sheet.unable & Unable.Act) !== 0) continue;
    if (terrain.reaches(terrain.xOf(square), terrain.yOf(square), f.size, e, 1)) return true;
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
