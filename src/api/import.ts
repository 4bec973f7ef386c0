import { type Data, keyOf, type Skipped } from "../import/block.js";
import { formatNamed, formatOf, type Read, readAs } from "../import/formats.js";
import { Keys } from "../import/keys.js";
import { shelvesIn } from "../import/shelves.js";
import { collecting, InputError, refuseAt } from "../scenario/problem.js";
import type { Imported, ImportedItem } from "../stats/imported.js";
import { formulaOdds } from "../study/odds/formula.js";
import type { Host } from "./host.js";
import { loadable } from "./loadable.js";
import { openRules } from "./rules.js";
import { fileOf, type TextSource, textOf } from "./text-source.js";

export interface ImportOptions {
  /** `5e`, `5e-json`, `4e`, `4e-powers`, `3e` or `csv`. Default: told from the content. */
  from?: string;
  /** The system or rule file that it is for. Default: the format's own, and 5e for a roster. */
  rules?: string;
  /** Where to write the YAML. No file is ever replaced. */
  out?: string;
}

/** Stat blocks round an average down, and print at least 1. */
function checked({ formula, printed }: Read["averages"][number]): ImportedItem["averages"][number] {
  const mean = collecting([], () => formulaOdds(formula).mean) ?? Number.NaN;
  const whole = Math.floor(mean + 1e-9);
  return { formula, printed, mean, agrees: printed === whole || printed === Math.max(1, whole) };
}

function byKey(all: Read[], notes: string[]): Map<string, Read> {
  const keys = new Keys();
  return new Map(
    all.map((read) => {
      // What stands in brackets tells the forms of one creature apart.
      const wanted = keyOf(read.name.normalize("NFKC").replace(/[()]/g, " "));
      const key = keys.take(wanted);
      if (key !== wanted) notes.push(`The name "${read.name}" comes again on line ${read.line}: that one is ${key}.`);
      return [key, read];
    }),
  );
}

function itemOf([key, { name, line, data, actions, averages }]: [string, Read]): ImportedItem {
  const unmodelled = [data.unmodelled ?? []].flat().map(String);
  return { name, key, line, definition: data, unmodelled, actions, averages: averages.map(checked) };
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
export function importFile(host: Host, source: TextSource, options: ImportOptions = {}): Imported {
  const file = fileOf(source);
  const text = textOf(host, source)
    .normalize()
    .replace(/^\uFEFF/, "")
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    // Some PDF readers copy each space as these four characters.
    .replace(/\t(?:\r\n?|\n) \u00a0/g, " ")
    .replace(/\r\n?/g, "\n")
    // The fence of a code block that it was copied from.
    .replace(/^```\w*$/gm, "");
  if (text.trim() === "") refuseAt({ file, line: 0, column: 1 }, "This is empty");
  const from = options.from === undefined ? formatOf(text) : formatNamed(options.from);
  const rules = options.rules ?? (from === "csv" ? "5e" : from.slice(0, 2));
  const { scenario, library } = openRules(host, rules);
  const book = scenario.rules;
  const shelves = shelvesIn((kind, key) => library.find(kind, key) as Data | undefined);
  const [defenses, stats] = [Object.keys(book.defenses), Object.keys(book.stats)];
  const system = defenses.includes("fortitude") ? "4e" : rules;
  const isAssumed = from === "csv" && options.rules === undefined;
  const { items: all, skipped, notes = [] } = readAs(from, text, file, { system, defenses, stats, isAssumed, shelves });
  if (isAssumed) notes.push("The roster was read as 5e. For another system, add --rules.");
  const section = from === "4e-powers" ? "powers" : "creatures";
  const { items: loaded, yaml } = loadable(byKey(all, notes), {
    files: host.files,
    file,
    rules,
    section,
    skipped,
    notes,
  });
  const items = [...loaded].map(itemOf);
  skipped.sort((a, b) => a.line - b.line);
  if (items.length === 0) throw nothingIn(file, skipped, isAssumed);
  if (options.out !== undefined) host.create(options.out, yaml);
  return { file, from, rules, section, yaml, items, skipped, notes };
}
