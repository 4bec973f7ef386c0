// The monsters of 5etools and of its homebrew files.
import * as z from "zod/mini";
import { signed } from "../../../util/signed.js";
import { type Section, Unreadable } from "../../block.js";
import { legendaryUsesIn, modifierOf } from "../head.js";
import { proseOf, spellcastingProse, withoutTags } from "./5etools-text.js";
import {
  checked,
  eachOf,
  entryOf,
  isFields,
  type JsonFields,
  listOf,
  named,
  number,
  or,
  type Printing,
  printBonuses,
  printChallenge,
  text,
} from "./shape.js";

const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
const SECTIONS = ["trait", "action", "bonus", "reaction", "legendary"] as const satisfies Section[];
const SIZES = new Map(["Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan"].map((size) => [size[0], size]));
const MOST_NESTED = 5;

const words = or(text, "");
const anything = z.optional(z.unknown());
const speed = z.union([number, z.object({ number, condition: words })]);
const bonuses = or(z.record(text, z.unknown()), {});
const monster = z.looseObject({
  size: or(z.union([text, z.array(text)]), ""),
  type: anything,
  ac: z.union(
    [number, text, z.array(z.union([number, z.object({ ac: z.optional(number), condition: words, special: words })]))],
    "should be a list of numbers, or of objects with ac",
  ),
  hp: z.object({ average: z.optional(number), formula: words, special: or(z.union([text, number]), "") }),
  speed: z.nullish(
    z.union([number, text, z.looseObject(eachOf(["walk", "fly", "swim", "climb", "burrow"], z.optional(speed)))]),
  ),
  initiative: z.nullish(
    z.union([number, z.object({ initiative: z.optional(number), proficiency: or(number, 0), advantageMode: words })]),
  ),
  ...eachOf(ABILITIES, number),
  ...eachOf(["save", "skill"], bonuses),
  ...eachOf(["resist", "vulnerable", "immune", "conditionImmune"], listOf(z.unknown())),
  cr: z.nullish(z.union([text, number, z.object({ cr: text })])),
  ...eachOf([...SECTIONS, "mythic"], listOf(z.object({ name: words, entries: z.unknown() }))),
  spellcasting: listOf(z.looseObject({ name: text, displayAs: or(z.enum([...SECTIONS, "mythic"]), "trait") })),
  legendaryActions: z.nullish(number),
  legendaryGroup: z.nullish(named),
});
type Monster = z.infer<typeof monster>;

function printKind({ size, type }: Monster): string {
  const sizes = [size].flat().map((code) => SIZES.get(code) ?? code);
  if (!isFields(type)) return `${sizes.join(" or ")} ${proseOf(type)}`;
  const tags = [type.tags ?? []].flat().map((tag) => (isFields(tag) ? tag.tag : tag));
  const own = isFields(type.type) ? type.type.choose : type.type;
  return `${sizes.join(" or ")} ${type.swarmSize ? "swarm of " : ""}${proseOf([own, tags])}`;
}

function printArmour({ ac }: Monster): string {
  const printed = [ac]
    .flat()
    .map((each) => (typeof each === "object" ? `${each.ac ?? each.special} ${each.condition}` : each));
  return printed.map((each) => `${each}`.trim()).join(", ");
}

function printSpeed({ speed: all }: Monster): string {
  if (!isFields(all)) return typeof all === "number" ? `${all} ft.` : (all ?? "");
  const modes = Object.entries(all).flatMap(([mode, value]) => {
    const each = speed.safeParse(value).data;
    if (each === undefined) return [];
    return typeof each === "number" ? `${mode} ${each} ft.` : `${mode} ${each.number} ft. ${each.condition}`;
  });
  const more = ["alternate", "choose"].flatMap((key) => (all[key] ? ` (${key} ${proseOf(all[key])})` : []));
  return modes.join(", ") + more.join("");
}

