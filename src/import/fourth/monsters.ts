import { keepStrayLines } from "../audit.js";
import type { Adapter, Block, Data, Entry, Skipped } from "../block.js";
import { listAt } from "../prose/steps.js";
import { readHeadLine } from "./head.js";
import { joinLine, keywordsOf, linesOf, STAR, sectionsOf, type TitledLines } from "./lines.js";

const ROLES =
  "artillery|brute|controller|lurker|skirmisher|soldier|archer|blocker|skulker|spoiler|striker|wrecker|leader";
export const LEVEL = new RegExp(
  `\\bLevel (\\d+)(?: (?:elite|solo|boss|minion|mook|${ROLES}))+(?: \\(leader\\))?(?: \\(?(?:XP [\\d,]+|[\\d,]+ XP)\\)?)?$|^Level (\\d+) [a-z ()]*\\([\\d,]+ XP\\)`,
  "i",
);
const RANKS = { minion: /minion|mook/i, elite: /elite/i, solo: /solo|boss/i };
const ICON = /^(?:([‡†↗⤢∢⋇⚔➶⊕⊗]+) ?|([mrMRCA]) (?=[A-Z])|[mrcMRC] (?=[a-z]))/;
const ICON_RANGES: [RegExp, string][] = [
  [/[↗⤢➶rR]/, "ranged"],
  [/[∢⋇CAc]/, "area"],
];
const USAGE = /\b(?:at-will|encounter|daily|recharges?|refresh(?:es)?)\b/i;
const ACTION = /^(?:standard|move|minor|swift|free|immediate|reaction|counter|opportunity|no action)\b/i;
const GROUP = /^(?:traits|(standard|move|minor|free|triggered) actions?)$/i;
const AURA = /^([^.:;]{1,60}?)(?: [●✦◆♦•])? aura (\d+)\b[:;]? ?(.*)/i;
const AURA_BY_NAME = /^(Aura of [^.:;]{1,40}) (\d+): ?(.*)/;
const TITLE = /^[A-Z][^.:;+\d]{0,45}$/;

/** The entry that this line starts, if it is a heading in either layout. `group` is the later layout's action. */
function entryOn(line: string, group: string, before: Entry | undefined): Entry | undefined {
  const icon = ICON.exec(line);
  // "A creature..." is a sentence, so a letter counts as an icon only on a line with a usage.
  const text = icon && (icon[1] || USAGE.test(line)) ? line.slice(icon[0].length) : line;
  const aura = AURA.exec(text) ?? AURA_BY_NAME.exec(text);
  if (aura) {
    const name = (aura[1] ?? "").replace(/^O /, "");
    return { name, section: "trait", text: aura[3] ?? "", tags: { range: `aura ${aura[2]}` } };
  }
  const [left = "", right = ""] = text.split(STAR).map((part) => part.trim());
  const [, name = left, bracket = "", after = ""] =
    /^([^().:;]{1,60}) \(((?:[^()]|\([^()]*\))*)\)(.*)/.exec(left) ?? [];
  const range = ICON_RANGES.find(([marks]) => marks.test(text === line ? "" : (icon?.[0] ?? "")))?.[1];
  const make = (action: string, usage: string, list: string, body: string): Entry => {
    const { keywords, rest } = keywordsOf(list);
    const tags = { action, usage, keywords, ...(range && { range }) };
    return { name, section: "action", text: `${body} ${rest}`.trim(), tags };
  };
  if (after.startsWith(":") && /^(?:Effect|Attack)$/.test(name)) return undefined;
  if (ACTION.test(bracket)) {
    const at = bracket.search(USAGE);
    const [action = "", ...more] = (at < 0 ? bracket : bracket.slice(0, at)).split(/[,;] ?/).filter(Boolean);
    return make(action, [...more, at < 0 ? "" : bracket.slice(at)].filter(Boolean).join(", "), right, after);
  }
  if (USAGE.test(right)) return make(group, right, bracket, after);
  const isBetween = !before || /[.)]$/.test(before.text) || (before.text !== "" && left.split(" ").length < 4);
  if (isBetween && TITLE.test(left)) return { name, section: "trait", text: keywordsOf(right).rest, tags: {} };
  return undefined;
}

function readBlock({ name, line, lines: [title = "", ...lines] }: TitledLines): Block {
  const level = Number(/\d+/.exec(title)?.[0]);
  const head: Data = { level };
  for (const [trait, words] of Object.entries(RANKS)) if (words.test(title)) listAt<string>(head, "traits").push(trait);
  const block: Block = { name, line, system: "4e", head, entries: [], unmodelled: [] };
  let group = "standard";
  let entry: Entry | undefined;
  for (const text of lines) {
    const heading = GROUP.exec(text);
    if (heading) group = heading[1]?.toLowerCase() ?? group;
    if (heading || readHeadLine(text, block)) {
      entry = undefined;
      continue;
    }
    const next = entryOn(text, group, entry);
    if (next) {
      entry = next;
      block.entries.push(next);
    } else if (entry) entry.text = joinLine(entry.text, text);
    else block.unmodelled.push(text);
  }
  for (const { name, text } of block.entries) if (!text) block.unmodelled.push(name);
  block.entries = block.entries.filter(({ text }) => text);
  keepStrayLines(block, lines);
  return block;
}

/** Reads Orcus monster blocks, and 4e ones in the early and the later layout. */
export const readFourthMonsters: Adapter = (text) => {
  const blocks: Block[] = [];
  const skipped: Skipped[] = [];
  const nameOn = (line: string) => {
    const level = LEVEL.exec(line);
    return level ? line.slice(0, level.index).trim() : undefined;
  };
  for (const section of sectionsOf(linesOf(text), nameOn)) {
    const block = readBlock(section);
    const { hp, ac, defenses } = block.head;
    const { fortitude, reflex, will } = (defenses ?? {}) as Data;
    const needed = { HP: hp, AC: ac, Fortitude: fortitude, Reflex: reflex, Will: will };
    const missing = Object.entries(needed).flatMap(([label, value]) => (value ? [] : [label]));
    if (missing.length === 0) blocks.push(block);
    else skipped.push({ name: block.name, line: block.line, reason: `it has no number for ${missing.join(", ")}` });
  }
  return { blocks, skipped };
};
