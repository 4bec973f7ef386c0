// What a formula can ask about where the creatures are.

import type { Battle } from "../battle.js";
import type { Board } from "../board/board.js";
import { NEVER, Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { Given } from "../forecast/forecast.js";
import { isWalledOff } from "../options/bars.js";
import type { Selector, Who } from "../program.js";
import type { Aim } from "../sheets/aim.js";

/** The `distance` of a ranged attack without a map, in squares. */
const USUAL_RANGE = 6;
export const whoIs = (b: Battle, who: Who, self: Fighter, target: Fighter): Fighter => {
  if (who === "self") return self;
  if (who === "target") return target;
  if (who === "creator") return b.creator ?? self;
  return (who === "actor" ? b.event.actor : b.event.victim) ?? self;
};

export const distanceBetween = (b: Battle, one: Fighter, other: Fighter): number => {
  if (one === other) return 0;
  if (b.board !== null) return b.board.terrain.distance(one, other);
  const kind = b.event.power?.plan.range.kind;
  return kind === "ranged" || kind === "area" ? USUAL_RANGE : 1;
};

export const isOnSide = (user: Fighter, sides: Aim | Selector, f: Fighter): boolean =>
  f === user ? sides.self : f.side === user.side ? sides.allies : sides.enemies;

export const isLeftOut = (selector: Selector, user: Fighter, f: Fighter, current: Fighter): boolean =>
  f === current && (selector.another || (selector.of === "target" && f !== user));

/** The value of `count(...)`. Without a map, a standing ally with a melee attack is next to any enemy. */
export const countOf = (b: Battle, user: Fighter, selector: Selector, target: Fighter): number => {
  const anchor = selector.of === "target" ? target : user;
  const isClose = selector.within >= 0 && selector.within <= 1;
  if (b.circumstances !== null && isClose && !selector.enemies && anchor.side !== user.side)
    return b.circumstances.holds(Given.AllyNear);
  const { items, size } = selector.enemies ? b.order : user.side.members;
  let count = 0;
  for (let i = 0; i < size; i++) {
    const f = items[i];
    const isDown = f.status !== Status.Standing;
    if (f.status >= Status.Dead || isDown !== (selector.pick === "dying") || !isOnSide(user, selector, f)) continue;
    if (isLeftOut(selector, user, f, target) || ((f.sheet.unable & Unable.Act) !== 0 && selector.able)) continue;
    if (isWalledOff(user, f)) continue;
    if (b.board !== null)
      count += +(selector.within < 0 || b.board.terrain.reaches(f.x, f.y, f.size, anchor, selector.within));
    else if (!isClose || f.side === anchor.side || f.group.plan.basicAttack >= 0) count++;
  }
  return b.board === null && selector.within >= 0 && selector.enemies ? Math.min(count, selector.catches) : count;
};

/** The nearest standing enemy. Leaves out those picked from `from` on. */
export const nearestEnemy = (b: Battle, board: Board, f: Fighter, from: number): Fighter | null => {
  // A test may ask once for each creature that it is tried on.
  const last = board.lastNearest;
  const isPlain = from === b.picked.size;
  if (isPlain && last.seeker === f.id && last.changes === board.changes) return last.enemy;
  let nearest: Fighter | null = null;
  let least = NEVER;
  const { items, size } = b.enemiesOf(f);
  for (let i = 0; i < size; i++) {
    const e = items[i];
    if (e.side === f.side || e.status !== Status.Standing) continue;
    const distance = board.terrain.distance(f, e) * 1024 + e.rank;
    if (distance >= least || b.picked.indexOf(e, from) >= 0) continue;
    nearest = e;
    least = distance;
  }
  if (isPlain) {
    last.seeker = f.id;
    last.changes = board.changes;
    last.enemy = nearest;
  }
  return nearest;
};
