// Finds the creatures of a page: the lines of each, and the paragraphs and tables that speak of it.
import type { Skipped } from "../block.js";
import { titleCase } from "../capitals.js";
import { type Fields, fieldsOf, isTactics, labelOf } from "./fields.js";
import { AbilityTexts, type Note, titleOf } from "./notes.js";
import type { Passage } from "./page.js";
import { masked, SIZE } from "./words.js";

/** One creature, as printed. */
export interface PrintedBlock {
  name: string;
  line: number;
  /** Its size and type, and in the later layouts its alignment. */
  kind: string;
  fields: Fields;
  /** The lists of spells that stand among its lines. */
  casting: string[];
  /** Its lines of no known label. */
  strays: string[];
  /** The paragraphs that speak of it, the nearest first. */
  notes: Note[];
  /** What the small tables beside it give for it, by their headings. */
  figures: [heading: string, cell: string][];
  /** Those that share its paragraphs, itself included. */
  kin: PrintedBlock[];
}

const KIND = new RegExp(
  `^(?:(?:always|usually|often|any) )?(?:(?:[LNC][GNE]|N|any alignment) )?(?:${SIZE})(?:-sized?)? ` +
    "(?:aberration|animal|beast|construct|dragon|elemental|fey|giant|(?:monstrous )?humanoid|magical beast|ooze|outsider|plant|shapechanger|undead|vermin)(?: ?\\([^()]*\\)?)?$",
  "i",
);
const SECTION = /^(?:defen[sc]es?|offen[sc]e|tactics|statistics|ecology)$/i;
const RATED = /^(.{0,80}?)[ (,:]*\bCR:? ?(\d+(?:\/\d+)?|[½⅓¼⅙⅛]|[-–—])\)?(?: ?\/ ?MR \d+)?$/;
const SPELL_LEVEL =
  /^(?:At will|Constant|\d+\/\w+|\d(?:st|nd|rd|th)?\b|(?:D|Domains?|Bloodline|Opposition|Mystery)\b)/i;
/** The block for the ordinary member of a people. */
const COMMON_SORT = /, 1st-level warrior$/i;
const MOST_COLUMNS = 20;
const MOST_ABOVE = 6;
const MOST_AHEAD = 20;

function sheetOf(name: string, line: number, kind: string, lines: string[]): PrintedBlock {
  const cased = /\p{Ll}/u.test(name) ? name : titleCase(name.toLowerCase());
  return { name: cased.slice(0, 120), line, kind, ...fieldsOf(lines), notes: [], figures: [], kin: [] };
}

/** The 2 of "2 slams" may have slipped to the end of the cell before. */
const withCountsBack = (cells: string[]): string[] =>
  cells.map((cell, at) =>
    /^\p{Ll}/u.test(cell) ? `${/\) (\d)$/.exec(cells[at - 1] ?? "")?.[1] ?? ""} ${cell}`.trim() : cell,
  );

/** One sheet for each column. Without a row of names, the table's heading names its creature. */
function columnsOf({ rows: printed = [], line }: Passage, heading: string): PrintedBlock[] {
  const rows = printed.map(withCountsBack);
  const first = rows.findIndex(([label = ""]) => labelOf(label) === "dice");
  if (first < 0 || !rows.some(([label = ""]) => labelOf(label) === "ac")) return [];
  const count = Math.min(MOST_COLUMNS, rows[first].findLastIndex(Boolean));
  return Array.from({ length: count }, (_, column) => {
    // A copied row may have lost the empty cell at its start.
    const above = rows.slice(0, first).map((cells) => cells[column + (cells.length > count ? 1 : 0)] ?? "");
    const kind = above.findLastIndex((cell) => KIND.test(cell));
    const name = above.find((cell, at) => cell && at !== kind) ?? (count > 1 ? `${heading} ${column + 1}` : heading);
    const lines = rows.slice(first).map((cells) => `${cells[0]?.replace(/ ?:$/, "")}: ${cells[column + 1] ?? ""}`);
    // A row that has run into the one above it.
    const parted = lines.flatMap((each) => each.split(/(?<!Full|Base|Special) (?=(?:Full )?Attack:)/));
    return sheetOf(name.replace(COMMON_SORT, ""), line, above[kind] ?? "", parted);
  });
}

