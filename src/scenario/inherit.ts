import { besideReadyMade, withChangesOnTraits } from "./features.js";
import { didYouMean, type Problem, stopIfTooMany } from "./problem.js";
import { chainProblem } from "./reader.js";
import {
  child,
  entriesOf,
  fromData,
  isNull,
  loosely,
  type MapNode,
  mapEntries,
  mapNode,
  merge,
  type Node,
  placeOf,
  spelling,
  textOf,
  withEntry,
} from "./tree.js";

/** In the order in which they are resolved: each may hold entries of those before it. */
const KINDS = {
  spells: { noun: "spell", holds: [] },
  powers: { noun: "power", holds: [] },
  weapons: { noun: "weapon", holds: [] },
  conditions: { noun: "condition", holds: ["powers"] },
  traits: { noun: "trait", holds: ["powers"] },
  armour: { noun: "armour", holds: ["powers"] },
  creatures: { noun: "creature", holds: ["powers", "spells", "traits", "weapons", "armour"] },
} as const;

export type DefinitionKind = keyof typeof KINDS;

export const EXTENDABLE = Object.keys(KINDS) as DefinitionKind[];

/** Finished definitions that can be extended by name, such as a rule system's. The first that has the name wins. */
type Shelves = readonly (Node | undefined)[];

/** The keys under which a definition of this section has definitions of its own. */
export const heldBy = (section: DefinitionKind): readonly DefinitionKind[] => KINDS[section].holds;

export function isExtendable(key: string | number | undefined): key is DefinitionKind {
  return typeof key === "string" && Object.hasOwn(KINDS, key);
}

/** A bare name is short for `{extends: name}`. */
export function longhand(node: Node): Node {
  return node.kind === "value" && typeof node.value === "string" ? mapNode([["extends", node]], node.origin) : node;
}

/** Where the parent of a definition may be. A spell is a power. */
export const parentSections = (section: DefinitionKind): DefinitionKind[] =>
  section === "powers" ? ["powers", "spells"] : [section];

/** Whether an entry says too little to stand alone, and so can only mean the shared one of its name. */
function leansOnNamesake(entry: Node, section: DefinitionKind): boolean {
  if (entry.kind !== "map") return false;
  if (section === "armour" && entry.entries.size === 0) return true;
  if (section !== "spells") return entry.entries.size === 1 && child(entry, "for") !== undefined;
  return !child(entry, "level") || !["effect", "hit", "miss", "fail", "success"].some((key) => child(entry, key));
}

/** What an entry extends, unless it inherits one of its name. */
export const parentName = (entry: Node, section: DefinitionKind, name: string): string | undefined =>
  textOf(child(longhand(entry), "extends")) ?? (leansOnNamesake(entry, section) ? name : undefined);

/** A list of shared names as the map that it is short for. It adds to what is inherited, unless it is empty. */
export function asNamed(node: Node, problems: Problem[]): Node {
  if (node.kind === "map" || isNull(node)) return node;
  const entries = new Map<string, Node>();
  const seen = new Set<string>();
  for (const item of node.kind === "list" ? node.items : [node]) {
    const names = textOf(item)?.split(",");
    if (!names) {
      const fix = 'To define something here, leave out the dashes and write "name: {...}"';
      problems.push({ place: placeOf(item), message: "A list here can only name shared definitions", fix });
    }
    for (const name of (names ?? []).map((text) => text.trim())) {
      if (seen.has(loosely(name))) {
        problems.push({ place: placeOf(item), message: `"${name}" is listed twice`, fix: "Keep one of them" });
      }
      seen.add(loosely(name));
      entries.set(name, { kind: "value", value: name, origin: item.origin });
    }
  }
  const named = mapNode(entries, node.origin);
  return entries.size === 0 ? final(named) : named;
}

/** What the maps of one file are resolved with. */
interface Setting {
  /** The file's own sections, as far as they are finished. */
  root: MapNode;
  outer: Shelves;
  problems: Problem[];
  readyMade(section: DefinitionKind): string[];
}

/** One map of definitions. An entry may extend another of the map, one that the map inherits, or a shared one. */
class Family {
  private readonly done = new Map<string, Node>();

  constructor(
    private readonly setting: Setting,
    private readonly section: DefinitionKind,
    private readonly own: MapNode,
    private readonly inherited: Node | undefined,
    private readonly shelves: Shelves,
  ) {}

  resolveAll(): Node {
    return merge(
      this.inherited,
      mapEntries(this.own, (_, name) => final(this.resolve(name, []))),
    );
  }

  private resolve(name: string, chain: string[]): Node {
    const finished = this.done.get(name);
    if (finished) return finished;
    const entry = longhand(this.own.entries.get(name) as Node);
    if (entry.kind !== "map") return entry;
    const isImplied = !child(this.inherited, name) && leansOnNamesake(entry, this.section);
    const reference = child(entry, "extends") ?? (isImplied ? fromData(name, () => entry.origin) : undefined);
    // An entry with an `extends` of its own starts afresh from that.
    const parent = reference ? this.parentOf(name, reference, [...chain, name]) : child(this.inherited, name);
    const body = withEntry(entry, "extends", undefined);
    const resolved = reference && !parent ? unresolved(body) : this.extend(parent, body);
    this.done.set(name, resolved);
    return resolved;
  }

