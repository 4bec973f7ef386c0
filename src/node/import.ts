import { compile } from "../compile/compile.js";
import { type Data, keyOf, type Skipped } from "../import/block.js";
import { formatNamed, formatOf, type Read, readAs } from "../import/formats.js";
import { Keys } from "../import/keys.js";
import { yamlOf } from "../import/yaml.js";
import { openScenario } from "../scenario/load.js";
import { collecting, InputError, type Problem } from "../scenario/problem.js";
import type { Imported, ImportedItem } from "../stats/imported.js";
import { formulaOdds } from "../study/odds/formula.js";
import { diskFiles, textOf } from "./files.js";
import { openRules } from "./rules.js";
import { writeNew } from "./write.js";

/** A file's path, or its text. */
export type TextSource = string | { text: string; name?: string };

export interface ImportOptions {
  /** `5e`, `5e-json`, `4e`, `4e-powers` or `csv`. Default: told from the content. */
  from?: string;
  /** The system or rule file that it is for. Default: the format's own, and 5e for a roster. */
  rules?: string;
  /** Where to write the YAML. No file is ever replaced. */
  out?: string;
}

const MOST_POWERS_LOST = 5;
const STAND_IN = { hp: 10, ac: 10, tactics: [] };

export const fileOf = (source: TextSource): string => (typeof source === "string" ? source : (source.name ?? "text"));

/** What a file holds, and what it is for. */
interface Job extends Pick<Imported, "file" | "rules" | "section"> {
  all: Read[];
  notes: string[];
}

/** A power with those that it uses, such as the save that its hit forces. */
function withUsed(key: string, power: Data, all: Read[]): Data {
  const powers = new Map([[key, power]]);
  for (const each of powers.values()) {
    const written = JSON.stringify(each);
    for (const { name, data } of all) if (written.includes(`"${name}"`)) powers.set(name, data);
  }
  return Object.fromEntries(powers);
}

/** Why `include` would refuse it. What no side uses is checked for play both on a map and off one. */
function faultOf(key: string, definition: Data, { section, rules, all }: Job): string | undefined {
  // No imported key has two dashes in a row.
  const creatures = { "stand--in": STAND_IN, ...(section === "creatures" && { [key]: definition }) };
  const powers = section === "powers" ? withUsed(key, definition, all) : {};
  const data = { rules, powers, creatures, sides: { a: { "stand--in": 1 }, b: { "stand--in": 1 } } };
  const problems: Problem[] = [];
  collecting(problems, () => compile(openScenario({ data }, diskFiles).resolve()));
  const [first] = problems;
  if (!first) return undefined;
  const path = first.place?.file.split(".").slice(3).join(".");
  return [path && `${path}:`, first.message.replace(/[^.?]$/, "$&."), first.fix].filter(Boolean).join(" ");
}

/** As much of it as the rules accept, since one power need not cost the whole creature; or why they accept none. */
function accepted(key: string, whole: Read, job: Job): Read | string {
  let item = whole;
  for (let lost = 0; ; lost++) {
    const reason = faultOf(key, item.data, job);
    if (!reason) return item;
    const rest = lost < MOST_POWERS_LOST && item.without?.(/^powers\.([^.:]+)/.exec(reason)?.[1] ?? "");
    if (!rest) return reason;
    job.notes.push(`${job.file}:${item.line}: A power of ${item.name} is left unmodelled: ${reason}`);
    item = rest;
  }
}

/** Stat blocks round an average down, and print at least 1. */
function checked({ formula, printed }: Read["averages"][number]): ImportedItem["averages"][number] {
  const mean = collecting([], () => formulaOdds(formula).mean) ?? Number.NaN;
  const whole = Math.floor(mean + 1e-9);
  return { formula, printed, mean, agrees: printed === whole || printed === Math.max(1, whole) };
}

function itemsOf(job: Job, skipped: Skipped[]): ImportedItem[] {
  const keys = new Keys();
  return job.all.flatMap((read) => {
    const { name, line } = read;
    // What stands in brackets tells the forms of one creature apart.
    const wanted = keyOf(name.normalize("NFKC").replace(/[()]/g, " "));
    const key = keys.take(wanted);
    const item = accepted(key, read, job);
    if (typeof item === "string") {
      skipped.push({ name, line, reason: item });
      return [];
    }
    if (key !== wanted) job.notes.push(`The name "${name}" comes again on line ${line}: that one is ${key}.`);
    const { data, actions, averages } = item;
    const unmodelled = [data.unmodelled ?? []].flat().map(String);
    return { name, key, line, definition: data, unmodelled, actions, averages: averages.map(checked) };
  });
}

function nothingIn(file: string, skipped: Skipped[], isAssumed: boolean): InputError {
  const at = (line: number) => ({ file, line, column: 1 });
  const fix = isAssumed
    ? "The roster was read as 5e: for another system, add --rules"
    : "A stat block needs a name, an AC and hit points; a roster needs a header with Name and HP. --from names the format";
  const reasons = skipped.map(({ name, line, reason }) => ({ place: at(line), message: `${name}: ${reason}` }));
  return new InputError([{ place: at(0), message: "No creature or power could be imported", fix }, ...reasons]);
}

/** Reads stat blocks, powers or a roster. Throws an `InputError` if nothing in it can be imported. */
export function importFile(source: TextSource, options: ImportOptions = {}): Imported {
  const file = fileOf(source);
  const text = textOf(source)
    .normalize()
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    // The fence of a code block that it was copied from.
    .replace(/^```\w*$/gm, "");
  if (text.trim() === "") throw new InputError([{ place: { file, line: 0, column: 1 }, message: "This is empty" }]);
  const from = options.from === undefined ? formatOf(text) : formatNamed(options.from);
  const rules = options.rules ?? (from.startsWith("4e") ? "4e" : "5e");
  const book = openRules(rules).scenario.rules;
  const [defenses, stats] = [Object.keys(book.defenses), Object.keys(book.stats)];
  const system = defenses.includes("fortitude") ? "4e" : rules;
  const isAssumed = from === "csv" && options.rules === undefined;
  const { items: all, skipped, notes = [] } = readAs(from, text, file, { system, defenses, stats, isAssumed });
  if (isAssumed) notes.push("The roster was read as 5e. For another system, add --rules.");
  const section = from === "4e-powers" ? "powers" : "creatures";
  const items = itemsOf({ file, rules, section, all, notes }, skipped);
  skipped.sort((a, b) => a.line - b.line);
  if (items.length === 0) throw nothingIn(file, skipped, isAssumed);
  const yaml = yamlOf(section, new Map(items.map(({ key, definition }) => [key, definition])), rules);
  if (options.out !== undefined) writeNew(options.out, yaml);
  return { file, from, rules, section, yaml, items, skipped, notes };
}
