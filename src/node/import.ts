import { compile } from "../compile/compile.js";
import { type Data, keyOf } from "../import/block.js";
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
const STAND_IN = { hp: 10, ac: 10 };

export const fileOf = (source: TextSource): string => (typeof source === "string" ? source : (source.name ?? "text"));

/** Why `include` would refuse it, or a fight could not use it. */
function faultOf(
  section: Imported["section"],
  key: string,
  definition: Data,
  rules: string,
  others: Read[],
): string | undefined {
  // A creature that no side uses is checked for play on a map too.
  const creatures = section === "creatures" ? { [key]: definition, [`${key}-spare`]: definition } : { [key]: STAND_IN };
  // A power may use another, such as the save that its hit forces.
  const powers = new Map(section === "powers" ? [[key, definition]] : []);
  for (const power of powers.values()) {
    const written = JSON.stringify(power);
    for (const { name, data } of others) if (written.includes(`"${name}"`)) powers.set(name, data);
  }
  const data = { rules, powers: Object.fromEntries(powers), creatures, sides: { a: { [key]: 1 }, b: { [key]: 1 } } };
  const problems: Problem[] = [];
  collecting(problems, () => compile(openScenario({ data }, diskFiles).resolve()));
  const own = problems.filter(({ place }) => !place?.file.includes(`${key}-spare`));
  const [first] = own.length > 0 ? own : problems;
  if (!first) return undefined;
  const path = first.place?.file.split(".").slice(3).join(".");
  return [path && `${path}:`, first.message.replace(/[^.?]$/, "$&."), first.fix].filter(Boolean).join(" ");
}

/** Stat blocks round an average down, and print at least 1. */
function checked({ formula, printed }: Read["averages"][number]): ImportedItem["averages"] {
  const mean = collecting([], () => formulaOdds(formula).mean) ?? Number.NaN;
  const whole = Math.floor(mean + 1e-9);
  return [{ formula, printed, mean, agrees: printed === whole || printed === Math.max(1, whole) }];
}

/** Reads stat blocks, powers or a roster. Throws an `InputError` if nothing in it can be imported. */
export function importFile(source: TextSource, options: ImportOptions = {}): Imported {
  const file = fileOf(source);
  const refuse = (message: string, fix?: string, line = 0): Problem => ({
    place: { file, line, column: 1 },
    message,
    fix,
  });
  const text = textOf(source)
    .normalize()
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n");
  const from = options.from === undefined ? formatOf(text) : formatNamed(options.from);
  const rules = options.rules ?? (from.startsWith("4e") ? "4e" : "5e");
  const defenses = Object.keys(openRules(rules).scenario.rules.defenses);
  const system = defenses.includes("fortitude") ? "4e" : rules;
  const { items: read, skipped, notes = [] } = readAs(from, text, file, { system, defenses });
  const isAssumed = from === "csv" && options.rules === undefined;
  if (isAssumed) notes.push("The roster was read as 5e. For another system, add --rules.");

  const section = from === "4e-powers" ? "powers" : "creatures";
  const definitions = new Map<string, Data>();
  const items: ImportedItem[] = [];
  const keys = new Keys();
  for (let item of read) {
    const { name, line } = item;
    // What stands in brackets tells the forms of one creature apart.
    const wanted = keyOf(name.normalize("NFKC").replace(/[()]/g, " "));
    const key = keys.take(wanted);
    let reason = faultOf(section, key, item.data, rules, read);
    // One power that the rules refuse need not cost the whole creature.
    for (let lost = 0; reason && lost < MOST_POWERS_LOST; lost++) {
      const rest = item.without?.(/^powers\.([^.:]+)/.exec(reason)?.[1] ?? "");
      if (!rest) break;
      notes.push(`${file}:${line}: A power of ${name} is left unmodelled: ${reason}`);
      item = rest;
      reason = faultOf(section, key, item.data, rules, read);
    }
    const { data, actions, averages } = item;
    if (reason) {
      skipped.push({ name, line, reason });
      continue;
    }
    if (key !== wanted) notes.push(`The name "${name}" comes again on line ${line}: that one is ${key}.`);
    definitions.set(key, data);
    const unmodelled = [data.unmodelled ?? []].flat().map(String);
    items.push({ name, key, line, definition: data, unmodelled, actions, averages: averages.flatMap(checked) });
  }
  skipped.sort((a, b) => a.line - b.line);
  if (items.length === 0) {
    const fix = isAssumed
      ? "The roster was read as 5e: for another system, add --rules"
      : "A stat block needs a name, an AC and hit points; a roster needs a header with Name and HP. --from names the format";
    const reasons = skipped.map(({ name, line, reason }) => refuse(`${name}: ${reason}`, undefined, line));
    throw new InputError([refuse("No creature or power could be imported", fix), ...reasons]);
  }
  const yaml = yamlOf(section, definitions, rules);
  if (options.out !== undefined) writeNew(options.out, yaml);
  return { file, from, rules, section, yaml, items, skipped, notes };
}
