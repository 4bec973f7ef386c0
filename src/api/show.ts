import type { Data } from "../import/block.js";
import { yamlOf } from "../import/yaml.js";
import type { Listed, Shown } from "../report/show.js";
import type { SharedKind } from "../scenario/include.js";
import { didYouMean, InputError } from "../scenario/problem.js";
import { keyIn } from "../scenario/references.js";
import { shelvesOf } from "../scenario/shelf.js";
import { RuleSystems, SYSTEM_NAMES } from "../scenario/systems.js";
import { child, entriesOf, fromData, type Node, textOf, toData } from "../scenario/tree.js";
import type { Host } from "./host.js";
import { openRules } from "./rules.js";

export interface ShowOptions {
  /** The system or rule file to look in. Default: all systems, 5e first. */
  rules?: string;
}

const USUAL = "5e";

/** The sections that are searched, and the words that list all of one. */
const KINDS: [SharedKind, string[]][] = [
  ["creatures", ["creatures"]],
  ["spells", ["spells"]],
  ["traits", ["traits", "feats"]],
  ["powers", ["powers"]],
  ["weapons", ["weapons"]],
  ["armour", ["armour", "armor"]],
  ["conditions", ["conditions"]],
  ["tables", ["tables"]],
];

type Item = Omit<Listed, "description"> & { read(): Node };

/** All that a scenario with these rules can name. */
function itemsOf(host: Host, rules: string): Item[] {
  // This refuses rules that cannot be read.
  if (!SYSTEM_NAMES.includes(rules)) openRules(host, rules);
  const { root, lineage } = new RuleSystems(host.files, "scenario").resolve(fromData(rules, () => () => null));
  return KINDS.flatMap(([section]) => {
    const items = new Map<string, () => Node>();
    if (section === "traits" || section === "conditions")
      for (const [name, node] of entriesOf(child(root, section))) items.set(name, () => node);
    for (const shelf of shelvesOf(lineage))
      for (const name of shelf.names(section))
        if (!items.has(name)) items.set(name, () => (shelf.find(section, name) as [string, Node])[1]);
    return [...items].map(([name, read]) => ({ rules, section, name, read }));
  });
}

const described = ({ read, ...item }: Item): Listed => ({
  ...item,
  description: textOf(child(read(), "description")) ?? "",
});

/** Finds ready-made definitions by name. Throws an `InputError` if there is none. */
export function show(host: Host, word: string, options: ShowOptions = {}): Shown {
  const key = keyIn(word.replace(/['’]/g, "").replace(/[/_]/g, "-"));
  const systems = options.rules === undefined ? new Set([USUAL, ...SYSTEM_NAMES]) : [options.rules];
  const all = [...systems].flatMap((rules) => itemsOf(host, rules));
  const listed = KINDS.find(([, words]) => words.includes(key))?.[0];
  if (listed) {
    const found = all.filter(({ rules, section }) => section === listed && rules === all[0].rules);
    return { yaml: null, found: found.map(described) };
  }
  const found = all.filter(({ name }) => key !== "" && keyIn(name).includes(key));
  if (found.length === 0) {
    const where = options.rules === undefined ? "" : ` in ${options.rules}`;
    const fix = didYouMean(key, new Set(all.map(({ name }) => name)));
    throw new InputError([{ place: null, message: `Nothing${where} is called "${word}"`, fix }]);
  }
  const isOnlyName = found.every(({ name }) => name === found[0].name);
  const exact = found.filter(({ name }) => isOnlyName || keyIn(name) === key);
  const meant = exact.filter(({ rules }) => rules === exact[0].rules);
  const sections = new Map(
    meant.map(({ section, name, read }) => [section, new Map([[name, toData(read()) as Data]])]),
  );
  return { yaml: meant.length > 0 ? yamlOf(sections, meant[0].rules) : null, found: found.map(described) };
}
