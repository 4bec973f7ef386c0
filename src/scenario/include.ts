import { didYouMean, formatPlace, InputError, type Problem } from "./problem.js";
import { chainProblem, type FileCache } from "./reader.js";
import { scenarioShape } from "./shape.js";
import {
  child,
  entriesOf,
  loosely,
  type MapNode,
  mapNode,
  type Node,
  type Origin,
  placeOf,
  textOf,
  withEntry,
} from "./tree.js";

export const SECTIONS = [
  "creatures",
  "powers",
  "spells",
  "traits",
  "weapons",
  "armour",
  "conditions",
  "tables",
  "params",
] as const;

export type SharedKind = (typeof SECTIONS)[number];

const includedOrigins = new WeakSet<Origin>();

/** Whether a definition comes from an included file, even if an override has since changed part of it. */
export const isIncluded = (definition: Node): boolean => includedOrigins.has(definition.origin);

/** The file with the definitions of everything that it includes, at any depth, folded in. */
export function withIncludes(root: MapNode, file: string, reader: FileCache, problems: Problem[]): MapNode {
  // A file reached by two ways gives the very same nodes, which is how a diamond differs from a clash.
  const gathered = new Map<string, MapNode>();

  function open(name: Node, from: string, chain: string[]): MapNode {
    const place = placeOf(name);
    const relative = textOf(name);
    if (!relative) {
      throw new InputError([{ place, message: '"include" takes file names', fix: "Write include: [party.yaml]" }]);
    }
    const path = reader.files.resolve(from, relative);
    const endless = chainProblem(chain, path, "include", place);
    if (endless) throw new InputError([endless]);
    let included = gathered.get(path);
    if (!included) {
      const document = reader.open(path, place);
      problems.push(...document.problems, ...misplaced(document.root));
      included = gather(document.root, path, [...chain, path]);
      gathered.set(path, included);
    }
    return included;
  }

  function gather(own: MapNode, path: string, chain: string[]): MapNode {
    const include = child(own, "include");
    if (!include) return own;
    const others = (include.kind === "list" ? include.items : [include]).map((name) => open(name, path, chain));
    let result = withEntry(own, "include", undefined);
    for (const key of SECTIONS) {
      const sections = others.flatMap((other) => child(other, key) ?? []);
      result = withEntry(result, key, combine(child(own, key), sections, problems));
    }
    return result;
  }

  return gather(root, file, [file]);
}

function combine(own: Node | undefined, sections: Node[], problems: Problem[]): Node | undefined {
  if (sections.length === 0 || (own && own.kind !== "map")) return own;
  const found = new Map<string, [string, Node]>();
  for (const [name, node] of sections.flatMap((section) => [...entriesOf(section)])) {
    if (child(own, name)) continue;
    includedOrigins.add(node.origin);
    const earlier = found.get(loosely(name))?.[1];
    if (!earlier) found.set(loosely(name), [name, node]);
    else if (earlier !== node) {
      const other = earlier.origin("key");
      problems.push({
        place: node.origin("key"),
        message: `"${name}" is defined in two included files, here and at ${other ? formatPlace(other) : "another"}`,
        fix: "Rename one of them, or define it in the including file, which wins",
      });
    }
  }
  return mapNode([...entriesOf(own), ...found.values()], (own ?? sections[0]).origin);
}

/** A file that is fit only to be included, as what `import` writes is, would otherwise lack one key after another. */
export function refuseDefinitionsAlone(root: MapNode, file: string): void {
  if (!SECTIONS.some((key) => child(root, key)) || misplaced(root).length > 0) return;
  throw new InputError([
    {
      place: { file, line: 0, column: 0 },
      message: "This file has only definitions, and no fight",
      fix: 'Name it under "include" in a scenario that has "rules" and "sides", or add those two here',
    },
  ]);
}

function misplaced(root: MapNode): Problem[] {
  return [...root.entries].flatMap(([key, node]): Problem[] => {
    const place = node.origin("key");
    if (key === "include" || key === "description" || key === "$schema") return [];
    if (SECTIONS.some((section) => section === key)) {
      if (node.kind === "map") return [];
      return [{ place, message: `"${key}" must be a set of named entries`, fix: 'Write each as "name: ..."' }];
    }
    const fix = scenarioShape.key(key)
      ? `Move it to the scenario itself: an included file holds only ${SECTIONS.join(", ")}`
      : didYouMean(key, [...SECTIONS, "include"]);
    return [{ place, message: `"${key}" cannot be in an included file`, fix }];
  });
}
