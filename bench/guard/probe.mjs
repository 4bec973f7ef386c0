// Measures one workload in a process of its own. Usage, once bundled: probe FILE COMBATS_PER_SLICE
import { GCProfiler, getHeapStatistics } from "node:v8";
import { runKey } from "../../src/dice/key.js";
import { suitV8, tuneV8 } from "../../src/node/jit.js";
import { prepare } from "../../src/node/prepare.js";
import { playShard } from "../../src/run/shard.js";
import { reference } from "./reference.mjs";

const WARM_UP = 200;
const SLICES = 12;
const ROUNDS = 12;
const WEIGHINGS = 3;
const SLICES_WEIGHED = 16;

tuneV8();
const programs = [prepare(process.argv[2], {}).program];
suitV8(programs[0]);
const size = Number(process.argv[3]);
const key = runKey("guard");
const play = (slice, slices = 1) => playShard(programs, key, slice * size, slices * size);

function nanoseconds(work) {
  const start = process.hrtime.bigint();
  work();
  return Number(process.hrtime.bigint() - start);
}

/** Noise only ever adds time, so each slice counts at its best, and so does the reference that follows it. */
function time() {
  const engine = Array(SLICES).fill(Infinity);
  const loop = Array(SLICES).fill(Infinity);
  for (let turn = 0; turn < ROUNDS * SLICES; turn++) {
    const slice = turn % SLICES;
    const playSlice = () => play(slice);
    engine[slice] = Math.min(engine[slice], nanoseconds(playSlice));
    loop[slice] = Math.min(loop[slice], nanoseconds(reference));
  }
  const sum = (times) => times.reduce((a, b) => a + b);
  return { ratio: sum(engine) / sum(loop), perSecond: (1e9 * SLICES * size) / sum(engine) };
}

/** How much the heap grew, plus what was collected meanwhile. */
function allocated(work) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const grown = getHeapStatistics().used_heap_size - before;
  const used = ({ heapStatistics }) => heapStatistics.usedHeapSize;
  return profiler.stop().statistics.reduce((bytes, gc) => bytes + used(gc.beforeGC) - used(gc.afterGC), grown);
}

/** On combats not yet played. A shard allocates its tally whatever its length, so a short one is taken from a long one. */
function bytesPerCombat() {
  const least = (first, slices) =>
    Math.min(...Array.from({ length: WEIGHINGS }, (_, i) => allocated(() => play(first + i * slices, slices))));
  const short = least(WARM_UP, 1);
  const long = least(WARM_UP + WEIGHINGS, 1 + SLICES_WEIGHED);
  return Math.max(0, (long - short) / (SLICES_WEIGHED * size));
}

for (let slice = 0; slice < WARM_UP; slice++) {
  play(slice);
  if (slice % 10 === 0) reference();
}
console.log(JSON.stringify({ ...time(), bytes: bytesPerCombat() }));
