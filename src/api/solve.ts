import type { Solution } from "../stats/swept.js";
import { type SolveSettings, solveStudy } from "../study/solve/solve.js";
import { aboutOf } from "./about.js";
import type { Host } from "./host.js";
import { prepareStudy, type Source } from "./prepare.js";
import type { RunOptions } from "./run.js";

export interface SolveOptions extends SolveSettings, Pick<RunOptions, "workers"> {}

/** Finds the value of a path at which a figure meets a target. Rejects with an `InputError` if none does. */
export async function solve(host: Host, source: Source, options: SolveOptions): Promise<Solution> {
  const study = prepareStudy(host, source, options);
  const runner = await host.runnerFor(options.workers);
  return { ...(await solveStudy(study, runner, options)), about: aboutOf(study, options) };
}
