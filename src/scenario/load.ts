import { withAbilityStats } from "./ability-stats.js";
import { isBuiltIn, isBundled } from "./bundled.js";
import { refuseDefinitionsAlone, SECTIONS, type SharedKind, withIncludes } from "./include.js";
import { EXTENDABLE, inherit } from "./inherit.js";
import { perObject } from "./memo.js";
import { applyOverride, type Override } from "./override.js";
import { withParty, withReadyMadeParty } from "./party.js";
import { collecting, InputError, type KeyPath, type Place, type Problem } from "./problem.js";
import { type Document, FileCache, type Files, NO_FILES, parseDocument, toDocument } from "./reader.js";
import type { Scenario } from "./schema/index.js";
import { fold, scenarioShape } from "./shape.js";
import { namesOn, type Shelf, shelvesOf } from "./shelf.js";
import { stock } from "./stock.js";
import { notASystem, type RuleSystem, RuleSystems, SYSTEM_NAMES } from "./systems.js";
import {
  child,
  descend,
  entriesOf,
  fromData,
  loosely,
  type MapNode,
  type Node,
  nearestNode,
  placeOf,
  textOf,
  toData,
  withEntry,
} from "./tree.js";
import { validate } from "./validate.js";

export { type Override, parseOverride } from "./override.js";
export type { Files } from "./reader.js";

export type ScenarioInput = { file: string } | { text: string; name?: string } | { data: unknown };

export interface Loaded {
  scenario: Scenario;
  /** Where the value at `path` was written, in whichever file; for one that was left out, its nearest ancestor. */
  locate(path: KeyPath): Place | null;
  /** Whether the value at `path` is just as a bundled rule system or ready-made creature has it. */
  isBuiltIn(path: KeyPath): boolean;
  library: {
    /** The names of the ready-made creatures that its rules have. */
    creatures(): string[];
    /** A definition of its rules or their shelves, as written. */
    find(section: SharedKind, key: string): unknown;
    /** The words of its shelves, where one entry may ask about a keyword or a power that only another has. */
    words: object[];
  };
}

export interface ScenarioSource {
  /** Cheap enough to call for every point of a sweep. Throws an `InputError` with every problem found. */
  resolve(overrides?: Override[]): Loaded;
  /** The file with its includes and these changes, before anything is inherited, and its rule system. Throws if either is at fault. */
  written(overrides?: Override[]): { root: MapNode; system: RuleSystem };
  /** The same file, as if it had been written so. Its values keep their places. */
  rewritten(root: MapNode): ScenarioSource;
}

/** The file that a scenario given as data is said to be. */
export const DATA_FILE = "scenario";

function read(source: ScenarioInput, reader: FileCache): [file: string, Document] {
  if ("file" in source) return [source.file, reader.open(source.file, null)];
  if ("text" in source) {
    const name = source.name ?? "scenario";
    return [name, parseDocument(source.text, name, scenarioShape)];
  }
  // Data has no lines, so its places name the path instead.
  const root = fromData(source.data, (path) => () => ({ file: [DATA_FILE, ...path].join("."), line: 0, column: 0 }));
  return [DATA_FILE, toDocument(root, scenarioShape)];
}

/** These two decide what else there is to change, so they need nothing to be resolved first. */
const isEarly = ({ path, value }: Override): boolean =>
  /^include\b/.test(fold(path)) || (fold(path) === "rules" && typeof value === "string");

class OpenScenario implements ScenarioSource {
  constructor(
    private readonly reader: FileCache,
    private readonly file: string,
    private readonly document: Document,
    private readonly systems = new RuleSystems(reader.files, file),
  ) {}

  written(overrides: Override[] = []): { root: MapNode; system: RuleSystem } {
    const problems = [...this.document.problems];
    const root = this.overridden(overrides, problems);
    const system = this.systemOf(root, problems);
    if (system && problems.length === 0) return { root, system };
    throw new InputError(problems);
  }

  rewritten(root: MapNode): ScenarioSource {
    return new OpenScenario(this.reader, this.file, { root, problems: [] }, this.systems);
  }

