// A file's rules and definitions, in a fight that is not its own.
import type { ScenarioSource } from "../../scenario/load.js";
import { child, fromData, type MapNode, merge, withEntry } from "../../scenario/tree.js";

/** As a scenario has it. */
export interface Fight {
  name?: string;
  params?: Record<string, number>;
  creatures?: Record<string, object>;
  sides: Record<string, object>;
  map?: object;
  encounters?: object[];
  maxRounds?: number;
}

/** These say how a file's own fight goes, so another fight does without them. */
const OF_ITS_FIGHT = ["sides", "styles", "map", "encounters", "expect"];

/** Which of those it has, for a result to say that they were set aside. */
export const ownFightOf = (root: MapNode): string[] => OF_ITS_FIGHT.filter((key) => child(root, key));

/** `root` with this fight in place of its own. The fight's params and creatures are added to the file's. */
export function withFight(root: MapNode, fight: Fight): MapNode {
  const bare = OF_ITS_FIGHT.reduce((rest, key) => withEntry(rest, key, undefined), root);
  const given = fromData(fight, () => () => null);
  return { ...(merge(bare, given) as MapNode), origin: root.origin };
}

export const staged = (source: ScenarioSource, fight: Fight): ScenarioSource =>
  source.rewritten(withFight(source.written().root, fight));
