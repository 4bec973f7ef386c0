// From a file of any known format to plain scenario data.
import { didYouMean, InputError } from "../scenario/problem.js";
import { type Assembled, assemble } from "./assemble.js";
import { type Block, type Data, keyOf, type Skipped } from "./block.js";
import { readFifthJson } from "./fifth/json/index.js";
import { readFifthText } from "./fifth/text.js";
import { readFourthMonsters } from "./fourth/monsters.js";
import { holdsMostlyPowers, readFourthPowers } from "./fourth/powers.js";
import { checkBlocks, checkEntries, checkLength } from "./limits.js";
import { kindOf } from "./prose/index.js";
import { type RosterRules, roster } from "./roster/index.js";
import { isRoster } from "./roster/table.js";
import type { Shelves } from "./shelves.js";
import { isThird, readThird } from "./third/index.js";

const FORMATS = ["5e", "5e-json", "4e", "4e-powers", "3e", "csv"] as const;
export type Format = (typeof FORMATS)[number];

/** One creature or power. */
export interface Read extends Pick<Assembled, "name" | "actions" | "averages"> {
  line: number;
  data: Data;
  /** The powers that came of one printed power, such as its secondary attack, and that load only together. */
  family?: Data;
  /** The same creature, with the entry that gave this power left unmodelled. */
  without?(power: string): Read | undefined;
}

/** What a reader may know of the rules that a file is imported for. */
export interface ImportRules extends RosterRules {
  shelves: Shelves;
}

export interface Readings {
  items: Read[];
  skipped: Skipped[];
  notes?: string[];
}

export function formatNamed(name: string): Format {
  const format = FORMATS.find((each) => each === name.toLowerCase());
  if (format) return format;
  throw new InputError([{ place: null, message: `"${name}" is no format`, fix: didYouMean(name, FORMATS) }]);
}

const JSON_START = /^\s*(?:\/\/.*\s+){0,5}(?:\[\s*)?\{\s*"|^\s*(?:\{\s*\}|\[(?:["[\d-][^\n]*|\s*)\])\s*$/;

export function formatOf(file: string): Format {
  if (JSON_START.test(file)) return "5e-json";
  if (isThird(file)) return "3e";
  if (isRoster(file)) return "csv";
  const text = file.replace(/<[^<>]*>|&\w+sp;/g, " ");
  const prints = (label: string) => new RegExp(`\\b(?:${label})[\\s*_:|.]{1,40}\\d`, "i").test(text);
  if (holdsMostlyPowers(text) || !prints("HP|Hit\\s+Points") || !prints("AC|Armou?r\\s+Class")) return "4e-powers";
  return prints("Fort|Fortitude") ? "4e" : "5e";
}

function readOf(block: Block, shelves: Shelves, lost: Read["actions"] = []): Read {
  const { creature, actions, ...rest } = assemble(block, shelves);
  const without = (power: string) => {
    const owners = block.entries.filter(({ name }) => `${power}-`.startsWith(`${keyOf(name)}-`));
    const [entry] = owners.sort((a, b) => keyOf(b.name).length - keyOf(a.name).length);
    if (!entry) return undefined;
    const entries = block.entries.filter((other) => other !== entry);
    const tags = Object.values(entry.tags).flat().filter(Boolean).join(", ");
    const unmodelled = [...block.unmodelled, `${entry.name}: ${tags && `(${tags}) `}${entry.text}`];
    return readOf({ ...block, entries, unmodelled }, shelves, [
      ...lost,
      { name: entry.name, kind: kindOf(entry), isFull: false },
    ]);
  };
  return { ...rest, line: block.line, data: creature, actions: [...actions, ...lost], without };
}

const ADAPTERS = { "5e": readFifthText, "5e-json": readFifthJson, "4e": readFourthMonsters };

export function readAs(format: Format, text: string, file: string, rules: ImportRules): Readings {
  checkLength(text, file, format === "5e-json");
  if (format === "3e") return readThird(text, file, rules.shelves);
  if (format !== "4e-powers") {
    const { blocks, ...rest } = format === "csv" ? roster(text, file, rules) : ADAPTERS[format](text, file);
    checkBlocks(blocks.length + rest.skipped.length, file);
    checkEntries(blocks, file);
    return { ...rest, items: blocks.map((block) => readOf(block, rules.shelves)) };
  }
  const { powers, origins, skipped } = readFourthPowers(text, file);
  return {
    skipped,
    items: Object.entries(powers).map(([name, data]) => ({
      name,
      line: 0,
      ...origins.get(name),
      data,
      actions: [],
      averages: [],
    })),
  };
}
