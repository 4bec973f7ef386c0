import type { Comparison } from "../stats/result.js";
import { type CompareSettings, compareStudy } from "../study/compare.js";
import type { StudyOptions } from "../study/variants.js";
import { aboutOf } from "./about.js";
import { prepareStudy, type Source } from "./prepare.js";
import type { RunOptions } from "./run.js";
import { playerFor } from "./threads/players.js";

export interface CompareOptions extends RunOptions, StudyOptions, CompareSettings {}

/** Plays a scenario and each of its variants on the same combats, and says what each variant changes. */
export async function compare(
  source: Source,
  options: CompareOptions = {},
  beforeCompiling?: (variants: number) => void,
): Promise<Comparison> {
  const player = playerFor(options.workers);
  const study = prepareStudy(source, options);
  beforeCompiling?.(study.variants.length);
  return { ...(await compareStudy(study, player, options)), about: aboutOf(study, options) };
}
