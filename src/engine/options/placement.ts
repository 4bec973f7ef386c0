// Finding where to put an area: from where its user stands, or else from a square that it can walk to.

import { remember } from "../../util/remember.js";
import type { Battle } from "../battle.js";
import type { Board } from "../board/board.js";
import type { Fighter } from "../fighter.js";
import type { Aim } from "../sheets/aim.js";
import { findFreeWay, findWay, keepWay, radiusOf } from "./approach.js";
import { type Option, Way } from "./option.js";
import { bestTarget, passes, suits } from "./targets.js";

/** How many enemies a creature considers walking up to in order to place an area. */
const TRIES = 3;

export const findPlacement = (
  b: Battle,
  board: Board,
  f: Fighter,
  aim: Aim,
  price: number,
  option: Option,
): Fighter | null => {
  const counts = aim.placementCounts();
  if (aim.needsNobody === false) {
    if (counts.areKnown(b, board) && !counts.anyPasses(b, f, aim.countTest)) return null;
    if (!hasCandidates(b, f, aim)) return null;
  }
  counts.begin();
  const here = placeArea(b, board, f, aim, f.square);
  if (here === null) counts.note(b);
  if (here === null && !keepWay(board, findVantage(b, board, f, aim, price, option), option)) {
    // A random pick would weigh other squares next time.
    if (aim.pick !== "random") counts.complete(b, board);
    return null;
  }
  option.targets = b.targets;
  option.bystanders = b.bystanders;
  return here ?? option.target;
};

/** Whether there are enough creatures for an area to catch, wherever they are, and one that passes its test. */
const hasCandidates = (b: Battle, f: Fighter, aim: Aim): boolean => {
  const { items, size } = aim.enemies === true ? b.enemiesOf(f) : f.side.members;
  const { targetTest } = aim;
  let count = 0;
  let passed = targetTest === null ? 1 : 0;
  for (let i = 0; i < size; i++) {
    if (!suits(f, aim, items[i])) continue;
    if (passed === 0 && targetTest !== null) passed = targetTest(b, f, items[i]) === 0 ? 0 : 1;
    if (++count >= aim.leastTargets && passed === 1) return true;
  }
  return false;
};

const findVantage = (b: Battle, board: Board, f: Fighter, aim: Aim, price: number, option: Option): Way => {
  const { area, squares } = aim.power.plan.range;
  const isAround = squares === 0 && area?.shape === "burst";
  const range = Math.max(1, squares);
  const tried = b.picked.size;
  const radius = radiusOf(b, board, f, aim, price);
  let way = Way.None;
  while (way === Way.None && b.picked.size < tried + TRIES) {
    const target = bestTarget(b, f, aim.unfiltered(), f, tried, radius);
    if (target === null) break;
    b.picked.add(target);
    option.target = target;
    if (target === f) continue;
    if (!board.terrain.reaches(f.x, f.y, f.size, target, range)) way = comeNear(b, board, f, aim, price, target, range);
    // A burst around its user cannot be aimed, so the side of the target that it stands on decides whom it catches.
    if (way === Way.None && isAround) {
      board.seeker = f;
      way = findFreeWay(b, board, f, target, 1, price, vantages.get(aim) ?? vantageTest(b, aim));
    }
  }
  b.picked.size = tried;
  return way;
};

/** The test of a square for each aim, made once, to spare allocation. */
const vantages = new WeakMap<Aim, (square: number) => boolean>();
const vantageTest = (b: Battle, aim: Aim) =>
  remember(vantages, aim, (square: number) => b.board !== null && isVantage(b, b.board, b.board.seeker, aim, square));

/** Tries coming just within range of a target, and then right up to it. */
const comeNear = (
  b: Battle,
  board: Board,
  f: Fighter,
  aim: Aim,
  price: number,
  target: Fighter,
  range: number,
): Way => {
  for (let near = 0; near < 2; near++) {
    const way = findWay(b, board, f, target, near === 0 ? aim.reach : range, price);
    if (way !== Way.None && way !== Way.Stay && isVantage(b, board, f, aim, board.route.end)) return way;
  }
  return Way.None;
};

/** Whether the power could be used from this square. */
const isVantage = (b: Battle, board: Board, f: Fighter, aim: Aim, square: number): boolean => {
  if (placeArea(b, board, f, aim, square) !== null) return true;
  aim.placementCounts().note(b);
  return false;
};

/** Places an area from a square, into `board.placer`, and gives a creature in it for whom the aim's test holds. */
export const placeArea = (b: Battle, board: Board, f: Fighter, aim: Aim, square: number): Fighter | null => {
  const { placer } = board;
  const isPlaced = placer.place(f, aim, square);
  b.targets = placer.wanted;
  b.bystanders = placer.unwanted;
  // An aura, or a burst that takes in its user, has a target even when it catches nobody else.
  if (!isPlaced) return aim.needsNobody && passes(b, f, aim, f) ? f : null;
  if (placer.wanted < aim.leastTargets || (aim.countTest !== null && aim.countTest(b, f, f) === 0)) return null;
  return (
    bestTarget(b, f, aim.onlyCounts === true ? aim.unfiltered() : aim, f, b.picked.size, -1) ??
    (aim.self && passes(b, f, aim, f) ? f : null)
  );
};
