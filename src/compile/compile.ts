import type { Program } from "../engine/program.js";
import { MAX_ROUNDS } from "../scenario/limits.js";
import type { Loaded } from "../scenario/load.js";
import { assemble } from "./assemble.js";
import { Build } from "./build.js";
import { Catalogue } from "./catalogue.js";
import { whole } from "./formulas.js";
import { Problems } from "./problems.js";
import { setupScope } from "./scope.js";
import { enlist } from "./sides.js";
import { checkUnused } from "./unused.js";
import { at } from "./written.js";

/** Turns a scenario into the plain data that the engine plays. Throws one `InputError` with every problem found. */
export function compile({ scenario, locate, isBuiltIn }: Loaded): Program {
  const problems = new Problems(locate);
  const catalogue = new Catalogue(scenario, problems);
  const build = new Build(catalogue);
  const sides = enlist(build);
  const maxRounds = whole(setupScope(build), at(scenario.maxRounds, ["maxRounds"]), "maxRounds", 1, MAX_ROUNDS);
  const program = assemble(build, { name: String(scenario.name ?? sides.join(" against ")), sides, maxRounds });
  checkUnused(catalogue, isBuiltIn);
  problems.throwIfAny();
  return program;
}
