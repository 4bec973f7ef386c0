import { z } from "zod";
import type { Adapter, Block, Entry, Section, Skipped } from "../block.js";
import { readHead, setLegendaryUses, Unreadable } from "./head.js";

const usage = z.object({
  type: z.string(),
  times: z.number().optional(),
  min_value: z.number().optional(),
  rest_types: z.array(z.string()).optional(),
});
const entries = z.array(z.object({ name: z.string(), desc: z.string(), usage: usage.optional() })).default([]);
const named = z.object({ name: z.string() });
const words = z.array(z.union([z.string(), named.transform(({ name }) => name)])).default([]);
const armour = z.object({ type: z.string(), value: z.number(), spell: named.optional(), condition: named.optional() });
const monster = z.object({
  name: z.string(),
  size: z.string().default(""),
  type: z.string().default(""),
  subtype: z.string().nullish(),
  armor_class: z.union([z.number(), z.array(armour)]),
  hit_points: z.number(),
  hit_points_roll: z.string().optional(),
  speed: z.record(z.string(), z.union([z.string(), z.boolean()])).default({}),
  strength: z.number(),
  dexterity: z.number(),
  constitution: z.number(),
  intelligence: z.number(),
  wisdom: z.number(),
  charisma: z.number(),
  proficiencies: z.array(z.object({ value: z.number(), proficiency: named })).default([]),
  damage_resistances: words,
  damage_vulnerabilities: words,
  damage_immunities: words,
  condition_immunities: words,
  challenge_rating: z.number().optional(),
  special_abilities: entries,
  actions: entries,
  bonus_actions: entries,
  reactions: entries,
  legendary_actions: entries,
});
type Monster = z.infer<typeof monster>;

/** As a book prints it after the name. */
function printUsage({ type, times, min_value, rest_types = [] }: z.infer<typeof usage>): string {
  if (type === "per day") return `${times}/Day`;
  if (type === "recharge on roll") return min_value === 6 ? "Recharge 6" : `Recharge ${min_value}-6`;
  if (type !== "recharge after rest") return type;
  return `Recharges after a ${rest_types.includes("short") ? "Short or " : ""}Long Rest`;
}

function entriesOf(list: Monster["actions"], section: Section): Entry[] {
  return list.map(({ name, desc, usage }) => ({
    name: usage && !/\(.*(?:recharge|\/day)/i.test(name) ? `${name} (${printUsage(usage)})` : name,
    section,
    text: desc,
    tags: {},
  }));
}

function printArmour({ armor_class: all }: Monster): string {
  if (typeof all === "number") return `${all}`;
  // Natural armour and a shield are two items, of which the second is the total.
  const worn = all.find((each) => each.type === "armor");
  if (worn && all.length === 2 && all[0].type === "natural") return `${worn.value}`;
  const others = all.slice(1).map((each) => `${each.value} with ${(each.spell ?? each.condition)?.name ?? each.type}`);
  return [all[0]?.value, ...others].join(", ");
}

function blockOf(data: Monster, line: number): Block {
  const bonuses = (label: string) =>
    data.proficiencies
      .filter(({ proficiency }) => proficiency.name.startsWith(label))
      .map(({ proficiency, value }) => `${proficiency.name.slice(label.length)} ${value < 0 ? "" : "+"}${value}`)
      .join(", ");
  const speeds = Object.entries(data.speed).filter(([, speed]) => typeof speed === "string");
  const rating = data.challenge_rating;
  const { head, unmodelled } = readHead({
    kind: `${data.size} ${data.type} ${data.subtype ?? ""}`,
    ac: printArmour(data),
    hp: data.hit_points_roll ? `${data.hit_points} (${data.hit_points_roll})` : `${data.hit_points}`,
    speed: speeds.map((pair) => pair.join(" ")).join(", "),
    abilities: [data.strength, data.dexterity, data.constitution, data.intelligence, data.wisdom, data.charisma].join(
      " ",
    ),
    saves: bonuses("Saving Throw: "),
    skills: bonuses("Skill: "),
    resist: data.damage_resistances.join("; "),
    vulnerable: data.damage_vulnerabilities.join("; "),
    immune: [...data.damage_immunities, ...data.condition_immunities].join("; "),
    challenge: rating && rating < 1 ? `1/${Math.round(1 / rating)}` : `${rating ?? ""}`,
  });
  if (data.legendary_actions.length > 0) setLegendaryUses(head);
  const all = [
    ...entriesOf(data.special_abilities, "trait"),
    ...entriesOf(data.actions, "action"),
    ...entriesOf(data.bonus_actions, "bonus"),
    ...entriesOf(data.reactions, "reaction"),
    ...entriesOf(data.legendary_actions, "legendary"),
  ];
  return { name: data.name, line, system: "5e", head, entries: all, unmodelled };
}

/** The line on which each creature's object opens. */
function linesOf(text: string): number[] {
  const lines: number[] = [];
  let line = 1;
  let depth = 0;
  for (const [token] of text.replace(/\\./g, "").matchAll(/"[^"]*"|[{}\n]/g)) {
    if (token === "\n") line++;
    else if (token === "}") depth--;
    else if (token === "{" && depth++ === 0) lines.push(line);
  }
  return lines;
}

/** Reads one monster of 5e-bits/5e-database, or a list of them. */
export const readFifthJson: Adapter = (text) => {
  const blocks: Block[] = [];
  const skipped: Skipped[] = [];
  let data: unknown;
  try {
    data = JSON.parse(text.trimStart());
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return { blocks, skipped: [{ name: "The file", line: 1, reason: `it is not valid JSON: ${error.message}` }] };
  }
  const lines = linesOf(text);
  for (const [index, item] of [data].flat().entries()) {
    const line = lines[index] ?? 1;
    try {
      const parsed = monster.safeParse(item);
      if (!parsed.success) {
        const [issue] = parsed.error.issues;
        throw new Unreadable(`${issue?.path.join(".") || "it"} is not as 5e-database writes it (${issue?.message})`);
      }
      blocks.push(blockOf(parsed.data, line));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      skipped.push({ name: named.safeParse(item).data?.name ?? `Creature ${index + 1}`, line, reason: error.message });
    }
  }
  return { blocks, skipped };
};
