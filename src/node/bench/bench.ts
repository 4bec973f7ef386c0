import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism, cpus } from "node:os";
import { dirname, join, normalize, parse } from "node:path";
import type { ScenarioOptions } from "../../api/prepare.js";
import type { ReportOptions } from "../../api/question.js";
import { version } from "../../library/library.generated.js";
import { checkCount } from "../../run/settings.js";
import { collecting, InputError, type Problem, refuseAt } from "../../scenario/problem.js";
import type { Benchmark, Machine, Timing, Workload } from "../../stats/benchmark.js";
import { ratioOf } from "../../stats/speed.js";
import { prepare } from "../prepare.js";
import { checkPaths, writeAnswer } from "../reports.js";
import { runnerFor } from "../threads/runners.js";
import { writeWhole } from "../write.js";
import { Interrupted, startUpOf, timedApart } from "./process.js";
import { BENCHMARK, checkSavePath, compared, readSaved } from "./saved.js";
import { CHECKSUM_COMBATS, type TimingRequest } from "./timing.js";

export interface BenchOptions extends ScenarioOptions, ReportOptions {
  /** Seconds for each workload on each number of workers. Default: 4. */
  time?: number;
  /** Default: 5. */
  repeats?: number;
  /** The numbers of workers to time. Default: 1, and one for each core. */
  workers?: number[];
  /** Where to keep the result: a name that ends in `.json`. An interrupted one is not kept. */
  save?: string;
  /** A saved result to compare with. */
  against?: string;
  /** Aborting ends it with the workloads that are done. */
  signal?: AbortSignal;
  /** Told as each workload begins; `number` is from 1. */
  onWorkload?: (name: string, number: number, total: number) => void;
}

/** Half of it warms up, and a fight on a map takes over a second to reach its speed. */
const DEFAULT_SECONDS = 4;
const MOST_SECONDS = 3600;
const LEAST_REPEATS = 3;
const MOST_REPEATS = 100;

function bundledFiles(): string[] {
  const folder = join(dirname(createRequire(import.meta.url).resolve("critlab/package.json")), "bench");
  const names = readdirSync(folder).filter((name) => name.endsWith(".yaml"));
  return names.sort().map((name) => join(folder, name));
}

/** Bad input in any file is refused before one is timed. */
function opened(given: string[], options: ScenarioOptions): { name: string; file: string; seed: string }[] {
  const files = given.length > 0 ? [...new Set(given.map((file) => normalize(file)))] : bundledFiles();
  const names = files.map((file) => parse(file).name);
  const problems: Problem[] = [];
  const open = files.flatMap((file, index) => {
    const name = names.filter((other) => other === names[index]).length > 1 ? file : names[index];
    return collecting(problems, () => ({ name, file, seed: prepare(file, options).seed })) ?? [];
  });
  if (problems.length > 0) throw new InputError(problems);
  return open;
}

function settingsOf({ time, repeats = 5, workers = [1, availableParallelism()] }: BenchOptions) {
  if (workers.length === 0) refuseAt(null, "There is no number of workers to time", "Give at least one");
  // Asking for a runner checks the number, and starts nothing.
  for (const count of workers) runnerFor(count);
  const counts = [...new Set(workers)].sort((a, b) => a - b);
  const seconds = time ?? DEFAULT_SECONDS;
  if (!(seconds > 0 && seconds <= MOST_SECONDS)) {
    refuseAt(null, `The time cannot be ${time}`, `Give more than 0 seconds and at most ${MOST_SECONDS}`);
  }
  if (repeats < LEAST_REPEATS)
    refuseAt(null, `The number of repeats cannot be ${repeats}`, `Give at least ${LEAST_REPEATS}`);
  return { counts, seconds, repeats: checkCount("The number of repeats", repeats, MOST_REPEATS) };
}

function thisMachine(): Machine {
  const system = `${process.platform} ${process.arch}`;
  const processor = cpus()[0]?.model.trim() ?? "unknown processor";
  return { processor, cores: availableParallelism(), system, node: process.versions.node };
}

async function measured(
  request: Omit<TimingRequest, "workers">,
  counts: number[],
  signal?: AbortSignal,
): Promise<Omit<Workload, "name" | "seed">> {
  const startUp = await startUpOf(request.file, request, signal);
  const timings: Timing[] = [];
  const checksums = new Set<string>();
  for (const workers of counts) {
    const { checksum, timing } = await timedApart({ ...request, workers }, signal);
    const base = timings.at(0)?.combatsPerSecond.samples;
    timings.push(base ? { ...timing, scaling: ratioOf(timing.combatsPerSecond.samples, base) } : timing);
    checksums.add(checksum);
  }
  if (checksums.size > 1) throw new Error(`The results of ${request.file} changed from one timing to the next.`);
  return { checksum: [...checksums][0], startUp, timings };
}

/** The measuring alone: it checks that the files asked for can be written, and `writeBenchmark` writes them. */
export async function measure(files: string[], options: BenchOptions): Promise<Benchmark> {
  const { set, save, against, signal, onWorkload } = options;
  const open = opened(files, options);
  const { counts, seconds, repeats } = settingsOf(options);
  const names = open.map(({ name }) => name);
  const saved = against === undefined ? null : readSaved(against, names, counts);
  if (save !== undefined) checkSavePath(save);
  await checkPaths(options);

  const workloads: Workload[] = [];
  try {
    for (const { name, file, seed } of open) {
      onWorkload?.(name, workloads.length + 1, open.length);
      workloads.push({ name, seed, ...(await measured({ file, seed, set, seconds, repeats }, counts, signal)) });
    }
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
  }
  const benchmark: Benchmark = {
    format: 1,
    version,
    machine: thisMachine(),
    seconds,
    repeats,
    checksumCombats: CHECKSUM_COMBATS,
    partial: workloads.length < open.length,
    workloads,
  };
  return saved ? compared(benchmark, saved) : benchmark;
}

export async function writeBenchmark(benchmark: Benchmark, files: string[], options: BenchOptions): Promise<void> {
  const { save } = options;
  if (save !== undefined && !benchmark.partial)
    writeWhole([save, BENCHMARK, `${JSON.stringify(benchmark, null, 2)}\n`]);
  await writeAnswer(benchmark, options, { command: "bench", sources: files, options });
}

export async function bench(files: string | string[] = [], options: BenchOptions = {}): Promise<Benchmark> {
  const benchmark = await measure([files].flat(), options);
  await writeBenchmark(benchmark, [files].flat(), options);
  return benchmark;
}
