// Events that end a 4e effect before its time.
import type { Data } from "../../block.js";
import { type Clause, clause } from "../clause.js";
import { DURATION, untilOf } from "../clauses/durations.js";
import type { Draft } from "../draft.js";
import { endAt, endOpen, namesIn, theEffect } from "../lasting.js";
import { FOURTH_CONDITION, TARGET, table } from "../words.js";

const EVENTS: [pattern: string, until: string, untilIf?: string][] = [
  [
    "takes? (?:any )?(?:further |more )?damage from you or (?:one of )?your allies",
    "it takes damage",
    "not target.ally",
  ],
  ["takes? (?:any )?(?:further |more )?damage|(?:is|are) damaged", "it takes damage"],
  ["(?:is|are) hit(?: by an attack| again)?", "it is hit"],
  ["(?:is|are) attacked", "it is attacked"],
  ["attacks?|makes? an attack(?: roll)?", "it hits or misses"],
  ["hits?(?: with an attack)?", "it hits"],
  ["miss(?:es)?(?: with an attack)?", "it misses"],
];
/** Who, and what happens. */
const EVENT = `(you|${TARGET}) (${EVENTS.map(([pattern]) => pattern).join("|")})`;
const eventOf = table(EVENTS.map(([pattern, until, untilIf]) => [pattern, () => ({ until, untilIf })]));
/** The condition, if it names one. */
const ENDS = `(?:(?:the|this) (?:effect|power|condition|bonus|penalty) (?:immediately )?ends(?: immediately| early)?|${TARGET} (?:immediately )?(?:wakes up|awakens|recovers from (?:this|the) effect|is no longer (${FOURTH_CONDITION})))`;

/** An `until` speaks of the effect's bearer, so the event must be its own. */
function endOn(step: Data | undefined, who: string, words: string, { notes }: Draft): boolean {
  const event = eventOf(words);
  const isBearer = who === "it" && !notes.addressesUser ? true : step?.target === (who === "you" ? "self" : undefined);
  return step !== undefined && event !== undefined && isBearer && !step.zone && endAt(step, event.until, event.untilIf);
}

function endEffect(draft: Draft, who: string, words: string, name: string): boolean {
  const step = theEffect(draft);
  const isAlone = !name || (String(namesIn(step ?? {})) === name && !step?.modifier && !step?.ongoing);
  // With several effects in one sentence, "the effect" may be all of them.
  const { sentence } = draft.effects.find((each) => each.step === step) ?? {};
  const isOnly = name !== "" || draft.effects.filter((each) => each.sentence === sentence).length === 1;
  return isAlone && isOnly && endOn(step, who, words, draft);
}

export const endingClauses: Clause[] = [
  clause(`(?:if|when|as soon as|the moment) ${EVENT},? ${ENDS}$`, ([who, words, name], draft) =>
    endEffect(draft, who, words, name),
  ),
  clause(`${ENDS} (?:if|when|as soon as) ${EVENT}$`, ([name, who, words], draft) => endEffect(draft, who, words, name)),
  clause(`(?:or )?until ${EVENT}(?=$|[,;]| or until| \\()`, ([who, words], draft) =>
    // "Until it attacks" is read for both editions.
    /^attacks?$/.test(words) ? false : endOpen(draft, (step) => endOn(step, who, words, draft)),
  ),
  clause("whichever (?:comes|happens) first", (_, { scope }) => scope.ended.length > 0),
  clause(`if ${TARGET} do(?:esn't| not) [a-z ]{1,20}? (${DURATION}), the effect ends`, ([words], draft) => {
    const tag = draft.effects.findLast(({ step }) => /-watched$/.test(String(namesIn(step))))?.step;
    const until = untilOf(words, draft);
    return tag !== undefined && !tag.until && until !== undefined && endAt(tag, until);
  }),
];
