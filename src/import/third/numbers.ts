// The numbers of a block: hit points, armour class, saves, abilities and the like.
import { Unreadable } from "../block.js";
import type { ThirdCreature } from "./creature.js";
import type { Fields } from "./fields.js";
import { compact, numberIn, partsOf, plain, SIZE, saveNamed, signed, unbracketed } from "./words.js";

const FRACTIONS: Record<string, string> = { "½": "1/2", "⅓": "1/3", "¼": "1/4", "⅙": "1/6", "⅛": "1/8" };
const BONUS = /^([+-]? ?\d{1,3})\b/;
/** Bonuses to AC that no armour, shield or hide gives. */
const UNWORN = /size|dex|wis|cha|int|monk|class|deflect|dodge|insight|luck|sacred|profane|haste|rage|ring|amulet/;

/** The dice of its Hit Dice, and how many they are. */
export function hitDiceOf({ dice, hp = "" }: Fields): { formula: string; level: number } {
  const text = plain(dice === undefined ? (/\((.*?)\)/.exec(hp)?.[1] ?? "") : unbracketed(dice));
  const formula = compact(text.replace(/^\d+ hd\b[;,]?/, "").replaceAll("plus", "+"));
  const counted = [...formula.matchAll(/(?<![\d/])(\d{1,3})d\d/g)].reduce((sum, [, count]) => sum + Number(count), 0);
  return { formula, level: Math.max(1, numberIn(text, /^(\d{1,3}) hd/) ?? counted) };
}

