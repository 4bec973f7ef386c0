// The fights of a rating, as a scenario that `run` and `compare` play.
import { stringify } from "yaml";
import { isBuiltIn } from "../../scenario/bundled.js";
import { SECTIONS } from "../../scenario/include.js";
import { child, entriesOf, mapNode, toData, withEntry } from "../../scenario/tree.js";
import type { Fight } from "../suite/staged.js";
import type { Setup } from "./subject.js";

/** The first is the file's own fight, and the others are its variants. */
export function writtenOut(stage: Setup, [first, ...others]: Fight[], heading: object): string {
  const creatures = Object.assign({}, first.creatures, ...others.map((fight) => fight.creatures));
  let root = stage.scenario({ ...first, creatures });
  for (const section of SECTIONS) {
    const own = [...entriesOf(child(root, section))].filter(([, node]) => !isBuiltIn(node));
    root = withEntry(root, section, own.length > 0 ? mapNode(own, root.origin) : undefined);
  }
  const variants = others.map(({ params, encounters }) => [
    `level ${params?.level}`,
    { "params.level": params?.level, encounters },
  ]);
  const scenario = { ...heading, ...(toData(root) as object), ...heading };
  const all = { ...scenario, ...(others.length > 0 && { variants: Object.fromEntries(variants) }) };
  return stringify(all, { aliasDuplicateObjects: false, lineWidth: 0 });
}