const isAnchor = ({ text }: Passage): boolean => /^(?:Hit Dice:? ?[\d(½¼]|Init:? ?[-+–−]\d)/i.test(text);

function carriesOn(before: string, { text, bold }: Passage): boolean {
  if (masked(`${before.slice(-300)}.`).endsWith("\0")) return true;
  if (/\bor$/.test(before.slice(-3)) && /^(?:Melee|Ranged) /.test(text)) return false;
  if (/(?:[,/+–-]|\b(?:or|and|plus))$/.test(before.slice(-6))) return true;
  if (labelOf(text)) return false;
  if (labelOf(before) === "magic" && SPELL_LEVEL.test(text)) return true;
  return !titleOf(text, bold) && (/^[^\p{Lu}]/u.test(text) || isTactics(before) || !/[.:]$|\. /.test(text));
}

/** A line of an unknown label does not end a block whose abilities are still to come. */
function isWithin(page: Passage[], at: number): boolean {
  const next = page.slice(at + 1, at + MOST_AHEAD).find((each) => isAnchor(each) || labelOf(each.text) === "abilities");
  return next !== undefined && !isAnchor(next);
}

/** The lines of the block that starts here, each made whole again, and where it ends. */
function linesFrom(page: Passage[], start: number): { lines: string[]; end: number } {
  const lines = [page[start].text];
  let end = start + 1;
  for (; end < page.length; end++) {
    const { text, heading, rows, startsParagraph } = page[end];
    if (SECTION.test(text)) continue;
    const isNext = isAnchor(page[end]) && labelOf(text) === labelOf(lines[0]);
    if (heading || rows || isNext || RATED.exec(text)?.[1] || /^(?:combat|special abilities)$/i.test(text)) break;
    if (/^[^:]{1,40}\((?:Ex|Su|Sp)\)/.test(text) || KIND.test(text) || KIND.test(page[end + 1]?.text ?? "")) break;
    const before = lines[lines.length - 1];
    const isSpellLevel = labelOf(before) === "magic" && SPELL_LEVEL.test(text);
    if (carriesOn(before, page[end]) && (isSpellLevel || !startsParagraph || labelOf(text) || /^\P{Lu}/u.test(text)))
      lines[lines.length - 1] += isSpellLevel && !/[,(]$|DC$/.test(before.slice(-2)) ? `; ${text}` : ` ${text}`;
    else if (labelOf(text) || isWithin(page, end)) lines.push(text);
    else break;
  }
  return { lines, end };
}

/** The block of text whose first labelled line is at `at`. Its name and type stand above that, but not above `from`. */
function blockAt(page: Passage[], at: number, from: number): { sheet: PrintedBlock; start: number; end: number } {
  const top = Math.max(from, at - MOST_ABOVE);
  const above = page.slice(top, at).map(({ text }) => text);
  const kind = above.findLastIndex((text) => KIND.test(text));
  const isName = (text: string) => text !== "" && text.length < 80 && !labelOf(text) && !/[.!]$/.test(text);
  const rated = labelOf(page[at].text) === "dice" ? -1 : above.findLastIndex((text) => RATED.test(text));
  const [, ratedName, rating] = RATED.exec(above[rated] ?? "") ?? [];
  const named = ratedName
    ? rated
    : above
        .slice(
          0,
          [rated, kind, above.length].find((n) => n >= 0),
        )
        .findLastIndex(isName);
  const { lines, end } = linesFrom(page, at);
  const start = named < 0 ? at : top + named;
  const name = ratedName || above[named] || "Unnamed";
  return {
    sheet: sheetOf(name, page[start].line, above[kind] ?? "", rating ? [`CR ${rating}`, ...lines] : lines),
    start,
    end,
  };
}

export function sheetsOf(page: Passage[], skipped: Skipped[]): PrintedBlock[] {
  const notes = new AbilityTexts();
  let told = 0;
  const tellUpTo = (end: number) => {
    for (; told < end; told++) notes.add(page[told]);
  };
  for (let at = 0; at < page.length; at++) {
    const { rows, line } = page[at];
    if (rows) {
      tellUpTo(at);
      const sheets = columnsOf(page[at], notes.lastTitle);
      if (sheets.length > 0) notes.meet(sheets);
      else if (rows.slice(0, 2).some((cells) => cells.slice(1).some((cell) => /^Hit Dice \(hp\)/i.test(cell))))
        skipped.push({
          name: notes.lastTitle,
          line,
          reason: "A table by age is no whole stat block. Write out one age",
        });
      if (sheets.length > 0) told = at + 1;
    } else if (isAnchor(page[at])) {
      const { sheet, start, end } = blockAt(page, at, told);
      tellUpTo(page[start].heading ? start + 1 : start);
      notes.meet([sheet], { isAlone: true });
      told = end;
      at = end - 1;
    }
  }
  tellUpTo(page.length);
  return notes.handedOut();
}
