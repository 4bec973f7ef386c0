import { isIncluded } from "./include.js";
import { creaturesNamed, keyIn } from "./references.js";
import { scenarioShape } from "./shape.js";
import {
  child,
  descend,
  entriesOf,
  type MapNode,
  mapEntries,
  mapNode,
  type Node,
  type Origin,
  textOf,
  withEntry,
} from "./tree.js";

const PARTY = ["fighter", "rogue", "cleric", "wizard"];

/** The origins of the sides that `party` was written out in. */
const parties = new WeakSet<Origin>();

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
  const origin: Origin = (part) => side.origin(part);
  parties.add(origin);
  return mapNode([...members, ...others], origin);
}

type SideChange = (side: Node, name: string) => Node;

function changeSides(owner: Node, change: SideChange): Node {
  const sides = child(owner, "sides");
  if (owner.kind !== "map" || sides?.kind !== "map") return owner;
  const expanded = mapEntries(sides, change);
  const isSame = [...sides.entries].every(([name, side]) => expanded.entries.get(name) === side);
  return isSame ? owner : withEntry(owner, "sides", expanded);
}

function withEachSide(root: MapNode, change: SideChange): MapNode {
  const changed = changeSides(root, change) as MapNode;
  const day = child(root, "encounters");
  return day?.kind === "list"
    ? withEntry(changed, "encounters", { ...day, items: day.items.map((each) => changeSides(each, change)) })
    : changed;
}

/** Writes out `heroes: party`, `heroes: {party: {at: P}}` and `party: {at: P}` as one of each member. */
export const withParty = (root: MapNode): MapNode =>
  descend(root, ["creatures", "party"]) ? root : withEachSide(root, expandSide);

/** What a member of the party is called in a fight that has an included creature of its name too. */
export const PARTY_NAMES = new Map(PARTY.map((member) => [member, `party-${member}`]));

/** Keeps a bestiary's `wizard` out of the party, unless it extends the party's. */
export function withReadyMadeParty(scenario: MapNode): MapNode {
  let root = withParty(scenario);
  for (const [member, alias] of PARTY_NAMES) {
    const creatures = child(root, "creatures");
    const namesake = child(creatures, member);
    const extendsIt = (creature: Node) => keyIn(textOf(child(creature, "extends") ?? creature) ?? "") === member;
    if (creatures?.kind !== "map" || !namesake || !isIncluded(namesake) || extendsIt(namesake)) continue;
    const renamed = withEachSide(root, (side) => {
      const count = child(side, member);
      if (side.kind !== "map" || !count || !parties.has(side.origin)) return side;
      return withEntry(withEntry(side, member, undefined), alias, count);
    });
    const named = creaturesNamed(renamed);
    if (!named.includes(alias)) continue;
    const isUsed = named.includes(member) || [...creatures.entries.values()].some(extendsIt);
    root = isUsed ? renamed : withEntry(root, "creatures", withEntry(creatures, member, undefined));
  }
  return root;
}
