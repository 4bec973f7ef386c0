import type { SuiteComparison } from "../stats/suite-comparison.js";
import { compareOnSuite, usualLevels } from "../study/suite/compare.js";
import { HouseRules } from "../study/suite/house-rules.js";
import { levelsIn } from "../study/suite/levels.js";
import { bareAbout } from "./about.js";
import type { CompareOptions } from "./compare.js";
import type { Host } from "./host.js";
import { openSource, type Source } from "./prepare.js";

export interface SuiteOptions extends CompareOptions {
  /** The levels of the standard suite, as in `5`, `"1-10"` or `[1, 5, 11]`; `true` for three that span it. */
  suite: true | number | string | number[];
}

/** Plays the standard suite without and with each of a file's variants, and says where and for whom each matters. */
export async function compareSuite(host: Host, source: Source, options: SuiteOptions): Promise<SuiteComparison> {
  const runner = await host.runnerFor(options.workers);
  const asked = options.suite;
  const rules = new HouseRules(openSource(host, source), options, (suite) =>
    asked === true ? usualLevels(suite) : levelsIn(`${asked}`, suite),
  );
  const comparison = await compareOnSuite(rules, runner, options);
  return { ...comparison, about: { ...bareAbout(options.set), ...rules.about } };
}
