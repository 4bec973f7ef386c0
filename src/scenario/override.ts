import { asAdded, asSet, mayReadAsAdding, splitOperator } from "./adding.js";
import { missingDefaults } from "./defaults.js";
import { besideReadyMade, givenAt } from "./features.js";
import { SECTIONS } from "./include.js";
import { asNamed, final, isExtendable, longhand } from "./inherit.js";
import { collecting, didYouMean, InputError, type KeyPath, type Place, type Problem } from "./problem.js";
import { respell } from "./respell.js";
import { type Allowed, scenarioShape } from "./shape.js";
import {
  child,
  descend,
  entriesOf,
  fromData,
  isNull,
  type MapNode,
  mapNode,
  type Node,
  spelling,
  toData,
  withEntry,
} from "./tree.js";
import { holdsText } from "./yaml/misread.js";
import { parseYaml } from "./yaml/parse.js";

/** A change to one value of a scenario. A map merges into what is there, but for a side, and null removes it. */
export interface Override {
  /** Keys, names and list indexes (from 0), joined by dots. With `+` or `-` at its end, the value is added or subtracted. */
  path: string;
  value: unknown;
  /** Where the change was written; `--set` if left out. */
  origin?: Place;
}

/** Maps whose keys refer to something defined elsewhere, so that a mistyped new key is caught later. */
const REFERRING = new Set("abilities saves defenses resist vulnerable immune reduction cost gain spend".split(" "));

function option(path: string): Place {
  return { file: `--set ${path}`.trim(), line: 0, column: 0 };
}

