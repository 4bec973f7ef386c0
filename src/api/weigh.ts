import type { Weighing } from "../stats/weighing.js";
import { combatsFor } from "../study/variants.js";
import { checkDistinct, parseVary } from "../study/vary.js";
import { weighStudy } from "../study/weigh/weigh.js";
import { aboutOf } from "./about.js";
import type { Host } from "./host.js";
import { prepareStudy, type Source } from "./prepare.js";
import type { RunOptions } from "./run.js";

export interface WeighOptions extends RunOptions {
  /** Its name, or `SIDE.NAME`. */
  creature: string;
  /** What to weigh on. Default: its side's win rate. */
  figure?: string;
  /** `PATH=12..20` or `PATH=a,b,c`: weigh at each value. */
  vary?: string;
  /** More variants, each written `NAME:PATH=VALUE`. */
  variant?: string[];
}

/** What a creature's powers and traits, +1 to each of its stats, and the scenario's variants are worth. */
export async function weigh(host: Host, source: Source, options: WeighOptions): Promise<Weighing> {
  const runner = await host.runnerFor(options.workers);
  const axis = options.vary === undefined ? undefined : parseVary(options.vary);
  if (axis) checkDistinct([axis], options.set ?? []);
  const study = prepareStudy(host, source, options);
  const combats = combatsFor(study, options);
  const weighing = await weighStudy(study, runner, { ...options, axis, seed: study.seed, combats });
  return { ...weighing, about: aboutOf(study, options) };
}
