// The processes that `bench` measures: critlab's own command line, started afresh.
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { ScenarioOptions } from "../../api/prepare.js";
import { InputError } from "../../scenario/problem.js";
import type { Repeated } from "../../stats/benchmark.js";
import { repeated } from "../../stats/speed.js";
import type { Timed, TimingRequest } from "./timing.js";

const START_UPS = 3;

/** Ctrl-C reaches the measured process too, and may end it before this one has heard. */
export class Interrupted extends Error {}

function critlab(words: string[], signal?: AbortSignal): Promise<string> {
  const cli = fileURLToPath(new URL("./cli.js", import.meta.url));
  return new Promise((resolve, reject) => {
    execFile(process.execPath, [cli, ...words], { signal, maxBuffer: 2 ** 28 }, (error, stdout, stderr) => {
      if (!error) resolve(stdout);
      else if (signal?.aborted || error.signal === "SIGINT" || error.code === 130) reject(new Interrupted());
      else reject(error.code === 2 ? new InputError([{ place: null, message: stderr.trim() }]) : error);
    });
  });
}

export async function startUpOf(
  file: string,
  { seed, set = [] }: ScenarioOptions,
  signal?: AbortSignal,
): Promise<Repeated> {
  const words = ["run", "-n", "1", `--seed=${seed}`, ...set.map((change) => `--set=${change}`), "--", file];
  const samples: number[] = [];
  while (samples.length < START_UPS) {
    const start = performance.now();
    await critlab(words, signal);
    samples.push(performance.now() - start);
  }
  return repeated(samples);
}

export async function timedApart(request: TimingRequest, signal?: AbortSignal): Promise<Timed> {
  return JSON.parse(await critlab(["bench-timing", JSON.stringify(request)], signal));
}
