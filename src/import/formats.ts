// From a file of any known format to plain scenario data.
import { didYouMean, InputError } from "../scenario/problem.js";
import { type Assembled, assemble } from "./assemble.js";
import type { Block, Data, Skipped } from "./block.js";
import { readFifthJson } from "./fifth-json.js";
import { readFifthText } from "./fifth-text.js";
import { readFourthMonsters } from "./fourth-monsters.js";
import { readFourthPowers } from "./fourth-powers.js";
import { type RosterRules, roster } from "./roster/index.js";
import { headerOf } from "./roster/table.js";

export const FORMATS = ["5e", "5e-json", "4e", "4e-powers", "csv"] as const;
export type Format = (typeof FORMATS)[number];

/** One creature or power. */
export interface Read extends Pick<Assembled, "name" | "actions" | "averages"> {
  line: number;
  data: Data;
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

export function formatOf(text: string): Format {
  if (/^\s*(?:\[\s*)?\{\s*"/.test(text)) return "5e-json";
  if (headerOf(text)) return "csv";
  const prints = (label: string) => new RegExp(`\\b(?:${label})[\\s*_:|]{1,8}\\d`, "i").test(text);
  if (!prints("HP|Hit Points") || !prints("AC|Armou?r Class")) return "4e-powers";
  return prints("Fort|Fortitude") ? "4e" : "5e";
}

function assembled({ blocks, ...rest }: { blocks: Block[]; skipped: Skipped[]; notes?: string[] }): Readings {
  const items = blocks.map((block) => {
    const { creature, ...more } = assemble(block);
    return { ...more, line: block.line, data: creature };
  });
  return { ...rest, items };
}

export function readAs(format: Format, text: string, file: string, rules: RosterRules): Readings {
  if (format === "csv") return assembled(roster(text, file, rules));
  if (format !== "4e-powers")
    return assembled({ "5e": readFifthText, "5e-json": readFifthJson, "4e": readFourthMonsters }[format](text));
  const { powers, skipped } = readFourthPowers(text);
  return {
    skipped,
    items: Object.entries(powers).map(([name, data]) => ({ name, line: 0, data, actions: [], averages: [] })),
  };
}
