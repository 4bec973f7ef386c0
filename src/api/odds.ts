import { refuseAt } from "../scenario/problem.js";
import type { Odds } from "../stats/odds.js";
import { formulaOdds } from "../study/odds/formula.js";
import { type PowerQuestion, powerOdds } from "../study/odds/power.js";
import { aboutOf, bareAbout } from "./about.js";
import type { Host } from "./host.js";
import { prepareStudy, type Source } from "./prepare.js";

export interface OddsOptions extends Partial<PowerQuestion> {
  /** Changes to the scenario, each written `PATH=VALUE`; for a formula, the values of its names. */
  set?: string[];
}

/** The exact odds of a formula, or, with `power`, of the damage of one use of a scenario's power. */
export function odds(host: Host, source: Source, { power, target, against, set }: OddsOptions = {}): Odds {
  if (power !== undefined) {
    const study = prepareStudy(host, source, { set });
    const program = study.program();
    // No fight is played, and the result has its own list of assumptions.
    const about = { ...aboutOf(study, { set }, program), tactics: [], leftOut: [] };
    return { ...powerOdds(program, { power, target, against }), about };
  }
  if (typeof source !== "string" || /\.(ya?ml|json)$/i.test(source) || (target ?? against) !== undefined)
    refuseAt(
      "--power",
      "A scenario, --against and --target all need a power to ask about",
      "Write critlab odds FILE --power CREATURE.POWER.",
    );
  return { ...formulaOdds(source, set), about: bareAbout(set) };
}
