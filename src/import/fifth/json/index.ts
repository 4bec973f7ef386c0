// Tells the kinds of JSON apart, and finds the creatures in each.

import { InputError } from "../../../scenario/problem.js";
import { type Adapter, type Block, type Skipped, tryBlock } from "../../block.js";
import { checkBlocks } from "../../limits.js";
import { readHead, setLegendaryUses } from "../head.js";
import { print5etools } from "./5etools.js";
import { printDatabase } from "./database.js";
import { printOpen5e } from "./open5e.js";
import { printOpen5eV2 } from "./open5e-v2.js";
import { withOptionsJoined } from "./options.js";
import { isFields, type JsonFields, named, type Printing, withoutMarkup } from "./shape.js";

const KINDS_READ = "the monsters of open5e, of 5etools and of 5e-bits/5e-database";
/** The keys under which a file may hold its list. */
const LISTS = ["monster", "results"];

function printerOf(item: JsonFields): ((item: JsonFields) => Printing) | undefined {
  if ("_copy" in item || ("ac" in item && isFields(item.hp) && "str" in item)) return print5etools;
  if (!("armor_class" in item || "hit_points" in item)) return undefined;
  if ("ability_scores" in item) return printOpen5eV2;
  if (!("strength" in item)) return undefined;
  const isOpen5e = ["actions_json", "armor_desc", "strength_save"].some((key) => key in item);
  return isOpen5e || typeof item.damage_immunities === "string" ? printOpen5e : printDatabase;
}

/** A fixture of open5e has its creature under `fields`. */
function fieldsOf(item: unknown): JsonFields {
  if (!isFields(item)) return {};
  return isFields(item.fields) ? item.fields : item;
}

function blockOf(name: string, line: number, { printed, entries, legendaryUses, unmodelled = [] }: Printing): Block {
  const { head, unmodelled: unread } = readHead(printed);
  if (entries.some(({ section }) => section === "legendary")) setLegendaryUses(head, legendaryUses);
  return {
    name,
    line,
    system: "5e",
    head,
    entries: withOptionsJoined(entries),
    unmodelled: [...unread, ...unmodelled],
  };
}

/** The line on which each creature's object opens: at the top, or in the list under this key. */
function linesOf(json: string, list: string | undefined): number[] {
  const lines: number[] = [];
  let [line, depth, key] = [1, 0, ""];
  for (const [token] of json.replace(/\\./g, "").matchAll(/"[^"]*"|[{}\n]/g)) {
    if (token === "\n") line++;
    else if (token === "}") depth--;
    else if (token === "{") {
      if (list ? depth === 1 && key === `"${list}"` : depth === 0) lines.push(line);
      depth++;
    } else if (depth === 1) key = token;
  }
  return lines;
}

function refuse(file: string, line: number, message: string, fix: string): never {
  throw new InputError([{ place: { file, line, column: 1 }, message, fix }]);
}

function parsed(json: string, file: string): unknown {
  try {
    return JSON.parse(json.replace(/^\uFEFF/, ""));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const line = json.slice(0, Number(/position (\d+)/.exec(error.message)?.[1] ?? 0)).split("\n").length;
    refuse(
      file,
      line,
      `This is not valid JSON: ${error.message.replace(/ is not valid JSON$/, "").replace(/\s+/g, " ")}`,
      "Mend it, or export it again",
    );
  }
}

export function readFifthJson(json: string, file = "text"): ReturnType<Adapter> {
  const data = parsed(json, file);
  const list = LISTS.find((key) => isFields(data) && Array.isArray(data[key]));
  const items = [list && isFields(data) ? data[list] : data].flat().map(fieldsOf);
  checkBlocks(items.length, file);
  // An item that is too damaged to tell is taken for the kind of the others.
  const usual = items.map(printerOf).find(Boolean);
  if (!usual)
    refuse(
      file,
      1,
      `This JSON has no creature of a kind that is read: ${KINDS_READ}`,
      "Paste the stat block as text instead",
    );
  const lines = linesOf(json, list);
  const skipped: Skipped[] = [];
  const blocks = items.flatMap((item, index) => {
    const [name, line] = [
      withoutMarkup(named.safeParse(item).data?.name ?? "") || `Creature ${index + 1}`,
      lines[index] ?? 1,
    ];
    return tryBlock(name, line, skipped, () => blockOf(name, line, (printerOf(item) ?? usual)(item)));
  });
  return { blocks, skipped };
}
