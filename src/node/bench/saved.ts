// `bench --save` and `--against`.

import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { textOf } from "../../api/text-source.js";
import { refuseAt } from "../../scenario/problem.js";
import type { Benchmark, Workload } from "../../stats/benchmark.js";
import { speedChange } from "../../stats/speed.js";
import { host } from "../host.js";
import { checkWritable, type FileKind } from "../write.js";

/** As much of a `Benchmark` as a comparison reads. */
const SAVED = z.object({
  format: z.literal(1),
  machine: z.unknown(),
  workloads: z.array(
    z.object({
      name: z.string(),
      checksum: z.string(),
      timings: z.array(
        z.object({
          workers: z.number(),
          combatsPerSecond: z.object({ samples: z.array(z.number().positive()).min(2) }),
        }),
      ),
    }),
  ),
});

export type SavedBenchmark = z.infer<typeof SAVED> & { file: string };

function parsed(text: string): z.infer<typeof SAVED> | undefined {
  try {
    return SAVED.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export const BENCHMARK: FileKind = { name: "saved benchmark", isOurs: (content) => !!parsed(content.toString()) };

export function checkSavePath(file: string): void {
  if (!/\.json$/i.test(file)) refuseAt(file, "A benchmark is saved as JSON", "Give a file name that ends in .json");
  checkWritable(file, BENCHMARK);
}

/** Refuses one that shares no timing with what is about to be measured, which could never be found slower. */
export function readSaved(file: string, names: string[], workers: number[]): SavedBenchmark {
  const saved =
    parsed(textOf(host, file)) ?? refuseAt(file, "This is not a saved benchmark", "Make one with critlab bench --save");
  const shared = saved.workloads.filter(({ name }) => names.includes(name));
  if (shared.some(({ timings }) => timings.some((timing) => workers.includes(timing.workers))))
    return { ...saved, file };
  const held = saved.workloads.map(({ name, timings }) => `${name} (${timings.map((each) => each.workers).join(",")})`);
  return refuseAt(file, "This has none of these workloads on as many workers", `It has: ${held.join(", ")}`);
}

function comparedWorkload(workload: Workload, saved: SavedBenchmark): Workload {
  const before = saved.workloads.find(({ name }) => name === workload.name);
  if (!before) return workload;
  const timings = workload.timings.map((timing) => {
    const samples = before.timings.find(({ workers }) => workers === timing.workers)?.combatsPerSecond.samples;
    return samples ? { ...timing, against: speedChange(timing.combatsPerSecond.samples, samples) } : timing;
  });
  return { ...workload, savedChecksum: before.checksum, timings };
}

export function compared(benchmark: Benchmark, saved: SavedBenchmark): Benchmark {
  const workloads = benchmark.workloads.map((workload) => comparedWorkload(workload, saved));
  const slower = workloads.some(({ timings }) => timings.some(({ against }) => against?.verdict === "slower"));
  const sameMachine = isDeepStrictEqual(benchmark.machine, saved.machine);
  return { ...benchmark, workloads, against: { file: saved.file, sameMachine, slower } };
}
