// A stat that stands for an ability, such as `pma`, may be written among the abilities or as a key of the creature.
import type { Problem } from "./problem.js";
import { child, descend, type MapNode, mapNode, type Node, toData, withEntry } from "./tree.js";

function moved(creature: MapNode, name: string, asStat: (node: Node) => Node, problems: Problem[]): MapNode {
  const [abilities, stats = mapNode([], creature.origin)] = [child(creature, "abilities"), child(creature, "stats")];
  const [written, twin] = [creature, abilities].flatMap((holder) => child(holder, name) ?? []);
  if (!written || stats.kind !== "map") return creature;
  if (twin ?? child(stats, name))
    problems.push({ place: written.origin("key"), message: `"${name}" is given twice`, fix: "Keep one of them" });
  const rest =
    abilities?.kind === "map" ? withEntry(creature, "abilities", withEntry(abilities, name, undefined)) : creature;
  return withEntry(withEntry(rest, name, undefined), "stats", withEntry(stats, name, asStat(written)));
}

/** Moves them under `stats` before anything is inherited, so that one spelling can replace another. */
export function withAbilityStats(root: MapNode, rules: Node | undefined, problems: Problem[]): MapNode {
  const [names, scores] = ["abilityStats", "abilityScores"].map((key) => child(rules, key));
  const creatures = child(root, "creatures");
  if (!names || creatures?.kind !== "map") return root;
  // A number or a param is a score if the abilities are, whereas the stat is a modifier.
  const asStat = (node: Node): Node => {
    if (node.kind !== "value" || !scores || toData(scores) !== true) return node;
    const isScore = typeof node.value === "number" || descend(root, ["params", String(node.value)]) !== undefined;
    return isScore ? { ...node, value: `(${node.value} - 10) / 2` } : node;
  };
  const move = (creature: Node, name: unknown) =>
    creature.kind === "map" ? moved(creature, String(name), asStat, problems) : creature;
  const all = [...creatures.entries].map(([key, each]) => [key, [toData(names)].flat().reduce(move, each)] as const);
  return withEntry(root, "creatures", mapNode(all, creatures.origin));
}
