// Facts that follow from where an event's two parties stand.

import { Cover } from "../../space/sight.js";
import type { Battle } from "../battle.js";
import { flanks, isThreatened, screenBetween } from "../board/flanking.js";
import type { Fighter } from "../fighter.js";
import { Given } from "../forecast/forecast.js";
import type { Power } from "../sheets/power.js";
import { distanceBetween } from "./creatures.js";

export type Positional = (b: Battle, actor: Fighter, victim: Fighter, power: Power) => number;

/** Without a map it is false, unless a rehearsal takes it as true. */
export const given = ({ circumstances }: Battle, fact: Given): number =>
  circumstances === null ? 0 : circumstances.holds(fact);

export const flanking: Positional = (b, actor, victim, power) =>
  power.isMelee === false
    ? 0
    : b.board === null
      ? given(b, Given.Flanking)
      : +flanks(b, b.board, actor, actor.square, victim);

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

export const increments: Positional = (b, actor, victim, { plan: { range } }) => {
  if (range.kind !== "ranged") return 0;
  if (b.board === null) return given(b, Given.LongRange);
  return Math.max(0, Math.ceil(b.board.terrain.distance(actor, victim) / Math.max(1, range.squares)) - 1);
};

export const adjacent = (b: Battle, actor: Fighter, victim: Fighter): number =>
  distanceBetween(b, actor, victim) <= 1 ? 1 : 0;

export const threatened = (b: Battle, f: Fighter): number =>
  b.board === null ? +(b.active === f.id) && given(b, Given.Threatened) : +isThreatened(b, b.board, f, f.square);
