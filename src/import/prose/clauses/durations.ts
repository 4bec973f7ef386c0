// How long an effect lasts.
import type { Data } from "../../block.js";
import { formulaOf } from "../amounts.js";
import { type Clause, clause, setAside } from "../clause.js";
import type { Draft } from "../draft.js";
import { endAt, endOpen, latestEffect, theEffect } from "../lasting.js";
import { append } from "../steps.js";
import { AMOUNT, FLAVOUR, ITS, TARGET, table } from "../words.js";

const SPAN = `(?:the next |up to )?(${AMOUNT}|one|an?) (round|minute|hour|day)s?`;
const MINUTES: Record<string, number> = { minute: 1, hour: 60, day: 1440 };
const MAGIC = `(?:an?|the) ${FLAVOUR} spell(?: or (?:other|similar) magic)?`;
export const CURED = `(?:(?:it is |the [a-z]+ is )?(?:freed|removed|lifted|cured|ended)(?: by ${MAGIC})?|magic such as ${MAGIC} (?:removes|ends) (?:it|the [a-z]+))`;

function spanOf(amount: string, unit: string): string | undefined {
  const count = /^[a-z]+$/.test(amount) ? "1" : amount;
  if (unit === "round") return `${formulaOf(count, { averages: [] })} rounds`;
  // The least that dice can give is long enough in hours, but not in minutes.
  if (unit === "minute" && /^\d*d/.test(count)) return undefined;
  const minutes = Number.parseInt(count, 10) * MINUTES[unit];
  return minutes >= 8 * 60 ? "end of day" : `${minutes} minute${minutes === 1 ? "" : "s"}`;
}

const ENDINGS: [string, (groups: string[]) => string | undefined][] = [
  [`for ${SPAN}`, ([amount, unit]) => spanOf(amount, unit)],
  [
    `(?:until|before) the (start|beginning|end) of (?:(your)|${ITS}) next turn`,
    ([edge, your]) => `${edge === "end" ? "end" : "start"} of ${your || "its"} next turn`,
  ],
  ["(?:(?:until|before) the end|for the rest) of (?:this|the current|the) turn", () => "end of turn"],
  [
    "(?:(?:until|before) the end|for the rest) of (?:the|this) encounter(?: \\(or (?:five|5) minutes\\))?",
    () => "end of encounter",
  ],
  [`until ${TARGET} takes (?:any )?damage`, () => "it takes damage"],
  ["until (?:it|you) attacks?", () => "it attacks"],
  [
    `until (?:${TARGET} (?:finishes|completes|takes) an?|its next) (short or )?(?:long|extended) rest`,
    ([short]) => (short ? "short rest" : "end of day"),
  ],
  [
    "until you (?:is|are) incapacitated(?: or dies?)?|until you ha(?:s|ve) the incapacitated condition",
    () => "you are incapacitated",
  ],
  [`until (?!(?:it is )?freed(?! by))${CURED}`, () => "end of day"],
];
const endingOf = table(ENDINGS);
export const DURATION = `(?:${ENDINGS.map(([pattern]) => pattern.replace(/\((?!\?)(?<!\\\()/g, "(?:")).join("|")}|until the end of (?:its|your(?: current)?) turn)`;

export function untilOf(words: string, { power, scope, notes }: Draft): string | undefined {
  // "Its" goes with the subject, even where the effect is on the target.
  if (/^until the end of your (?:current )?turn$/.test(words)) return power.trigger ? undefined : "end of turn";
  if (words !== "until the end of its turn")
    return endingOf(
      scope.who === "self" && !notes.addressesUser ? words.replace("of its next", "of your next") : words,
    );
  // Only then is it known whose turn is in progress.
  const isItsTurn = scope.who === "self" ? !power.trigger : /^start of an/.test(String(power.trigger));
  return isItsTurn ? "end of turn" : undefined;
}

/** The same as the effect before it: which a guest has anyway, and another cannot share if a save ends it. */
function sameDuration(draft: Draft): boolean {
  if (draft.scope.host) return draft.scope.ended.length > 0;
  const model = draft.effects.findLast(
    ({ step, host }) => step.until && !host && !draft.scope.open.includes(step),
  )?.step;
  return (
    model !== undefined && !model.save && !model.untilIf && endOpen(draft, (step) => append(step, "until", model.until))
  );
}

export const durationClauses: Clause[] = [
  clause(`(?:or )?(?<![,;] and |, (?=[a-z' ]+, ))(${DURATION})`, ([words], draft) => {
    const until = untilOf(words, draft);
    if (/\dd\d/.test(words) && !until?.endsWith("rounds")) setAside(draft);
    // An event ends an effect only if it is its bearer's.
    const isOthers = (step: Data) =>
      draft.notes.addressesUser && words.startsWith("until you attack") && step.target !== "self";
    return until !== undefined && endOpen(draft, (step) => !isOthers(step) && endAt(step, until));
  }),
  clause(`(?<=^|[:;,] |and )(${DURATION}),`, ([words], draft) => {
    if (draft.scope.open.some((step) => !step.until)) return false;
    draft.scope.open = [];
    draft.scope.until = untilOf(words, draft);
    draft.scope.isPending = true;
    return draft.scope.until !== undefined;
  }),
  clause(
    `(?:(?:this|the) (?:effect|curse|poison|zone|aura|bonus|penalty|invisibility|mark)|these effects) (?:lasts?|persists?) (${DURATION}|${SPAN})`,
    ([words], draft) => {
      const [step, until] = [theEffect(draft), untilOf(words, draft) ?? untilOf(`for ${words}`, draft)];
      if (step) Object.assign(draft.scope, { ended: [step], open: [] });
      return step !== undefined && until !== undefined && endAt(step, until);
    },
  ),
  clause("(?:or )?until you (?:dies?|(?:is|are) (?:destroyed|killed)|drops? to 0 hit points)", (_, draft) =>
    endOpen(draft, (step) => endAt(step, "a creature drops", "not creator.standing")),
  ),
  // Everyone is taken to stay in sight of everyone.
  clause(
    "or until it ends its turn (?:with you out of line of sight|where it can't see you)",
    (_, { scope }) => scope.ended.length > 0,
  ),
  clause("for the same duration", (_, draft) => sameDuration(draft)),
  clause(
    `(?:(?:this|the) (?:effect|condition) ends(?: early)?(?: (?:for|on) ${TARGET})?|which ends early|wakes up) if ${TARGET} takes (?:any )?damage`,
    (_, draft) => {
      const step = latestEffect(draft);
      return step !== undefined && endAt(step, "it takes damage");
    },
  ),
  clause("in addition,|additionally,", (_, { lasting, scope }) => {
    if (lasting && !lasting.until) scope.open.push(lasting);
  }),
];
