import { execFileSync } from "node:child_process";
import { WORKLOADS } from "./workloads.mjs";

export const PROBE = "bench/guard/probe.mjs";

const MOST_GROWTH = 1.25;
/** Less than the smallest object, so one allocation in each combat shows. */
const SPARE_BYTES = 8;
/** A shard's tally varies by some kilobytes, which shows where few combats share it. */
const SPARE_BYTES_A_SLICE = 1000;
const TRIES = 4;

/** Compiling on the main thread leaves the warm-up in the same state however busy the machine is. */
export function measure(probe, name) {
  const args = ["--no-concurrent-recompilation", probe, `bench/${name}.yaml`, String(WORKLOADS[name])];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

export const bestOf = (a, b) => ({
  ratio: Math.min(a.ratio, b.ratio),
  bytes: Math.min(a.bytes, b.bytes),
  perSecond: Math.max(a.perSecond, b.perSecond),
});

/** A baseline without a ratio checks allocation alone. */
function faultsOf(name, { ratio, bytes }, baseline) {
  const spare = SPARE_BYTES + SPARE_BYTES_A_SLICE / WORKLOADS[name];
  const faults = [];
  if (baseline.ratio !== undefined && ratio >= baseline.ratio * MOST_GROWTH) faults.push("slower");
  if (bytes > baseline.bytes * MOST_GROWTH + spare) faults.push("allocates");
  return faults;
}

/** The JIT has good and bad days, so a fault is believed only when every fresh process shows it. */
export function judge(probe, name, baseline) {
  let best = measure(probe, name);
  let tries = 1;
  for (; tries < TRIES && faultsOf(name, best, baseline).length > 0; tries++) best = bestOf(best, measure(probe, name));
  return { ...best, tries, faults: faultsOf(name, best, baseline) };
}
