import { isBuiltIn, isBundled } from "./bundled.js";
import { SECTIONS, withIncludes } from "./include.js";
import { inherit } from "./inherit.js";
import { applyOverride, type Override } from "./override.js";
import { withParty } from "./party.js";
import { collecting, InputError, type Path, type Place, type Problem } from "./problem.js";
import { type Document, type Files, NO_FILES, parseDocument, Reader, toDocument } from "./reader.js";
import type { Scenario } from "./schema/index.js";
import { fold, scenarioShape } from "./shape.js";
import { shelvesOf } from "./shelf.js";
import { stock } from "./stock.js";
import { notASystem, RuleSystems, SYSTEM_NAMES } from "./systems.js";
import {
  child,
  entriesOf,
  fromData,
  type MapNode,
  type Node,
  nearestNode,
  placeOf,
  textOf,
  withEntry,
} from "./tree.js";
import { validate } from "./validate.js";

export { type Override, parseOverride } from "./override.js";
export type { Files } from "./reader.js";

export type Source = { file: string } | { text: string; name?: string } | { data: unknown };

export interface Loaded {
  scenario: Scenario;
  /** Where the value at `path` was written, in whichever file; for one that was left out, its nearest ancestor. */
  locate(path: Path): Place | null;
  /** Whether the value at `path` is just as a bundled rule system or ready-made creature has it. */
  isBuiltIn(path: Path): boolean;
  library: {
    /** The names of the ready-made creatures that its rules have. */
    creatures(): string[];
    /** All their definitions, if it uses any: one may ask about a keyword that only another has. */
    data: object[];
  };
}

export interface ScenarioSource {
  /** Cheap enough to call for every point of a sweep. Throws an `InputError` with every problem found. */
  resolve(overrides?: Override[]): Loaded;
}

function read(source: Source, reader: Reader): [file: string, Document] {
  if ("file" in source) return [source.file, reader.open(source.file, null)];
  if ("text" in source) {
    const name = source.name ?? "scenario";
    return [name, parseDocument(source.text, name, scenarioShape)];
  }
  // Data has no lines, so its places name the path instead.
  const root = fromData(source.data, (path) => () => ({ file: ["scenario", ...path].join("."), line: 0, column: 0 }));
  return ["scenario", toDocument(root, scenarioShape)];
}

/** Reads and parses a scenario once. The files that it names are read when first needed, also once. */
export function openScenario(source: Source, files: Files = NO_FILES): ScenarioSource {
  const reader = new Reader(files, scenarioShape);
  const [file, document] = read(source, reader);
  const systems = new RuleSystems(files, file);
  const included = remembered((root, problems) => withParty(withIncludes(root, file, reader, problems)));
  const readyMade = (root: MapNode) => shelvesOf(systemOf(root, [])?.lineage ?? []).flatMap((shelf) => shelf.creatures);
  const inherited = remembered((written, problems) => {
    const system = systemOf(written, problems);
    const { root, shelves } = stock(withParty(written), system, problems);
    const resolved = inherit(root, [system?.root, ...shelves], problems, () => readyMade(root));
    return withEntry(resolved, "rules", system?.root);
  });

  function systemOf(root: MapNode, problems: Problem[]) {
    const rules = child(root, "rules");
    if (!rules) problems.push(notASystem(root, "This scenario does not say which rules it is played by"));
    const system = rules && collecting(problems, () => systems.resolve(rules));
    problems.push(...(system?.problems ?? []));
    return system;
  }

  function resolve(overrides: Override[], problems: Problem[]): Loaded | undefined {
    const apply = (root: MapNode, chosen: Override[], view: (root: MapNode) => MapNode) =>
      chosen.reduce((next, override) => collecting(problems, () => applyOverride(next, override, view)) ?? next, root);
    // These two decide what else there is to change, so they need nothing to be resolved first.
    const isEarly = ({ path, value }: Override) =>
      /^include\b/.test(fold(path)) || (fold(path) === "rules" && typeof value === "string");

    const written = apply(document.root, overrides.filter(isEarly), (root) => root);
    const late = overrides.filter((override) => !isEarly(override));
    const changed = late.reduce(
      (root, override) => {
        const mayChangeStock = SECTIONS.some((section) => fold(override.path).startsWith(section));
        const target = mayChangeStock ? stock(withParty(root), systemOf(root, []), []).root : root;
        return apply(target, [override], (each) => inherited(each, []));
      },
      included(written, problems),
    );
    const root = inherited(changed, problems);
    const scenario = validate(root, problems);
    // The options that such a system leaves at their defaults are built in too, though no file has them.
    const isPlainSystem = SYSTEM_NAMES.includes(textOf(child(changed, "rules")) ?? "");
    return (
      scenario && {
        scenario,
        locate: (path) => placeOf(nearestNode(root, path)),
        isBuiltIn: (path) => (isPlainSystem && path[0] === "rules") || isBuiltIn(nearestNode(root, path)),
        library: {
          creatures: () => readyMade(changed),
          data: usesLibrary(root) ? shelvesOf(systemOf(changed, [])?.lineage ?? []).map(({ data }) => data) : [],
        },
      }
    );
  }

  return {
    resolve(overrides = []) {
      const problems = [...document.problems];
      const loaded = collecting(problems, () => resolve(overrides, problems));
      if (loaded && problems.length === 0) return loaded;
      throw new InputError(problems);
    },
  };
}

const usesLibrary = (root: Node): boolean =>
  [...entriesOf(child(root, "creatures")).values()].some((creature) =>
    [...entriesOf(creature).values()].some(isBundled),
  );

type Stage = (root: MapNode, problems: Problem[]) => MapNode;

/** Trees never change, so a stage need see each only once. */
function remembered(stage: Stage): Stage {
  const results = new WeakMap<MapNode, { root: MapNode; problems: Problem[] }>();
  return (root, problems) => {
    let result = results.get(root);
    if (!result) {
      const found: Problem[] = [];
      result = { root: stage(root, found), problems: found };
      results.set(root, result);
    }
    for (const problem of result.problems) problems.push(problem);
    return result.root;
  };
}
