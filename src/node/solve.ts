import type { Solution } from "../stats/swept.js";
import { type SolveSettings, solveStudy } from "../study/solve/solve.js";
import { aboutOf } from "./about.js";
import { prepareStudy, type Source } from "./prepare.js";
import type { RunOptions } from "./run.js";
import { playerFor } from "./threads/players.js";

export interface SolveOptions extends SolveSettings, Pick<RunOptions, "workers"> {}

/** Finds the value of a path at which a figure meets a target. Rejects with an `InputError` if none does. */
export async function solve(source: Source, options: SolveOptions): Promise<Solution> {
  const study = prepareStudy(source, options);
  return { ...(await solveStudy(study, playerFor(options.workers), options)), about: aboutOf(study, options) };
}
