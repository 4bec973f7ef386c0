import type { Sweep } from "../stats/swept.js";
import { type SweepSettings, sweepStudy } from "../study/sweep.js";
import { aboutOf } from "./about.js";
import type { Host } from "./host.js";
import { prepareStudy, type Source } from "./prepare.js";
import type { RunOptions } from "./run.js";

export interface SweepOptions extends SweepSettings, Pick<RunOptions, "workers"> {
  /** Told if finished points cannot be kept. */
  onWarning?: (message: string) => void;
}

/** Plays a scenario at each value of one path or two. After an interruption, the same call carries on. */
export async function sweep(host: Host, source: Source, options: SweepOptions): Promise<Sweep> {
  const keeperFor = (identity: unknown) => host.keeperFor(identity, options.onWarning);
  const study = prepareStudy(host, source, options);
  const runner = await host.runnerFor(options.workers);
  return { ...(await sweepStudy(study, runner, options, keeperFor)), about: aboutOf(study, options) };
}
