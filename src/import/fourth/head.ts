import type { Block, Data } from "../block.js";
import { fourthCondition } from "../prose/fourth/spelling.js";
import { listAt, mapAt } from "../prose/steps.js";
import { DAMAGE_TYPE } from "../prose/words.js";
import { wordsOf } from "./lines.js";

const LABELS =
  "hp|hit points|bloodied|staggered|ac|fortitude|fort|reflex|ref|will|initiative|speed|saving throws|action points?|" +
  "immune|resist|vulnerable|regeneration|senses|perception|skills|languages|alignment|equipment|xp|str|con|dex|int|wis|cha";
const LABEL = new RegExp(`(?<![\\w-])(${LABELS})\\b:?`, "i");
const STAT_LINE = new RegExp(
  `^(?:(?:${LABELS})(?::| [+\\-−–]?\\d| (?:none|[-–—])$)|(?:senses|skills|languages|alignment|equipment|immune|resist|vulnerable) [^(●✦]|speed (?:fly|swim))`,
  "i",
);
const MINION_NOTE =
  /^\W*(?:only\W*)?(?:minion|mook|a missed attack never damages an? \w+|(?:an? \w+ )?takes no damage (?:from|on) (?:a miss|missed attacks|attacks that miss(?: them| it)?))?\W*$/i;
const SIZE = /^(tiny|small|medium|large|huge|gargantuan) (.*)/i;
const DEFENSES: Data = { fort: "fortitude", fortitude: "fortitude", ref: "reflex", reflex: "reflex", will: "will" };
const IMMUNITIES = new RegExp(`^(?:${DAMAGE_TYPE}|charm|fear|disease|sleep|illusion|polymorph|gaze)$`);

/** `fire 5`, `5 fire` and `acid, cold 15`, where one amount serves the types before it. Returns what is left. */
function readAmounts(head: Data, key: "resist" | "vulnerable", list: string): string[] {
  const left: string[] = [];
  let waiting: string[] = [];
  for (const item of list.split(/[,;]/).map((each) => each.trim())) {
    const amount = Number(/\d+/.exec(item)?.[0]);
    const what = item
      .toLowerCase()
      .replace(/\d+/, "")
      .trim()
      .replace(/ damage$/, "");
    const isType = new RegExp(`^(?:${DAMAGE_TYPE}|all)$`).test(what);
    if (isType && !amount) waiting.push(what);
    else if (isType) {
      for (const type of [...waiting, what]) mapAt(head, key)[type] = amount;
      waiting = [];
    } else if (/^(?:insubstantial|incorporeal)$/.test(what)) listAt<string>(head, "traits").push("insubstantial");
    else if (/^(?:half damage from )?melee and ranged attacks(?: \(half damage\))?$/.test(what) && !amount)
      mapAt(head, "modifiers").swarm = { multiply: 0.5, to: "damageTaken", if: "event.attack and not event.area" };
    else if (amount && key === "vulnerable" && /^(?:against |to )?(?:near and far|close and area) attacks$/.test(what))
      mapAt(head, "modifiers")["spread-out"] = { add: amount, to: "damageTaken", if: "event.area" };
    else if (amount && key === "resist" && what === "attacks that target ac")
      mapAt(head, "modifiers")["hard-shell"] = { add: -amount, to: "damageTaken", if: "event.attack and event.ac" };
    else if (item) left.push(item);
  }
  return [...left, ...waiting];
}

/** Returns the parts of the value that it did not understand. */
function readField(head: Data, label: string, value: string): string[] {
  if (/^(?:none|[-–—])$/i.test(value)) return [];
  if (label === "resist" || label === "vulnerable") return readAmounts(head, label, value);
  if (label === "immune") {
    return value.split(/[,;]/).filter((item) => {
      const word = item.trim().toLowerCase();
      const known = IMMUNITIES.test(word) ? word : fourthCondition(word);
      if (known) listAt<string>(head, "immune").push(known);
      return !known;
    });
  }
  if (/^(?:senses|perception|skills|languages|alignment|equipment|xp|bloodied|staggered)$/.test(label)) return [];
  const digits = /[+-]?\d+/.exec(value.replace(/[−–]/g, "-").replace(/(\d),(\d{3})/, "$1$2"));
  if (!digits) return [value];
  const number = Number(digits[0]);
  const rest = value.replace(/[+\-−–]?\d[\d,]*|[;,]? ?see also.*/gi, "").trim();
  const traits = (head.traits ?? []) as string[];
  // The minion's trait has that rule.
  if (/^(?:hp|hit points)$/.test(label) && number === 1 && MINION_NOTE.test(rest)) head.hp = 1;
  else if (label === "speed") head.speed = number;
  else if (/^(?:str|con|dex|int|wis|cha)$/.test(label)) mapAt(head, "abilities")[label] = number;
  else {
    if (label === "hp" || label === "hit points") head.hp = number;
    else if (label === "ac" || label === "initiative") head[label] = number;
    else if (label === "saving throws") {
      // The elite and solo traits bring their own bonus.
      const more = number - (traits.includes("solo") ? 5 : traits.includes("elite") ? 2 : 0);
      if (rest) return [value];
      if (more) mapAt(head, "saves").savingThrow = more;
    } else if (label === "regeneration") {
      if (rest) return [value];
      listAt<string>(head, "traits").push("regeneration");
      mapAt(head, "stats").regenerationRate = number;
    } else if (label.startsWith("action")) mapAt(head, "resources")["action-points"] = number;
    else mapAt(head, "defenses")[String(DEFENSES[label])] = number;
    return rest ? [value] : [];
  }
  return [];
}

/** Reads a line of a monster's numbers, or returns false if it is some other line. */
export function readHeadLine(line: string, block: Block): boolean {
  const { head } = block;
  const size = head.size || block.entries.length > 0 ? null : SIZE.exec(line);
  if (size) {
    head.size = size[1]?.toLowerCase();
    const kinds = (size[2] ?? "").replace(/\bXP.*|\((?:any|unaligned|(?:lawful |chaotic )?(?:good|evil))\)/gi, "");
    const keywords = wordsOf(kinds.replace(/[ ●()]/g, ","));
    if (keywords.length > 0) head.keywords = [...new Set(keywords)];
    return true;
  }
  if (!STAT_LINE.test(line) || /\b(?:at-will|encounter|recharge)\b/i.test(line)) return false;
  if (/^(?:equipment|languages|alignment|skills)/i.test(line)) return true;
  // A label's word in brackets, or in "attacks that target AC", starts no field.
  const parts = line
    .replace(/\([^()]*\)|target AC|see also[^;]*/g, (text) => text.replace(/\b(?=\w)/g, "_"))
    .split(LABEL);
  for (let at = 1; at < parts.length; at += 2) {
    const label = parts[at] ?? "";
    const value = (parts[at + 1] ?? "").replaceAll("_", "").trim().replace(/[;,]$/, "");
    for (const left of readField(head, label.toLowerCase(), value)) block.unmodelled.push(`${label} ${left.trim()}`);
  }
  return true;
}
