// Playing many combats, and counting them.

import type { Key } from "../../dice/stream.js";
import type { Battle } from "../battle.js";
import { located } from "../link.js";
import { playOn, startCombat } from "../turns/combat.js";

/** Work that pauses now and then, so that its thread can attend to other things or give it up. */
export type Pausing<T> = Generator<void, T, void>;

export function finish<T>(work: Pausing<T>): T {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

/** Plays `count` combats from number `first` on, and gives each one's row to the battle's tally and to `keeper`. */
export function* playCombats(b: Battle, key: Key, first: number, count: number, keeper: Keeper): Pausing<void> {
  const at = { combat: first, isPaused: false };
  try {
    while (!playToPause(b, key, at, first + count, keeper)) yield;
  } catch (error) {
    throw located(error, b, at.combat);
  }
}

interface Keeper {
  see(row: Float64Array, combat: number): void;
}

/** The loop is apart from the generator, in which V8 would compile it less well. */
const playToPause = (b: Battle, key: Key, at: { combat: number; isPaused: boolean }, end: number, keeper: Keeper) => {
  for (; at.combat < end; at.combat++) {
    if (at.isPaused === false) startCombat(b, key, at.combat);
    at.isPaused = !playOn(b);
    if (at.isPaused === true) return false;
    b.tallier.add(b.row);
    keeper.see(b.row, at.combat);
  }
  return true;
};
