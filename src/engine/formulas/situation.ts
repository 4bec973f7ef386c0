// Facts that follow from where an event's two parties stand.

import { Cover } from "../../space/sight.js";
import type { Battle } from "../battle.js";
import { flanks, isThreatened, screenBetween } from "../board/flanking.js";
import type { Fighter } from "../fighter.js";
import type { Power } from "../sheets/power.js";
import { distanceBetween } from "./creatures.js";

export type Positional = (b: Battle, actor: Fighter, victim: Fighter, power: Power) => number;

export const flanking: Positional = (b, actor, victim, power) =>
  b.board !== null && power.isMelee === true && flanks(b, b.board, actor, actor.square, victim) ? 1 : 0;

export const cover: Positional = ({ board, area }, actor, victim) => {
  if (board === null) return 0;
  const { sight, clearance } = board.terrain;
  // Far from any wall, neighbours need no look into the large table.
  const isOpen = area === null && clearance[actor.square] >= actor.size + victim.size;
  if (isOpen && board.terrain.isNear(actor.x, actor.y, actor.size, victim, 1)) return Cover.None;
  const found =
    area === null ? sight.cover(actor.x, actor.y, actor.size, victim) : board.placer.shapes.cover(area, victim);
  return Math.min(Cover.Superior, found | 0);
};

export const screened: Positional = (b, actor, victim) => (b.board === null ? 0 : screenBetween(b, actor, victim));

export const increments: Positional = ({ board }, actor, victim, { plan: { range } }) =>
  board !== null && range.kind === "ranged"
    ? Math.max(0, Math.ceil(board.terrain.distance(actor, victim) / Math.max(1, range.squares)) - 1)
    : 0;

export const adjacent = (b: Battle, actor: Fighter, victim: Fighter): number =>
  distanceBetween(b, actor, victim) <= 1 ? 1 : 0;

export const threatened = (b: Battle, f: Fighter): number =>
  b.board !== null && isThreatened(b, b.board, f, f.square) ? 1 : 0;
