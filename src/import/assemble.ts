import { type Block, type Data, keyOf } from "./block.js";
import { type Average, contextOf, type EntryKind, kindOf, readEntry, unread } from "./prose/index.js";
import type { Shelves } from "./shelves.js";

export interface Assembled {
  name: string;
  creature: Data;
  actions: { name: string; kind: EntryKind; isFull: boolean }[];
  averages: Average[];
}

const isMap = (value: unknown): value is Data => typeof value === "object" && value !== null && !Array.isArray(value);

/** Lists join and maps merge. */
function merge(into: Data, more: Data): void {
  for (const [key, value] of Object.entries(more)) {
    const old = Object.hasOwn(into, key) ? into[key] : undefined;
    if (isMap(old) && isMap(value)) merge(old, value);
    else if (old !== undefined && Array.isArray(value)) into[key] = [...new Set([old, value].flat())];
    else into[key] = value;
  }
}

/** Makes a scenario's creature of a block. */
export function assemble(block: Block, shelves?: Shelves): Assembled {
  const creature = structuredClone(block.head);
  const unmodelled = [...block.unmodelled];
  const powers = new Map<string, Data>();
  const actions: Assembled["actions"] = [];
  const averages: Average[] = [];
  const context = contextOf(block, shelves);
  const seen = new Map(Object.keys(block.head.powers ?? {}).map((key) => [key, 1]));
  for (const entry of block.entries) {
    const key = keyOf(entry.name);
    const repeats = seen.get(key) ?? 0;
    // Two entries of one name must not share their powers' keys.
    const name = repeats > 0 ? `${entry.name} ${repeats + 1}` : entry.name;
    const read = readEntry(repeats > 0 ? { ...entry, name } : entry, context);
    const made = Object.entries({ ...(read.power && { [keyOf(name)]: read.power }), ...read.powers });
    // One power must not take the place of another.
    const isClash = made.some(
      ([each, power]) => powers.has(each) && JSON.stringify(powers.get(each)) !== JSON.stringify(power),
    );
    const reading = isClash ? unread(entry) : read;
    if (reading.power || reading.trait) seen.set(key, repeats + 1);
    for (const [each, power] of isClash ? [] : made) powers.set(each, power);
    if (reading.trait) merge(creature, reading.trait);
    for (const text of reading.unmodelled) unmodelled.push(`${entry.name}: ${text}`);
    for (const average of reading.averages) averages.push(average);
    actions.push({ name: entry.name, kind: kindOf(entry), isFull: reading.unmodelled.length === 0 });
  }
  if (powers.size > 0) merge(creature, { powers: Object.fromEntries(powers) });
  if (unmodelled.length > 0) creature.unmodelled = unmodelled;
  return { name: block.name, creature, actions, averages };
}
