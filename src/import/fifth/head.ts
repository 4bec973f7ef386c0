import { signed } from "../../util/signed.js";
import type { Data } from "../block.js";
import { type Block, Unreadable } from "../block.js";
import { plain } from "../prose/sentences.js";
import { CREATURE_TYPE, SIZE } from "../prose/words.js";
import { type DefenceKey, NOTHING, readDefences } from "./defences.js";

const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"];
const TYPES = new RegExp(`\\b(?:${CREATURE_TYPE}|swarm)(?=s?\\b)`, "g");

/** The lines above a creature's traits, as printed but without their labels. */
export type Printed = Partial<Record<Field, string>>;
export type Field = "kind" | Exclude<(typeof LABELS)[number][1], "harmless">;

export const LABELS = [
  [/^(?:armou?r class|ac)\b/i, "ac"],
  [/^(?:hit points|hp)\b/i, "hp"],
  [/^speed\b/i, "speed"],
  [/^initiative\b/i, "initiative"],
  [/^(?=(?:str|dex|con|int|wis|cha|strength|mod|save|ability score)\b)/i, "abilities"],
  [/^(?:saving throws|saves)\b/i, "saves"],
  [/^skills\b/i, "skills"],
  [/^(?:damage )?resistances?\b/i, "resist"],
  [/^(?:damage )?vulnerabilit(?:y|ies)\b/i, "vulnerable"],
  [/^(?:damage |condition )?immunit(?:y|ies)\b/i, "immune"],
  [/^(?:challenge(?: rating)?|cr)\b/i, "challenge"],
  [/^senses\b/i, "senses"],
  [/^(?:languages?|gear|proficiency bonus|habitat|treasure)\b/i, "harmless"],
] as const;

type Head = Pick<Block, "head" | "unmodelled">;

function readArmour(printed: string, { head, unmodelled }: Head): void {
  const [, ac, rest = ""] = /^(\d{1,2})\b(.*)/.exec(plain(printed)) ?? [];
  if (!ac) throw new Unreadable('it has no Armor Class; add a line such as "Armor Class 15"');
  head.ac = Number(ac);
  // "+1 plate" only says where the number comes from.
  if (/(?<![+\d])\d|^ ?(?:\+|plus)/.test(rest)) unmodelled.push(`Armor Class: ${printed}`);
}

function readHitPoints(printed: string, { head, unmodelled }: Head): void {
  const text = plain(printed).replace(/[ ,]/g, "");
  const [, total, count, sides, bonus = "", rest] = /^(\d+)(?:\((\d+)d(\d+)([+-]\d+)?\))?(.*)/.exec(text) ?? [];
  if (!Number(total) || /^d\d/.test(rest ?? ""))
    throw new Unreadable('it has no hit points; add a line such as "Hit Points 11 (2d8 + 2)"');
  const mean = (Number(count) * (Number(sides) + 1)) / 2 + Number(bonus);
  const agrees = Math.floor(mean) === Number(total);
  head.hp = agrees ? `${total} (${count}d${sides}${bonus})` : Number(total);
  // Some authors round the other way.
  if (rest || Math.abs(mean - Number(total)) > 1) unmodelled.push(`Hit Points: ${printed}`);
}

