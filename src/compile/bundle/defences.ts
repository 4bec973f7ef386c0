// Resistance, vulnerability and immunity.
import type { Bundle } from "../../engine/program.js";
import type { Amount, Defences, ResistanceEntry, Resistances } from "../../scenario/schema/index.js";
import type { Build } from "../build.js";
import { damageType, tagIndexes } from "../formula/events.js";
import { ONE } from "../formula/expr.js";
import { number } from "../formula/formulas.js";
import type { Scope } from "../scope.js";
import { type At, at, entries, field, items, keyOf, namesIn, refuse, wordKeys, words } from "../written.js";
import { mention, mentionMark } from "./bundles.js";
import { addModifiers, bundleAmount, type Owner } from "./modifiers.js";
import { bypass, reductions } from "./reduction.js";

const CRITICALS = new Set(["critical-hits", "critical-hit", "criticals", "crits"]);

interface Entry {
  types: At<string>[];
  amount?: At<Amount>;
  unless: At<string>[];
}

/** `fire`, and as stat blocks print an amount, `fire 5` or `5 fire`. */
function entryOfWord({ value, path }: At<string>): Entry {
  const amount = /^\d+(?=\s)|(?<=\s)\d+$/.exec(value)?.[0];
  const type = amount ? value.replace(/^\d+\s+|\s+\d+$/, "") : value;
  return { types: [at(type, path)], amount: amount ? at(Number(amount), path) : undefined, unless: [] };
}

const NONMAGICAL = / from non-?magical (attacks|weapons)\s*$/i;

/** YAML cuts a list at each comma, and a comma may stand for a semicolon, so the clause could reach too few types or too many. */
function refuseUnclearClause({ value, path }: At<string>, before: unknown, physical: string[]): void {
  if (!NONMAGICAL.test(value)) return;
  const isPhysical = (type: string) => physical.includes(type);
  const types = wordKeys(at(value.replace(NONMAGICAL, ""), path));
  const isCut = typeof before === "string" && isPhysical(keyOf(before));
  if (isCut || (types.some(isPhysical) && !types.every(isPhysical)))
    refuse(
      path,
      "It is not clear which of these types a magical attack gets past",
      'Write one text with a semicolon before them, such as "cold; bludgeoning, piercing and slashing from nonmagical attacks".',
    );
}

/** `cold, fire`, or `bludgeoning, piercing, and slashing from nonmagical attacks`. */
function entriesOfText({ value, path }: At<string>): Entry[] {
  const types = value.replace(NONMAGICAL, "");
  const unless = types === value ? [] : [at("magical", path)];
  return words(at(types, path)).map((word) => ({ ...entryOfWord(word), unless }));
}

function entriesOf({ value, path }: At<Resistances>, physical: string[]): Entry[] {
  if (typeof value === "object" && !Array.isArray(value))
    return entries(at(value, path)).map((amount) => ({
      types: words(at(amount.name, amount.path)),
      amount,
      unless: [],
    }));
  return items<string | ResistanceEntry>(at(value, path)).flatMap((item, index, all) => {
    if (typeof item.value === "string")
      return item.value.split(";").flatMap((text, part) => {
        refuseUnclearClause(at(text, item.path), part === 0 && all[index - 1]?.value, physical);
        return entriesOfText(at(text, item.path));
      });
    const entry = at(item.value, item.path);
    const types = [...words(field(entry, "type")), ...words(field(entry, "types"))];
    return {
      types: types.length > 0 ? types : [at("all", item.path)],
      amount: field(entry, "amount"),
      unless: words(field(entry, "unless")),
    };
  });
}

function resistances(scope: Scope, written: At<Resistances> | undefined, owner: Owner): Bundle["resist"] {
  if (!written) return [];
  const { build } = scope;
  const physical = wordKeys(field(build.catalogue.rules, "physicalTypes"));
  const halves = build.catalogue.rules.value.resistance === "halve";
  const spelledOut = (word: At<string>) =>
    keyOf(word.value) === "physical" && !build.catalogue.damageTypes.has("physical")
      ? physical.map((type) => at(type, word.path))
      : word;
  return entriesOf(written, physical).flatMap(({ types, amount: formula, unless }) =>
    build.problems.each(types.flatMap(spelledOut), (word) => {
      const type = keyOf(word.value) === "all" ? -1 : damageType(build, word);
      if (halves && formula)
        refuse(
          formula.path,
          "These rules halve or double damage, so there is no amount",
          `List the types alone, as in [${word.value}].`,
        );
      if (!halves && !formula) refuse(word.path, "These rules need an amount here", `Write, say, {${word.value}: 5}.`);
      const amount = formula ? bundleAmount(scope, owner, false, (inner) => number(inner, formula)) : ONE;
      return { type, amount, unless: build.problems.each(unless, (each) => bypass(build, each)) };
    }),
  );
}

function addImmunity(build: Build, word: At<string>, immune: Bundle["immune"]): void {
  const { catalogue } = build;
  const key = catalogue.meaning(keyOf(word.value));
  const condition = catalogue.conditions.get(key);
  if (CRITICALS.has(key)) immune.criticals = true;
  else if (key === "all")
    immune.types.push(...[...catalogue.damageTypes].map((type) => damageType(build, at(type, word.path))));
  else if (catalogue.damageTypes.has(key)) immune.types.push(damageType(build, word));
  else if (!condition)
    immune.tags.push(
      ...(catalogue.vocabulary.inline.has(key)
        ? [build.tags.add(key)]
        : tagIndexes(build, word, [...namesIn(catalogue.conditions), "critical hits"])),
    );
  else if (catalogue.keywords.has(key)) immune.tags.push(build.tags.add(key));
  if (condition) immune.bundles.push(mention(build, condition));
  else if (catalogue.vocabulary.inline.has(key)) immune.bundles.push(mentionMark(build, key));
}

/** Adds what creatures, conditions and traits have in common. */
export function addDefences(scope: Scope, written: At<Defences>, owner: Owner, bundle: Bundle): void {
  const { build } = scope;
  addModifiers(scope, field(written, "modifiers"), owner, bundle.modifiers);
  bundle.resist.push(...resistances(scope, field(written, "resist"), owner));
  bundle.vulnerable.push(...resistances(scope, field(written, "vulnerable"), owner));
  bundle.reduction = build.problems.each(items(field(written, "reduction")), (item) => reductions(scope, item, owner));
  build.problems.each(words(field(written, "immune")), (word) => addImmunity(build, word, bundle.immune));
}
