// Effects that play out on later turns: sleep, lost weapons, growing ongoing damage, delayed attacks.
import type { Data } from "../block.js";
import { addStep, addTest, type Clause, clause, type Draft, stepsOf } from "./draft.js";
import { CONDITION, fourthCondition, isUser, NAME, stateTest } from "./fourth-words.js";
import { wakingPowers } from "./waking.js";
import { DAMAGE_TYPE } from "./words.js";

const ASLEEP = "(?:falls?|is|are) asleep until (?:roused|woken|awakened)";
const CAN_WAKE = "not (target.stunned or target.unconscious or target.petrified or target.dominated)";

function sleep(draft: Draft): Data {
  Object.assign(draft.powers, wakingPowers(CAN_WAKE, "standard"));
  return { apply: "unconscious", until: "it takes damage" };
}

export const laterClauses: Clause[] = [
  clause(ASLEEP, (_, draft) => !draft.notes.who && addStep(draft, sleep(draft))),
  // The test comes first, before the lesser condition lands.
  clause(`if the target is already (${CONDITION}), (?:it|they|the target) ${ASLEEP}`, ([word = ""], draft) => {
    const had = fourthCondition(word);
    const steps = stepsOf(draft.current, draft.outcome);
    const at = draft.lasting ? steps.indexOf(draft.lasting) : -1;
    return at >= 0 && draft.lasting?.apply === had && steps.splice(at, 0, { ...sleep(draft), if: `target.${had}` });
  }),
  clause(
    `if (?:it|the target) is already taking (?:persistent|ongoing)( (?:${DAMAGE_TYPE}))? damage, (?:the amount it is taking|(?:that|the) (?:(?:persistent|ongoing) )?damage|it) increases by (\\d+)`,
    ([type, more], { lasting }) => {
      const isOfThatType = lasting?.ongoing && String(lasting.ongoing).replace(/^\d+/, "") === type;
      return Boolean(isOfThatType) && Object.assign(lasting ?? {}, { grows: Number(more) });
    },
  ),
  clause(
    `(?:on|at the start of) ${NAME}(?:'s?)? next turn, (?:it )?makes? a secondary attack (?:against|on) the (?:same )?target`,
    ([who = ""], draft, context) => {
      const { key, power } = draft;
      if (draft.current !== power || !power.attack || !(/^(?:its|your)$/.test(who) || isUser(who, context)))
        return false;
      addStep(draft, { apply: { name: `awaiting-${key}` }, until: "end of your next turn" });
      draft.powers[`${key}-again`] = {
        action: "free",
        trigger: "start of your turn",
        range: "personal",
        effect: { use: `${key}-secondary`, target: "each enemy", if: `target.awaiting-${key} by you` },
      };
      draft.current = {
        ...(power.keywords ? { keywords: power.keywords } : {}),
        requires: `self.using.${key}-again`,
      };
      draft.powers[`${key}-secondary`] = draft.current;
      draft.notes.isDelayed = true;
      draft.tests = [];
      return true;
    },
  ),
  clause("is disarmed(?: of (?:one|a|its) weapon)?|drops (?:one|a|its) weapon", (_, draft) => {
    return !draft.notes.who && addStep(draft, { apply: { name: "disarmed", cannot: ["weapon"], shakeOff: "minor" } });
  }),
  // An area takes in everyone once it is placed, so the roll against the others fails.
  clause(
    "\\(?(?:all |each )?(creatures?|enem(?:y|ies)) (?:(?:that|who) (?:is|are) )?([a-z ]+)\\)?(?=;|$)",
    ([whom = "", state = ""], draft, { block }) => {
      const { current } = draft;
      const test = stateTest(state, block);
      if (!test?.startsWith("target.") || current !== draft.power || current.attack || current.effect) return false;
      if (!/burst|blast/.test(String(current.range))) return false;
      current.target = whom.startsWith("enem") ? "each enemy" : "each creature";
      addTest(current, "requires", test);
      current.modifiers = [...((current.modifiers ?? []) as Data[]), { fail: "attack", if: `not (${test})` }];
      draft.notes.onlyIf = test;
      return true;
    },
  ),
];

/** Takes back what a lost sentence left half made. */
export function finishLater({ power, powers, notes, key }: Draft): void {
  // Only a hit is kept from those whom the area passes over.
  if (notes.onlyIf && (power.miss || power.effect)) notes.isUnusable = true;
  if (notes.isDelayed && !powers[`${key}-secondary`]?.hit) delete powers[`${key}-again`];
}
