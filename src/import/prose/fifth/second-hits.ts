// What a Multiattack adds when two of its attacks hit one creature.
import { type Entry, keyOf } from "../../block.js";
import type { Context, EntryReading } from "../draft.js";
import { inFull, readClauses } from "../entry.js";
import { allOf } from "../steps.js";
import { testOf } from "../tests.js";
import { type Routine, readItem } from "./routines.js";

const WHOM = "(?:one|an?|the same) (?<whom>[a-z ]*?(?:creature|target))(?: in (?:one|a single) turn)?";
const RESULT = ",? (?:then )?(?<result>(?:the )?(?:target|creature|it)\\b.+)";
const WORDINGS = [
  `if you hits ${WHOM} with (?:both|two) ?(?<names>[a-z' -]*?)${RESULT}`,
  `if (?:both|two) (?<names>[a-z' -]*?) ?(?:hit|strike)(?: ${WHOM})?${RESULT}`,
].map((source) => new RegExp(`^${source}$`));

/** The powers for these last sentences, if they are all about that. The first hit leaves a mark for the second. */
export function readSecondHit(
  entry: Entry,
  [first, ...rest]: string[],
  routines: Routine[],
  context: Context,
): EntryReading | undefined {
  const opening = context.spell(first).replace(/^if it /, "if you ");
  const { whom = "", names, result } = WORDINGS.map((each) => each.exec(opening)?.groups).find(Boolean) ?? {};
  const search = { ...context, isPartial: false };
  const named = result ? readItem(`two ${names || "attacks"}`, search)?.choices : undefined;
  const attacks = named?.filter((each) => routines.flat().includes(each)) ?? [];
  const test = testOf(whom);
  if (attacks.length === 0 || test === undefined || search.isPartial) return undefined;
  const name = `${entry.name} second hit`;
  const effect = result.replace(/^(?:the )?(?:target|creature|it)\b/, "The target");
  // The attack has reached its target already.
  const text = ["You target one creature within 500 ft.", effect, ...rest].join("\n");
  const reading = inFull(readClauses({ ...entry, name, text, tags: {} }, context));
  if (!reading) return undefined;
  const mark = `${keyOf(entry.name)}-first-hit`;
  const isOwn = allOf(["self.active", attacks.map(({ key }) => `event.${key}`).join(" or ")]);
  const powers = {
    [keyOf(name)]: { ...reading.power, usage: "1/turn", requires: allOf([`target.${mark} by you`, test]) },
    [mark]: {
      action: "none",
      trigger: "you hit",
      range: reading.power?.range,
      requires: isOwn,
      effect: [{ use: keyOf(name) }, { apply: { name: mark }, until: "end of turn" }],
    },
  };
  return { ...reading, power: undefined, powers: { ...reading.powers, ...powers } };
}
