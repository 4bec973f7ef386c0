import { constant } from "../../dice/formula.js";
import { type Distance, readDistance, squares } from "./distance.js";
import { type IsName, Reader, type Wordings, type Written } from "./reader.js";

type Only = "self" | "target" | "creator" | "master" | "companion" | "actor" | "victim";
type Pick = "weakest" | "strongest" | "nearest" | "random" | "dying" | "hurt";

export interface SelectorPhrase {
  /** One given creature, or null for a choice among `enemies`, `allies` and `self`. */
  only: Only | null;
  enemies: boolean;
  allies: boolean;
  /** `creature` includes the user and `ally` does not. */
  self: boolean;
  /** Null where no number is said, as in `weakest enemy`. */
  most: Written | "each" | null;
  /** Not the current target. */
  another: boolean;
  /** Null for anywhere in the power's range or area. */
  within: Distance | null;
  of: "self" | "target";
  pick: Pick | null;
  /** Only those who can act. */
  able?: true;
}

const HELP =
  "Write a target such as `one enemy`, `you or one ally`, `up to 3 enemies`, `each enemy within 1 of target`, `weakest enemy` or `self`.";

const SELF = "you|self|yourself";
const TARGET = "target|the target|it";

const ONLY: Wordings<Only> = [
  ["self", SELF],
  ["target", TARGET],
  ["creator", "creator|the creator|its creator"],
  ["master", "master|your master|its master"],
  ["companion", "companion|your companion"],
  ["actor", "attacker|the attacker|event.attacker"],
  ["victim", "event.target"],
];

const PICKS: Wordings<Pick> = [
  ["weakest", "weakest"],
  ["strongest", "strongest"],
  ["nearest", "nearest|closest"],
  ["random", "random"],
  ["dying", "dying"],
  ["hurt", "most hurt|most wounded|most injured"],
];

const NOUNS: Wordings<{ noun: "enemy" | "ally" | "creature"; plural: boolean }> = [
  [{ noun: "enemy", plural: false }, "enemy|foe"],
  [{ noun: "enemy", plural: true }, "enemies|foes"],
  [{ noun: "ally", plural: false }, "ally"],
  [{ noun: "ally", plural: true }, "allies"],
  [{ noun: "creature", plural: false }, "creature"],
  [{ noun: "creature", plural: true }, "creatures"],
];

const ANCHORS: Wordings<"self" | "target"> = [
  ["self", SELF],
  ["target", TARGET],
];

const AREAS = "burst|blast|area|zone|aura|cone|line|wall|spread|range|reach";

const NOBODY: SelectorPhrase = {
  only: null,
  enemies: false,
  allies: false,
  self: false,
  most: null,
  another: false,
  within: null,
  of: "self",
  pick: null,
};

function readMost(reader: Reader): SelectorPhrase["most"] {
  if (reader.skip("each|every|all")) return "each";
  if (reader.skip("a|an|any")) return constant(1);
  const start = reader.next;
  const upTo = reader.skip("up to");
  let most: Written | null = null;
  if (reader.sees(/\(|\d+ *[-+*/d]\W*\d/y)) most = reader.formula();
  else {
    let count = reader.whole();
    while (count !== null && reader.skip(",|or|, or")) count = Math.max(count, reader.need(reader.whole()));
    if (count !== null) most = constant(count);
    else if (upTo) most = reader.formula();
  }
  if (most?.op === "number" && most.value < 1) reader.fail("This targets nobody", "Give a number from 1 up.", start);
  return most;
}

function readPlace(reader: Reader): { within: Distance | null; of: "self" | "target" } {
  if (reader.skip("adjacent to|next to")) return { within: squares(1), of: reader.need(reader.oneOf(ANCHORS)) };
  const inside = reader.attempt(() => (reader.skip("in|in the|within|within the") && reader.skip(AREAS)) || null);
  if (inside || !reader.skip("within")) return { within: null, of: "self" };
  return { within: readDistance(reader), of: reader.skip("of") ? reader.need(reader.oneOf(ANCHORS)) : "self" };
}

function readGroup(reader: Reader): SelectorPhrase {
  const another = reader.skip("another");
  const most = another ? constant(1) : readMost(reader);
  reader.skip("the");
  const other = another || reader.skip("other");
  const able = reader.skip("able");
  const adjacentFirst = reader.skip("adjacent");
  const pick = reader.oneOf(PICKS);
  const adjacent = adjacentFirst || reader.skip("adjacent");
  const { noun, plural } = reader.need(reader.oneOf(NOUNS));
  const place = adjacent ? { within: squares(1), of: "self" as const } : readPlace(reader);
  return {
    ...NOBODY,
    ...place,
    enemies: noun !== "ally",
    allies: noun !== "enemy",
    self: noun === "creature" && !other,
    most: most ?? (plural ? "each" : null),
    // "Each other creature" is other than the user, unless the phrase is about the target.
    another: another || (other && (noun === "enemy" || place.of === "target")),
    pick,
    ...(able && { able }),
  };
}

function withSelf(reader: Reader, group: SelectorPhrase, joint: "and" | "or"): SelectorPhrase {
  if (joint === "and" && group.most !== "each")
    reader.fail(
      "`you and` goes only with `each`",
      "Write `you or one ally`, or two steps, one with `target: self`.",
      0,
    );
  if (joint === "or" && group.most === "each")
    reader.fail("`you or` does not go with `each`", "Write `you and each ally`, or `you or one ally`.", 0);
  return { ...group, self: true };
}

/** The target of a power, a step or a tactics line, or what `count(...)` counts. */
export function parseSelector(text: string | number, isName?: IsName): SelectorPhrase {
  const reader = new Reader(text, "target", HELP, isName);
  const readJoint = () =>
    reader.oneOf<"and" | "or">([
      ["and", "and"],
      ["or", "or"],
    ]);
  const only = reader.oneOf(ONLY);
  if (only === null) {
    const group = readGroup(reader);
    const joint = readJoint();
    if (joint && !reader.skip(SELF)) reader.unexpected();
    return reader.end(joint ? withSelf(reader, group, joint) : group);
  }
  const self = only === "self";
  const joint = self ? readJoint() : null;
  if (joint) return reader.end(withSelf(reader, readGroup(reader), joint));
  return reader.end({ ...NOBODY, only, self, most: constant(1) });
}
