// The steps of powers that move a creature: push, pull, slide, shift, move and teleport.

import { ACROSS, DOWN } from "../../space/terrain.js";
import { trail } from "../../space/trail.js";
import { remember } from "../../util/remember.js";
import type { Battle } from "../battle.js";
import type { Board } from "../board/board.js";
import { flanks } from "../board/flanking.js";
import { speedOf, withSlack } from "../board/speed.js";
import { Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { nearestEnemy } from "../formulas/creatures.js";
import { isWeaker } from "../options/targets.js";
import type { StepPlan } from "../program.js";
import { travel } from "./travel.js";

type Purpose = "toward" | "away" | "hostile";
/** How good a square is to end on. */
type Scorer = (square: number) => number;
type Movement = Extract<StepPlan, { distance: unknown; direction: unknown }>;

/** What an opportunity attack weighs against a better square, in squares. */
const CAUTION = 3;

export const displace = (b: Battle, board: Board, user: Fighter, f: Fighter, step: Movement, squares: number): void => {
  if (squares <= 0 || f.status >= Status.Dead) return;
  const isHostile = f.side !== user.side;
  board.seeker = f;
  board.sought = user;
  const worth = scorerFor(
    board,
    f,
    step.direction ?? (isHostile ? "hostile" : b.policy.standOff(b, f) > 2 ? "away" : "toward"),
    squares,
  );
  const { route } = board;
  let isFound: boolean;
  if (step.do === "teleport") isFound = findTeleport(board, f, squares, worth);
  else if (step.do === "shift" || step.do === "move") {
    if (speedOf(b, f) <= 0 || f.status > Status.Disabled) return;
    const budget = withSlack(board, 2 * squares);
    board.footing.prepare(f, budget, step.do === "move");
    if (step.do === "move" && step.direction === "toward") isFound = route.towardGoal(budget);
    else isFound = route.toBest(budget, worth, step.direction === "away" ? 0.1 : CAUTION);
  } else if ((f.sheet.unable & Unable.BeMoved) !== 0) {
    b.log?.note(f, "cannot be moved");
    return;
  } else isFound = findForcedMove(board, user, f, step.do, squares, step.do === "slide" ? worth : null);
  // Speeds are in half squares.
  const isDouble = b.rules.movement.doubleMoveStartsSafe && f === user && f.moved === 0 && squares === speedOf(b, f);
  if (isFound) travel(b, board, f, route, step.do === "move" ? "walk" : step.do, isDouble);
};

const scorers = new WeakMap<Board, Record<Purpose, Scorer>>();

/** How much the one who moves `board.seeker` likes each square for it. */
const scorerFor = (board: Board, f: Fighter, purpose: Purpose, squares: number): Scorer => {
  const known = scorers.get(board) ?? remember(scorers, board, makeScorers(board));
  if (purpose === "toward") {
    const enemy = weakestWithin(board, f, squares) ?? nearestEnemy(board.battle, board, f, board.battle.picked.size);
    board.sought = enemy ?? f;
    board.goal.set(f, board.sought, f.group.reach, 64);
  }
  return known[purpose];
};

/** The enemy that a creature would attack by default, among those that a move of this length brings into reach. */
const weakestWithin = ({ battle, terrain }: Board, f: Fighter, squares: number): Fighter | null => {
  const { items, size } = battle.enemiesOf(f);
  let weakest: Fighter | null = null;
  for (let i = 0; i < size; i++) {
    const e = items[i];
    if (e.side === f.side || e.status !== Status.Standing || (weakest !== null && !isWeaker(e, weakest))) continue;
    if (terrain.reaches(f.x, f.y, f.size, e, squares + f.group.reach)) weakest = e;
  }
  return weakest;
};

const makeScorers = (board: Board): Record<Purpose, Scorer> => {
  const b = board.battle;
  const away = (square: number) => {
    let least = 1000;
    for (let i = 0; i < b.order.size; i++) {
      const e = b.order.items[i];
      if (e.side === board.seeker.side || e.status !== Status.Standing) continue;
      least = Math.min(least, board.distanceAt(board.seeker, square, e));
    }
    return least;
  };
  return {
    away,
    toward: (square: number) => {
      const left = board.goal.estimate(square);
      return left > 0 ? -left / 2 : +flanks(b, board, board.seeker, square, board.sought);
    },
    // Into harm if there is any, and else as far from its enemies as can be.
    hostile: (square: number) => away(square) + 100 * board.harmsAt(square),
  };
};

/** Forced movement ignores difficult terrain, stops at anyone, and goes as far as it can. */
const findForcedMove = (
  board: Board,
  user: Fighter,
  f: Fighter,
  kind: "push" | "pull" | "slide",
  squares: number,
  worth: Scorer | null,
): boolean => {
  const { terrain, route } = board;
  const sign = kind === "push" ? 1 : kind === "pull" ? -1 : 0;
  const budget = withSlack(board, 2 * squares);
  const lineX = 2 * (f.x - user.x) + f.size - user.size;
  const lineY = 2 * (f.y - user.y) + f.size - user.size;
  let best = 0;
  let bestWorth = worth === null ? 0 : worth(f.square);
  trail.start(f.square, 0, 0);
  for (let way = 0; way < trail.size; way++) {
    const at = trail.square(way);
    if (way > 0) {
      // Farthest first, and then the straightest.
      const aside = Math.abs((terrain.xOf(at) - f.x) * lineY - (terrain.yOf(at) - f.y) * lineX);
      const gained = sign * (board.distanceAt(f, at, user) - board.distanceAt(f, f.square, user));
      const value = worth === null ? gained * 2 ** 20 - aside : worth(at);
      if (value > bestWorth) {
        best = way;
        bestWorth = value;
      }
    }
    for (let direction = 0; direction < 8; direction++) {
      const dx = ACROSS[board.orientation.direction(direction)];
      const dy = DOWN[board.orientation.direction(direction)];
      const to = at + dy * terrain.width + dx;
      const cost = trail.cost(way) + (dx !== 0 && dy !== 0 ? terrain.diagonal : 2);
      if (cost > budget || terrain.stepCost(at, dx, dy, f.size) === 0 || !board.isOpen(f, to)) continue;
      if (sign === 0 || sign * (board.distanceAt(f, to, user) - board.distanceAt(f, at, user)) > 0)
        trail.add(way, to, cost, 0, 0);
    }
  }
  trail.retrace(best, route.squares);
  return best > 0;
};

/** A teleport needs only a free square in sight. */
const findTeleport = (board: Board, f: Fighter, squares: number, worth: Scorer): boolean => {
  const { terrain, route } = board;
  let best = f.square;
  let bestWorth = worth(best);
  let bestRank = -Infinity;
  for (let y = Math.max(1, f.y - squares); y <= Math.min(terrain.height - 2, f.y + squares); y++) {
    for (let x = Math.max(1, f.x - squares); x <= Math.min(terrain.width - 2, f.x + squares); x++) {
      const square = y * terrain.width + x;
      if (terrain.room[square] < f.size || terrain.span(Math.abs(x - f.x), Math.abs(y - f.y)) > squares) continue;
      const value = worth(square);
      if (value < bestWorth || (value === bestWorth && board.orientation.rankOf(x, y) >= bestRank)) continue;
      if (!board.isOpen(f, square) || !terrain.sight.joins(x, y, f.size, f)) continue;
      best = square;
      bestWorth = value;
      bestRank = board.orientation.rankOf(x, y);
    }
  }
  route.squares.size = 0;
  route.squares.add(best);
  return best !== f.square;
};
