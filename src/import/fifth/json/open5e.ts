// The monsters of open5e: the first version of its API, and the fixtures behind that.
import * as z from "zod/mini";
import { Unreadable } from "../../block.js";
import { legendaryUsesIn } from "../head.js";
import {
  ABILITY_NAMES,
  checked,
  eachOf,
  entriesIn,
  type JsonFields,
  listOf,
  number,
  or,
  otherEntries,
  type Printing,
  printBonuses,
  printChallenge,
  text,
} from "./shape.js";

const words = or(text, "");
const entries = listOf(z.object({ name: words, desc: words }));
export const speeds = or(z.record(text, z.nullable(z.union([number, text, z.boolean()]))), {});
export const bonuses = or(z.record(text, z.nullable(number)), {});
const monster = z.looseObject({
  name: text,
  ...eachOf(["size", "type", "subtype", "armor_desc", "hit_dice", "legendary_desc", "senses"], words),
  armor_class: number,
  hit_points: number,
  speed: speeds,
  ...eachOf(ABILITY_NAMES, number),
  ...eachOf(
    ABILITY_NAMES.map((name) => `${name}_save` as const),
    z.nullish(number),
  ),
  skills: bonuses,
  ...eachOf(["damage_resistances", "damage_vulnerabilities", "damage_immunities", "condition_immunities"], words),
  challenge_rating: z.nullish(z.union([text, number])),
  ...eachOf(["special_abilities", "actions", "bonus_actions", "reactions", "legendary_actions"], entries),
});

/** A fixture keeps each list as JSON within a text, under `NAME_json`. */
function unpacked([key, value]: [string, unknown]): [string, unknown] {
  // The API gives "" for an empty list.
  if (value === "") return [key.replace(/_json$/, ""), null];
  if (!key.endsWith("_json") || typeof value !== "string") return [key.replace(/_json$/, ""), value];
  try {
    return [key.replace(/_json$/, ""), JSON.parse(value)];
  } catch {
    throw new Unreadable(`${key} is not as open5e writes it: it should hold JSON`);
  }
}

export function printSpeeds({ notes, ...modes }: z.infer<typeof speeds>): string {
  const printed = Object.entries(modes).flatMap(([mode, feet]) =>
    typeof feet === "number" ? `${mode} ${feet} ft.` : [],
  );
  return `${printed.join(", ")}${notes ? ` (${notes})` : ""}`;
}

export const printWith = (value: number, detail: string) => (detail ? `${value} (${detail})` : `${value}`);

export function printOpen5e(item: JsonFields): Printing {
  const data = checked(monster, Object.fromEntries(Object.entries(item).map(unpacked)), "open5e");
  // Some books give the number of legendary actions as the first of them.
  const preface = data.legendary_actions.find(({ name }) => legendaryUsesIn(name));
  return {
    printed: {
      kind: `${data.size} ${data.type} ${data.subtype}`,
      ac: printWith(data.armor_class, data.armor_desc),
      hp: printWith(data.hit_points, data.hit_dice),
      speed: printSpeeds(data.speed),
      abilities: ABILITY_NAMES.map((name) => data[name]).join(" "),
      saves: printBonuses(Object.fromEntries(ABILITY_NAMES.map((name) => [name, data[`${name}_save`]]))),
      skills: printBonuses(data.skills),
      resist: data.damage_resistances,
      vulnerable: data.damage_vulnerabilities,
      immune: `${data.damage_immunities}; ${data.condition_immunities}`,
      senses: data.senses,
      challenge: printChallenge(data.challenge_rating),
    },
    entries: entriesIn(
      { ...data, legendary_actions: data.legendary_actions.filter((each) => each !== preface) },
      ({ name }) => name,
    ),
    legendaryUses: legendaryUsesIn(preface?.name ?? data.legendary_desc),
    unmodelled: otherEntries(data, monster.shape),
  };
}