  private parentOf(name: string, reference: Node, chain: string[]): Node | undefined {
    const { own, inherited, section } = this;
    const { problems, readyMade } = this.setting;
    const { noun } = KINDS[section];
    const wanted = textOf(reference);
    const refuse = (message: string, fix?: string) => void problems.push({ place: placeOf(reference), message, fix });
    if (wanted === undefined) return refuse(`"extends" takes the name of one ${noun}`, "Write extends: NAME");
    const sibling = spelling(own, wanted);
    if (sibling !== undefined && sibling !== name && !isNull(own.entries.get(sibling) as Node)) {
      const endless = chainProblem(chain, sibling, "extends", null);
      return endless ? refuse(endless.message, endless.fix) : this.resolve(sibling, chain);
    }
    const shared = parentSections(section).flatMap((key) => this.shelves.map((shelf) => child(shelf, key)));
    const elsewhere = sibling === name ? [...shared, inherited] : [inherited, ...shared];
    const found = elsewhere.map((map) => child(map, wanted)).find(Boolean);
    if (found) return found;
    stopIfTooMany(problems);
    const known = [...own.entries.keys()].filter((key) => key !== name);
    known.push(...parentSections(section).flatMap(readyMade));
    return refuse(
      sibling === name ? notShared(section, wanted) : `There is no ${noun} "${wanted}" to extend`,
      didYouMean(wanted, [...known, ...elsewhere.flatMap((map) => [...entriesOf(map).keys()])]),
    );
  }

  private extend(parent: Node | undefined, written: MapNode): Node {
    const { setting } = this;
    const isCreature = this.section === "creatures";
    const body = isCreature ? withChangesOnTraits(written, parent) : written;
    const spells = isCreature ? child(body, "spells") : undefined;
    let own = isCreature ? withEntry(body, "spells", undefined) : body;
    for (const key of heldBy(this.section).filter((each) => each !== "spells")) {
      const names = child(body, key);
      const held = names && asNamed(names, setting.problems);
      const kept = held && (held.kind !== "map" || held.replaces) ? undefined : child(parent, key);
      // Its own spells come first, so that `powers` can change them as it does those that it inherits.
      const inherited = key === "powers" && spells ? this.withSpells(kept, spells) : kept;
      if (held?.kind === "map") {
        const entries = held.replaces && inherited ? mapNode(held.entries, held.origin) : held;
        const family = new Family(setting, key, entries, inherited, [setting.root, ...setting.outer]);
        own = withEntry(own, key, final(family.resolveAll()));
      } else if (inherited && inherited !== kept) own = withEntry(own, key, final(inherited));
    }
    const modifiers = isCreature ? child(own, "modifiers") : undefined;
    if (modifiers) own = withEntry(own, "modifiers", besideReadyMade(child(parent, "modifiers"), modifiers));
    const merged = merge(parent, own) as MapNode;
    return isCreature ? withSpellsLast(merged) : merged;
  }

  /** These powers, with a creature's `spells` laid over those of them that are spells. */
  private withSpells(powers: Node | undefined, written: Node): Node {
    const { setting } = this;
    const { origin } = written;
    const named = asNamed(written, setting.problems);
    const held = named.kind === "map" ? named : (final(mapNode([], origin)) as MapNode);
    const all = [...entriesOf(powers)];
    const known = held.replaces ? undefined : mapNode(all.filter(isSpell), origin);
    const spells = new Family(setting, "spells", held, known, [setting.root, ...setting.outer]).resolveAll();
    return mapNode([...all.filter((entry) => !isSpell(entry)), ...entriesOf(spells)], origin);
  }
}

const isSpell = ([, power]: [string, Node]) => child(power, "level") !== undefined;

/** A creature's spells are those of its powers that have a level. It keeps both views, so that either can be changed. */
function withSpellsLast(creature: MapNode): MapNode {
  const powers = child(creature, "powers");
  const spells = [...entriesOf(powers)].filter(isSpell);
  if (powers?.kind !== "map" || spells.length === 0) return withEntry(creature, "spells", undefined);
  const entries = new Map([...[...powers.entries].filter((entry) => !isSpell(entry)), ...spells]);
  return withEntry(withEntry(creature, "powers", { ...powers, entries }), "spells", mapNode(spells, powers.origin));
}

/** Resolves every `extends` among the definitions of a scenario or a rule system. `readyMade` are only suggested. */
export function inherit(
  root: MapNode,
  outer: Shelves,
  problems: Problem[],
  readyMade: Setting["readyMade"] = () => [],
): MapNode {
  const setting = { root, outer, problems, readyMade };
  for (const section of EXTENDABLE) {
    const own = child(setting.root, section);
    if (own?.kind !== "map") continue;
    setting.root = withEntry(setting.root, section, new Family(setting, section, own, undefined, outer).resolveAll());
  }
  return setting.root;
}

function notShared(section: DefinitionKind, name: string): string {
  if (section === "creatures") return `"${name}" cannot extend itself`;
  return `There is no shared ${KINDS[section].noun} "${name}"`;
}

/** Marks what has already been merged with its parent, so that what it removed stays removed. */
export function final(node: Node): Node {
  return node.kind === "map" ? { kind: "map", entries: node.entries, origin: node.origin, replaces: true } : node;
}

/** What is left of a definition whose parent was not found. Its nulls had something to remove, for all we know. */
function unresolved(body: MapNode): MapNode {
  return mapNode(
    [...body.entries].filter(([, value]) => !isNull(value)),
    body.origin,
  );
}
