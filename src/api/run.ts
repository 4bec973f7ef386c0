import { type DetailedSettings, type RunSettings, runProgram } from "../run/run.js";
import type { Result } from "../stats/result.js";
import { combatsFor } from "../study/variants.js";
import { aboutOf } from "./about.js";
import type { Host } from "./host.js";
import { prepareStudy, type ScenarioOptions, type Source } from "./prepare.js";

export interface RunOptions extends ScenarioOptions, Omit<RunSettings, "seed"> {
  /** How many threads play. Default: one for each core. With 1, the calling thread does. */
  workers?: number;
}

/** Plays a scenario many times. Rejects with an `InputError` or a `LimitError` where the scenario is at fault. */
export async function run(
  host: Host,
  source: Source,
  options: RunOptions & Pick<DetailedSettings, "detail"> = {},
): Promise<Result> {
  const runner = await host.runnerFor(options.workers);
  const study = prepareStudy(host, source, options);
  const program = study.program();
  const combats = combatsFor(study, options);
  const result = await runProgram(program, runner, { ...options, seed: study.seed, combats });
  return { ...result, about: aboutOf(study, options, program) };
}
