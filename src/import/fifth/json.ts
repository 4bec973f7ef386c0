import * as z from "zod/mini";
import { signed } from "../../util/signed.js";
import type { Adapter, Block, Entry, Section, Skipped } from "../block.js";
import { tryBlock, Unreadable } from "../block.js";
import { readHead, setLegendaryUses } from "./head.js";

const listOf = <T extends z.ZodMiniType>(item: T) => z._default(z.array(item), []);
const number = z.number("should be a number, without quotes");
const text = z.string("should be text");

const usage = z.object({
  type: text,
  times: z.optional(number),
  min_value: z.optional(number),
  rest_types: z.optional(z.array(text)),
});
const entries = listOf(z.object({ name: text, desc: text, usage: z.optional(usage) }));
const named = z.object({ name: text });
const nameOnly = z.transform(({ name }: { name: string }) => name);
const words = listOf(z.union([text, z.pipe(named, nameOnly)]));
const armour = z.object({ type: text, value: number, spell: z.optional(named), condition: z.optional(named) });
const monster = z.looseObject({
  name: text,
  size: z._default(text, ""),
  type: z._default(text, ""),
  subtype: z.nullish(text),
  armor_class: z.union([number, z.array(armour)], "should be a number, or a list with a number under each value"),
  hit_points: number,
  hit_points_roll: z.optional(text),
  speed: z._default(z.record(text, z.union([text, z.boolean()])), {}),
  strength: number,
  dexterity: number,
  constitution: number,
  intelligence: number,
  wisdom: number,
  charisma: number,
  proficiencies: listOf(z.object({ value: number, proficiency: named })),
  damage_resistances: words,
  damage_vulnerabilities: words,
  damage_immunities: words,
  condition_immunities: words,
  challenge_rating: z.optional(number),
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

function checked(item: unknown): Monster {
  const parsed = monster.safeParse(item);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const hint = issue.message.startsWith("should") ? `: it ${issue.message}` : "";
  throw new Unreadable(`${issue.path.join(".") || "it"} is not as 5e-database writes it${hint}`);
}

function blockOf(data: Monster, line: number): Block {
  const bonuses = (label: string) =>
    data.proficiencies
      .filter(({ proficiency }) => proficiency.name.startsWith(label))
      .map(({ proficiency, value }) => `${proficiency.name.slice(label.length)} ${signed(value)}`)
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
  for (const [key, value] of Object.entries(data))
    if (!Object.hasOwn(monster.shape, key))
      for (const { name, desc } of entries.safeParse(value).data ?? []) unmodelled.push(`${name} (${key}): ${desc}`);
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
function linesOf(json: string): number[] {
  const lines: number[] = [];
  let line = 1;
  let depth = 0;
  for (const [token] of json.replace(/\\./g, "").matchAll(/"[^"]*"|[{}\n]/g)) {
    if (token === "\n") line++;
    else if (token === "}") depth--;
    else if (token === "{" && depth++ === 0) lines.push(line);
  }
  return lines;
}

/** Reads one monster of 5e-bits/5e-database, or a list of them. */
export const readFifthJson: Adapter = (json) => {
  let data: unknown;
  try {
    data = JSON.parse(json.trimStart());
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return { blocks: [], skipped: [{ name: "The file", line: 1, reason: `it is not valid JSON: ${error.message}` }] };
  }
  const lines = linesOf(json);
  const skipped: Skipped[] = [];
  const blocks = [data].flat().flatMap((item, index) => {
    const [name, line] = [named.safeParse(item).data?.name ?? `Creature ${index + 1}`, lines[index] ?? 1];
    return tryBlock(name, line, skipped, () => blockOf(checked(item), line));
  });
  return { blocks, skipped };
};
