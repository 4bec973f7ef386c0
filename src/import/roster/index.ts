// A spreadsheet with one creature to a row.

import { InputError } from "../../scenario/problem.js";
import type { Block, Data, Skipped } from "../block.js";
import { tryBlock, Unreadable } from "../block.js";
import { Keys } from "../keys.js";
import { attackOf } from "./attacks.js";
import { oneValue, put, type RosterRules, tidy } from "./cells.js";
import { type RosterColumn, withSkills, withWeapons } from "./columns.js";
import { CsvError, headerOf, type RosterRow, rowsOf } from "./table.js";

export type { RosterRules };

const EMPTY = /^(?:-*|n\/a|none)$/i;
const MOST_NOTED = 5;

function blockOf(name: string, { line, cells }: RosterRow, columns: RosterColumn[], rules: RosterRules): Block {
  if (!name) throw new Unreadable("it has no name");
  if (cells.slice(columns.length).some(Boolean))
    throw new Unreadable("it has more cells than the header: put quotes around a cell that holds the separator");
  const block: Block = { name, line, system: rules.system, head: {}, entries: [], unmodelled: [] };
  const attacks = new Map<number, Map<string, string>>();
  for (const [index, column] of columns.entries()) {
    const { field, attack } = column;
    if (field === "harmless" || field === "name") continue;
    const text = field ? tidy(cells[index] ?? "") : (cells[index] ?? "");
    if (EMPTY.test(text)) continue;
    const value = oneValue(text, column);
    if (field && attack !== undefined) attacks.set(attack, (attacks.get(attack) ?? new Map()).set(field, value));
    else put(block, column, value, rules);
  }
  if (block.head.hp === undefined) throw new Unreadable("it has no hit points");
  const keys = new Keys();
  const powers = new Map<string, Data>();
  for (const attack of [...attacks.values()].map(attackOf))
    if (Array.isArray(attack)) block.entries.push(...attack);
    else powers.set(keys.take(attack.name), attack.power);
  if (powers.size > 0) block.head.powers = Object.fromEntries(powers);
  return block;
}

function refuse(file: string, line: number, message: string, fix: string): never {
  throw new InputError([{ place: { file, line, column: 1 }, message, fix }]);
}

function checkColumns(columns: RosterColumn[], file: string, line: number): void {
  const seen = new Map<string, string>();
  for (const { field, attack, heading } of columns) {
    if (!field || /^(?:harmless|immune|prose)/.test(field)) continue;
    const earlier = seen.get(`${field} ${attack}`);
    if (earlier)
      refuse(
        file,
        line,
        `The columns "${earlier}" and "${heading}" mean the same`,
        "Remove one, or number a second attack's columns: Attack 2, Damage 2",
      );
    seen.set(`${field} ${attack}`, heading);
  }
}

/** The same number is a defence in one system and a bonus to a save in another. */
function checkSystem(columns: RosterColumn[], file: string, line: number): void {
  const foreign = columns.find(({ field = "" }) => /^defence\.(?:fortitude|reflex|will|touch|magic)$/.test(field));
  if (foreign) refuse(file, line, `5e has no "${foreign.heading}"`, "Name the roster's system, as in --rules 4e");
}

function columnNotes(columns: RosterColumn[]): string[] {
  const headings = (field?: string) =>
    columns
      .filter((each) => each.field === field && each.heading)
      .map(({ heading }) => heading)
      .join(", ");
  const [unknown, harmless] = [headings(undefined), headings("harmless")];
  return [
    ...(unknown ? [`Unknown columns, kept under unmodelled: ${unknown}.`] : []),
    ...(harmless ? [`Columns left out, since they change no fight: ${harmless}.`] : []),
  ];
}

/** An empty defence looks like any other empty cell, but the creature is played with one all the same. */
function emptyNote({ name, line }: Block, { cells }: RosterRow, columns: RosterColumn[]): string[] {
  const empty = columns.filter(
    ({ field = "" }, index) =>
      /^(?:ac|defence\.(?:fortitude|reflex|will))$/.test(field) && EMPTY.test(tidy(cells[index] ?? "")),
  );
  const headings = empty.map(({ heading }) => heading).join(", ");
  return empty.length > 0 ? [`${name}, on line ${line}, has no ${headings}: the rules' default is used.`] : [];
}

const UNCLOSED = ["A cell's quotes are never closed", "Close them, or save the roster again as CSV"] as const;

/** A quote that is left open runs on to the next one, and takes the rows between into its cell. */
function checkQuotes({ line, cells }: RosterRow, columns: RosterColumn[], delimiter: string, file: string): void {
  const hpAt = columns.findIndex(({ field }) => field === "hp" || field === "hitDice");
  const isRow = (text: string) => /^\s*\d[\dd+() -]*$/.test(text.split(delimiter)[hpAt] ?? "");
  const isOpen = (cell: string) => cell.startsWith('"') && cell.split('"').length % 2 === 0;
  const at = cells.findIndex((cell) => cell.includes("\n") && (isOpen(cell) || cell.split("\n").some(isRow)));
  if (at >= 0) refuse(file, line + 1 - cells.slice(at).join().split("\n").length, ...UNCLOSED);
}

export function roster(text: string, file: string, rules: RosterRules) {
  const header =
    headerOf(text) ??
    refuse(file, 1, "This roster has no header", "Add a row of headings, such as Name, HP, AC, Attack, Damage");
  const { delimiter, line } = header;
  const columns = withSkills(withWeapons(header.columns), rules.stats);
  checkColumns(columns, file, line);
  if (rules.isAssumed) checkSystem(columns, file, line);
  let rows: RosterRow[];
  try {
    rows = rowsOf(text, delimiter);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    refuse(file, Number(error.lines), ...UNCLOSED);
  }
  const blocks: Block[] = [];
  const skipped: Skipped[] = [];
  const empties: string[] = [];
  const nameAt = columns.findIndex(({ field }) => field === "name");
  for (const row of rows) {
    checkQuotes(row, columns, delimiter, file);
    const isHeader = row.cells.every((cell, index) => cell === (columns[index]?.heading ?? ""));
    if (row.line <= line || isHeader || !row.cells.some(Boolean)) continue;
    const name = row.cells[nameAt] ?? "";
    const read = () => {
      const block = blockOf(name, row, columns, rules);
      empties.push(...emptyNote(block, row, columns));
      return block;
    };
    blocks.push(...tryBlock(name || "A row", row.line, skipped, read));
  }
  const more =
    empties.length > MOST_NOTED ? [`And ${empties.length - MOST_NOTED} more with an empty defence or save.`] : [];
  return { blocks, skipped, notes: [...columnNotes(columns), ...empties.slice(0, MOST_NOTED), ...more] };
}
