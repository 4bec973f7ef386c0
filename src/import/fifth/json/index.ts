// Tells the kinds of JSON apart, and finds the creatures in each.
import { type Adapter, type Block, type Skipped, tryBlock } from "../../block.js";
import { readHead, setLegendaryUses } from "../head.js";
import { printDatabase } from "./database.js";
import { printOpen5e } from "./open5e.js";
import { type Fields, isFields, named, type Printing } from "./shape.js";

function printingOf(item: unknown): Printing {
  const isOpen5e = isFields(item) && ("actions_json" in item || typeof item.damage_immunities === "string");
  return isOpen5e ? printOpen5e(item) : printDatabase(item);
}

function blockOf(name: string, line: number, { printed, entries, legendaryUses, unmodelled = [] }: Printing): Block {
  const { head, unmodelled: unread } = readHead(printed);
  if (entries.some(({ section }) => section === "legendary")) setLegendaryUses(head, legendaryUses);
  return { name, line, system: "5e", head, entries, unmodelled: [...unread, ...unmodelled] };
}

/** The line on which each creature's object opens. */
function linesOf(json: string): number[] {
  const lines: number[] = [];
  let line = 1;
  let depth = 0;
  for (const [token] of json.replace(/\\./g, "").matchAll(/"[^"]*"|[{}\n]/g)) {
    if (token === "\n") line++;
    else if (token === "}") depth--;
    else if (token === "{" && depth++ === 0) lines.push(line);
  }
  return lines;
}

export const readFifthJson: Adapter = (json) => {
  let data: unknown;
  try {
    data = JSON.parse(json.trimStart());
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return { blocks: [], skipped: [{ name: "The file", line: 1, reason: `it is not valid JSON: ${error.message}` }] };
  }
  const lines = linesOf(json);
  const skipped: Skipped[] = [];
  const blocks = [data].flat().flatMap((each, index) => {
    const item = (each as Fields | null)?.fields ?? each;
    const [name, line] = [named.safeParse(item).data?.name ?? `Creature ${index + 1}`, lines[index] ?? 1];
    return tryBlock(name, line, skipped, () => blockOf(name, line, printingOf(item)));
  });
  return { blocks, skipped };
};
