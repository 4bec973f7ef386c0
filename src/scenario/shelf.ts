// One system's ready-made creatures, and which of its definitions a scenario leads to.
import { creatures as files, type LibraryFile } from "../library/library.generated.js";
import { fromLibrary, originsIn } from "./bundled.js";
import { SECTIONS } from "./include.js";
import { perObject, perText } from "./memo.js";
import type { KeyPath } from "./problem.js";
import { child, entriesOf, type MapNode, mapNode, type Node, type Origin, textOf } from "./tree.js";

/** What a definition may refer to. */
interface Mentions {
  creatures: Set<string>;
  /** All its words in a row, each between hyphens. */
  text: string;
}

const hyphenated = (text: string): string =>
  `-${text
    .toLowerCase()
    .normalize()
    .replace(/[^\p{L}\p{M}\d]+/gu, "-")}-`;

/** A name as it would stand in the `text` of what mentions it. */
export const plain = perText(hyphenated);

/** Whether a key can only be read, or holds changes that are not made yet. */
const isAside = (key: string) => key === "description" || key === "variants" || key === "expect";

export const mentionsOf = perObject((definition: Node): Mentions => {
  const creatures = new Set<string>();
  const words: string[] = [];
  const visit = (node: Node, key: string): void => {
    if (isAside(key)) return;
    const word = textOf(node);
    if (word !== undefined) words.push(word);
    if (word !== undefined && (key === "summon" || key === "companionOf")) creatures.add(plain(word));
    if (key === "sides")
      for (const side of entriesOf(node).values())
        for (const name of entriesOf(side).keys()) creatures.add(plain(name));
    if (node.kind === "list") for (const item of node.items) visit(item, key);
    for (const [name, below] of entriesOf(node)) visit(below, name);
  };
  visit(definition, "");
  return { creatures, text: hyphenated(words.join(" ")) };
});

interface Item {
  section: string;
  name: string;
  word: string;
  node?: Node;
}

export class Shelf {
  readonly data: Record<string, Record<string, unknown> | undefined>;
  readonly originOf: (path: KeyPath) => Origin;
  private readonly items: Item[];

  constructor(file: LibraryFile, system: string) {
    this.data = JSON.parse(file.json) ?? {};
    // Ready-made creatures write `level: level`.
    this.data.params = { level: 1, ...this.data.params };
    this.originOf = originsIn(file, `library/creatures/${system}.yaml`);
    this.items = SECTIONS.flatMap((section) =>
      Object.keys(this.data[section] ?? {}).map((name) => ({ section, name, word: plain(name) })),
    );
  }

  get creatures(): string[] {
    return Object.keys(this.data.creatures ?? {});
  }

  /** These creatures and all that they lead to, as written. `wanted` is left with what the next shelf must supply. */
  pick(wanted: Mentions): MapNode {
    const picked = new Map<Item, Node>();
    const isWanted = ({ section, word }: Item) =>
      section === "creatures" ? wanted.creatures.has(word) : wanted.text.includes(word);
    for (let before = -1; before < picked.size; ) {
      before = picked.size;
      for (const item of this.items) {
        if (picked.has(item) || !isWanted(item)) continue;
        item.node ??= fromLibrary(this.data[item.section]?.[item.name], this.originOf, [item.section, item.name]);
        picked.set(item, item.node);
        const { creatures, text } = mentionsOf(item.node);
        const parent = item.section === "creatures" ? textOf(child(item.node, "extends")) : undefined;
        for (const word of parent === undefined ? creatures : [...creatures, plain(parent)]) wanted.creatures.add(word);
        wanted.text += text;
      }
    }
    for (const [{ section, word }, node] of picked)
      if (section === "creatures" && plain(textOf(child(node, "extends")) ?? "") !== word)
        wanted.creatures.delete(word);
    const sectionOf = (section: string) =>
      mapNode(
        [...picked].filter(([item]) => item.section === section).map(([{ name }, node]) => [name, node]),
        this.originOf([section]),
      );
    return mapNode(
      SECTIONS.map((section) => [section, sectionOf(section)]),
      this.originOf([]),
    );
  }
}

const shelfOf = perObject((file: LibraryFile, system: string) => new Shelf(file, system));

export const shelvesOf = (systems: string[]): Shelf[] =>
  systems.flatMap((system) => {
    const file = files.get(system);
    return file ? shelfOf(file, system) : [];
  });
