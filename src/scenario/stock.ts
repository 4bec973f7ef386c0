// Brings the ready-made creatures that a scenario names into it, as if it had included them.
import { isBundled } from "./bundled.js";
import { isIncluded, SECTIONS } from "./include.js";
import { EXTENDABLE, inherit } from "./inherit.js";
import { PARTY_NAMES } from "./party.js";
import type { Problem } from "./problem.js";
import { mentionsOf, plain, shelvesOf } from "./shelf.js";
import type { RuleSystem } from "./systems.js";
import { child, descend, entriesOf, type MapNode, mapNode, textOf, withEntry } from "./tree.js";

interface Stocked {
  root: MapNode;
  /** The finished definitions, for `fighter: {extends: fighter}`. Empty if the scenario names no ready-made creature. */
  shelves: MapNode[];
}

/** The creatures that a scenario names and does not define, or defines by extending their namesakes. */
function missingCreatures(root: MapNode): Set<string> {
  const own = entriesOf(child(root, "creatures"));
  const defined = new Set([...own.keys()].map(plain));
  const missing = new Set([...mentionsOf(root).creatures].filter((word) => !defined.has(word)));
  for (const [name, creature] of own) {
    const parent = textOf(child(creature, "extends") ?? creature);
    if (parent !== undefined && (plain(parent) === plain(name) || !defined.has(plain(parent))))
      missing.add(plain(parent));
  }
  // Those that were brought in for an override still need what they refer to.
  for (const [name, creature] of own) if (isBundled(creature)) missing.add(plain(name));
  return missing;
}

/** A ready-made creature finds these by name in the fight, so a namesake from a borrowed file would change it unseen. */
function clashes(scenario: MapNode, system: RuleSystem, creatures: Set<string>): Problem[] {
  const borrowed = ["conditions", "tables"].flatMap((section) =>
    [...entriesOf(child(scenario, section))]
      .filter(([name, node]) => isIncluded(node) && plain(textOf(child(node, "extends")) ?? "") !== plain(name))
      .map(([name, node]) => ({ section, name, node })),
  );
  if (borrowed.length === 0) return [];
  const wanted = { creatures: new Set(creatures), text: "" };
  const needed = shelvesOf(system.lineage).map((shelf) => shelf.pick(wanted));
  return borrowed
    .filter(({ section, name }) => needed.some((pick) => descend(pick, [section, name])))
    .map(({ name, node }) => ({
      place: node.origin("key"),
      message: `A ready-made creature in this fight has its own "${name}", which this would replace`,
      fix: "Rename it. To change the ready-made one, define it in the scenario's own file",
    }));
}

export function stock(scenario: MapNode, system: RuleSystem | undefined, problems: Problem[]): Stocked {
  const creatures = missingCreatures(scenario);
  if (!system || creatures.size === 0) return { root: scenario, shelves: [] };
  const aliases = [...PARTY_NAMES].filter(([, alias]) => creatures.delete(plain(alias)));
  for (const [member] of aliases) creatures.add(plain(member));
  problems.push(...clashes(scenario, system, creatures));
  const wanted = { creatures, text: mentionsOf(scenario).text };
  const picks = shelvesOf(system.lineage).flatMap((shelf) => (creatures.size > 0 ? shelf.pick(wanted) : []));
  const shelves: MapNode[] = [];
  for (const pick of picks.toReversed()) shelves.unshift(inherit(pick, [system.root, ...shelves], problems));
  const usersOwn = EXTENDABLE.flatMap((section) => [...entriesOf(child(scenario, section))]).flatMap(([name, node]) =>
    isBundled(node) ? [] : plain(name),
  );
  let root = scenario;
  picks.forEach((pick, layer) => {
    for (const section of SECTIONS) {
      const own = child(root, section) ?? mapNode([], pick.origin);
      if (own.kind !== "map") continue;
      const taken = new Set([...own.entries.keys()].map(plain));
      const fresh = [...entriesOf(child(pick, section))].filter(([name]) => !taken.has(plain(name)));
      // As written, a change to a parent reaches it. But it must not take a namesake for its parent.
      const added = fresh.map(([name, node]) => {
        const hasNamesake =
          usersOwn.some((word) => mentionsOf(node).text.includes(word)) ||
          picks.slice(layer + 1).some((lower) => descend(lower, [section, name]));
        return [name, (hasNamesake && descend(shelves[layer], [section, name])) || node] as const;
      });
      if (added.length > 0) root = withEntry(root, section, mapNode([...own.entries, ...added], own.origin));
    }
  });
  for (const [member, alias] of aliases) {
    const own = child(root, "creatures");
    const readyMade = shelves.map((shelf) => descend(shelf, ["creatures", member])).find(Boolean);
    if (own?.kind === "map" && !child(own, alias))
      root = withEntry(root, "creatures", withEntry(own, alias, readyMade));
  }
  return { root, shelves };
}
