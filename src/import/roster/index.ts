// A spreadsheet with one creature to a row.
import { InputError } from "../../scenario/problem.js";
import type { Block, Data, Section, Skipped } from "../block.js";
import { Keys } from "../keys.js";
import { attackOf, entriesOf, RowError } from "./attacks.js";
import { type Column, columnOf } from "./columns.js";
import { CsvError, headerOf, type Row, rowsOf } from "./table.js";

export interface RosterRules {
  system: string;
  /** The system's defences besides AC. Any other Fortitude, Reflex or Will is a save. */
  defenses: string[];
}

const EMPTY = /^(?:-*|n\/a|none)$/i;
const FRACTIONS = new Map([
  ["0.125", "1/8"],
  ["0.25", "1/4"],
  ["0.5", "1/2"],
]);

/** Plain dashes and quotes, and numbers without a spreadsheet's decimal comma or trailing zeros. */
function tidy(cell: string): string {
  const text = cell
    .normalize("NFKC")
    .replace("⁄", "/")
    .replace(/[−–—‐‑]/g, "-")
    .replace(/[‘’]/g, "'");
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text))
    throw new RowError(`"${text}" may be thousands or a decimal: write it without the separator`);
  return /^[+-]?\d+[.,]\d+(?:e[+-]?\d+)?$/i.test(text)
    ? `${text.startsWith("+") ? "+" : ""}${Number(text.replace(",", "."))}`
    : text;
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
  throw new RowError(`"${text}" is no challenge rating: if the spreadsheet made a date of 1/4, write 0.25`);
}

function put(block: Block, { field = "", heading }: Column, text: string, { defenses }: RosterRules): void {
  const { head } = block;
  const [kind, part] = field.split(".");
  const file = (key: string, name: string, value: string) => {
    head[key] = { ...(head[key] as Data), [name]: amount(value) };
  };
  const defence = (name: string, value: string) => file(defenses.includes(name) ? "defenses" : "saves", name, value);
  if (kind === "ability") file("abilities", part, text);
  else if (kind === "defence") defence(part, text);
  else if (kind === "prose") block.entries.push(...entriesOf(text, part as Section, heading));
  else if (kind === "challenge") head.challenge = challengeOf(text);
  else if (kind === "size") head.size = text.toLowerCase();
  else if (kind === "keywords") head.keywords = list(text.replace(/[()]/g, ","));
  else if (kind === "hitDice") head.hp ??= text.includes("d") ? text : undefined;
  else if (kind === "saves")
    for (const item of list(text)) {
      const [, name, bonus] = /^([a-z]+):? ?([+-]?\d+)$/.exec(item) ?? [];
      const known =
        name && [name, `${name}save`].map((each) => columnOf(each).field).find((each) => each?.startsWith("defence."));
      if (known) defence(known.split(".")[1], bonus);
      else block.unmodelled.push(`${heading}: ${item}`);
    }
  else if (kind === "resist" || kind === "vulnerable" || kind === "immune") {
    const items = text.includes(" from ")
      ? text
          .toLowerCase()
          .split(";")
          .flatMap((each) => (each.includes(" from ") ? each.trim() : list(each)))
      : list(text);
    head[kind] = [...((head[kind] as string[]) ?? []), ...items];
  } else if (kind === "speed") {
    const [walk, ...others] = list(text);
    if (/^\d/.test(walk ?? "")) head.speed = amount(walk);
    else others.unshift(walk);
    if (others.length > 0) block.unmodelled.push(`${heading}: ${others.join(", ")}`);
  } else if (kind === "") block.unmodelled.push(`${heading || "A column without a heading"}: ${text}`);
  else if (kind !== "harmless" && kind !== "name") head[kind] = amount(text);
}

function blockOf(name: string, { line, cells }: Row, columns: Column[], rules: RosterRules): Block {
  if (!name) throw new RowError("it has no name");
  if (cells.slice(columns.length).some(Boolean))
    throw new RowError("it has more cells than the header: put quotes around a cell that holds the separator");
  const block: Block = { name, line, system: rules.system, head: {}, entries: [], unmodelled: [] };
  const attacks = new Map<number, Map<string, string>>();
  for (const [index, column] of columns.entries()) {
    const { field, attack } = column;
    if (field === "harmless" || field === "name") continue;
    const text = field ? tidy(cells[index] ?? "") : (cells[index] ?? "");
    if (EMPTY.test(text)) continue;
    if (field && attack !== undefined) attacks.set(attack, (attacks.get(attack) ?? new Map()).set(field, text));
    else put(block, column, text, rules);
  }
  if (block.head.hp === undefined) throw new RowError("it has no hit points");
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

function checkColumns(columns: Column[], file: string, line: number): void {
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

function columnNotes(columns: Column[]): string[] {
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

export function roster(text: string, file: string, rules: RosterRules) {
  const header =
    headerOf(text) ??
    refuse(file, 0, "This roster has no header", "Add a row of headings, such as Name, HP, AC, Attack, Damage");
  const { delimiter, line } = header;
  // Beside a column of bonuses, one called Attack holds the attack's name.
  const columns = header.columns.map((column, _, all) =>
    /^attack ?\d?$/i.test(column.heading) &&
    all.some(
      (other) =>
        other !== column &&
        other.field === "attack" &&
        other.attack === column.attack &&
        !/^attack ?\d?$/i.test(other.heading),
    )
      ? { ...column, field: "weapon" }
      : column,
  );
  checkColumns(columns, file, line);
  let rows: Row[];
  try {
    rows = rowsOf(text, delimiter);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    refuse(
      file,
      Number(error.lines),
      "A cell's quotes are never closed",
      "Close them, or save the roster again as CSV",
    );
  }
  const blocks: Block[] = [];
  const skipped: Skipped[] = [];
  const nameAt = columns.findIndex(({ field }) => field === "name");
  for (const row of rows) {
    const isHeader = row.cells.every((cell, index) => cell === (columns[index]?.heading ?? ""));
    if (row.line <= line || isHeader || !row.cells.some(Boolean)) continue;
    const name = row.cells[nameAt] ?? "";
    try {
      blocks.push(blockOf(name, row, columns, rules));
    } catch (error) {
      if (!(error instanceof RowError)) throw error;
      skipped.push({ name: name || "A row", line: row.line, reason: error.message });
    }
  }
  return { blocks, skipped, notes: columnNotes(columns) };
}
