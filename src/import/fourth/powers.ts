import { keepStrayLines } from "../audit.js";
import { type Block, type Data, type Entry, keyOf, type Skipped } from "../block.js";
import { checkBlocks } from "../limits.js";
import { contextOf, readEntry } from "../prose/index.js";
import { joinLine, keywordsOf, linesOf, STAR, sectionsOf, type TitledLines } from "./lines.js";

const TITLE = / \S+ (?:Attack \d+|Utility \d+|(?:Class )?Feature|Racial Power)$|(?<=\w) Feat Power$/i;
const LEVEL = /\b(?:Attack|Utility)\W{0,3}(\d{1,2})\b/i;
const USAGE = /^(at-will|encounter|daily)(?=$| ?[●✦◆♦•✧⬥(]| attack| utility)/i;
const ACTION =
  /\b(?:(?:standard|move|minor|swift|free|no|opportunity) action|immediate (?:interrupt|reaction|action))\b/i;
const LABEL =
  /^((?:Secondary )?(?:Attack|Targets?)|Hit|Miss|Effect|Trigger|Requirements?|Prerequisite|Special|(?:Sustain|Maintain) \w+):? /;

function entryOf({ name, lines: [title = "", ...lines] }: TitledLines): Entry {
  const [kind = "", list = ""] = title.split(STAR);
  const { keywords, rest } = keywordsOf(list);
  const entry: Entry = { name, section: "action", text: rest, tags: { keywords } };
  entry.tags.usage = USAGE.exec(kind.trim())?.[1] ?? "";
  const action = ACTION.exec(kind)?.[0];
  if (action) entry.tags.action = action;
  for (const line of lines) {
    const start = entry.tags.action ? null : ACTION.exec(line);
    if (start?.index === 0) entry.tags.action = start[0];
    const text = start?.index === 0 ? line.slice(start[0].length).trim() : line.replace(LABEL, "$1: ");
    if (text) entry.text = joinLine(entry.text, text);
  }
  return entry;
}

/** Reads powers as 4e or Orcus prints them. One of which nothing can be played is skipped, by name. */
export function readFourthPowers(text: string, file = "text") {
  const origins = new Map<string, { line: number; family: Data }>();
  const powers = new Map<string, Data>();
  const skipped: Skipped[] = [];
  // Flavour stands between a power's title and its usage, and changes nothing.
  const lines = linesOf(text);
  let title = -1;
  for (const [at, line] of lines.entries()) {
    if (line.isHeading || (line.text.length < 100 && TITLE.test(line.text))) title = at;
    else if (USAGE.test(line.text) && title >= 0) {
      if (at - title < 8) for (const flavour of lines.slice(title + 1, at)) flavour.text = "";
      title = -1;
    }
  }
  const sections = sectionsOf(lines, (line) => (USAGE.test(line) ? "" : undefined));
  checkBlocks(sections.length, file);
  for (const section of sections) {
    const printed = section.name.replace(TITLE, "");
    let name = printed;
    for (let copy = 2; powers.has(keyOf(name)); copy++) name = `${printed} ${copy}`;
    const entry = entryOf({ ...section, name });
    const block: Block = { name: "you", line: section.line, system: "4e", head: {}, entries: [entry], unmodelled: [] };
    keepStrayLines(block, section.lines);
    const { power, powers: more, unmodelled: left } = readEntry(entry, contextOf(block));
    const unmodelled = [...block.unmodelled, ...left];
    if (power) {
      const level = LEVEL.exec(section.name)?.[1] ?? LEVEL.exec(section.lines[0] ?? "")?.[1];
      const own = { ...(level && { level: Number(level) }), ...power, ...(unmodelled.length > 0 && { unmodelled }) };
      const family = { [keyOf(name)]: own, ...more };
      for (const [key, each] of Object.entries(family)) {
        powers.set(key, each);
        origins.set(key, { line: section.line, family });
      }
    } else skipped.push({ name, line: section.line, reason: `this was not understood: ${unmodelled.join(" ")}` });
  }
  return { powers: Object.fromEntries(powers), origins, skipped };
}
