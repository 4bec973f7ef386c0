import type { Sweep } from "../stats/swept.js";
import { type SweepSettings, sweepStudy } from "../study/sweep.js";
import { aboutOf } from "./about.js";
import { keptPoints } from "./kept.js";
import { prepareStudy, type Source } from "./prepare.js";
import type { RunOptions } from "./run.js";
import { playerFor } from "./threads/players.js";

export interface SweepOptions extends SweepSettings, Pick<RunOptions, "workers"> {
  /** Told if finished points cannot be kept. */
  onWarning?: (message: string) => void;
}

/** Plays a scenario at each value of one path or two. After an interruption, the same call carries on. */
export async function sweep(source: Source, options: SweepOptions): Promise<Sweep> {
  const keeperFor = (identity: unknown) => keptPoints(identity, options.onWarning);
  const study = prepareStudy(source, options);
  return {
    ...(await sweepStudy(study, playerFor(options.workers), options, keeperFor)),
    about: aboutOf(study, options),
  };
}
