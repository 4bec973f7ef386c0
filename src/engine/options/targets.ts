import { FARTHEST, gap, type Terrain } from "../../space/terrain.js";
import { lesser } from "../../util/bits.js";
import type { Battle } from "../battle.js";
import type { Board } from "../board/board.js";
import { NEVER, Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { isLeftOut, whoIs } from "../formulas/creatures.js";
import type { Side } from "../group.js";
import type { Selector } from "../program.js";
import { type Aim, Favours } from "../sheets/aim.js";
import { isBarred } from "./bars.js";
import { placeArea } from "./placement.js";
import { farthest, isInRange } from "./range.js";

/** More than any distance and place in initiative together. */
const PASSED_OVER = 1 << 20;
/** A cap on hit points in a sort key, which leaves ten bits for the place in initiative. */
const MOST_HP = (1 << 20) - 2;

/** The first target of a power or step, or null where it has none. `current` is what `another` leaves out. */
export const chooseTarget = (b: Battle, user: Fighter, aim: Aim, current: Fighter): Fighter | null =>
  aim.isWeakestEnemy === true ? weakestOf(b, user.rival) : lookForTarget(b, user, aim, current);

const lookForTarget = (b: Battle, user: Fighter, aim: Aim, current: Fighter): Fighter | null => {
  if (aim.isImpossible || (aim.gate !== null && aim.gate(b, user, current) === 0)) return null;
  if (b.board !== null && aim.isPlaced) return placeArea(b, b.board, user, aim, user.square);
  if (aim.only === null) return bestTarget(b, user, aim, current, b.picked.size, 0);
  const only = named(b, aim.only, user, current);
  if (only === null || (only !== user && only.status >= Status.Dead)) return null;
  // A command is heard anywhere.
  const isInRange =
    aim.step !== null || aim.only === "companion" || aim.only === "master" || canReach(b, user, aim, only, current);
  return isInRange && passes(b, user, aim, only) ? only : null;
};

const findWeakest = (b: Battle, side: Side): Fighter | null => {
  if (side.standing === 0) return null;
  const { items, size } = side.members;
  let least = NEVER;
  for (let i = 0; i < size; i++) {
    const f = items[i];
    // Status, hit points and initiative in one number, since branches on them are unpredictable.
    const key = ((Math.min(f.hp | 0, MOST_HP) << 10) | f.rank | ((0 - f.status) >> 31)) & NEVER;
    least = lesser(least, key);
  }
  const weakest = b.order.items[least & 1023];
  side.weakest = weakest;
  return weakest;
};

/** The nearest standing enemy that is not among those picked from `from` on, where there are two sides. */
const findNearest = (b: Battle, terrain: Terrain, user: Fighter, from: number): Fighter | null => {
  const { x, y, size: own } = user;
  const { members } = user.rival;
  const isFirst = from === b.picked.size;
  let least = PASSED_OVER;
  for (let i = 0; i < members.size; i++) {
    const f = members.items[i];
    const distance = terrain.span(gap(x, own, f.x, f.size), gap(y, own, f.y, f.size));
    const score = (f.status << 20) | (distance << 10) | f.rank;
    if (isFirst || b.picked.indexOf(f, from) < 0) least = lesser(least, score);
  }
  return least === PASSED_OVER ? null : b.order.items[least & 1023];
};

/** The target that an aim tries first on a map, wherever they are. */
export const firstChoice = (b: Battle, board: Board, user: Fighter, aim: Aim): Fighter | null => {
  if (aim.favours === Favours.Fallen && user.side.standing === user.side.members.size) return null;
  if (aim.hasTargetTest === true || aim.favours === Favours.Fallen || aim.favours === Favours.Other)
    return bestTarget(b, user, aim, user, b.picked.size, FARTHEST);
  return aim.favours === Favours.Weakest
    ? weakestOf(b, user.rival)
    : findNearest(b, board.terrain, user, b.picked.size);
};

const weakestOf = (b: Battle, side: Side): Fighter | null =>
  side.weakest === null ? findWeakest(b, side) : side.weakest;

export const isWeaker = (f: Fighter, than: Fighter): boolean =>
  f.hp < than.hp || (f.hp === than.hp && f.rank < than.rank);

const named = (b: Battle, only: NonNullable<Selector["only"]>, user: Fighter, current: Fighter): Fighter | null => {
  if (only === "master") return user.master;
  if (only !== "companion") return whoIs(b, only, user, current);
  for (let i = 0; i < b.order.size; i++) {
    const f = b.order.items[i];
    if (f.master === user && f.status === Status.Standing) return f;
  }
  return null;
};

/** Whether a target is in range, as it always is without a map. */
export const canReach = (b: Battle, user: Fighter, aim: Aim, f: Fighter, current: Fighter): boolean =>
  b.board === null || isInRange(b.board, user, aim, f, current, 0);

/**
 * The best target that is not among those picked from `from` on. Ties go to the earlier in initiative.
 * On a map, `radius` is how far its user might move first, or -1 to look in the area that was just placed.
 */
export const bestTarget = (
  b: Battle,
  user: Fighter,
  aim: Aim,
  current: Fighter,
  from: number,
  radius: number,
): Fighter | null => {
  const { board, picked } = b;
  const byDistance = board !== null && aim.favours === Favours.Nearest;
  if ((byDistance || from === picked.size) && aim.filter === null && aim.pick !== "random") {
    // The preferred target is nearly always a legal one.
    const f = byDistance ? findNearest(b, board.terrain, user, from) : favourite(b, user, aim);
    if (f === null || (byDistance && board.terrain.distance(user, f) > farthest(aim, radius))) return null;
    const isOpen = !isLeftOut(aim.selector, user, f, current) && passes(b, user, aim, f);
    if (isOpen && (board === null || isInRange(board, user, aim, f, current, radius))) return f;
  }
  return searchTargets(b, user, aim, current, from, radius);
};

/** The best of the creatures that suit the aim, wherever they are and whatever its test says. */
const favourite = (b: Battle, user: Fighter, aim: Aim): Fighter | null => {
  if (aim.favours === Favours.Weakest) return weakestOf(b, user.rival);
  const { items, size } = aim.enemies === true ? b.enemiesOf(user) : user.side.members;
  if (aim.favours === Favours.Fallen && user.side.standing === size) return null;
  let least = Infinity;
  for (let i = 0; i < size; i++)
    if (suits(user, aim, items[i])) least = Math.min(least, scoreOf(b, user, aim, items[i]));
  return least === Infinity ? null : b.order.items[least & 1023];
};

const searchTargets = (
  b: Battle,
  user: Fighter,
  aim: Aim,
  current: Fighter,
  from: number,
  radius: number,
): Fighter | null => {
  const { board, picked } = b;
  const isRandom = aim.pick === "random";
  const luck = isRandom ? b.dice.draw() : 0;
  const top = picked.size;
  // Dice in a test, or a random pick, go through the creatures in an order that no file's order can change.
  const { items, size } =
    aim.rollsDice === true ? b.order : aim.enemies === true ? b.enemiesOf(user) : user.side.members;
  let best: Fighter | null = null;
  let bestScore = Infinity;
  const limit = farthest(aim, radius);
  for (let i = 0; i < size; i++) {
    const f = items[i];
    if (!suits(user, aim, f) || (board !== null && limit < FARTHEST && board.terrain.distance(user, f) > limit))
      continue;
    const score = scoreOf(b, user, aim, f);
    if (
      score >= bestScore ||
      isLeftOut(aim.selector, user, f, current) ||
      (from < top && picked.indexOf(f, from, top) >= 0)
    )
      continue;
    if ((board !== null && !isInRange(board, user, aim, f, current, radius)) || !passes(b, user, aim, f)) continue;
    if (isRandom) picked.add(f);
    else {
      best = f;
      bestScore = score;
    }
  }
  if (picked.size > top) best = picked.items[top + Math.floor((luck / 2 ** 31) * (picked.size - top))];
  picked.size = top;
  return best;
};

/** A target's score: the lower the better, with the place in initiative in its last ten bits. */
const scoreOf = (b: Battle, user: Fighter, aim: Aim, f: Fighter): number => meritOf(b, user, aim, f) * 1024 + f.rank;

const meritOf = (b: Battle, user: Fighter, aim: Aim, f: Fighter): number => {
  if (aim.pick === "nearest") return b.board === null ? 0 : b.board.terrain.distance(user, f);
  if (aim.pick === "weakest") return f.hp;
  if (aim.pick === "strongest") return -f.hp;
  if (aim.pick === "hurt") return f.hp - f.maxHp;
  return aim.pick === "dying" ? -f.status : 0;
};

export const suits = (user: Fighter, aim: Aim, f: Fighter): boolean => {
  if (f.status >= Status.Dead) return false;
  if ((f === user ? aim.self : f.side === user.side ? aim.allies : aim.enemies) !== true) return false;
  if (aim.pick === "dying") return f.status !== Status.Standing;
  return f.status === Status.Standing || f === user || (aim.heals && f.side === user.side);
};

/** Whether the power's requirement and the line's test hold for this target. */
export const passes = (b: Battle, user: Fighter, aim: Aim, target: Fighter): boolean => {
  if (
    (user.sheet.unable & Unable.AttackCreator) !== 0 &&
    target !== user &&
    user.creatorWho("attack creator", target) !== null
  )
    return false;
  if (aim.bars !== 0 && isBarred(user, aim.bars, target)) return false;
  if (aim.filter === null) return true;
  if (aim.countsTargets && (b.board === null || !aim.isPlaced)) b.targets = targetCount(b, user, aim, target);
  return aim.filter(b, user, target) !== 0;
};

/** How many targets the aim takes. Without a map, an area catches some enemies and no allies. */
const targetCount = (b: Battle, user: Fighter, aim: Aim, current: Fighter): number => {
  if (aim.isSingle) return 1;
  let count = 0;
  for (let i = 0; i < b.order.size; i++) {
    if (suits(user, aim, b.order.items[i]) && canReach(b, user, aim, b.order.items[i], current)) count++;
  }
  const { most, within, catches } = aim.selector;
  const room = b.board === null && aim.enemies && (aim.isArea || within >= 0) ? catches : count;
  return Math.min(count, room, most === 0 ? count : most);
};

/** Adds to `b.picked` the targets of an aim that takes several, `first` among them. */
export const pickAll = (b: Battle, user: Fighter, aim: Aim, first: Fighter | null, current: Fighter): void => {
  if (first !== null) {
    b.picked.add(first);
    pickMore(b, user, aim, b.picked.size - 1, current);
  }
  if (aim.takesAllies === false || b.board === null) return;
  for (let i = 0; i < b.order.size; i++) {
    const f = b.order.items[i];
    if (f === user || f.side !== user.side || f.status !== Status.Standing || isLeftOut(aim.selector, user, f, current))
      continue;
    if (canReach(b, user, aim, f, current) && passes(b, user, aim, f)) b.picked.add(f);
  }
};

/** Adds targets until those from `from` on are as many as the aim takes. */
export const pickMore = (b: Battle, user: Fighter, aim: Aim, from: number, current: Fighter): void => {
  const count = targetCount(b, user, aim, current);
  while (b.picked.size - from < count) {
    const next = bestTarget(b, user, aim.isArea ? aim.unfiltered() : aim, current, from, 0);
    if (next === null) break;
    b.picked.add(next);
  }
};
