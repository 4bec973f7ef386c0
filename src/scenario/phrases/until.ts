import { constant } from "../../dice/formula.js";
import { type IsName, Reader, type Wordings, type Written } from "./reader.js";
import { COMBAT, EDGES, readTrigger, type TriggerPhrase } from "./trigger.js";

export type EndWord =
  | `${"start" | "end"} of ${"your" | "its"} next turn`
  | "end of turn"
  | "end of event"
  | "concentration"
  | "sustained"
  | "you are incapacitated"
  | "you are slain";

export type UntilPhrase =
  | { is: "end"; end: EndWord }
  | { is: "rounds"; rounds: Written }
  | { is: "save ends" }
  | { is: "lasts"; lasts: "encounter" | "short rest" | "day" | "cured" }
  /** `you` is the bearer. */
  | { is: "triggers"; triggers: TriggerPhrase[] };

const HELP =
  "Write a duration such as `end of your next turn`, `start of its next turn`, `3 rounds`, `save ends`, `concentration` or `end of encounter`, or a trigger such as `it takes damage`. Put several in a list.";

const ending = (end: EndWord): UntilPhrase => ({ is: "end", end });

const WORDS: Wordings<UntilPhrase> = [
  [ending("concentration"), "concentration"],
  [ending("sustained"), "sustained"],
  [ending("you are incapacitated"), "you are incapacitated"],
  [ending("you are slain"), "you are slain"],
  [{ is: "save ends" }, "save ends|save ends both|save ends all|(save ends)|(save ends both)"],
  [{ is: "lasts", lasts: "encounter" }, "encounter"],
  [{ is: "lasts", lasts: "short rest" }, "short rest|a short rest"],
  [{ is: "lasts", lasts: "day" }, "long rest|a long rest|extended rest|an extended rest"],
  [{ is: "lasts", lasts: "cured" }, "cured"],
];

const ITS_NEXT = "its next turn|their next turn|target's next turn|the target's next turn";

const AFTER: Record<"start" | "end", Wordings<UntilPhrase>> = {
  start: [
    [ending("start of your next turn"), "your next turn|your turn"],
    [ending("start of its next turn"), `${ITS_NEXT}|its turn`],
  ],
  end: [
    [ending("end of your next turn"), "your next turn"],
    [ending("end of its next turn"), ITS_NEXT],
    [ending("end of turn"), "turn|the turn|this turn|the current turn"],
    [ending("end of event"), "event|the event"],
    [{ is: "lasts", lasts: "encounter" }, COMBAT],
    [{ is: "lasts", lasts: "day" }, "day|the day"],
  ],
};

const ROUNDS_IN: Wordings<number> = [
  [1, "round|rounds"],
  [10, "minute|minutes|min"],
  [600, "hour|hours"],
];

function readMoment(reader: Reader): UntilPhrase | null {
  const edge = reader.oneOf(EDGES);
  const found = edge && reader.oneOf(AFTER[edge]);
  if (edge && !found && reader.before("your turn|its turn"))
    reader.fail("This could be this turn or the next", "Write `end of turn`, or add `next` before `turn`.");
  // Only the triggers of other creatures' turns are left, so a slip is reported here, where the guess is better.
  if (edge && !found && !reader.before("a|an|any|each|every|another")) reader.unexpected();
  return found;
}

function readRounds(reader: Reader): UntilPhrase | null {
  const unit = reader.find(/(?<=[ \d)])(?:rounds?|minutes?|min|hours?)[ .]*$/y);
  if (unit === reader.text.length) return null;
  const word = reader.sees(/\d/y) ? null : reader.whole();
  const count = word === null ? reader.formula(unit) : constant(word);
  const each = reader.need(reader.oneOf(ROUNDS_IN));
  if (count.op === "number" && count.value * each < 1)
    reader.fail("This lasts less than a round", "Write `1 round`, or `end of turn`.", 0);
  return { is: "rounds", rounds: each === 1 ? count : { op: "*", left: count, right: constant(each) } };
}

/** One duration, or a trigger that ends an effect. */
export function parseUntil(text: string | number, isName?: IsName): UntilPhrase {
  const reader = new Reader(text, "duration", HELP, isName);
  reader.skip("until");
  const duration = reader.oneOf(WORDS) ?? reader.attempt(() => readMoment(reader)) ?? readRounds(reader);
  return reader.end(duration ?? { is: "triggers", triggers: readTrigger(reader, [[["you"], "it|target|the target"]]) });
}
