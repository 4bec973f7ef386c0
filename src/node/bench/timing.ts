// One timing. It runs in a process of its own, so that no other fight has shaped the compiled code or the heap.

import { createHash } from "node:crypto";
import { GCProfiler } from "node:v8";
import type { ScenarioOptions } from "../../api/prepare.js";
import { runKey } from "../../dice/key.js";
import { layoutOf } from "../../engine/counts/columns.js";
import { playJob } from "../../run/job.js";
import { Pace } from "../../run/pace.js";
import type { Timing } from "../../stats/benchmark.js";
import { figuresOf } from "../../stats/figures.js";
import { attacksIn, repeated } from "../../stats/speed.js";
import { prepare } from "../prepare.js";
import { runnerFor } from "../threads/runners.js";

export const CHECKSUM_COMBATS = 100;
const WARM_UP_SHARE = 0.5;
/** A few quick combats say little about the rest. */
const MOST_GROWTH = 8;

export interface TimingRequest extends ScenarioOptions {
  file: string;
  workers: number;
  seconds: number;
  repeats: number;
}

export interface Timed {
  checksum: string;
  timing: Timing;
}

export async function timeWorkload({ file, workers, seconds, repeats, ...options }: TimingRequest): Promise<Timed> {
  const { program, seed } = prepare(file, options);
  const runner = runnerFor(workers);
  await runner.relieve?.();
  const job = { programs: [program], key: runKey(seed) };
  const pace = new Pace();
  let first = 1;
  let peakMemory = 0;
  const play = async (combats: number) => {
    const start = performance.now();
    const { tallies } = await playJob(job, runner, { first, combats, pace });
    const taken = (performance.now() - start) / 1000;
    first += combats;
    // The system's own record of the peak can be inherited from the process that started this one.
    peakMemory = Math.max(peakMemory, process.memoryUsage.rss());
    return { tally: tallies[0], taken };
  };

  let last = await play(CHECKSUM_COMBATS);
  const figures = figuresOf(program, layoutOf(program), last.tally);
  const checksum = createHash("sha256").update(JSON.stringify(figures)).digest("hex").slice(0, 12);

  const repeatSeconds = (seconds * (1 - WARM_UP_SHARE)) / repeats;
  const playOn = async () => {
    const growth = Math.min(MOST_GROWTH, repeatSeconds / last.taken);
    last = await play(Math.max(runner.lanes, Math.round(last.tally.combats * growth)));
    return last;
  };
  const warm = performance.now() + seconds * WARM_UP_SHARE * 1000;
  while (performance.now() < warm) await playOn();

  const profiler = new GCProfiler();
  const played: (typeof last)[] = [];
  profiler.start();
  while (played.length < repeats) played.push(await playOn());
  const { statistics } = profiler.stop();
  const milliseconds = statistics.reduce((sum, { cost }) => sum + cost, 0) / 1000;

  const timing: Timing = {
    workers,
    combats: played.reduce((sum, { tally }) => sum + tally.combats, 0),
    combatsPerSecond: repeated(played.map(({ tally, taken }) => tally.combats / taken)),
    attacksPerSecond: repeated(played.map(({ tally, taken }) => attacksIn(program, tally) / taken)),
    peakMemory,
    collections: workers === 1 ? { count: statistics.length, milliseconds } : null,
  };
  return { checksum, timing };
}
