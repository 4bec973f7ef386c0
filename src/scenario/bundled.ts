// The files that come with critlab. The build has parsed their data already; the text is parsed only to place an error.
import type { LibraryFile } from "../library/library.generated.js";
import type { Path } from "./problem.js";
import { entriesOf, fromData, type Node, nearestNode, type Origin } from "./tree.js";
import { parseYaml } from "./yaml/parse.js";

const opened = new Map<LibraryFile, Node>();
const bundledOrigins = new WeakSet<Origin>();
const untouched = new WeakMap<Node, boolean>();

/** Whether a value started out in a bundled file, even if an override has since changed part of it. */
export const isBundled = (node: Node): boolean => bundledOrigins.has(node.origin);

/** Whether all of a value comes from a bundled file, with nothing of the user's merged into it. */
export function isBuiltIn(node: Node): boolean {
  let answer = untouched.get(node);
  if (answer === undefined) {
    const below = node.kind === "list" ? node.items : [...entriesOf(node).values()];
    answer = isBundled(node) && below.every(isBuiltIn);
    untouched.set(node, answer);
  }
  return answer;
}

export function originsIn(file: LibraryFile, name: string): (path: Path) => Origin {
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

export function openLibraryFile(file: LibraryFile, name: string): Node {
  const root = opened.get(file) ?? fromData(JSON.parse(file.json), originsIn(file, name));
  opened.set(file, root);
  return root;
}
