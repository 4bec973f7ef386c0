import { type RunSettings, runProgram } from "../run/run.js";
import type { Result } from "../stats/result.js";
import { combatsFor } from "../study/variants.js";
import { playerFor } from "./players.js";
import { prepare, type ScenarioOptions, type Source } from "./prepare.js";

export interface RunOptions extends ScenarioOptions, Omit<RunSettings, "seed"> {
  /** How many threads play. Default: one for each core. With 1, the calling thread does. */
  workers?: number;
}

/** Plays a scenario many times. Rejects with an `InputError` or a `LimitError` where the scenario is at fault. */
export async function run(source: Source, options: RunOptions = {}): Promise<Result> {
  const player = playerFor(options.workers);
  const { program, seed, combats } = prepare(source, options);
  const wanted = combatsFor({ combats }, options);
  return runProgram(program, player, { ...options, seed, combats: wanted });
}
