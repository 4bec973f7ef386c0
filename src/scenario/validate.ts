import type * as z from "zod/mini";
import { asShipped } from "./bundled.js";
import { type DefinitionKind, EXTENDABLE, heldBy } from "./inherit.js";
import { explainIssue } from "./issues.js";
import { type KeyPath, type Problem, stopIfTooMany } from "./problem.js";
import { conditionSchema, traitSchema } from "./schema/condition.js";
import { creatureSchema } from "./schema/creature.js";
import { fightSchema, rulesSchema, type Scenario, type WrittenRules } from "./schema/index.js";
import { powerSchema, weaponSchema } from "./schema/power.js";
import { child, type MapNode, toData, withEntry } from "./tree.js";

/** A kind of map that is checked by itself, apart from the definitions that it holds. */
interface Kind {
  schema: z.ZodMiniType<object>;
  holds: readonly DefinitionKind[];
  /** Those that were sound. The points of a sweep share nearly all their definitions. */
  passed: WeakMap<MapNode["entries"], object>;
}

const kind = (schema: Kind["schema"], holds: Kind["holds"]): Kind => ({ schema, holds, passed: new WeakMap() });

const FIGHT = kind(fightSchema, EXTENDABLE);
const RULES = kind(rulesSchema, ["powers", "conditions", "traits"]);
const DEFINITIONS: Record<DefinitionKind, Kind> = {
  spells: kind(powerSchema, heldBy("spells")),
  powers: kind(powerSchema, heldBy("powers")),
  weapons: kind(weaponSchema, heldBy("weapons")),
  conditions: kind(conditionSchema, heldBy("conditions")),
  traits: kind(traitSchema, heldBy("traits")),
  armour: kind(traitSchema, heldBy("armour")),
  creatures: kind(creatureSchema, heldBy("creatures")),
};

/** A file is checked once or a few hundred times: too few to repay compiling the schemas. */
const OPTIONS = { jitless: true };

/** Checks a resolved scenario. It has no `rules` only if that has been reported already. */
export function validate(root: MapNode, problems: Problem[]): Scenario | undefined {
  /** Undefined if it, or anything in it, has a fault. */
  function check(node: MapNode, { schema, holds, passed }: Kind, path: KeyPath): object | undefined {
    const known = passed.get(node.entries);
    if (known) return known;
    const before = problems.length;
    const held: Record<string, object> = {};
    // A creature's spells are among its powers too.
    const keys = [...node.entries].filter(([key]) => key !== "spells" || schema !== creatureSchema);
    const own = keys.map(([key, below]) => {
      const section = holds.find((each) => each === key);
      if (!section || below.kind !== "map") return [key, toData(below)];
      const entries = [...below.entries];
      // Whatever is not a map stays with its holder, to be refused there.
      const strays = entries.filter(([, each]) => each.kind !== "map").map(([name, each]) => [name, toData(each)]);
      held[key] = Object.fromEntries(
        entries.map(([name, each]) => [
          name,
          // The tests check the bundled definitions, so that a run need not.
          each.kind === "map"
            ? (asShipped(each) ?? check(each, DEFINITIONS[section], [...path, key, name]))
            : toData(each),
        ]),
      );
      return [key, Object.fromEntries(strays)];
    });
    const { data, error } = schema.safeParse(Object.fromEntries(own), OPTIONS);
    for (const issue of error?.issues ?? []) {
      for (const problem of explainIssue(issue, path, root)) problems.push(problem);
      stopIfTooMany(problems);
    }
    if (!data || problems.length > before) return undefined;
    passed.set(node.entries, Object.assign(data, held));
    return data;
  }

  const fight = check(withEntry(withEntry(root, "rules", undefined), "$schema", undefined), FIGHT, []);
  const system = child(root, "rules");
  const rules = system?.kind === "map" ? check(system, RULES, ["rules"]) : undefined;
  return fight && rules && { ...(fight as Omit<Scenario, "rules">), rules: rules as WrittenRules };
}
