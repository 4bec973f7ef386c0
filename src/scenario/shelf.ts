// The ready-made definitions of a rule system, each read only when something names it.
import { shelves as files, type ShelfFile } from "../library/library.generated.js";
import { remember } from "../util/remember.js";
import { bundledAt, fromLibrary } from "./bundled.js";
import type { SharedKind } from "./include.js";
import { perObject } from "./memo.js";
import type { Node } from "./tree.js";

/** What every system has. */
const COMMON = "common";

interface ShelfIndex {
  files: string[];
  /** By section and name: its file, its line, and where its JSON starts and how long that is. */
  places: Record<string, Record<string, [number, number, number, number]> | undefined>;
}

export class Shelf {
  private readonly index: ShelfIndex;
  private readonly nodes = new Map<object, Node>();
  /** Only tables and params have capitals in their names. */
  private readonly capitalised = new Map<string, string>();
  private used?: Record<string, string[]>;
  private definitions?: string;

  constructor(
    private readonly file: ShelfFile,
    private readonly system: string,
  ) {
    this.index = JSON.parse(file.index);
    for (const section of ["tables", "params"] as const)
      for (const name of this.names(section)) this.capitalised.set(`${section} ${name.toLowerCase()}`, name);
  }

  /** The words that its definitions use, by kind. */
  get words(): Record<string, string[]> {
    this.used ??= JSON.parse(this.file.words) as Record<string, string[]>;
    return this.used;
  }

  /** Those that any scenario may use, such as one with a copy of a spell. More would hide its slips. */
  get commonWords(): Record<string, string[]> {
    return { keywords: this.words.keywords, powers: this.names("spells") };
  }

  names(section: SharedKind): string[] {
    return Object.keys(this.index.places[section] ?? {});
  }

  /** The name as the shelf spells it, and the definition. */
  find(section: SharedKind, key: string): [string, Node] | undefined {
    const places = this.index.places[section];
    const name = places && (Object.hasOwn(places, key) ? key : this.capitalised.get(`${section} ${key}`));
    if (!places || !name) return undefined;
    const [file, line, start, length] = places[name];
    const read = () => {
      this.definitions ??= this.file.definitions;
      const origin = bundledAt({ file: `library/shelves/${this.system}/${this.index.files[file]}`, line, column: 3 });
      return fromLibrary(JSON.parse(this.definitions.slice(start, start + length)), () => origin);
    };
    return [name, this.nodes.get(places[name]) ?? remember(this.nodes, places[name], read())];
  }
}

const shelfOf = perObject((file: ShelfFile, system: string) => new Shelf(file, system));

/** The nearest first. */
export const shelvesOf = (lineage: string[]): Shelf[] =>
  [...lineage, COMMON].flatMap((system) => {
    const file = files.get(system);
    return file ? shelfOf(file, system) : [];
  });

export const namesOn = (shelves: Shelf[], section: SharedKind): string[] => [
  ...new Set(shelves.flatMap((shelf) => shelf.names(section))),
];
