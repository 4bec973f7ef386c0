// The assumptions of a scenario, in words.
import { isListed } from "../engine/counts/columns.js";
import type { GroupPlan, Program, Style } from "../engine/program.js";
import { type Loaded, openScenario } from "../scenario/load.js";
import type { Creature, TacticsLine, WrittenRules } from "../scenario/schema/index.js";
import { SYSTEM_NAMES } from "../scenario/systems.js";
import type { About, Gaps, RuleSetting, TacticsUsed } from "../stats/about.js";

/** Lists of definitions, of which only the changed ones are worth stating. */
const DEFINITIONS = ["stats", "defenses", "saves", "tables", "actions", "conditions", "traits", "powers"];
const NOT_OPTIONS = ["name", "description", ...DEFINITIONS];

/** How the built-in player chooses, in each style. */
const CHOICES: Record<Style, string> = {
  focused: "whatever looks best at the time",
  "spread-out": "whatever looks best against a random enemy",
  reckless: "whatever does most harm, with little care for its own side",
  cautious: "whatever looks best, with extra care for its own side",
  random: "anything, at random",
  expert: "whatever does best when the fight is played on from there",
};

type Assumptions = Omit<About, "version" | "overrides" | keyof Gaps>;

export function assumptionsOf(loaded: Loaded, program: Program | null): Assumptions {
  const written = new Map<string, Creature>(Object.entries(loaded.scenario.creatures));
  const { groups, sides } = program ?? { groups: [], sides: [] };
  const label = ({ name, side }: GroupPlan) =>
    groups.some((other) => other.name === name && other.side !== side) ? `${name} (${sides[side]})` : name;
  return {
    system: loaded.scenario.rules.name ?? "a system of its own",
    // A built-in system's data is shared by every scenario, so the result gets a copy.
    options: structuredClone(optionsOf(loaded)),
    tactics: groups.map((group) => ({ creature: label(group), ...tacticsOf(group, written.get(group.name)) })),
    leftOut: program
      ? leftOutOf(program)
      : ["Tactics are not listed, since the file cannot be played with its own values."],
  };
}

function optionsOf({ scenario: { rules }, isBuiltIn }: Loaded): RuleSetting[] {
  let system: WrittenRules | undefined;
  // A house rule may only repeat what its system says.
  const differs = (path: string[], value: unknown) => {
    if (isBuiltIn(["rules", ...path])) return false;
    if (!rules.name || !SYSTEM_NAMES.includes(rules.name)) return true;
    system ??= openScenario({ data: { rules: rules.name, creatures: {}, sides: {} } }).resolve().scenario.rules;
    const own = path.reduce<unknown>((held, key) => new Map(Object.entries(held ?? {})).get(key), system);
    return JSON.stringify(own) !== JSON.stringify(value);
  };
  const setting = (path: string[], value: unknown) => ({ name: path.join("."), value, changed: differs(path, value) });
  return Object.entries(rules).flatMap(([key, value]) => {
    if (value === undefined) return [];
    if (!NOT_OPTIONS.includes(key)) return [setting([key], value)];
    if (!DEFINITIONS.includes(key)) return [];
    return Object.entries(value)
      .map(([name, definition]) => setting([key, name], definition))
      .filter(({ changed }) => changed);
  });
}

function tacticsOf({ player, powers }: GroupPlan, creature?: Creature): Omit<TacticsUsed, "creature"> {
  const lines = [creature?.tactics ?? []].flat().flatMap((line) => (line === "auto" ? [] : lineText(line)));
  if (player === null) return { builtIn: false, lines };
  const names = player.choices.flatMap((index) => (isListed(powers[index]) ? powers[index].name : []));
  const options = names.length > 0 ? `${names.join(", ")} and the system's own actions` : "what the system gives it";
  return { builtIn: true, style: player.style, lines: [...lines, `${CHOICES[player.style]}, among ${options}`] };
}

function lineText({ use, target, from, if: condition }: TacticsLine): string {
  const parts = [use, target && ` on ${target}`, from && ` from ${from === "flank" ? "a flank" : from}`];
  return parts.filter(Boolean).join("") + (condition === undefined ? "" : `, if ${condition}`);
}

function leftOutOf({ encounters, maxRounds }: Program): string[] {
  const mapless = encounters.filter(({ map }) => !map);
  const where = mapless.length < encounters.length ? ` in ${mapless.map(({ name }) => name).join(", ")}` : "";
  return [
    ...(mapless.length > 0
      ? [`Movement, distance and position: there is no map${where}, so everyone can reach everyone.`]
      : []),
    ...(mapless.length < encounters.length ? ["Height: the map is flat, so nobody flies over, climbs or falls."] : []),
    "Surrender, parley and changing sides, and whatever else the game master would improvise.",
    `Anything after round ${maxRounds}: a fight that lasts longer is a draw.`,
  ];
}
