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
export function compile(loaded: Loaded): Program {
  const { scenario } = loaded;
  const problems = new Problems(loaded.locate);
  const catalogue = new Catalogue(loaded, problems);
  const build = new Build(catalogue);
  const surprised = new Set<number>();
  const sides = enlist(build, surprised);
  const maxRounds = whole(setupScope(build), at(scenario.maxRounds, ["maxRounds"]), "maxRounds", 1, MAX_ROUNDS);
  const program = assemble(
    build,
    { name: String(scenario.name ?? sides.join(" against ")), sides, maxRounds, isDay: false },
    (groups) => [
      {
        name: "encounter-1",
        map: null,
        units: groups.flatMap(({ count }, group) =>
          count > 0 ? { group, count, squares: [], surprised: surprised.has(group) } : [],
        ),
        repeat: 1,
        rest: "none",
      },
    ],
  );
  checkUnused(catalogue);
  problems.throwIfAny();
  return program;
}
