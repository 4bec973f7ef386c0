// Whether two spaces lie on opposite sides of a third.
import type { Space } from "./terrain.js";

/** A bit for each side of a rectangle that some of a space lies beyond. Sign bits spare four unpredictable branches. */
export const sidesBeyond = (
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
export const areOpposite = (x: number, y: number, size: number, ally: Space, target: Space): boolean => {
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
