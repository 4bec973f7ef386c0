// A change to a creature's power or modifier reaches one that a ready-made trait gives it.
import { isBundled } from "./bundled.js";
import type { KeyPath } from "./problem.js";
import { child, descend, entriesOf, type MapNode, mapNode, type Node, withEntry } from "./tree.js";

const GIVEN = ["powers", "modifiers"];

/** Where in a finished creature such an entry is; undefined if it has its own, or none. */
export function givenAt(creature: Node | undefined, key: string | number, name: string): KeyPath | undefined {
  if (!GIVEN.includes(String(key)) || descend(creature, [key, name])) return undefined;
  for (const holder of ["traits", "armour"])
    for (const trait of entriesOf(child(creature, holder)).keys()) {
      const path = [holder, trait, key, name];
      const entry = descend(creature, path);
      if (entry && isBundled(entry)) return path;
    }
  return undefined;
}

function withAt(node: Node | undefined, [key, ...rest]: KeyPath, value: Node): Node {
  if (key === undefined) return value;
  const map = node?.kind === "map" ? node : mapNode([], value.origin);
  return withEntry(map, String(key), withAt(child(map, key), rest, value));
}

/** What a creature says about its parent's traits' powers and modifiers, moved to those traits. */
export function withChangesOnTraits(body: MapNode, parent: Node | undefined): MapNode {
  let changed = body;
  for (const key of GIVEN)
    for (const [name, entry] of entriesOf(child(body, key))) {
      const path = givenAt(parent, key, name);
      const isFree = (at: KeyPath) => [undefined, "map"].includes(descend(changed, at)?.kind);
      if (!path || !isFree(path.slice(0, 1)) || !isFree(path.slice(0, 2))) continue;
      const rest = withEntry(child(changed, key) as MapNode, name, undefined);
      changed = withAt(withEntry(changed, key, rest.entries.size > 0 ? rest : undefined), path, entry) as MapNode;
    }
  return changed;
}

/** A list of modifiers would silently cost a ready-made creature its own, so it joins them. An empty one removes them. */
export function besideReadyMade(before: Node | undefined, modifiers: Node): Node {
  const kept = [...entriesOf(before)].filter(([, modifier]) => isBundled(modifier));
  if (modifiers.kind !== "list" || modifiers.items.length === 0 || kept.length === 0) return modifiers;
  const added = modifiers.items.map((modifier, at) => [`added-${at + 1}`, modifier] as const);
  return { ...mapNode([...kept, ...added], modifiers.origin), replaces: true };
}
