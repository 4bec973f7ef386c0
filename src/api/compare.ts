import type { Comparison } from "../stats/result.js";
import { type CompareSettings, compareStudy } from "../study/compare.js";
import type { StudyOptions } from "../study/variants.js";
import { aboutOf } from "./about.js";
import type { Host } from "./host.js";
import { prepareStudy, type Source } from "./prepare.js";
import type { RunOptions } from "./run.js";

export interface CompareOptions extends RunOptions, StudyOptions, CompareSettings {}

/** Plays a scenario and each of its variants on the same combats, and says what each variant changes. */
export async function compare(
  host: Host,
  source: Source,
  options: CompareOptions = {},
  beforeCompiling?: (variants: number) => void,
): Promise<Comparison> {
  const runner = await host.runnerFor(options.workers);
  const study = prepareStudy(host, source, options);
  beforeCompiling?.(study.variants.length);
  return { ...(await compareStudy(study, runner, options)), about: aboutOf(study, options) };
}
