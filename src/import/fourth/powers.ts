// A file of powers as 4e or Orcus prints them, with whatever stands between them.
import { type Data, keyOf, type Skipped, type Tags } from "../block.js";
import { checkBlocks } from "../limits.js";
import { type FourthLine, keywordsOf, linesOf, STAR, sectionsOf, type TitledLines } from "./lines.js";
import { LEVEL as MONSTER_LEVEL } from "./monsters.js";
import { type PrintedPower, readPower } from "./power.js";
import { withOneType, withoutBoosts } from "./power-choices.js";
import { labelled, lineOf } from "./power-lines.js";
import { optionsOf, shareUse } from "./power-options.js";

const KIND = "(?:Level \\d+ \\S+ (?:Attack|Utility)|\\S+ (?:Attack \\d+|Utility \\d+|(?:Class )?Feature|Racial Power))";
const TITLE = new RegExp(` ${KIND}$|(?<=\\w) Feat Power$`, "i");
const KIND_ALONE = new RegExp(`^${KIND}$`, "i");
const LEVEL = /\b(?:Attack|Utility)\W{0,3}(\d{1,2})\b|\bLevel (\d{1,2}) \S+ (?:Attack|Utility)$/i;
const USAGE = /^(at-will|encounter|daily)(?: (?:attack|utility)(?: \d+| feature)?)?(?=$| ?[●✦◆♦•✧⬥(])/i;
const ACTION =
  /\b(?:(?:standard|move|minor|swift|free|no|opportunity|reaction|counter) action|immediate (?:interrupt|reaction|(?:\(\w+\) )?action(?: \(\w+\))?))/i;
const MOST_LINES = 40;
/** Orcus's tags, by their names in 4e. With a choice of the two, a hero takes its weapon. */
const KEYWORDS: [RegExp, string][] = [
  [/\b(?:weapon or (?:focus|implement)|(?:focus|implement) or weapon)\b/i, "weapon"],
  [/\bfocus\b/i, "implement"],
  [/\bconsistent\b/i, "reliable"],
];

function printedPower(name: string, [title = "", ...below]: string[]): PrintedPower {
  const [kind = "", list = ""] = title.split(STAR);
  const { keywords, rest } = keywordsOf(KEYWORDS.reduce((text, [tag, word]) => text.replace(tag, word), list));
  const tags: Tags = { keywords, usage: USAGE.exec(kind.trim())?.[1] ?? "", action: ACTION.exec(kind)?.[0] };
  const texts = [rest, ...below].map((line) => {
    const start = tags.action ? null : ACTION.exec(line);
    if (start?.index !== 0) return line;
    tags.action = start[0];
    return line.slice(start[0].length).trim();
  });
  const unknown = tags.action ? [] : (/\(([^()]*action[^()]*)\)/i.exec(kind)?.slice(1) ?? []);
  return {
    name,
    tags,
    lines: [...unknown.map((words) => lineOf("", words, words)), ...labelled(texts.filter(Boolean))],
  };
}

/** Flavour stands between a power's title and its usage, and changes nothing. */
function powersIn(text: string): TitledLines[] {
  const lines = linesOf(text);
  let title = -1;
  let previous: FourthLine | undefined;
  for (const [at, line] of lines.entries()) {
    // A title's right half is often copied as a line of its own.
    if (previous && previous.text.length < 60 && KIND_ALONE.test(line.text) && !USAGE.test(line.text)) {
      Object.assign(line, { text: `${previous.text} ${line.text}`, number: previous.number });
      previous.text = "";
    }
    if (USAGE.test(line.text)) {
      if (title >= 0 && at - title < 8) for (const flavour of lines.slice(title + 1, at)) flavour.text = "";
      title = -1;
    } else if (line.isHeading || (line.text.length < 100 && TITLE.test(line.text))) title = at;
    if (line.text) previous = line;
  }
  return sectionsOf(lines, (line) => (USAGE.test(line) ? "" : undefined));
}

/** A class's chapter has the blocks of a few companions among its powers. */
export function holdsMostlyPowers(text: string): boolean {
  const lines = text.split("\n").map((line) =>
    line
      .slice(0, 200)
      .replace(/<[^<>]*>|[*_>]/g, "")
      .replace(/\s+/g, " ")
      .trim(),
  );
  const count = (pattern: RegExp) => lines.filter((line) => pattern.test(line)).length;
  const powers = lines.filter((line) => USAGE.test(line) && (STAR.test(line) || /attack|utility/i.test(line))).length;
  return powers > 0 && powers > count(MONSTER_LEVEL);
}

/** One of which nothing can be played is skipped, by name. */
export function readFourthPowers(text: string, file = "text") {
  const origins = new Map<string, { line: number; family: Data }>();
  const powers = new Map<string, Data>();
  const skipped: Skipped[] = [];

  function add(printed: PrintedPower, line: number, about: Data, optionOf?: string): void {
    let { name } = printed;
    for (let copy = 2; powers.has(keyOf(name)); copy++) name = `${printed.name} ${copy}`;
    const { power, powers: more, unmodelled } = readPower({ ...printed, name });
    if (power && optionOf) shareUse(power, optionOf);
    if (!power) skipped.push({ name, line, reason: `this was not understood: ${unmodelled.join(" ")}` });
    const family: Record<string, Data> = power ? { [keyOf(name)]: { ...about, ...power }, ...more } : {};
    for (const [key, each] of Object.entries(family)) {
      powers.set(key, each);
      origins.set(key, { line, family });
    }
  }

  const sections = powersIn(text);
  checkBlocks(sections.length, file);
  for (const { name: title, line, lines: texts } of sections) {
    const printed = printedPower(title.replace(TITLE, ""), texts);
    if (printed.lines.length > MOST_LINES) {
      skipped.push({ name: printed.name, line, reason: `it has more than ${MOST_LINES} lines` });
      continue;
    }
    const { lines: typed, choice } = withOneType(printed.lines);
    const { lines, boosts } = withoutBoosts(typed);
    const prerequisites = lines.filter(({ label }) => label === "prerequisite");
    const quicker = boosts
      .filter(({ action }) => action)
      .map(({ level, action }) => `From level ${level}, list ${keyOf(printed.name)}-level-${level}, a ${action}.`);
    const description = [choice ?? [], prerequisites.map((each) => each.printed), quicker].flat().join(" ");
    const about = (level?: number) => ({ ...(level && { level }), ...(description && { description }) });
    const level = (LEVEL.exec(title) ?? LEVEL.exec(texts[0] ?? ""))?.slice(1).join("");
    const options = optionsOf({ ...printed, lines });
    for (const option of options)
      add(option, line, about(Number(level)), options.length > 1 ? printed.name : undefined);
    for (const boost of boosts) {
      const name = `${printed.name} level ${boost.level ?? "boosted"}`;
      const tags = { ...printed.tags, action: boost.action ?? printed.tags.action };
      if (boost.lines) add({ name, tags, lines: boost.lines }, line, about(boost.level));
      else skipped.push({ name, line, reason: `only a boost that is a new Hit line is read: ${boost.printed}` });
    }
  }
  return { powers: Object.fromEntries(powers), origins, skipped };
}