/** The dice where they average the printed hit points. Those of a creature with a class often do not. */
function hitPoints(fields: Fields): string | number {
  const printed = numberIn(fields.dice ?? "", /\((\d[\d,]{0,6}) ?hp/i) ?? numberIn(fields.hp ?? "", /^(\d[\d,]{0,6})/);
  const { formula } = hitDiceOf(fields);
  const isDice = /^\d{1,3}d[1-9]\d?(?:[+-]\d{1,4}(?:d[1-9]\d?)?){0,8}$/.test(formula);
  const terms = [...formula.matchAll(/([+-]?\d+)(?:d(\d+))?/g)];
  const mean = terms.reduce((sum, [, count, sides = 1]) => sum + (Number(count) * (Number(sides) + 1)) / 2, 0);
  if (isDice && Math.floor(mean) === (printed ?? Math.floor(mean))) return formula;
  if (!printed)
    throw new Unreadable("It has no hit points. Write them as in Hit Dice: 4d8+8 (26 hp), or hp 26 (4d8+8)");
  return printed;
}

function readAbilities(creature: ThirdCreature, text: string): void {
  const scores: Record<string, number> = {};
  for (const [, ability, score] of text.matchAll(/\b(str|dex|con|int|wis|cha):? ?(\d{1,3})\b/g)) {
    scores[ability] ??= Number(score);
    creature.bonuses[ability] = Math.floor(scores[ability] / 2) - 5;
  }
  if (Object.keys(scores).length > 0) creature.head.abilities = scores;
  else creature.unmodelled.add("Abilities: none were found, so each is 10");
  if (/\bint:? ?-/.test(text)) creature.immune.add("mind-affecting");
}

function readArmourClass(creature: ThirdCreature, printed: string): void {
  const { head, stats } = creature;
  const text = plain(printed);
  const ac = numberIn(text, /^(?:ac )?(-?\d{1,3})\b/);
  if (ac === undefined) throw new Unreadable("It has no armour class. Write it as in AC 15, touch 11, flat-footed 14");
  head.ac = ac;
  const touch = numberIn(text, /touch:? (-?\d{1,3})/);
  if (touch !== undefined) head.defenses = { touch };
  const [parts = "", ...situations] = (/\(([^()]*)\)/.exec(text)?.[1] ?? "").split(";");
  for (const [, bonus, source] of parts.matchAll(/(?:^|, ?)\+(\d{1,2}) ([^,]+)/g)) {
    const stat = /natural/.test(source) ? "naturalArmour" : /shield|buckler/.test(source) ? "shield" : "armour";
    if (stat !== "armour" || /ring mail/.test(source) || !UNWORN.test(source))
      stats[stat] = Number(stats[stat] ?? 0) + Number(bonus);
  }
  if (situations.length > 0 || /(?:\b|\d)or ?\d|\bvs\b|against/.test(text))
    creature.unmodelled.add(`Armor Class: only the first figure of ${printed}`);
  // The rules take the Dexterity bonus from the flat-footed. The printed loss may be less, or more.
  const dexterity = Math.max(0, creature.bonuses.dex ?? 0);
  const loss = ac - (numberIn(text, /flat-? ?footed:? (-?\d{1,3})/) ?? ac - dexterity);
  if (loss > dexterity) creature.modifiers["flat-footed"] = { add: dexterity - loss, to: "ac", if: "self.dex-denied" };
  else if (loss < dexterity) stats.maxDex = Math.max(0, loss);
}

const AGAINST = /^(?:against|vs) (poison|disease|fear|enchantment|illusion|death|spell|mind-affecting)s?(?: effects)?$/;

function readSaves(creature: ThirdCreature, printed: string): void {
  const saves: Record<string, string> = {};
  const add = (bonus: number, to: string, when: string) => {
    const keyword = AGAINST.exec(when)?.[1];
    if (keyword)
      creature.modifiers[`${to.replace("saves.", "")}-against-${keyword}`] = { add: bonus, to, if: `event.${keyword}` };
    else creature.unmodelled.add(`Saves: ${printed}`);
  };
  for (const part of partsOf(plain(printed), /[,;]| (?=(?:ref|will)\w*:? ?[+-] ?\d)/g)) {
    const [, name, bonus, other, when] =
      /^(fort|ref|will)\w*:? ?([+-]? ?\d{1,3})\*?(?: \(([+-]\d{1,3}) (.*)\))?/.exec(part) ?? [];
    const [, extra, against] = /^([+-]\d{1,2}) (.*)/.exec(part) ?? [];
    if (name) saves[saveNamed(name)] = signed(Number(compact(bonus)));
    if (other) add(Number(other) - Number(compact(bonus)), `saves.${saveNamed(name)}`, when);
    else if (extra) add(Number(extra), "saves", against);
    else if (!/^(?:fort|ref|will)[^(*]*$/.test(part)) creature.unmodelled.add(`Saves: ${printed}`);
  }
  if (Object.keys(saves).length > 0) creature.head.saves = saves;
  else creature.unmodelled.add("Saves: none were found, so they come from its Hit Dice");
}

/** A map has no height or water, so one speed serves: the better of walking and flying, or else the first. */
function speedOf(text: string): number | undefined {
  const speeds = unbracketed(text).split(";")[0];
  const [walk, fly] = [numberIn(speeds, /^(\d{1,4}) ft/), numberIn(speeds, /\bfly (\d{1,4}) ft/)];
  return Math.max(walk ?? 0, fly ?? 0) || numberIn(speeds, /(?<!\d)(\d{1,4}) ft/);
}

export function readNumbers(creature: ThirdCreature): void {
  const { head, stats, sheet } = creature;
  const field = (label: keyof Fields) => plain(sheet.fields[label] ?? "");
  const rating = /^(?:\d{1,2}(?:\/[1-9]\d?)?|[½⅓¼⅙⅛])/.exec(field("challenge"))?.[0];
  if (rating) head.challenge = FRACTIONS[rating] ?? (rating.includes("/") ? rating : Number(rating));
  head.level = hitDiceOf(sheet.fields).level;
  head.size = new RegExp(`\\b(?:${SIZE})\\b`).exec(plain(sheet.kind))?.[0];
  if (!head.size) creature.unmodelled.add("Size and type: none were found, so it is Medium");
  readAbilities(creature, field("abilities"));
  head.hp = hitPoints(sheet.fields);
  readArmourClass(creature, sheet.fields.ac ?? "");
  readSaves(creature, sheet.fields.saves ?? "");
  const initiative = numberIn(field("initiative"), BONUS);
  head.initiative = initiative === undefined ? undefined : signed(initiative);
  head.speed = speedOf(field("speed"));
  stats.bab = numberIn(field("base"), BONUS);
  stats.grappleBonus =
    numberIn(field("grapple"), /([+-]\d{1,3}) (?:to )?grappl/) ??
    numberIn(field("grapple"), BONUS) ??
    numberIn(field("base"), /\/ ?([+-]\d{1,3})/);
}
