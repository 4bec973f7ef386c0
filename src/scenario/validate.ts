import type * as z from "zod";
import { explainIssue } from "./issues.js";
import { type Path, type Problem, stopIfTooMany } from "./problem.js";
import { type RuleSystem, rulesSchema, type Scenario, scenarioSchema } from "./schema/index.js";
import { child, type MapNode, type Node, toData, withEntry } from "./tree.js";

const fightSchema = scenarioSchema.omit({ rules: true });

/** The rule system is most of a scenario, and most of a sweep's points share it. */
const checkedRules = new WeakMap<Node, z.ZodSafeParseResult<RuleSystem>>();

/** A file is checked once or a few hundred times: too few to repay compiling the schemas. */
const OPTIONS = { jitless: true };

/** Checks a resolved scenario. It has no `rules` only if that has been reported already. */
export function validate(root: MapNode, problems: Problem[]): Scenario | undefined {
  function dataOf<T>(result: z.ZodSafeParseResult<T>, base: Path): T | undefined {
    for (const issue of result.error?.issues ?? []) {
      for (const problem of explainIssue(issue, base, root)) problems.push(problem);
      stopIfTooMany(problems);
    }
    return result.data;
  }

  const own = withEntry(withEntry(root, "rules", undefined), "$schema", undefined);
  const fight = dataOf(fightSchema.safeParse(toData(own), OPTIONS), []);
  const system = child(root, "rules");
  if (!system) return undefined;
  const checked = checkedRules.get(system) ?? rulesSchema.safeParse(toData(system), OPTIONS);
  checkedRules.set(system, checked);
  const rules = dataOf(checked, ["rules"]);
  return fight && rules && { ...fight, rules };
}
