import type { Program } from "../engine/program.js";
import { MAX_ROUNDS } from "../scenario/limits.js";
import type { Loaded } from "../scenario/load.js";
import { assemble } from "./assemble.js";
import { assumptions } from "./assumed.js";
import { Build } from "./build.js";
import { Catalogue } from "./catalogue.js";
import { budgetsOf } from "./encounter-budget.js";
import { schedule } from "./encounters.js";
import { settleStandOffs } from "./field/ranks.js";
import { whole } from "./formula/formulas.js";
import { Problems } from "./problems.js";
import { setupScope } from "./scope.js";
import { checkUnused } from "./unused.js";
import { at } from "./written.js";

export interface Compiled extends Program {
  /** For each group, the defences and saves that it lacks and that the rules supply, which a result should say. */
  assumed: string[][];
}

/** Turns a scenario into the plain data that the engine plays. Throws one `InputError` with every problem found. */
export function compile(loaded: Loaded): Compiled {
  const { scenario } = loaded;
  const problems = new Problems(loaded.locate);
  const catalogue = new Catalogue(loaded, problems);
  const build = new Build(catalogue);
  const { deploy, ...fights } = schedule(build);
  const maxRounds = whole(setupScope(build), at(scenario.maxRounds, ["maxRounds"]), "maxRounds", 1, MAX_ROUNDS);
  const program = assemble(build, {
    ...fights,
    name: String(scenario.name ?? fights.sides.join(" against ")),
    maxRounds,
  });
  if (!problems.any && build.setting.map) settleStandOffs(program);
  if (!problems.any) deploy(program.groups);
  if (!problems.any) program.budgets = budgetsOf(build, program);
  checkUnused(catalogue);
  problems.throwIfAny();
  return Object.assign(program, { assumed: assumptions(build, program.groups) });
}