/** A group has its own list under the same key, and words before or after it. */
function printDefences(list: unknown[], key: string, depth = 0): string {
  if (depth > MOST_NESTED) throw new Unreadable(`${key} is nested more than ${MOST_NESTED} deep`);
  const printed = list.map((each) => {
    if (!isFields(each)) return proseOf(each);
    const inner = each.special ?? printDefences([each[key] ?? []].flat(), key, depth + 1);
    const words = [each.preNote, inner, each.note]
      .map((part) => proseOf(part))
      .join(" ")
      .trim();
    // The reader takes a bracket for a note on the last word alone, and this one is on all of them.
    return /\bfrom\b/.test(words) || !each.note
      ? words.replace(/\(from non([^()]*)\)/, "from non$1")
      : words.replace(/,/g, " or");
  });
  return printed.join(depth === 0 ? "; " : ", ");
}

function printInitiative({ initiative, dex }: Monster, challenge: string): string {
  if (initiative == null || typeof initiative === "number") return initiative == null ? "" : signed(initiative);
  const proficiency = Math.max(2, Math.ceil(Number(challenge) / 4) + 1 || 2);
  return signed(initiative.initiative ?? modifierOf(dex) + initiative.proficiency * proficiency);
}

/** What may change a fight, and has no place in the head or among the entries. */
function unmodelledIn(data: Monster): string[] {
  const mode = isFields(data.initiative) && data.initiative.advantageMode;
  const notes = SECTIONS.flatMap((section) => [`${section}Note`, `${section}Header`]).filter(
    (key) => data[key] && key !== "legendaryHeader",
  );
  return [
    ...(mode ? [`Initiative: ${mode === "adv" ? "advantage" : "disadvantage"}`] : []),
    ...notes.map((key) => `${key}: ${proseOf(data[key])}`),
    ...data.mythic.map(({ name, entries }) => `${withoutTags(name)} (mythic): ${proseOf(entries)}`),
    ...data.spellcasting
      .filter(({ displayAs }) => displayAs === "mythic")
      .map((each) => `${each.name} (mythic): ${spellcastingProse(each)}`),
    ...(data.legendaryGroup ? [`Lair actions: any that the legendary group ${data.legendaryGroup.name} has`] : []),
  ];
}

export function print5etools(item: JsonFields): Printing {
  if (item._copy) {
    const original = named.safeParse(item._copy).data?.name ?? "another creature";
    throw new Unreadable(`it is a _copy of ${original}, and copies are not read; export it as a whole stat block`);
  }
  const data = checked(monster, item, "5etools");
  const { average, formula, special } = data.hp;
  const challenge = printChallenge(isFields(data.cr) ? data.cr.cr : data.cr);
  const bonusesOf = (all: JsonFields) =>
    printBonuses(
      Object.fromEntries(
        Object.entries(all).map(([key, bonus]) => [key, typeof bonus === "number" ? bonus : proseOf(bonus)]),
      ),
    );
  const printed = {
    kind: printKind(data),
    ac: printArmour(data),
    hp: average === undefined ? `${special}` : `${average}${formula && ` (${formula})`}`,
    speed: printSpeed(data),
    initiative: printInitiative(data, challenge),
    abilities: ABILITIES.map((name) => data[name]).join(" "),
    saves: bonusesOf(data.save),
    skills: bonusesOf(data.skill),
    resist: printDefences(data.resist, "resist"),
    vulnerable: printDefences(data.vulnerable, "vulnerable"),
    immune: `${printDefences(data.immune, "immune")}; ${printDefences(data.conditionImmune, "conditionImmune")}`,
    senses: proseOf(data.senses),
    challenge,
  };
  return {
    printed: Object.fromEntries(Object.entries(printed).map(([field, line]) => [field, withoutTags(line)])),
    entries: SECTIONS.flatMap((section) => [
      ...data[section].map(({ name, entries }) => entryOf(withoutTags(name), proseOf(entries), section)),
      ...data.spellcasting
        .filter(({ displayAs }) => displayAs === section)
        .map((each) => entryOf(withoutTags(each.name), spellcastingProse(each), section)),
    ]),
    legendaryUses: data.legendaryActions ?? legendaryUsesIn(proseOf(data.legendaryHeader)),
    unmodelled: unmodelledIn(data),
  };
}
