// Which paragraphs speak of which creature: those under its own heading, its table's, and its family's.
import { keyOf } from "../block.js";
import type { Passage } from "./page.js";
import type { PrintedBlock } from "./sheets.js";

export interface Note {
  /** Empty for a paragraph that names no ability. */
  title: string;
  text: string;
  /** `Ex`, `Su` or `Sp`. */
  nature?: string;
  /** Whether it is for this creature alone, for all of its table, or for a whole family. */
  scope: "own" | "shared" | "family";
}

interface Section {
  title: string;
  level: number;
  parent?: Section;
  paragraphs: Omit<Note, "scope">[];
}

/** Creatures with nothing between them, and what follows them. */
interface Group {
  sheets: PrintedBlock[];
  home?: Section;
  sections: Section[];
  tables: string[][][];
}

const TITLED = /^[—–-]? ?(\p{Lu}[^:.()]{1,40}?) ?(?:\((Ex|Su|Sp)\b[^()]{0,12}\) ?:?|:) ?/u;
const SPELL_LIST = /^(?:[A-Z][\w-]+ ){0,3}Spells (?:Known|Prepared)\b/;
const SAME_CREATURE = /^(?:combat|special abilities|description|ecology)$/i;
/** Limits that keep the time in proportion to the file. */
const MOST = { kin: 40, paragraphs: 100, sections: 60, tables: 10, rows: 40, length: 4000 };

export function titleOf(text: string, bold = ""): { title: string; rest: string; nature?: string } | undefined {
  if (SPELL_LIST.test(text)) return { title: "Spells", rest: text };
  const [whole, title, nature] = TITLED.exec(text) ?? [];
  if (whole && (title.split(" ").length <= 4 || nature)) return { title, nature, rest: text.slice(whole.length) };
  return bold && bold.length < 40 && bold !== text
    ? { title: bold.replace(/[.:]$/, ""), rest: text.slice(bold.length).trim() }
    : undefined;
}

const wordsOf = (name: string): string[] => keyOf(name).split("-");

/** The creatures whose names have all the words of a heading; of those, the ones with the fewest others. */
function namedBy(heading: string, sheets: PrintedBlock[]): PrintedBlock[] {
  const words = wordsOf(heading);
  const named = sheets.filter(({ name }) => words.every((word) => wordsOf(name).includes(word)));
  const fewest = Math.min(...named.map(({ name }) => wordsOf(name).length));
  return named.filter(({ name }) => wordsOf(name).length === fewest);
}

function shareFigures(rows: string[][], sheets: PrintedBlock[]): void {
  const owners = rows.slice(0, MOST.rows).map(([first = ""]) => namedBy(first, sheets));
  const top = owners.findIndex((named, at) => at > 0 && named.length === 1 && rows[at].some((cell) => /\d/.test(cell)));
  for (const [at, named] of owners.entries())
    if (top > 0 && at >= top && named.length === 1)
      for (const [column, cell] of rows[at].slice(0, MOST.rows).entries())
        named[0].figures.push([rows[top - 1][column] ?? "", cell]);
}

export class AbilityTexts {
  /** The last line that could be a name. */
  lastTitle = "Unnamed";
  private readonly groups: Group[] = [];
  /** The innermost heading. */
  private headed: Section | undefined;
  private section: Section = { title: "", level: 0, paragraphs: [] };
  private group: Group | undefined;
  private isAdjoining = false;

  meet(sheets: PrintedBlock[], { isAlone = false } = {}): void {
    if (this.group && this.isAdjoining && !isAlone && this.group.sheets.length < MOST.kin) {
      this.group.sheets.push(...sheets);
      return;
    }
    // What stands above a block, under the same heading, is its own unless another block came first.
    const isFirst = this.headed && this.headed !== this.group?.home;
    if (!isFirst || this.section !== this.headed) this.section = { title: "", level: 7, paragraphs: [] };
    this.group = { sheets, home: this.headed, sections: [this.section], tables: [] };
    this.groups.push(this.group);
    this.isAdjoining = !isAlone;
  }

  add({ text, heading, bold, rows, startsParagraph }: Passage): void {
    this.isAdjoining = false;
    const { group } = this;
    if (rows) {
      if (group && group.tables.length < MOST.tables) group.tables.push(rows);
      return;
    }
    if (SAME_CREATURE.test(text)) return;
    const titled = titleOf(text, bold);
    const isShort = !titled && text.length < 60 && /^\p{Lu}[^.:]*$/u.test(text);
    if (heading || isShort) this.lastTitle = text;
    const { paragraphs } = this.section;
    const last = paragraphs.at(-1);
    if (heading) this.open(text, heading);
    else if (isShort && group && namedBy(text, group.sheets).length === 1)
      this.enter({ title: text, level: 7, paragraphs: [] });
    else if (!titled && last && !startsParagraph) last.text = `${last.text} ${text}`.slice(0, MOST.length);
    else if (paragraphs.length < MOST.paragraphs)
      paragraphs.push({
        title: titled?.title ?? "",
        nature: titled?.nature,
        text: (titled?.rest ?? text).slice(0, MOST.length),
      });
  }

  /** Every creature met, each with its paragraphs and figures. */
  handedOut(): PrintedBlock[] {
    return this.groups.flatMap(({ sheets, home, sections: [first, ...rest], tables }) => {
      const notesOf = (section: Section, scope: Note["scope"]) =>
        section.paragraphs.map((each) => ({ ...each, scope }));
      const family: Note[] = [];
      for (let above = home?.parent; above; above = above.parent) family.push(...notesOf(above, "family"));
      const common = [...notesOf(first, sheets.length > 1 ? "shared" : "own"), ...family];
      for (const section of rest)
        for (const sheet of namedBy(section.title, sheets)) sheet.notes.push(...notesOf(section, "own"));
      for (const sheet of sheets) Object.assign(sheet, { kin: sheets, notes: [...sheet.notes, ...common] });
      for (const rows of tables) shareFigures(rows, sheets);
      return sheets;
    });
  }

  private open(title: string, level: number): void {
    let parent = this.headed;
    while (parent && parent.level >= level) parent = parent.parent;
    this.headed = { title, level, parent, paragraphs: [] };
    const { group } = this;
    if (group && level <= (group.home?.level ?? 0) && namedBy(title, group.sheets).length === 0) this.group = undefined;
    this.enter(this.headed);
  }

  private enter(section: Section): void {
    this.section = section;
    if (this.group && this.group.sections.length < MOST.sections) this.group.sections.push(section);
  }
}
