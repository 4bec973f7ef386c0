import type { Block, Entry, Section } from "../block.js";
import { legendaryUsesIn, setLegendaryUses } from "./head.js";
import type { FifthLine } from "./lines.js";

const SECTIONS = new Map<string, Section>([
  ["traits", "trait"],
  ["actions", "action"],
  ["bonus actions", "bonus"],
  ["reactions", "reaction"],
  ["legendary actions", "legendary"],
]);
/** Sections that change a fight but have no place in a scenario. */
const OTHER_SECTION = /^(?:(?:lair|mythic|villain) actions|regional effects)$/i;
const WORD = "[\\p{Lu}\\d][\\p{L}\\d'’/-]*";
const TITLE = `(?=\\p{Lu})${WORD}(?:,? (?:${WORD}|of|the|and|or|a|an|to|with|in|from|on|for|by)){0,6}`;
const NAME = new RegExp(`^(${TITLE}(?: \\([^()]{1,80}\\))?)(?:[.!](?: |$)|: (?=Melee|Ranged))`, "u");
const HEADING = new RegExp(`^${TITLE}$`, "u");
const LABEL = /^(?:hit|miss|(?:\w+ )?failure|success|trigger|response|at will|cantrips|\d|\w+ saving throw)\b|^\d/i;
/** An attack starts an entry even where the last one lacks its full stop. */
const ATTACK = /^[^.]{1,80}\. (?:Melee|Ranged)\b/;
const RULES = /\bDC \d|\dd\d|to hit\b|attack roll|saving throw/i;

export const sectionOf = (line: FifthLine) => SECTIONS.get(line.text.toLowerCase().replace(/:$/, ""));

/** The name and first words of the entry that this line starts, if it can start one. */
export function openingOf({ text, bold }: FifthLine): { name: string; text: string } | undefined {
  const rest = text.slice(bold.length);
  const marked = /^ ?(\([^()]*\))?[.:]/.exec(rest);
  if (bold && (marked || /[.:!]$/.test(bold)) && !(LABEL.test(bold) && /:/.test(bold + rest[0]))) {
    const name = `${bold.replace(/[.:]$/, "")} ${marked?.[1] ?? ""}`.trim();
    return /^\d/.test(name) ? undefined : { name, text: rest.slice(marked?.[0].length).trim() };
  }
  const match = NAME.exec(text);
  return match?.[1] ? { name: match[1], text: text.slice(match[0].length) } : undefined;
}

/** "Fire Breath" under "Breath Weapons", which "uses one of the following". */
function isOptionOf(parent: Entry | undefined, { name, text }: { name: string; text: string }): boolean {
  const last = name.split(" ").at(-1) ?? name;
  if (last === "Spellcasting" || !parent || !/following|as detailed below/.test(parent.text.slice(0, 400)))
    return false;
  return parent.name.includes(last) || (/breath/i.test(parent.name) && !name.includes("(") && /\bexhales\b/.test(text));
}

/** Undoes hard line breaks, also within a word or a bracket of an entry's name. */
function joined(before: string, line: FifthLine): string {
  if (before === "") return line.text;
  const end = before.slice(-2);
  if (/[a-z]-$/.test(end) && /^[a-z]/.test(line.text)) return before.slice(0, -1) + line.text;
  if (/\d-$/.test(end)) return before + line.text;
  return `${before}${line.startsParagraph && /[.:]$/.test(end) ? "\n" : " "}${line.text}`;
}

/** Cuts the lines below a block's head into entries. Flavour after the block is left out, unless it reads like a rule. */
export function readEntries(lines: FifthLine[], block: Block): void {
  const usesBold = lines.some((line) => line.bold && openingOf(line));
  const loose: Entry[] = [];
  let section: Section | "other" | "flavour" = "trait";
  let heading = "";
  let entry: Entry | undefined;
  let previous = ".";
  for (const [index, line] of lines.entries()) {
    if (/^\d+$/.test(line.text) && /\.$/.test(previous)) continue;
    const isAfterStop = /[.!:]["”)]?$/.test(previous) || !entry;
    // A list of spells has no full stop.
    const isInList = /spellcasting/i.test(entry?.name ?? "") && entry?.text.includes(":");
    const previousIsLabel = previous.endsWith(":");
    previous = line.text;
    const next = lines[index + 1];
    const isTitle =
      !usesBold && isAfterStop && !previousIsLabel && HEADING.test(line.text) && !/^[a-z(]/.test(next?.text ?? "");
    const isHeading = line.isHeading || isTitle || sectionOf(line) || OTHER_SECTION.test(line.text);
    if (line.leavesFrame) [section, entry] = ["flavour", undefined];
    if (isHeading) {
      section = sectionOf(line) ?? (OTHER_SECTION.test(line.text) ? "other" : "flavour");
      [heading, entry] = [line.text, undefined];
      continue;
    }
    const isBroken = next && /\([^()]*$/.test(line.text);
    const whole = isBroken ? openingOf({ ...line, text: `${line.text} ${next.text}` }) : undefined;
    const isPlainStart = isAfterStop || isInList || line.startsParagraph || ATTACK.test(line.text);
    const canOpen = usesBold ? line.bold !== "" : isPlainStart;
    const opening = canOpen ? (openingOf(line) ?? whole) : undefined;
    if (opening && opening === whole && next) next.text = "";
    if (opening && section !== "other" && section !== "flavour" && !isOptionOf(entry, opening)) {
      entry = { ...opening, section, tags: {} };
      block.entries.push(entry);
      if (opening === whole) previous = opening.text;
    } else if (entry && !(section === "flavour" && (line.startsParagraph || opening))) {
      if (line.text) entry.text = opening ? `${entry.text}\n${line.text}` : joined(entry.text, line);
    } else {
      entry = { name: heading, section: "trait", text: line.text, tags: { action: section } };
      loose.push(entry);
    }
  }
  let uses: number | undefined;
  for (const { name, text, tags } of loose) {
    const count = legendaryUsesIn(text);
    if (count) uses = count;
    else if (tags.action !== "flavour" || RULES.test(text)) block.unmodelled.push(name ? `${name}: ${text}` : text);
  }
  if (block.entries.some((each) => each.section === "legendary")) setLegendaryUses(block.head, uses);
}
