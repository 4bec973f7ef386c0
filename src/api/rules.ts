import type { Definition, RuleBook, RuleOption, SystemSummary } from "../report/rules.js";
import { type Loaded, openScenario } from "../scenario/load.js";
import { InputError } from "../scenario/problem.js";
import type { WrittenRules } from "../scenario/schema/index.js";
import { ruleOptions } from "../scenario/schema/options.js";
import { SYSTEM_NAMES } from "../scenario/systems.js";
import type { Host } from "./host.js";

/** The built-in rule systems. */
export function systems(host: Host): SystemSummary[] {
  return SYSTEM_NAMES.map((name) => ({ name, description: openRules(host, name).scenario.rules.description ?? "" }));
}

/** A built-in system or a rule file, with all that it extends. Throws an `InputError` if it cannot be read. */
export function rules(host: Host, nameOrFile: string): RuleBook {
  const { scenario, library } = openRules(host, nameOrFile);
  const system = scenario.rules;
  const { name, description = "", stats, defenses, saves, actions, conditions, traits, powers } = system;
  const lists = { actions, conditions, traits, powers };
  const shownApart = ["name", "description", "stats", "defenses", "saves", "moreDamageTypes", ...Object.keys(lists)];
  const options = ruleOptions()
    .filter(([key]) => !shownApart.includes(key))
    .map(([key, help]): [string, RuleOption] => [key, { value: system[key as keyof WrittenRules] ?? null, ...help }]);
  const saveStats = Object.entries(saves).map(([save, formula]) => [`saves.${save}`, formula]);
  // A built-in system's data is shared by every scenario, so the caller gets a copy.
  return structuredClone({
    name,
    description,
    options: Object.fromEntries(options),
    stats: { ...stats, ...defenses, ...Object.fromEntries(saveStats) },
    ...lists,
    creatures: Object.fromEntries(
      library.creatures().map((creature) => [creature, readyMade(host, nameOrFile, creature)]),
    ),
  });
}

function readyMade(host: Host, nameOrFile: string, name: string): Definition {
  try {
    return openRules(host, nameOrFile, { side: { [name]: 1 } }).scenario.creatures[name];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A house rule may have removed something that it builds on, which is no fault of the rule file.
    return { description: `Cannot be used with these rules. ${error.problems[0].message}` };
  }
}

export function openRules(host: Host, nameOrFile: string, sides = {}): Loaded {
  try {
    return openScenario({ data: { rules: nameOrFile, creatures: {}, sides } }, host.files).resolve();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The name was given by itself, so a fault in it has no place in a scenario.
    throw new InputError(
      error.problems.map((problem) =>
        problem.place?.file === "scenario.rules" ? { ...problem, place: null } : problem,
      ),
    );
  }
}
