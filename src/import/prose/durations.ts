// How long an effect lasts, the saves that end it, and immunity afterwards.
import type { Data } from "../block.js";
import { amountOf } from "./damage.js";
import { addTest, append, type Clause, clause, type Draft, scopeOf, stepsOf } from "./draft.js";
import { latestGuest, namesIn } from "./lasting.js";
import { AMOUNT, CONDITION, ITS, SAVE, SELF, SUBJECT, TARGET } from "./words.js";

const SPAN = `for (?:the next )?${AMOUNT} (?:round|minute|hour|day)s?`;
const DURATION = `(?:${SPAN}|until the (?:start|end) of (?:${ITS}|${SELF}'s) next turn|until the end of its turn|until ${TARGET} (?:takes damage|finishes a (?:short or )?long rest))`;
const MINUTES: Record<string, number> = { minute: 1, hour: 60, day: 1440 };

function untilOf(words: string, draft: Draft): string | undefined {
  const span = new RegExp(`(${AMOUNT}) (round|minute|hour|day)`).exec(words);
  if (span) {
    const amount = amountOf(span[1], draft);
    if (span[2] === "round") return /d/.test(amount) ? undefined : `${amount} rounds`;
    const minutes = Number.parseInt(span[1], 10) * MINUTES[span[2]];
    return minutes >= 8 * 60 ? "end of day" : `${minutes} minute${minutes === 1 ? "" : "s"}`;
  }
  if (words.endsWith("takes damage")) return "it takes damage";
  if (words.endsWith("rest")) return words.includes("short") ? "short rest" : "end of day";
  if (words.endsWith("of its turn")) return draft.power.trigger ? "end of turn" : undefined;
  const [, edge, whose] = /(start|end) of (.+) next/.exec(words) ?? [];
  return edge && `${edge} of ${new RegExp(`^${ITS}$`).test(whose) ? "its" : "your"} next turn`;
}

function endAt(step: Data | undefined, until: string | undefined): boolean {
  if (step && until) append(step, "until", until);
  return Boolean(step && until);
}

function repeatSave(draft: Draft): boolean {
  const { lasting } = draft;
  const { save } = (draft.notes.saving as Data | undefined) ?? draft.current;
  if (!lasting || !save) return false;
  lasting.save = save;
  return endAt(lasting, "save ends");
}

/** What follows happens if the repeated save fails, in place of the first effect. */
function secondFailure(draft: Draft): boolean {
  const first = draft.notes.repeatedOnce as Data | undefined;
  if (!first) return false;
  first.onFailedSave = [{ remove: namesIn(first).join(", "), each: "self is creator" }];
  draft.notes.saving = draft.current;
  draft.current = first;
  draft.outcome = "onFailedSave";
  delete draft.lasting;
  delete draft.notes.repeatedOnce;
  return delete draft.notes.isUnfinished;
}

function repeatOnce(draft: Draft): boolean {
  draft.notes.repeatedOnce = draft.lasting;
  draft.notes.isUnfinished = true;
  return repeatSave(draft);
}

/** Those who have shaken a power off are no longer its targets. */
function immunity(draft: Draft, alsoOnEnd: boolean): boolean {
  const { current, lasting } = draft;
  if (!current.save || (alsoOnEnd && !lasting)) return false;
  const name = `immune-to-${draft.key}`;
  const step = () => ({ apply: { name }, until: "end of day" });
  stepsOf(current, "success").push(step());
  if (alsoOnEnd && lasting) append(lasting, "onEnd", step());
  addTest(current, "requires", `not target.${name} by you`);
  return true;
}

const ENDING = `(?:, ending the (?:effect|[a-z]+ condition)(?: on itself)?(?: early)? (?:on a success|with a successful save))`;
const IMMUNE = `${TARGET} is immune to (?:${SELF}'s|this|the) [a-z' -]+? for (?:the next )?24 hours ?`;
const isHurt = `${TARGET} takes (?:any )?damage`;

export const durationClauses: Clause[] = [
  clause(`(?:or |(?:this effect|these effects|the effect) lasts? )?(${DURATION})`, ([words], draft) =>
    endAt(draft.lasting, untilOf(words, draft)),
  ),
  clause("for the same duration", (_, draft) => {
    const { lasting } = draft;
    const earlier = stepsOf(draft.current, draft.outcome).filter((step) => step !== lasting) as Data[];
    const model = earlier.findLast((step) => step.until);
    if (!lasting || !model || model.save) return false;
    return append(lasting, "until", model.until);
  }),
  clause(`${SUBJECT}repeats the ${SAVE} every 24 hours that elapse${ENDING}`, (_, draft) => {
    draft.notes.savesDaily = true;
    return endAt(draft.lasting, "end of day");
  }),
  clause("subsequent failures: .+", (_, draft) => draft.notes.savesDaily === true),
  clause(
    `a target that (?:succeeds on the ${SAVE}|successfully saves) is immune to [a-z' ()-]+ for the next 24 hours`,
    (_, draft) => immunity(draft, false),
  ),
  clause(`(${DURATION}),(?= ${TARGET}| ${ITS})`, ([words], draft) => {
    scopeOf(draft).until = untilOf(words, draft);
    return scopeOf(draft).until !== undefined;
  }),
  clause(
    `(?:until|the [a-z]+ lasts until) (?:the disease is cured|(?:it is )?(?:freed|removed) by the [a-z ]+ spell or (?:other|similar) magic)`,
    (_, draft) => endAt(draft.lasting, "end of day"),
  ),
  clause(`${SUBJECT}(?:can repeat|repeats) the ${SAVE} at the end of each of its turns${ENDING}`, (_, draft) =>
    repeatSave(draft),
  ),
  clause(`at the end of each of its turns, ${TARGET} (?:can repeat|repeats) the ${SAVE}${ENDING}`, (_, draft) =>
    repeatSave(draft),
  ),
  clause(`after (\\d+ minutes?), it succeeds automatically`, ([span], draft) => endAt(draft.lasting, span)),
  clause(
    `${SUBJECT}(?:must repeat|repeats) the ${SAVE} at the end of its next turn(?: if it is still ${CONDITION})?${ENDING}?`,
    (_, draft) => repeatOnce(draft),
  ),
  clause(`until the end of its next turn, (?:at which point|when) it repeats the ${SAVE}`, (_, draft) =>
    repeatOnce(draft),
  ),
  clause(`on a success, the effect ends(?: on the target)?`, (_, draft) => draft.notes.repeatedOnce !== undefined),
  clause("second failure:|on a failure,", (_, draft) => secondFailure(draft)),
  clause(`instead of the ${CONDITION} condition`, (_, draft) => draft.outcome === "onFailedSave"),
  clause(
    `(?:(?:this|the) effect ends(?: for ${TARGET})?|which ends early|${TARGET} wakes up) if ${isHurt}`,
    (_, draft) => endAt(latestGuest(draft) ?? draft.lasting, "it takes damage"),
  ),
  clause(`if ${ITS} ${SAVE} is successful( or the effect ends for it)?, ${IMMUNE}`, ([ends], draft) =>
    immunity(draft, ends !== ""),
  ),
  clause(IMMUNE, (_, draft) => draft.outcome === "success" && immunity(draft, false)),
];
