import { scenarioShape } from "./shape.js";
import { child, descend, entriesOf, type MapNode, mapEntries, mapNode, type Node, textOf, withEntry } from "./tree.js";

const PARTY = ["fighter", "rogue", "cleric", "wizard"];

const isParty = (word: string | undefined) => word?.trim().toLowerCase() === "party";

/** Each gives a count, so that the four can share one letter. */
function eachMember(party: Node): Node {
  if (party.kind !== "map" || child(party, "count")) return party;
  return withEntry(party, "count", { kind: "value", value: 1, origin: party.origin });
}

function expandSide(side: Node, name: string): Node {
  const keys = [...entriesOf(side).keys()];
  const member = scenarioShape.at(["sides", name, "party"]);
  const isShort = isParty(name) && keys.length > 0 && keys.every((key) => member.key(key));
  const party = isParty(textOf(side)) ? mapNode([], side.origin) : isShort ? side : child(side, "party");
  if (!party) return side;
  const others = isShort ? [] : [...entriesOf(side)].filter(([key]) => !isParty(key));
  const each = party.kind === "map" && party.entries.size === 0 ? child(eachMember(party), "count") : eachMember(party);
  const members = PARTY.filter((key) => !child(side, key)).map((key) => [key, each ?? party] as const);
  return mapNode([...members, ...others], side.origin);
}

function expandSides(owner: Node): Node {
  const sides = child(owner, "sides");
  if (owner.kind !== "map" || sides?.kind !== "map") return owner;
  const expanded = mapEntries(sides, expandSide);
  const isSame = [...sides.entries].every(([name, side]) => expanded.entries.get(name) === side);
  return isSame ? owner : withEntry(owner, "sides", expanded);
}

/** Writes out `heroes: party`, `heroes: {party: {at: P}}` and `party: {at: P}` as one of each member. */
export function withParty(root: MapNode): MapNode {
  if (descend(root, ["creatures", "party"])) return root;
  const expanded = expandSides(root) as MapNode;
  const day = child(root, "encounters");
  return day?.kind === "list"
    ? withEntry(expanded, "encounters", { ...day, items: day.items.map(expandSides) })
    : expanded;
}