export function parseOverride(text: string): Override {
  const equals = text.indexOf("=");
  const [path, written] = [text.slice(0, Math.max(equals, 0)).trim(), text.slice(equals + 1).trim()];
  if (!path || !written) {
    const fix = "Write PATH=VALUE, as in creatures.ogre.hp=70; the value null removes something";
    throw new InputError([{ place: option(text), message: "This needs both a path and a value", fix }]);
  }
  // Only brackets, quotes and single words are YAML: a colon or a # in any other text is part of it.
  if (!/^[[{"']|^[+-]?[\w.]+$/.test(written)) return { path, value: written };
  const isText = holdsText(path) && /^[+-]?[\d.]/.test(written);
  if (isText || mayReadAsAdding(path, written) || (written.startsWith("+") && /\.abilities\.[^.]+$/i.test(path)))
    return { path, value: written };
  const problems: Problem[] = [];
  const value = collecting(problems, () => toData(parseYaml(written, path, problems)));
  if (problems.length === 0) return { path, value };
  throw new InputError(problems.map((problem) => ({ ...problem, place: option(path) })));
}

/**
 * Writes an override into the scenario as written, so that whatever extends the changed thing inherits the change.
 * The path is looked up in the scenario as `resolve` finishes it, so it also reaches what is only inherited.
 */
export function applyOverride(original: MapNode, override: Override, resolve: (root: MapNode) => Node): MapNode {
  const place = override.origin ?? option(override.path);
  const given = fromData(override.value, () => () => place);
  const before = resolve(original);
  const rules = child(before, "rules");
  const inRules = rules?.kind === "map" && /^rules\b/i.test(override.path);
  const written = (inRules ? missingDefaults(rules, rules.origin) : []).reduce(
    (root, [key, node]) => write(root, before, ["rules", key], 0, node) as MapNode,
    original,
  );
  const { path: named, operator } = splitOperator(override.path);
  const path = findPath(named, resolve(written), given, place);
  const problems: Problem[] = [];
  const value = respell(given, scenarioShape.at(path), problems);
  if (problems.length > 0) throw new InputError(problems);

  function set(root: MapNode, named: KeyPath, node: Node): MapNode {
    const view = resolve(root);
    const at = throughTraits(view, named);
    const now = descend(view, at);
    if (node.kind === "map" && now?.kind === "map" && !isWholeSide(at, node)) {
      return [...node.entries].reduce((next, [key, below]) => set(next, [...at, key], below), root);
    }
    if (!isNull(node)) {
      // In a file, a list of names adds to what is inherited.
      const isNames = at.length > 1 && isExtendable(at.at(-1)) && at.at(-1) !== "conditions" && node.kind !== "map";
      const whole = isNames && now?.kind === "map" ? final(asNamed(node, problems)) : node;
      if (problems.length > 0) throw new InputError(problems);
      const isModifiers = at.length === 3 && at[0] === "creatures" && at[2] === "modifiers";
      const written = write(root, view, at, 0, isModifiers ? besideReadyMade(now, node) : whole) as MapNode;
      // A creature's spells are among its powers.
      const spells = [...at.slice(0, 2), "spells"];
      if (whole === node || at.length !== 3 || at[2] !== "powers" || !descend(view, spells)) return written;
      return write(written, view, spells, 0, final(mapNode([], node.origin))) as MapNode;
    }
    if (!now && !descend(root, at)) {
      const fix = didYouMean(String(at.at(-1)), entriesOf(descend(view, at.slice(0, -1))).keys());
      throw new InputError([{ place, message: `There is no "${at.join(".")}" to remove`, fix }]);
    }
    const deleted = write(root, view, at, 0, undefined) as MapNode;
    const stillInherited = typeof at.at(-1) === "string" && descend(resolve(deleted), at);
    return stillInherited ? (write(root, view, at, 0, node) as MapNode) : deleted;
  }
  const view = resolve(written);
  const at = operator && isMember(path) && descend(view, path)?.kind === "map" ? [...path, "count"] : path;
  const now = descend(view, at);
  if (!operator) return set(written, at, asSet(at.join("."), value, now, place));
  const absent = isMember(at) ? fromData(0, () => () => place) : undefined;
  return set(written, at, asAdded(at.join("."), operator, value, now ?? absent, place));
}

/** The path to a creature's power or modifier, which may be in one of its traits. */
function throughTraits(root: Node, path: KeyPath): KeyPath {
  const creature = path.slice(0, 2);
  const given =
    path[0] === "creatures" && path.length === 4 && givenAt(descend(root, creature), path[2], String(path[3]));
  return given ? [...creature, ...given] : path;
}

/** Whether this says all of who is on a side, or who fights. A null shows that it only changes some. */
function isWholeSide(path: KeyPath, { entries }: MapNode): boolean {
  const removes = (node: Node): boolean => isNull(node) || [...entriesOf(node).values()].some(removes);
  if ([...entries.values()].some(removes)) return false;
  const within = path[0] === "encounters" ? path.slice(2) : path;
  if (within[0] !== "sides") return false;
  return within.length === 2 || (within.length === 1 && (within !== path || entries.size > 1));
}

/** Whether this is where a side lists a creature, so that `3` is short for `{count: 3}`. */
const isMember = (path: KeyPath): boolean => path.at(-3) === "sides" && (path.length === 3 || path[0] === "encounters");

/** The map that a value is short for, if it is. */
function writtenOut(own: Node, view: Node | undefined, path: KeyPath): Node | undefined {
  if (own.kind === "value" && isMember(path)) return mapNode([["count", own]], own.origin);
  if (view?.kind !== "map") return undefined;
  return isExtendable(path.at(-1)) ? asNamed(own, []) : longhand(own);
}

function write(
  own: Node | undefined,
  view: Node | undefined,
  path: KeyPath,
  depth: number,
  value: Node | undefined,
): Node | undefined {
  if (depth === path.length) return value;
  const key = path[depth];
  if (view?.kind === "list" && typeof key === "number") {
    // Lists replace, so the whole of an inherited one is copied.
    const item = write(view.items[key], view.items[key], path, depth + 1, value);
    return { ...view, items: view.items.toSpliced(key, 1, ...(item ? [item] : [])) };
  }
  const long = own && writtenOut(own, view, path.slice(0, depth));
  const map = long?.kind === "map" ? long : mapNode([], (view ?? (value as Node)).origin);
  const below = write(child(map, key), child(view, key), path, depth + 1, value);
  return withEntry(map, String(key), below);
}

/** Where a path belongs that leaves out its first key. */
function sectionWith(word: string, root: Node): string | undefined {
  const section = [...SECTIONS, "rules"].find((key) => spelling(child(root, key), word) !== undefined);
  if (section) return section;
  if (scenarioShape.child("rules").key(word) !== undefined) return "rules";
  return descend(root, ["rules", "params", word]) && "rules.params";
}

function findPath(text: string, root: Node, value: Node, place: Place): KeyPath {
  const words = text.replace(/\[(\d+)\]/g, ".$1").split(".");
  const path: KeyPath = [];
  let node: Node | undefined = root;
  let shape: Allowed = scenarioShape;
  const refuse = (message: string, fix: string) => new InputError([{ place, message, fix }]);

  while (words.length > 0) {
    const moved = throughTraits(root, [...path, words[0].trim()]).slice(0, -1);
    if (moved.length > path.length) {
      path.splice(0, path.length, ...moved);
      node = descend(root, path);
      shape = scenarioShape.at(path);
    }
    const inside = path.length > 0 ? `"${path.join(".")}"` : "a scenario";
    let key: string | number | undefined;
    let used = 1;
    if (node?.kind === "list") {
      key = Number(words[0]);
      if (!/^\d+$/.test(words[0]) || key >= node.items.length) {
        const range = node.items.length > 0 ? `Give a position from 0 to ${node.items.length - 1}, or set` : "Set";
        throw refuse(`${inside} is a list, and has no item "${words[0]}"`, `${range} the whole list`);
      }
    } else if (node?.kind === "value" && !isMember(path)) {
      throw refuse(`${inside} is written as a single value, so it has no "${words[0]}"`, `Set ${inside} as a whole`);
    } else {
      // A name may contain dots; the longest that exists is the one meant.
      for (used = words.length; used > 1 && !child(node, words.slice(0, used).join(".")); ) used--;
      const word = words.slice(0, used).join(".").trim();
      key = spelling(node, word) ?? shape.key(word);
      if (key === undefined && shape.takesNames && word && word !== "__proto__") {
        if (path[0] === "expect") [key, used] = [words.join("."), words.length];
        else if (words.length === 1 && mayBeNew(word, path, root, value)) key = word;
      }
      if (key === undefined) {
        const section = path.length === 0 ? sectionWith(word, root) : undefined;
        const known = [...entriesOf(node).keys(), ...shape.keys];
        const fix = section ? `Did you mean "${section}.${text}"?` : didYouMean(word, known);
        const toAdd = ` To add it, set ${inside} to {${word}: ...}`;
        throw refuse(`There is no "${word}" in ${inside}`, shape.takesNames && words.length === 1 ? fix + toAdd : fix);
      }
    }
    words.splice(0, used);
    path.push(key);
    node = child(node, key);
    shape = shape.child(key);
  }
  return path;
}

/** A new name must be a whole definition or refer to one: a number under a mistyped name would change nothing. */
function mayBeNew(name: string, parent: KeyPath, root: Node, value: Node): boolean {
  const section = parent.at(-1);
  if (value.kind !== "value") return true;
  if (parent.at(-2) === "sides" || section === "styles") return true;
  if (parent[0] === "sides") return false;
  if (parent[0] === "rules") return false;
  if (section === "stats" || section === "params") return Boolean(descend(root, ["rules", section, name]));
  if (isExtendable(section)) return typeof value.value === "string";
  return parent.length > 1 && REFERRING.has(String(section));
}
