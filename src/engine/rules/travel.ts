// Moving a creature square by square, and the attacks that this provokes.

import type { Path } from "../../space/path.js";
import { gap } from "../../space/terrain.js";
import type { Battle } from "../battle.js";
import type { Board } from "../board/board.js";
import { canTakeOpportunity, periodOf, threatens } from "../board/opportunity.js";
import { speedOf } from "../board/speed.js";
import { firstAffordable } from "../budget.js";
import { On, Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { passes } from "../options/targets.js";
import type { Sheet } from "../sheets/sheet.js";
import { isAccepted } from "./carry-out.js";
import { endStretched } from "./effects.js";
import { announceMoment, isCancelled, listensBefore } from "./triggers.js";
import { usePower } from "./use.js";
import { crossZones } from "./zones.js";

/** A `walk` provokes, a `shift` does not, and the rest are not the creature's own doing or take no steps. */
export type Gait = "walk" | "shift" | "push" | "pull" | "slide" | "teleport";

/** Moves a creature along a path. False where something stopped it short. */
export const travel = (b: Battle, board: Board, f: Fighter, path: Path, gait: Gait, startsSafe = false): boolean => {
  const way = path.squares;
  const isWilling = gait === "walk" || gait === "shift";
  const on = gait === "shift" ? On.Shift : On.Move;
  const mayBeStopped = (gait === "walk" && path.risk > 0) || b.zones.size > 0 || listensBefore(b, f, on);
  // Interrupts may search for ways of their own.
  const { ways } = b;
  const first = ways.size;
  // Where nothing can happen on the way, only its end matters.
  const skipped = mayBeStopped || b.log !== null ? 0 : way.size - 1;
  for (let i = skipped; i < way.size; i++) ways.add(way.items[i]);
  if (isWilling && b.active === f.id) f.moved += skipped;
  const last = ways.size - 1;
  const move = ++b.passes;
  const { sheet } = f;
  const speed = speedOf(b, f);
  const from = f.square;
  let at = from;
  let isStopped = isWilling && isCancelled(b, on, f, f, null);
  b.log?.setOut(f);
  for (let i = first; i <= last && !isStopped; i++) {
    const to = ways.items[i];
    if (gait === "walk" && mayBeStopped && (i > first || !startsSafe)) offerOpportunities(b, board, f, to, move);
    const isUnable = isWilling && (f.status > Status.Disabled || (f.sheet !== sheet && isHampered(b, f, sheet, speed)));
    if (isUnable && gait === "walk") keepRestOfMove(b, board, f, speed, last + 1 - i);
    isStopped = isUnable || f.square !== at || f.status >= Status.Dead || b.over !== 0 || !board.isPassable(f, to);
    if (isStopped) break;
    board.moveTo(f, to);
    at = to;
    b.log?.stepped(f, gait);
    if (isWilling && b.active === f.id) f.moved++;
    if (b.zones.size > 0) crossZones(b, f);
  }
  ways.size = first;
  if (f.square !== f.held && f.held >= 0) {
    isStopped = true;
    board.moveTo(f, f.held);
    b.log?.stepped(f, gait);
    if (b.zones.size > 0) crossZones(b, f);
  }
  if (f.effects.size > 0) endStretched(b, board, f, from, f.effects);
  if (f.created.size > 0) endStretched(b, board, f, from, f.created);
  if (isWilling && f.status < Status.Dead) announceMoment(b, on, f);
  return !isStopped && f.square === at && f.status <= Status.Disabled && b.over === 0;
};

/** Whether a creature has been slowed or knocked down since it set out with this sheet and speed. */
const isHampered = (b: Battle, f: Fighter, sheet: Sheet, speed: number): boolean =>
  speedOf(b, f) < speed || f.sheet.shakeOffs.length > sheet.shakeOffs.length;

/** Where moves can be split, the squares that a creature did not walk come back, less the speed that it has lost. */
const keepRestOfMove = (b: Battle, board: Board, f: Fighter, speed: number, squares: number): void => {
  if (board.splitsMoves === true) f.movement = Math.max(0, f.movement + 2 * squares - (speed - speedOf(b, f)));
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
  const { aim } = e.sheet.power(e.group.plan.basicAttack);
  if (aim.isImpossible || (aim.gate !== null && aim.gate(b, e, target) === 0) || !passes(b, e, aim, target)) return;
  const price = firstAffordable(e.budget, b.prices.opportunity);
  if (!isAccepted(b, e, aim, target, price)) return;
  e.budget -= price;
  const period = periodOf(b, e);
  e.opportunities = e.opportunityPeriod === period ? e.opportunities + 1 : 1;
  e.opportunityPeriod = period;
  const { opportunist } = b;
  b.opportunist = e.id;
  b.log?.triggered(target, "provoke an opportunity attack");
  usePower(b, e, aim, target, 1, true);
  b.opportunist = opportunist;
};