  resolve(overrides: Override[] = []): Loaded {
    const problems = [...this.document.problems];
    const loaded = collecting(problems, () => this.finish(this.overridden(overrides, problems), problems));
    if (loaded && problems.length === 0) return loaded;
    throw new InputError(problems);
  }

  private readonly included = remembered((root, problems) =>
    withParty(withIncludes(root, this.file, this.reader, problems)),
  );

  private readonly inherited = remembered((written, problems) => {
    const system = this.systemOf(written, problems);
    const { root, readyMade } = stock(
      withAbilityStats(withReadyMadeParty(written), system?.root, problems),
      system,
      problems,
    );
    const resolved = inherit(root, [system?.root, readyMade], problems, (section) =>
      namesOn(this.shelves(root), section),
    );
    return withEntry(resolved, "rules", system?.root);
  });

  /** The scenario as written, with its includes and these changes. */
  private overridden(overrides: Override[], problems: Problem[]): MapNode {
    let root = this.document.root;
    const apply = (override: Override, view: (root: MapNode) => MapNode) => {
      root = collecting(problems, () => applyOverride(root, override, view)) ?? root;
    };
    for (const override of overrides.filter(isEarly)) apply(override, (each) => each);
    root = this.included(root, problems);
    for (const override of overrides.filter((each) => !isEarly(each))) {
      const mayChangeStock = SECTIONS.some((section) => fold(override.path).startsWith(section));
      if (mayChangeStock) root = stock(withReadyMadeParty(root), this.systemOf(root, []), []).root;
      apply(override, (each) => this.inherited(each, []));
    }
    return root;
  }

  private finish(written: MapNode, problems: Problem[]): Loaded | undefined {
    refuseDefinitionsAlone(written, this.file);
    const root = this.inherited(written, problems);
    const scenario = validate(root, problems);
    if (!scenario) return undefined;
    // The options that such a system leaves at their defaults are built in too, though no file has them.
    const isPlainSystem = SYSTEM_NAMES.includes(loosely(textOf(child(written, "rules")) ?? ""));
    return {
      scenario,
      locate: (path) => placeOf(nearestNode(root, path)),
      isBuiltIn: (path) => (isPlainSystem && path[0] === "rules") || isBuiltIn(nearestNode(root, path)),
      library: {
        creatures: () => namesOn(this.shelves(written), "creatures"),
        find: (section, key) => {
          const shelved = () => this.shelves(written).flatMap((shelf) => shelf.find(section, key)?.[1] ?? [])[0];
          const node = descend(root, ["rules", section, key]) ?? shelved();
          return node && toData(node);
        },
        words: this.shelves(written).map((shelf) => (usesLibrary(root) ? shelf.words : shelf.commonWords)),
      },
    };
  }

  private systemOf(root: MapNode, problems: Problem[]): RuleSystem | undefined {
    const rules = child(root, "rules");
    if (!rules) problems.push(notASystem(root, "This scenario does not say which rules it is played by"));
    const system = rules && collecting(problems, () => this.systems.resolve(rules));
    problems.push(...(system?.problems ?? []));
    return system;
  }

  private shelves(root: MapNode): Shelf[] {
    return shelvesOf(this.systemOf(root, [])?.lineage ?? []);
  }
}

/** Reads and parses a scenario once. The files that it names are read when first needed, also once. */
export function openScenario(source: ScenarioInput, files: Files = NO_FILES): ScenarioSource {
  const reader = new FileCache(files, scenarioShape);
  return new OpenScenario(reader, ...read(source, reader));
}

const usesLibrary = (root: Node): boolean =>
  EXTENDABLE.some((section) =>
    [...entriesOf(child(root, section)).values()].some((each) => [...entriesOf(each).values()].some(isBundled)),
  );

type Stage = (root: MapNode, problems: Problem[]) => MapNode;

/** Trees never change, so a stage need see each only once. */
function remembered(stage: Stage): Stage {
  const once = perObject((written: MapNode) => {
    const found: Problem[] = [];
    return { root: stage(written, found), found };
  });
  return (written, problems) => {
    const { root, found } = once(written);
    for (const problem of found) problems.push(problem);
    return root;
  };
}
