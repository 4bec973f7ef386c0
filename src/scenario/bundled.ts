// The files that come with critlab. The build has parsed their data already; the text is parsed only to place an error.
import type { LibraryFile } from "../library/library.generated.js";
import { perObject } from "./memo.js";
import type { KeyPath, Place } from "./problem.js";
import { entriesOf, fromData, type Node, nearestNode, type Origin } from "./tree.js";
import { parseYaml } from "./yaml/parse.js";

const bundledOrigins = new WeakSet<Origin>();
const shipped = new WeakMap<object, unknown>();

/** Whether a value started out in a bundled file, even if an override has since changed part of it. */
export const isBundled = (node: Node): boolean => bundledOrigins.has(node.origin);

/** Whether all of a value comes from a bundled file, with nothing of the user's merged into it. */
export const isBuiltIn = perObject(
  (node: Node): boolean =>
    isBundled(node) &&
    (node.kind === "list" ? node.items : [...entriesOf(node).values()]).every((each) => isBuiltIn(each)),
);

/** The data of a map that is exactly as a bundled file has it, with nothing merged in or taken out. */
export const asShipped = (node: Node): unknown => shipped.get(entriesOf(node));

export function bundledAt(place: Place): Origin {
  const origin: Origin = () => place;
  bundledOrigins.add(origin);
  return origin;
}

function originsIn(file: LibraryFile, name: string): (path: KeyPath) => Origin {
  let parsed: Node | undefined;
  return (path) => {
    const origin: Origin = (part) => {
      parsed ??= parseYaml(file.text, name, []);
      return nearestNode(parsed, path).origin(part);
    };
    bundledOrigins.add(origin);
    return origin;
  };
}

/** The tree of some bundled data. */
export function fromLibrary(data: unknown, originOf: (path: KeyPath) => Origin): Node {
  const note = (node: Node, own: unknown): void => {
    if (node.kind !== "map") return;
    shipped.set(node.entries, own);
    for (const [key, below] of node.entries) note(below, (own as Record<string, unknown>)[key]);
  };
  const root = fromData(data, originOf);
  note(root, data);
  return root;
}

export const openLibraryFile = perObject((file: LibraryFile, name: string) =>
  fromLibrary(JSON.parse(file.json), originsIn(file, name)),
);
