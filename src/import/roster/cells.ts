// What each cell of a roster's row puts on its creature.

import type { Block, Section } from "../block.js";
import { Unreadable } from "../block.js";
import { mapAt } from "../prose/steps.js";
import { CRIT, entriesOf } from "./attacks.js";
import { columnOf, type RosterColumn } from "./columns.js";

export interface RosterRules {
  system: string;
  /** The system's defences besides AC. Any other Fortitude, Reflex or Will is a save. */
  defenses: string[];
  /** The names of its stats, such as perception. */
  stats: string[];
  /** Whether 5e stands in for a system that nobody named. */
  isAssumed?: boolean;
}

const FRACTIONS = new Map([
  ["0.125", "1/8"],
  ["0.25", "1/4"],
  ["0.5", "1/2"],
]);

/** Plain dashes and quotes, and numbers without a spreadsheet's decimal comma or trailing zeros. */
export function tidy(cell: string): string {
  const text = cell
    .normalize("NFKC")
    .replace("⁄", "/")
    .replace(/[−–—‐‑]/g, "-")
    .replace(/[‘’]/g, "'");
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text))
    throw new Unreadable(`"${text}" may be thousands or a decimal: write it without the separator`);
  return /^[+-]?\d+(?:[.,]\d+(?:e[+-]?\d+)?|e[+-]\d+)$/i.test(text)
    ? `${text.startsWith("+") ? "+" : ""}${Number(text.replace(",", "."))}`
    : text;
}

const ONE_VALUE = /^(?:hp|hitDice|ac|level|initiative|ability|defence|damage|times)\b/;

/** In a formula, `13/15` would be a division and `2-7` a subtraction, which no roster means. */
export function oneValue(text: string, { field = "", heading }: RosterColumn): string {
  // A column called Attacks may hold the attacks themselves.
  if (!ONE_VALUE.test(field) || (field === "times" && /\p{L}{2}/u.test(text))) return text;
  const value = field === "hp" ? text.replace(/^(\d+) ?\/ ?\1$/, "$1") : text;
  const bare = field === "damage" ? value.replace(CRIT, "") : value;
  if (bare.includes("/") || /^\d+ ?- ?\d+(?: [a-z]+)?$/i.test(bare))
    throw new Unreadable(`its ${heading} "${text}" is more than one value: write the one to play`);
  return value;
}

const amount = (text: string) => (/^-?\d+$/.test(text) ? Number(text) : text);
const list = (text: string) =>
  text
    .toLowerCase()
    .split(/[,;]/)
    .map((each) => each.trim())
    .filter(Boolean);

function challengeOf(text: string): string | number {
  const label = FRACTIONS.get(text) ?? text;
  if (/^(?:\d+(?:\.\d+)?|1\/\d+)(?: \([^()]*\))?$/.test(label)) return amount(label.split(" ")[0]);
  throw new Unreadable(`"${text}" is no challenge rating: if the spreadsheet made a date of 1/4, write 0.25`);
}

const putDefence = ({ head }: Block, name: string, value: string, { defenses }: RosterRules) =>
  Object.assign(mapAt(head, defenses.includes(name) ? "defenses" : "saves"), { [name]: amount(value) });

/** Returns the items that it did not understand. */
function putSaves(block: Block, text: string, rules: RosterRules): string[] {
  return list(text).filter((item) => {
    const [, name = "", bonus] = /^([a-z]+):? ?([+-]?\d+)$/.exec(item) ?? [];
    const known = [name, `${name}save`]
      .map((each) => columnOf(each).field)
      .find((each) => each?.startsWith("defence."));
    if (known) putDefence(block, known.split(".")[1], bonus, rules);
    return !known;
  });
}

/** The commas of "bludgeoning, piercing from nonmagical attacks" are inside one item. */
const defencesIn = (text: string): string[] =>
  text
    .split(";")
    .flatMap((part) => (part.includes(" from ") ? part.trim().toLowerCase().replace(/ ?, ?/g, ", ") : list(part)));

/** Returns the speeds that are not walking. */
function putSpeed({ head }: Block, text: string): string[] {
  const speeds = list(text.replaceAll("/", ","));
  if (!/^\d/.test(speeds[0] ?? "")) return speeds;
  head.speed = amount(speeds[0]);
  return speeds.slice(1);
}

export function put(block: Block, { field = "", heading }: RosterColumn, text: string, rules: RosterRules): void {
  const { head } = block;
  const [kind, part] = field.split(".");
  const leave = (items: string[]) =>
    items.length > 0 && block.unmodelled.push(`${heading || "A column without a heading"}: ${items.join(", ")}`);
  if (kind === "") leave([text]);
  else if (kind === "ability") mapAt(head, "abilities")[part] = amount(text);
  else if (kind === "stat" && !/^[+-]?\d+$/.test(text)) leave([text]);
  else if (kind === "stat") mapAt(head, "stats")[part] = amount(text);
  else if (kind === "defence") putDefence(block, part, text, rules);
  else if (kind === "saves") leave(putSaves(block, text, rules));
  else if (kind === "speed") leave(putSpeed(block, text));
  else if (kind === "prose") block.entries.push(...entriesOf(text, part as Section, heading));
  else if (kind === "challenge") head.challenge = challengeOf(text);
  else if (kind === "size") head.size = text.toLowerCase();
  else if (kind === "keywords") head.keywords = list(text.replace(/[()]/g, ","));
  else if (kind === "hitDice") head.hp ??= text.includes("d") ? text : undefined;
  else if (/^(?:resist|vulnerable|immune)$/.test(kind)) head[kind] = [head[kind] ?? [], defencesIn(text)].flat();
  else head[kind] = amount(text);
}
