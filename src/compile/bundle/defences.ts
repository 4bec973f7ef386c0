// ResistancePlan, vulnerability and immunity.

import type { Bundle, ResistancePlan } from "../../engine/program.js";
import type { Defences, ResistanceEntry, Resistances, WrittenAmount } from "../../scenario/schema/index.js";
import type { Build } from "../build.js";
import { damageType, effectTag, tagIndexes } from "../formula/events.js";
import { ONE } from "../formula/expr.js";
import { number } from "../formula/formulas.js";
import type { Scope } from "../scope.js";
import { type At, at, entries, field, items, keyOf, namesIn, refuse, wordKeys, words } from "../written.js";
import { addModifiers, bundleAmount, type Owner } from "./modifiers.js";
import { mention, mentionMark } from "./places.js";
import { bypass, MATERIALS, reductions, usualWord } from "./reduction.js";

const CRITICALS = new Set(["critical-hits", "critical-hit", "criticals", "crits"]);

interface Entry {
  types: At<string>[];
  amount?: At<WrittenAmount>;
  from: At<string>[];
  unless: At<string>[];
}

/** `fire`, and as stat blocks print an amount, `fire 5` or `5 fire`. */
function entryOfWord({ value, path }: At<string>): Entry {
  const amount = /^\d+(?=\s)|(?<=\s)\d+$/.exec(value)?.[0];
  const type = amount ? value.replace(/^\d+\s+|\s+\d+$/, "") : value;
  return { types: [at(type, path)], amount: amount ? at(Number(amount), path) : undefined, from: [], unless: [] };
}

const NONMAGICAL =
  / from non-?magical (attacks|weapons)(?: (?:that aren['’]t|not made with) (silver(?:ed)?|adamantine)(?: weapons)?)?\s*$/i;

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
  const [clause, source, material] = NONMAGICAL.exec(value.toLowerCase()) ?? [];
  const from = clause ? words(at(source === "weapons" ? ["attack", "weapon"] : "attack", path)) : [];
  const unless = clause ? words(at(material ? ["magical", material] : "magical", path)) : [];
  return words(at(types, path)).map((word) => ({ ...entryOfWord(word), from, unless }));
}

function entriesOf({ value, path }: At<Resistances>, physical: string[]): Entry[] {
  if (typeof value === "object" && !Array.isArray(value))
    return entries(at(value, path)).map((amount) => ({
      types: words(at(amount.name, amount.path)),
      amount,
      from: [],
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
      from: words(field(entry, "from")),
      unless: words(field(entry, "unless")),
    };
  });
}

const physicalTypes = ({ catalogue }: Build): string[] => wordKeys(field(catalogue.rules, "physicalTypes"));

/** The damage that one word of an entry covers: a type, `physical`, `all`, or that of powers with a keyword. */
function coverOf(build: Build, word: At<string>, entry: Entry): Pick<ResistancePlan, "types" | "from" | "unless"> {
  const { catalogue, problems } = build;
  const isType = (name: string) => catalogue.damageTypes.has(catalogue.meaning(keyOf(name)));
  const bit = (name: string) => 1 << damageType(build, at(name, word.path));
  const physical = () => physicalTypes(build).reduce((mask, type) => mask | bit(type), 0);
  const key = usualWord(catalogue, word.value.replace(/\s+damage$/i, ""));
  let from = problems.each(entry.from, (each) => bypass(build, each));
  let types = -1;
  if (isType(key)) types = bit(key);
  else if (key === "physical") types = physical();
  else if (MATERIALS.includes(key) || catalogue.vocabulary.tags.has(key)) {
    if (from.length > 0)
      refuse(word.path, `"${word.value}" is a keyword, not a damage type`, "Put it under from, or leave from out.");
    from = bypass(build, at(key, word.path));
    // A material is that of the weapon itself, and not of the flames on it. The lowest bit is untyped damage.
    if (MATERIALS.includes(key)) types = physical() | 1;
  } else if (key !== "all") types = bit(word.value);
  // An excepted type gets through alone, and does not take the rest of the blow with it.
  const excepted = entry.unless.filter(({ value }) => isType(value) && (types & bit(value)) !== 0);
  return {
    types: excepted.reduce((mask, { value }) => mask & ~bit(value), types),
    from,
    unless: problems.each(
      entry.unless.filter((each) => !excepted.includes(each)),
      (each) => bypass(build, each),
    ),
  };
}

function resistances(scope: Scope, written: At<Resistances> | undefined, owner: Owner): ResistancePlan[] {
  if (!written) return [];
  const { build } = scope;
  const halves = build.catalogue.rules.value.resistance === "halve";
  return entriesOf(written, physicalTypes(build)).flatMap((entry) =>
    build.problems.each(entry.types, (word) => {
      const cover = coverOf(build, word, entry);
      const formula = entry.amount;
      if (halves && formula)
        refuse(
          formula.path,
          "These rules halve or double damage, so there is no amount",
          `List the types alone, as in [${word.value}].`,
        );
      if (!halves && !formula) refuse(word.path, "These rules need an amount here", `Write, say, {${word.value}: 5}.`);
      const amount = formula ? bundleAmount(scope, owner, false, (inner) => number(inner, formula)) : ONE;
      return { ...cover, amount, isImmunity: false };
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
  else if (key === "physical" && !catalogue.damageTypes.has(key))
    immune.types.push(...physicalTypes(build).map((type) => damageType(build, at(type, word.path))));
  else if (catalogue.damageTypes.has(key)) {
    immune.types.push(damageType(build, word));
    // Poison may be a kind of effect as well as of damage.
    if (catalogue.keywords.has(key)) immune.tags.push(build.tags.add(effectTag(key)));
  } else if (!condition)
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
  const immune = field(written, "immune");
  if (!immune) return;
  if (![immune.value].flat().some((text) => NONMAGICAL.test(text) || text.includes(";")))
    build.problems.each(words(immune), (word) => addImmunity(build, word, bundle.immune));
  else
    for (const entry of entriesOf(immune, physicalTypes(build)))
      build.problems.each(entry.types, (word) =>
        entry.from.length === 0
          ? addImmunity(build, word, bundle.immune)
          : bundle.resist.push({ ...coverOf(build, word, entry), amount: ONE, isImmunity: true }),
      );
}
