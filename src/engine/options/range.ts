// Whom a power or a step can take on a map.

import { Area } from "../../space/area.js";
import { FARTHEST } from "../../space/terrain.js";
import { positive } from "../../util/bits.js";
import type { List } from "../../util/list.js";
import type { Battle } from "../battle.js";
import type { Board } from "../board/board.js";
import { Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { isOnSide } from "../formulas/creatures.js";
import type { Aim } from "../sheets/aim.js";
import { isWalledOff } from "./bars.js";

/** A bound on an aim's range, which is quicker to test than `isInRange`. */
export const farthest = (aim: Aim, radius: number): number =>
  radius < 0 || aim.keepsRange === false || aim.selector.within >= 0
    ? FARTHEST
    : 3 + positive((aim.reach + radius - 2) | 0);

/** Whether a target is in range. `radius` is how far the user may move first, or -1 for the area just placed. */
export const isInRange = (
  board: Board,
  user: Fighter,
  aim: Aim,
  f: Fighter,
  current: Fighter,
  radius: number,
): boolean => {
  if (radius >= FARTHEST && aim.keepsRange === true && aim.selector.within < 0) return true;
  const { terrain, placer, battle } = board;
  const { within, of } = aim.selector;
  if (radius < 0) return f === user || placer.catches(f);
  if (within >= 0 && of === "target") return terrain.reaches(f.x, f.y, f.size, current, within);
  if (f === user) return true;
  if (aim.keepsRange === false && within < 0)
    return battle.area === null || placer.shapes.touches(battle.area, f.x, f.y, f.size);
  if (radius > 0) return terrain.isNear(user.x, user.y, user.size, f, aim.reach + radius + 1);
  return terrain.reaches(user.x, user.y, user.size, f, aim.reach);
};

/** Places an area, makes it `b.area`, and adds all whom it catches to `b.picked`, the fallen too. */
export const pickInArea = (b: Battle, board: Board, user: Fighter, aim: Aim): void => {
  const { placer } = board;
  const { selector, power } = aim;
  placer.place(user, aim, user.square);
  b.areas[b.placed] ??= new Area();
  const area = b.areas[b.placed];
  area.copy(placer.area);
  b.area = area;
  b.placed++;
  const isClose = power.plan.range.squares === 0;
  for (let i = 0; i < b.order.size; i++) {
    const f = b.order.items[i];
    if (f.status >= Status.Dead || !isOnSide(user, selector, f) || isWalledOff(user, f)) continue;
    // A close area never includes its user, unless it is for the user and allies alone.
    if (f === user && isClose ? !selector.enemies : placer.catches(f)) b.picked.add(f);
  }
};

/** Sorts the targets from `from` on: the farthest first where `way` is 1, and the nearest where it is -1. */
export const putInLine = (
  { terrain }: Board,
  user: Fighter,
  picked: List<Fighter>,
  from: number,
  way: number,
): void => {
  const { items, size } = picked;
  for (let i = from + 1; i < size; i++) {
    const f = items[i];
    const place = way * terrain.distance(user, f);
    let at = i;
    for (; at > from && way * terrain.distance(user, items[at - 1]) < place; at--) items[at] = items[at - 1];
    items[at] = f;
  }
};
