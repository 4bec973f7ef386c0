import type { Key } from "../dice/stream.js";
import type { Cross } from "../engine/counts/pairing.js";
import type { Tally } from "../engine/counts/tally.js";
import type { Program } from "../engine/program.js";
import { playPaired, playShard } from "../engine/shard.js";

/** Programs to be played on the same combats. Players recognise a job by its identity. */
export interface Job {
  programs: Program[];
  key: Key;
  /** To pair them: for each program after the first, the products to sum. */
  crosses?: Cross[][];
}

export interface Played {
  /** One for each program. */
  tallies: Tally[];
  /** The time spent playing, without any wait in a queue. */
  milliseconds: number;
}

/** Whatever plays shards: this thread, a pool of workers. */
export interface Player {
  /** How many shards it should be given at once. It may change during a job. */
  readonly lanes: number;
  play(job: Job, first: number, count: number): Promise<Played>;
  /** Says that the calling thread has much other work ahead, so that others should play from the start. */
  relieve?(): Promise<void>;
  /** Says how long the rest of a job would take at the speed of its last shard. */
  expect?(milliseconds: number): void;
  /** Says that a job is over. Its shards that have not begun need never be answered. */
  drop?(job: Job): void;
}

export function playTimed({ programs, key, crosses }: Job, first: number, count: number): Played {
  const start = performance.now();
  const tallies = crosses ? playPaired(programs, crosses, key, first, count) : playShard(programs, key, first, count);
  return { tallies, milliseconds: performance.now() - start };
}
