import { Document, isScalar, visit } from "yaml";
import type { Data } from "./block.js";

const LINE = 88;
const HEADING = /^# Rules: (.+)$/m;

/** The rules that an imported file says it is for. An included file has no key for that. */
export const rulesNoted = (text: string): string | undefined => HEADING.exec(text)?.[1].trim();

/** Short maps and lists stay on one line, as people write them. */
export function yamlOf(sections: Map<string, Map<string, Data>>, rules: string): string {
  const document = new Document(sections, { aliasDuplicateObjects: false });
  document.commentBefore = ` Rules: ${rules}`;
  visit(document, {
    Pair(_, { key }) {
      if (isScalar(key) && key.value === "unmodelled") return visit.SKIP;
      return undefined;
    },
    Collection(_, node, path) {
      // The path runs through the document, then a map and a pair for each level.
      if (path.length < 7 || JSON.stringify(node).length > LINE) return undefined;
      node.flow = true;
      return visit.SKIP;
    },
  });
  // The loader takes a bare replacement character for a sign of the wrong encoding.
  visit(document, {
    Scalar(_, node) {
      if (String(node.value).includes("\ufffd")) node.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false }).replaceAll("\ufffd", "\\uFFFD");
}

/** For each line that `yamlOf` wrote, the definition that it is in and, in a creature, the power. */
export function keysByLine(yaml: string, keys: string[]): { key?: string; power?: string }[] {
  let at = -1;
  let isInPowers = false;
  let power: string | undefined;
  return yaml.split("\n").map((line) => {
    if (/^ {2}[^ :]/.test(line)) at++;
    if (/^ {2,4}\S/.test(line)) isInPowers = line === "    powers:";
    power = isInPowers ? (/^ {6}([^ :]+):/.exec(line)?.[1] ?? power) : undefined;
    return { key: keys[at], power };
  });
}
