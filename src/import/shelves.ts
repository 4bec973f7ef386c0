// What the rules have ready-made, asked for by the name that a book prints.
import { type Data, keyOf } from "./block.js";

export type ShelfKind = "spells" | "traits" | "weapons" | "powers" | "conditions";

export interface Shelved {
  key: string;
  /** As written, with the keys that it inherits. It is shared, so it must not be changed. */
  definition: Data;
}

/** Finds "Melf's Acid Arrow", "Power Attack" or "mace, heavy". What stands in brackets is no part of a name. */
export type Shelves = (kind: ShelfKind, printed: string) => Shelved | undefined;

export const NO_SHELVES: Shelves = () => undefined;

/** The name as printed, turned round at its comma, and without the wizard that the open texts leave out. */
function keysOf(printed: string): string[] {
  const name = printed.trim();
  return [name, name.split(",").reverse().join(" "), name.replace(/^\p{L}+['’]s /u, "")].map(keyOf);
}

export function shelvesIn(written: (kind: ShelfKind, key: string) => Data | undefined): Shelves {
  const whole = (kind: ShelfKind, key: string): Data | undefined => {
    const own = written(kind, key);
    const parent = own?.extends;
    return typeof parent === "string" && parent !== key ? { ...whole(kind, parent), ...own } : own;
  };
  return (kind, printed) => {
    for (const key of keysOf(printed)) {
      const definition = whole(kind, key);
      if (definition) return { key, definition };
    }
    return undefined;
  };
}
