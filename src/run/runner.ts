import type { Key } from "../dice/stream.js";
import type { Cross } from "../engine/counts/pairing.js";
import type { Pausing } from "../engine/counts/play.js";
import type { Tally } from "../engine/counts/tally.js";
import type { Program } from "../engine/program.js";
import { playBlocks, playEach, playPaired } from "./shard.js";

/** Programs to be played on the same combats. Runners recognise a job by its identity. */
export interface Job {
  programs: Program[];
  key: Key;
  /** To pair them: for each program after the first, the products to sum. */
  crosses?: Cross[][];
  /** For a lone program: cuts a shard into this many even blocks, each with its own tally. */
  blocks?: number;
}

export interface Played {
  /** One for each program, or for each block. */
  tallies: Tally[];
  /** The time spent playing, without any wait in a queue. */
  milliseconds: number;
}

/** Whatever plays shards: this thread, a pool of workers. */
export interface Runner {
  /** How many shards it should be given at once. It may change during a job. */
  readonly lanes: number;
  play(job: Job, first: number, count: number): Promise<Played>;
  /** Says that the calling thread has much other work ahead, so that others should play from the start. */
  relieve?(): Promise<void>;
  /** Says how long the rest of a job would take at the speed of its last shard. */
  expect?(milliseconds: number): void;
  /** Says that a job is over. Its shards need never be answered, and a long one is given up. */
  drop?(job: Job): void;
}

function shardOf({ programs, key, crosses, blocks }: Job, first: number, count: number): Pausing<Tally[]> {
  if (blocks) return playBlocks(programs[0], blocks, key, first, count);
  return crosses ? playPaired(programs, crosses, key, first, count) : playEach(programs, key, first, count);
}

/** Several times as long as a shard should take. */
const SLICE_MS = 400;

/** Does some work, and lets signals and messages in if that takes long. Rejects once it is aborted. */
export async function unhurried<T>(work: Pausing<T>, signal?: Pick<AbortSignal, "throwIfAborted">) {
  for (let milliseconds = 0; ; ) {
    const start = performance.now();
    let step = work.next();
    while (!step.done && performance.now() - start < SLICE_MS) step = work.next();
    milliseconds += performance.now() - start;
    if (step.done) return { value: step.value, milliseconds };
    await new Promise((resume) => setTimeout(resume));
    signal?.throwIfAborted();
  }
}

export async function playTimed(
  job: Job,
  first: number,
  count: number,
  signal?: Parameters<typeof unhurried>[1],
): Promise<Played> {
  const { value: tallies, milliseconds } = await unhurried(shardOf(job, first, count), signal);
  return { tallies, milliseconds };
}