/** A map has no height or water, so one speed serves: the better of walking and flying, or a swimmer's own. */
function readSpeed(printed: string, { head, unmodelled }: Head): void {
  const text = plain(printed)
    .replace(/(\d)['’′]/g, "$1 ft")
    .replace(/\((?:can )?hovers?\)/g, "");
  const [usual = "", other] = text.split("(");
  const speeds = new Map<string, number>();
  for (const part of usual.split(/[,;]|(?<=ft) (?=(?:fly|swim|climb|bur)[a-z.]* \d)/)) {
    const mode = /\b(?:fly|swim|climb|bur)/.exec(part)?.[0] ?? "walk";
    const feet = /\b(\d{1,4})(?: ft|$)/.exec(part.trim())?.[1];
    if (feet && !speeds.has(mode)) speeds.set(mode, Number(feet));
  }
  const best = Math.max(speeds.get("walk") ?? 0, speeds.get("fly") ?? 0);
  if (speeds.size > 0) head.speed = `${best || Math.max(...speeds.values())} ft`;
  if (speeds.size === 0 || other || /form|only|whi?le|when/.test(usual)) unmodelled.push(`Speed: ${printed}`);
}

function bonusesOf(printed = ""): Map<string, number> {
  const pairs = [...plain(printed).matchAll(/\b([a-z]+):? ?([+-]) ?(\d+)/g)];
  return new Map(pairs.map(([, name = "", sign, amount]) => [name, Number(`${sign}${amount}`)]));
}

export const modifierOf = (score: number) => Math.floor((score - 10) / 2);

/** Each score is followed by its modifier, and in the 2024 layout by its save too. */
function readAbilities(printed: Printed, { head, unmodelled }: Head): void {
  const text = plain(printed.abilities ?? "").replace(/([+-]) (?=\d)/g, "$1");
  const numbers = (text.match(/[+-]?\d+/g) ?? []).map(Number);
  const stride = numbers.length / ABILITIES.length;
  const order = text.match(/\b(?:str|dex|con|int|wis|cha)/g) ?? ABILITIES;
  const scores: Data = {};
  const saves: Data = {};
  for (const [index, ability] of order.entries()) {
    const [score = 0, , save] = numbers.slice(index * stride, (index + 1) * stride);
    if (![1, 2, 3].includes(stride) || new Set(order).size !== ABILITIES.length || score < 1 || score > 30)
      throw new Unreadable('it needs six ability scores from 1 to 30, such as "STR 14 (+2)"');
    scores[ability] = score;
    if (save !== undefined && save !== modifierOf(score)) saves[ability] = signed(save);
  }
  const written = [...bonusesOf(printed.saves)].filter(([name]) => ABILITIES.includes(name.slice(0, 3)));
  for (const [name, bonus] of written) {
    const ability = name.slice(0, 3);
    saves[ability] = signed(bonus);
    // Some files have lost the second digit of a bonus.
    if (bonus < modifierOf(Number(scores[ability])))
      unmodelled.push(`Saving Throws: ${ability} ${signed(bonus)} is played, but is below the ability's own modifier`);
  }
  if (printed.saves && !NOTHING.test(plain(printed.saves)) && written.length < printed.saves.split(",").length)
    unmodelled.push(`Saving Throws: ${printed.saves}`);
  head.abilities = scores;
  if (Object.keys(saves).length > 0) head.saves = saves;
}

function putDefences(key: DefenceKey, label: string, printed: string, { head, unmodelled }: Head): void {
  const { list, unread } = readDefences(key, printed);
  if (list.length > 0) head[key] = list;
  for (const text of unread) unmodelled.push(`${label}: ${text}`);
}

/** Reads what both editions print above the traits. */
export function readHead(printed: Printed): Head {
  const result: Head = { head: {}, unmodelled: [] };
  const { head } = result;
  const challenge = /^\d+(?:\/\d+)?/.exec(printed.challenge ?? "");
  if (challenge) head.challenge = challenge[0];
  const kind = plain(printed.kind ?? "");
  const size = new RegExp(`^(?:${SIZE})`).exec(kind);
  if (size) head.size = size[0];
  else if (kind && kind.search(TYPES) !== 0) result.unmodelled.push(`Size: ${printed.kind?.trim()}`);
  const keywords = kind.replace("monstrosities", "monstrosity").match(TYPES);
  if (keywords) head.keywords = [...new Set(keywords)];
  readArmour(printed.ac ?? "", result);
  readHitPoints(printed.hp ?? "", result);
  if (printed.speed) readSpeed(printed.speed, result);
  const initiative = /^[+-]?\d+/.exec(plain(printed.initiative ?? ""));
  if (initiative) head.initiative = signed(Number(initiative[0]));
  readAbilities(printed, result);
  // Only grapples and shoves roll a skill.
  const skills = [...bonusesOf(printed.skills)].filter(([name]) => name === "athletics" || name === "acrobatics");
  if (skills.length > 0) head.stats = Object.fromEntries(skills);
  const senses = plain(printed.senses ?? "").match(/\b(?:blind|true)sight/g);
  if (senses) head.traits = [...new Set(senses)];
  putDefences("resist", "Resistances", printed.resist ?? "", result);
  putDefences("vulnerable", "Vulnerabilities", printed.vulnerable ?? "", result);
  putDefences("immune", "Immunities", printed.immune ?? "", result);
  return result;
}

export function legendaryUsesIn(text: string): number | undefined {
  const count = /can take (\d+) legendary action|legendary action uses: (\d+)/i.exec(text);
  return count ? Number(count[1] ?? count[2]) : undefined;
}

export function setLegendaryUses(head: Data, uses = 3): void {
  head.stats = Object.assign({ legendary: uses }, head.stats);
}
