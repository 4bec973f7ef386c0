// What a 4e power does to the attack that set it off. It must then come before that attack is settled.
import type { Data } from "../../block.js";
import { damageOf } from "../amounts.js";
import { type Clause, clause } from "../clause.js";
import type { Draft } from "../draft.js";
import { addStep, isBenefit, listAt, stepsIn } from "../steps.js";
import { DAMAGE } from "../words.js";
import { lendDice } from "./orders.js";

const THE_ATTACK =
  "(?:(?:the|that|your) (?:triggering )?(?:attack|hit)(?: that triggered this power)?|the (?:target|triggering (?:creature|enemy|ally))'s attack)";
const AGAINST_US = /^(?:you are|an ally is) (?:hit|attacked)$|^an enemy hits$/;
const ON_OUR_SIDE = /^(?:you are|an ally is) (?:hit|attacked|targeted)$|^(?:you|an ally) takes? damage$/;

/** Adds a step that changes the event, if the trigger is of this kind. */
function alter(draft: Draft, kind: RegExp, step: Data, words = ""): boolean {
  const { scope, notes, power } = draft;
  // In a power with a roll of its own, "the attack" is that one.
  if ((power.attack ?? notes.striker) && !words.includes("trigger")) return false;
  // Inside a roll of its own, `event.target` would be that roll's.
  if (draft.current.attack && step.target === "event.target") {
    const isOwn = String(power.trigger).startsWith("you ");
    if (step.damage || !(isOwn || notes.striker)) return false;
    const ward = `${draft.key}-ward`;
    if (!isOwn)
      listAt(power, "effect").unshift({ apply: { name: ward }, target: "event.target", until: "end of event" });
    Object.assign(step, isOwn ? { target: "self" } : { target: "each ally within 100", if: `target.${ward}` });
  }
  notes.isHastened ||= !notes.interrupts;
  notes.interrupts = true;
  const { who } = scope;
  scope.who = undefined;
  addStep(draft, step);
  scope.who = who;
  return kind.test(String(power.trigger));
}

const CHANGES_A_ROLL = ["apply", "modifier", "ongoing", "push", "pull", "slide", "shift", "move", "teleport"];

/** Whatever else the power does waits until the attack is over, or the roll would be judged again with it. */
export function landAfterEvent({ power, notes, key }: Draft): void {
  const isOurHit = /^(?:you hit|an ally hits)$/.test(String(power.trigger));
  if (power.attack || notes.striker || !notes.interrupts || !(notes.isHastened || isOurHit)) return;
  const waits = (step: Data) =>
    CHANGES_A_ROLL.some((kind) => kind in step) &&
    step.until !== "end of event" &&
    !stepsIn(step, "apply").some(({ name }) => name === `${key}-empowered`) &&
    // A printed interrupt may be meant to help the blow.
    (notes.isHastened || !isBenefit(step));
  power.effect = stepsIn(power, "effect").map((step, at) => {
    if (!waits(step)) return step;
    const { target, if: test, ...deed } = step;
    const carrier = { apply: { name: `${key}-pending-${at + 1}` }, until: "end of event", onEnd: [deed] };
    return { ...carrier, target: target ?? "target", ...(test ? { if: test } : {}) };
  });
}

const lessened = (multiply: number): Data => ({
  modifier: { multiply, to: "damageTaken" },
  target: "event.target",
  until: "end of event",
});

const IS_LOST = "(?:is (?:expended|lost|wasted|negated|countered)|has no effect|fails)";

export const triggeringClauses: Clause[] = [
  clause(
    `the triggering power ${IS_LOST}(?: and (?:${IS_LOST}|the target's action is (?:lost|wasted)))?(?<!expended)`,
    (_, draft) => alter(draft, /^an enemy uses a power$/, { do: "disrupt" }, "trigger"),
  ),
  clause(
    `takes? (?:an? (?:extra|additional) )?(${DAMAGE}) from (${THE_ATTACK})|(${THE_ATTACK}) (?:deals|does|inflicts) (?:an (?:extra|additional) |\\+)?(${DAMAGE})(?<=(?:extra|additional|\\+).*)`,
    ([taken, from, attack, dealt], draft) => {
      const damage = damageOf(taken || dealt, draft);
      const isLent = damage.includes("W") && draft.power.trigger === "an ally hits";
      const step = isLent
        ? { apply: lendDice(draft, damage, "you would deal damage"), target: "attacker", until: "end of turn" }
        : { damage, target: "event.target" };
      return !draft.scope.who && alter(draft, /^(?:you hit|an ally hits)$/, step, from || attack);
    },
  ),
  clause(`(${THE_ATTACK}) (?:automatically )?misses(?: you)?(?: instead)?`, ([words], draft) =>
    // An attack that has hit is not the one that misses.
    alter(draft, AGAINST_US, { do: "cancel" }, draft.outcome === "hit" ? "trigger" : words),
  ),
  clause("(?:takes?|suffers?) an? (-\\d+) penalty (?:to|on) the triggering attack(?: roll)?", ([add], draft) => {
    const step = { modifier: { add: Number(add), to: "attack" }, target: "attacker", until: "end of event" };
    const isFoe =
      (draft.scope.who ?? "attacker") === "attacker" && !/\ball(?:y|ies)\b|event/.test(String(draft.power.target));
    return isFoe && !draft.current.attack && alter(draft, AGAINST_US, step, "trigger");
  }),
  clause(
    `(?:(?:can|may|must) )?rerolls? (${THE_ATTACK})(?: roll)?(?:,? (?:and|but) (?:must )?(?:uses?|takes?|keeps?) the (?:second|new) (?:result|roll)(?:, even if it is lower)?)?`,
    ([words], draft) => alter(draft, /(?:hits?|miss(?:es)?)$/, { do: "reroll" }, words),
  ),
  clause(`(${THE_ATTACK}) (?:becomes|is) a critical hit(?: instead)?`, ([words], draft) =>
    alter(
      draft,
      /^(?:you hit|an ally hits)$/,
      { modifier: { critical: "attack" }, target: "attacker", until: "end of event" },
      words,
    ),
  ),
  clause(
    `(?:(if (?:the triggering attack) hits, it)|(${THE_ATTACK})) (?:deals|does|inflicts) (no|(?:only )?half) damage`,
    ([ifHits, words, share], draft) => alter(draft, ON_OUR_SIDE, lessened(share === "no" ? 0 : 0.5), ifHits || words),
  ),
  clause(
    `(you|the (?:triggering )?ally) takes? (no|(?:only )?half) damage(?: from (${THE_ATTACK}))?(?=$|,| and )`,
    ([who, share, words], draft) =>
      alter(draft, ON_OUR_SIDE, lessened(share === "no" ? 0 : 0.5), words) &&
      String(draft.power.trigger).startsWith("you") === (who === "you"),
  ),
];
