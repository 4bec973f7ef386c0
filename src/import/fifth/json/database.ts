// The monsters of 5e-bits/5e-database.
import * as z from "zod/mini";
import {
  ABILITY_NAMES,
  checked,
  eachOf,
  entriesIn,
  listOf,
  named,
  number,
  or,
  otherEntries,
  type Printing,
  printBonuses,
  printChallenge,
  printRecharge,
  text,
  withUsage,
  word,
} from "./shape.js";

const usage = z.object({
  type: text,
  times: z.optional(number),
  min_value: z.optional(number),
  rest_types: z.optional(z.array(text)),
});
const spellcasting = z.object({ spells: listOf(z.object({ usage: z.optional(usage) })) });
const entries = listOf(
  z.object({ name: text, desc: text, usage: z.optional(usage), spellcasting: z.optional(spellcasting) }),
);
const armour = z.object({ type: text, value: number, spell: z.optional(named), condition: z.optional(named) });
const monster = z.looseObject({
  name: text,
  size: or(text, ""),
  type: or(text, ""),
  subtype: or(text, ""),
  armor_class: z.union([number, z.array(armour)], "should be a number, or a list with a number under each value"),
  hit_points: number,
  hit_points_roll: z.optional(text),
  speed: or(z.record(text, z.union([text, z.boolean()])), {}),
  ...eachOf(ABILITY_NAMES, number),
  proficiencies: listOf(z.object({ value: number, proficiency: named })),
  ...eachOf(
    ["damage_resistances", "damage_vulnerabilities", "damage_immunities", "condition_immunities"],
    listOf(word),
  ),
  senses: or(z.union([text, z.record(text, z.unknown())]), ""),
  challenge_rating: z.optional(number),
  ...eachOf(["special_abilities", "actions", "bonus_actions", "reactions", "legendary_actions"], entries),
});
type Monster = z.infer<typeof monster>;

function printUsage({ type, times, min_value = 6, rest_types = [] }: z.infer<typeof usage>): string {
  if (type === "per day") return `${times}/Day`;
  if (type === "recharge on roll") return printRecharge(min_value);
  if (type !== "recharge after rest") return type;
  return `Recharges after a ${rest_types.includes("short") ? "Short or " : ""}Long Rest`;
}

/** The uses of a creature's only spell stand in its heading in the book, and beside the spell here. */
function usageOf({ usage, desc, spellcasting }: Monster["actions"][number]): string | undefined {
  const [only, ...others] = spellcasting?.spells ?? [];
  const own = usage ?? (others.length === 0 && !/\/day|at will/i.test(desc) ? only?.usage : undefined);
  return own && printUsage(own);
}

function printArmour({ armor_class: all }: Monster): string {
  if (typeof all === "number") return `${all}`;
  // Natural armour and a shield are two items, of which the second is the total.
  const worn = all.find((each) => each.type === "armor");
  if (worn && all.length === 2 && all[0].type === "natural") return `${worn.value}`;
  const others = all.slice(1).map((each) => `${each.value} with ${(each.spell ?? each.condition)?.name ?? each.type}`);
  return [all[0]?.value, ...others].join(", ");
}

export function printDatabase(item: unknown): Printing {
  const data = checked(monster, item, "5e-database");
  const bonuses = (label: string) =>
    printBonuses(
      Object.fromEntries(
        data.proficiencies
          .filter(({ proficiency }) => proficiency.name.startsWith(label))
          .map(({ proficiency, value }) => [proficiency.name.slice(label.length), value]),
      ),
    );
  const speeds = Object.entries(data.speed).filter(([, speed]) => typeof speed === "string");
  return {
    printed: {
      kind: `${data.size} ${data.type} ${data.subtype}`,
      ac: printArmour(data),
      hp: data.hit_points_roll ? `${data.hit_points} (${data.hit_points_roll})` : `${data.hit_points}`,
      speed: speeds.map((pair) => pair.join(" ")).join(", "),
      abilities: ABILITY_NAMES.map((name) => data[name]).join(" "),
      saves: bonuses("Saving Throw: "),
      skills: bonuses("Skill: "),
      resist: data.damage_resistances.join("; "),
      vulnerable: data.damage_vulnerabilities.join("; "),
      immune: [...data.damage_immunities, ...data.condition_immunities].join("; "),
      senses: JSON.stringify(data.senses),
      challenge: printChallenge(data.challenge_rating),
    },
    entries: entriesIn(data, (each) => withUsage(each.name, usageOf(each))),
    unmodelled: otherEntries(data, monster.shape),
  };
}
