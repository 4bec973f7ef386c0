import { MAX_NESTING } from "./limits.js";
import { perObject, perText } from "./memo.js";
import { InputError, type KeyPath, type Place, type Problem } from "./problem.js";

/** Where a value, or the key that it stands under, was written. Worked out only when there is an error to report. */
export type Origin = (part: "key" | "value") => Place | null;

/** A file's data. Nodes never change, so merged trees share them and every value remembers where it came from. */
export type Node = ValueNode | ListNode | MapNode;

interface ValueNode {
  readonly kind: "value";
  readonly value: unknown;
  /** Whether a number was written with a plus, as a bonus is. */
  readonly isSigned?: boolean;
  readonly origin: Origin;
}

interface ListNode {
  readonly kind: "list";
  readonly items: readonly Node[];
  readonly origin: Origin;
}

export interface MapNode {
  readonly kind: "map";
  readonly entries: ReadonlyMap<string, Node>;
  readonly origin: Origin;
  /** Takes the place of what it inherits instead of merging with it. */
  readonly replaces?: boolean;
}

export function mapNode(entries: Iterable<readonly [string, Node]>, origin: Origin): MapNode {
  return { kind: "map", entries: new Map(entries), origin };
}

export function isNull(node: Node): boolean {
  return node.kind === "value" && node.value === null;
}

/** A name or a file as written; YAML reads a name such as `2024` as a number. */
export function textOf(node: Node | undefined): string | undefined {
  if (node?.kind !== "value") return undefined;
  return typeof node.value === "string" || typeof node.value === "number" ? String(node.value) : undefined;
}

const NO_ENTRIES: ReadonlyMap<string, Node> = new Map();

export function entriesOf(node: Node | undefined): ReadonlyMap<string, Node> {
  return node?.kind === "map" ? node.entries : NO_ENTRIES;
}

/** `Pack Tactics` is `pack-tactics`. */
export const loosely = perText((name) => name.toLowerCase().normalize().replace(/\s+/g, "-"));

const spellings = perObject(
  (entries: ReadonlyMap<string, Node>) => new Map([...entries.keys()].map((key) => [loosely(key), key])),
);

/** How a map spells `name`, which is matched in any letter case. */
export function spelling(node: Node | undefined, name: string): string | undefined {
  const entries = entriesOf(node);
  return entries.has(name) ? name : spellings(entries).get(loosely(name));
}

export function child(node: Node | undefined, key: string | number): Node | undefined {
  if (node?.kind === "list") return typeof key === "number" ? node.items[key] : undefined;
  const spelt = spelling(node, String(key));
  return spelt === undefined ? undefined : entriesOf(node).get(spelt);
}

export function descend(node: Node | undefined, path: KeyPath): Node | undefined {
  return path.reduce(child, node);
}

/** A copy with one entry set, or removed if `value` is undefined. */
export function withEntry(node: MapNode, key: string, value: Node | undefined): MapNode {
  if (child(node, key) === value) return node;
  const entries = new Map(node.entries);
  const spelt = spelling(node, key) ?? key;
  if (value) entries.set(spelt, value);
  else entries.delete(spelt);
  return { ...node, entries };
}

export function mapEntries(node: MapNode, change: (value: Node, key: string) => Node): MapNode {
  const entries = new Map<string, Node>();
  for (const [key, value] of node.entries) entries.set(key, change(value, key));
  return { ...node, entries };
}

/** Maps merge key by key, anything else replaces, and null removes. A null with nothing to remove stays, to be reported. */
export function merge(base: Node | undefined, over: Node): Node {
  if (base?.kind !== "map" || over.kind !== "map" || over.replaces) return over;
  // Shared entries let later stages recognise what they have seen.
  if (over.entries.size === 0) return { kind: "map", entries: base.entries, origin: over.origin };
  const entries = new Map(base.entries);
  for (const [key, value] of over.entries) {
    const spelt = spelling(base, key);
    if (spelt === undefined) entries.set(key, value);
    else if (isNull(value)) entries.delete(spelt);
    else entries.set(spelt, merge(base.entries.get(spelt), value));
  }
  return { kind: "map", entries, origin: over.origin };
}

export function toData(node: Node): unknown {
  if (node.kind === "value") return node.value;
  if (node.kind === "list") return node.items.map(toData);
  return Object.fromEntries([...node.entries].map(([key, value]) => [key, toData(value)]));
}

export function fromData(data: unknown, originOf: (path: KeyPath) => Origin, path: KeyPath = []): Node {
  const origin = originOf(path);
  if (path.length > MAX_NESTING) throw new InputError([tooDeep(origin("value"))]);
  if (typeof data !== "object" || data === null) return { kind: "value", value: data, origin };
  const below = (value: unknown, key: string | number) => fromData(value, originOf, [...path, key]);
  if (Array.isArray(data)) return { kind: "list", items: Array.from(data, below), origin };
  const given = Object.entries(data).filter(([, value]) => value !== undefined);
  return mapNode(
    given.map(([key, value]) => [key, below(value, key)]),
    origin,
  );
}

export function tooDeep(place: Place | null): Problem {
  return {
    place,
    message: `This is nested more than ${MAX_NESTING} levels deep, which is the limit`,
    fix: "Check for brackets that are never closed, and for something that contains itself",
  };
}

/** A single value is pointed at directly, and a map or a list by its key. */
export function placeOf(node: Node): Place | null {
  return node.origin(node.kind === "value" ? "value" : "key");
}

/** The node at `path`, or else its nearest ancestor that exists. */
export function nearestNode(root: Node, path: KeyPath): Node {
  let node = root;
  for (const key of path) {
    // Validation turns a lone step into a list of one.
    const next = child(node, key) ?? (key === 0 && node.kind !== "list" ? node : undefined);
    if (!next) break;
    node = next;
  }
  return node;
}
