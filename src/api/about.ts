import type { Program } from "../engine/program.js";
import { version } from "../library/library.generated.js";
import { collecting } from "../scenario/problem.js";
import type { About } from "../stats/about.js";
import { assumptionsOf } from "../study/about.js";
import type { Study } from "../study/variants.js";

/** For a result that no scenario lies behind. */
export function bareAbout(overrides: string[] = []): About {
  return { version, system: null, options: [], tactics: [], notModelled: [], assumed: [], leftOut: [], overrides };
}

/** Give the study's `program` where it is already compiled. */
export function aboutOf(study: Study, { set }: { set?: string[] }, program?: Program): About {
  // A sweep's points may all be playable while the file's own values are not.
  const played = program ?? collecting([], () => study.program());
  return { ...bareAbout(set), ...assumptionsOf(study.loaded, played ?? null), ...study.unmodelled.gaps() };
}
