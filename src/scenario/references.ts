// What a definition names, read off the keys that hold names.
import type { SharedKind } from "./include.js";
import { asNamed, type DefinitionKind, heldBy, isExtendable, parentName, parentSections } from "./inherit.js";
import { perObject, perText } from "./memo.js";
import { entriesOf, loosely, type Node } from "./tree.js";

export interface Reference {
  section: SharedKind;
  key: string;
  /** A `parent` is extended, a `name` stands alone under its key, and a `word` is in a formula and may mean anything. */
  how: "parent" | "name" | "word";
}

export interface Mentions {
  references: Reference[];
  /** The names that it gives to things of its own. */
  own: Set<string>;
}

const NAMED_UNDER = new Map<string, SharedKind>([
  ["summon", "creatures"],
  ["become", "creatures"],
  ["companionOf", "creatures"],
  ["use", "powers"],
  ["powers", "powers"],
]);

const IN_FORMULAS = ["conditions", "traits", "tables", "params"] as const;

/** These are only read, or hold changes that are not made yet. */
const ASIDE = new Set(["description", "unmodelled", "variants", "expect", "rules", "map"]);

export const keyIn = perText((name) => loosely(name.trim()));

/** The whole of each item, and its words. A hyphen may be a minus, so what stands around one counts too. */
const wordsIn = perText((text) => [
  ...text.split(/[,;]/).map((item) => keyIn(item.replace(/\s\d.*/, ""))),
  ...(text.toLowerCase().match(/\p{L}[\p{L}\d-]*/gu) ?? []).flatMap((word) => [word, ...word.split("-")]),
]);

/** `kind` is null for what is no definition that can be extended, such as a table or a side. */
function gather(root: Node, kind: DefinitionKind | null, name: string): Mentions {
  const references: Reference[] = [];
  const own = new Set<string>();
  const refer = (section: SharedKind, text: string, how: Reference["how"]) =>
    references.push({ section, key: keyIn(text), how });

  function definition(node: Node, section: DefinitionKind, key: string): void {
    const parent = parentName(node, section, key);
    if (parent === undefined) own.add(keyIn(key));
    else for (const each of parentSections(section)) refer(each, parent, "parent");
    for (const [field, below] of entriesOf(node)) {
      if (isExtendable(field) && heldBy(section).includes(field))
        for (const [held, entry] of entriesOf(asNamed(below, []))) definition(entry, field, held);
      else if (field !== "extends") value(below, field);
    }
  }

  function value(node: Node, key: string): void {
    if (ASIDE.has(key)) return;
    if (node.kind === "list") for (const item of node.items) value(item, key);
    for (const [field, below] of entriesOf(node)) {
      if (key === "sides") for (const member of entriesOf(below).keys()) refer("creatures", member, "name");
      value(below, field);
    }
    if (node.kind !== "value" || typeof node.value !== "string") return;
    const section = NAMED_UNDER.get(key);
    if (section) for (const item of node.value.split(",")) refer(section, item, "name");
    else if (key === "keywords" || key === "name") for (const item of node.value.split(",")) own.add(keyIn(item));
    else for (const word of wordsIn(node.value)) for (const each of IN_FORMULAS) refer(each, word, "word");
  }

  if (kind) definition(root, kind, name);
  else value(root, name);
  return { references, own };
}

export const mentionsOf = perObject(
  (node: Node, [section, name]: [string, string]): Mentions =>
    gather(node, isExtendable(section) ? section : null, name),
);

/** The creatures that a scenario's sides, summons and companions name. */
export const creaturesNamed = (root: Node): string[] =>
  gather(root, null, "").references.flatMap(({ section, key }) => (section === "creatures" ? key : []));

export const extendsNamesake = (node: Node, section: SharedKind, name: string): boolean =>
  isExtendable(section) && keyIn(parentName(node, section, name) ?? "") === keyIn(name);
