// Brings the ready-made definitions that a scenario names into it, as if it had included them.
import { isBundled } from "./bundled.js";
import { isIncluded, SECTIONS, type SharedKind } from "./include.js";
import { inherit } from "./inherit.js";
import { PARTY_NAMES } from "./party.js";
import type { Problem } from "./problem.js";
import { extendsNamesake, keyIn, mentionsOf, type Reference } from "./references.js";
import { type Shelf, shelvesOf } from "./shelf.js";
import type { RuleSystem } from "./systems.js";
import { child, descend, entriesOf, type MapNode, mapNode, type Node, withEntry } from "./tree.js";

interface Stocked {
  root: MapNode;
  /** The finished definitions, for `fighter: {extends: fighter}`. Undefined where the scenario names none. */
  readyMade?: MapNode;
}

/** A scenario's own definition in one of these changes it for ready-made creatures too. */
const HOUSE_RULED: SharedKind[] = ["spells", "weapons", "armour"];

const isSection = (key: string): key is SharedKind => SECTIONS.some((section) => section === key);

const ALIASES = new Map([...PARTY_NAMES].map(([member, alias]) => [alias, member]));

/** What a scenario names and does not define, or defines by extending its namesake. */
function wantedBy(root: MapNode): Reference[] {
  const parts = [...root.entries].flatMap(([key, node]): [string, string, Node][] =>
    isSection(key) ? [...entriesOf(node)].map(([name, each]) => [key, name, each]) : [["", key, node]],
  );
  const mentions = parts.map(([section, name, node]) => ({ node, ...mentionsOf(node, [section, name]) }));
  const own = new Set(mentions.flatMap(({ node, own }) => (isBundled(node) ? [] : [...own])));
  const isMissing = ({ section, key }: Reference) => {
    const defined = descend(root, [section, key]);
    return !defined || extendsNamesake(defined, section, key);
  };
  // Those that were brought in for an override still need what they refer to.
  return mentions.flatMap(({ node, references }) =>
    isBundled(node) ? references : references.filter((it) => isMissing(it) && (it.how !== "word" || !own.has(it.key))),
  );
}

/** These definitions and all that they lead to, as written. */
export function pick(wanted: Reference[], shelves: Shelf[], rules: Node): MapNode {
  const picked = new Map(SECTIONS.map((section) => [section, new Map<string, Node>()]));
  const queue = [...wanted];
  for (const { section, key, how } of queue) {
    const name = (section === "creatures" && ALIASES.get(key)) || key;
    const found = picked.get(section) as Map<string, Node>;
    if (found.has(name)) continue;
    const [spelt, node] = shelves.map((shelf) => shelf.find(section, name)).find(Boolean) ?? [];
    // A word that the rules give a meaning keeps it.
    const isRuled = () =>
      (how === "word" ? ["conditions", "traits", section] : [section]).some((it) => descend(rules, [it, name]));
    if (!spelt || !node || found.has(spelt) || (section !== "weapons" && isRuled())) continue;
    found.set(spelt, node);
    queue.push(...mentionsOf(node, [section, spelt]).references);
  }
  const sections = [...picked].filter(([, found]) => found.size > 0);
  return mapNode(
    sections.map(([section, found]) => [section, mapNode(found, [...found.values()][0].origin)]),
    rules.origin,
  );
}

/** A ready-made creature finds these by name in the fight, so a namesake from a borrowed file would change it unseen. */
function clashes(scenario: MapNode, picked: MapNode): Problem[] {
  return (["conditions", "tables"] as const).flatMap((section) =>
    [...entriesOf(child(scenario, section))]
      .filter(([name, node]) => isIncluded(node) && !extendsNamesake(node, section, name))
      .filter(([name]) => descend(picked, [section, name]))
      .map(([name, node]) => ({
        place: node.origin("key"),
        message: `A ready-made creature in this fight has its own "${name}", which this would replace`,
        fix: "Rename it. To change the ready-made one, define it in the scenario's own file",
      })),
  );
}

function withMissing(scenario: MapNode, picked: MapNode, pickOf: (section: SharedKind, name: string) => Node): MapNode {
  return SECTIONS.reduce((root, section) => {
    const fresh = [...entriesOf(child(picked, section)).keys()].filter((name) => !descend(root, [section, name]));
    const own = child(root, section) ?? mapNode([], child(picked, section)?.origin ?? root.origin);
    if (own.kind !== "map" || fresh.length === 0) return root;
    const added = fresh.map((name) => [name, pickOf(section, name)] as const);
    return withEntry(root, section, mapNode([...own.entries, ...added], own.origin));
  }, scenario);
}

export function stock(scenario: MapNode, system: RuleSystem | undefined, problems: Problem[]): Stocked {
  if (!system) return { root: scenario };
  const wanted = wantedBy(scenario);
  const picked = pick(wanted, shelvesOf(system.lineage), system.root);
  if (picked.entries.size === 0) return { root: scenario };
  problems.push(...clashes(scenario, picked));
  const asWritten = (section: SharedKind, name: string) => descend(picked, [section, name]) as Node;
  const plain = inherit(picked, [system.root], problems);
  const houseRuled = HOUSE_RULED.filter((section) => child(scenario, section));
  const own = mapNode(
    houseRuled.map((section) => [section, child(scenario, section) as Node]),
    scenario.origin,
  );
  const finished =
    houseRuled.length === 0 ? plain : inherit(withMissing(own, picked, asWritten), [system.root, plain], []);
  const isUsers = ({ section, key, how }: Reference) => {
    const namesake = descend(scenario, [section, key]);
    return how === "parent" && !HOUSE_RULED.includes(section) && namesake !== undefined && !isBundled(namesake);
  };
  // As written, a change to a parent reaches it. But it must not take a namesake for its parent.
  let root = withMissing(scenario, picked, (section, name) => {
    const node = asWritten(section, name);
    return (mentionsOf(node, [section, name]).references.some(isUsers) && descend(finished, [section, name])) || node;
  });
  for (const { key } of wanted.filter(({ section, key }) => section === "creatures" && ALIASES.has(key))) {
    const creatures = child(root, "creatures");
    const member = descend(finished, ["creatures", keyIn(ALIASES.get(key) ?? "")]);
    if (creatures?.kind === "map" && !child(creatures, key))
      root = withEntry(root, "creatures", withEntry(creatures, key, member));
  }
  const readyMade = HOUSE_RULED.reduce((all, section) => withEntry(all, section, child(plain, section)), finished);
  return { root, readyMade };
}
