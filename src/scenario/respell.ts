import type { Problem } from "./problem.js";
import type { Allowed } from "./shape.js";
import type { MapNode, Node } from "./tree.js";

/** Gives keys the schema's spelling. Names that the user chose keep theirs. */
export function respell(node: Node, shape: Allowed, problems: Problem[]): Node {
  if (node.kind === "value") return node;
  if (node.kind === "map") return respellKeys(node, shape, problems);
  return { ...node, items: node.items.map((item) => respell(item, shape.child(0), problems)) };
}

function respellKeys(node: MapNode, shape: Allowed, problems: Problem[]): Node {
  const names = shape.holdsNames(node.entries.keys());
  const entries = new Map<string, Node>();
  const seen = new Map<string, string>();
  for (const [written, value] of node.entries) {
    const key = names ? written : (shape.key(written) ?? written);
    const twin = seen.get(key.toLowerCase());
    if (twin !== undefined) {
      problems.push({
        place: value.origin("key"),
        message: `"${written}" is given twice: it means the same as "${twin}"`,
        fix: names ? "Names must differ in more than letter case: rename one" : "Keep one of them",
      });
    } else if (key.toLowerCase() === "__proto__") {
      // Validation would drop such an entry without a word.
      problems.push({ place: value.origin("key"), message: `"${written}" is a reserved name`, fix: "Choose another" });
    } else {
      seen.set(key.toLowerCase(), written);
      entries.set(key, respell(value, names ? shape.named : shape.child(key), problems));
    }
  }
  return { ...node, entries };
}
