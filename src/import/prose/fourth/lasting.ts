// What only 4e effects do: saves that end them, what follows those, marks and sleep.
import type { Data } from "../../block.js";
import { formulaOf } from "../amounts.js";
import { type Clause, clause, ofTarget, ofUser } from "../clause.js";
import { ATTACKS_ON, against, exposeOnce, modify, modifyAgainst } from "../clauses/bonuses.js";
import { BECOMES } from "../clauses/conditions.js";
import { gate } from "../clauses/gates.js";
import { forNextAttack } from "../clauses/hindrances.js";
import { turnToSubject } from "../clauses/subjects.js";
import type { Draft, DraftEffect } from "../draft.js";
import { addEffect, endAt, endOpen, lastingStep, namesIn, tagTarget } from "../lasting.js";
import { addStep, append, listAt, turnTo } from "../steps.js";
import { wakingPowers } from "../waking.js";
import { AMOUNT, DAMAGE_TYPE, FLAVOUR, FOURTH_CONDITION, SAVE, TARGET, TYPES } from "../words.js";

const CAN_WAKE = "not (target.stunned or target.unconscious or target.petrified or target.dominated)";

export function apply(draft: Draft, key: string, value: unknown): boolean {
  const step = lastingStep(draft);
  if (step) append(step, key, value);
  return step !== undefined;
}

/** Hangs what follows on the latest lasting step, as an aftereffect or the price of a failed save. */
function hang(draft: Draft, key: string): boolean {
  const { lasting, notes } = draft;
  if (!lasting?.until || key in lasting || (key === "onFailedSave" && lasting.until !== "save ends")) return false;
  notes.roller ??= draft.current;
  turnTo(draft, lasting, key);
  return true;
}

/** The first effect ends on that save whether it is made or not, and the worse one takes its place. */
function worsen(draft: Draft): boolean {
  const old = draft.lasting ?? {};
  if (old.ongoing || old.modifier || namesIn(old).length !== 1 || !hang(draft, "onFailedSave")) return false;
  addStep(draft, { remove: namesIn(old)[0] });
  return true;
}

/** The effect becomes a condition of its own, which its bearer sheds as the prone stand up. */
function untilShed(step: Data, name: string, shakeOff: string): boolean {
  if (step.ongoing || step.until || [step.apply ?? []].flat().some((each) => typeof each !== "string")) return false;
  const includes = step.apply ? { includes: [step.apply].flat() } : {};
  step.apply = { name, ...includes, ...(step.modifier ? { modifiers: [step.modifier].flat() } : {}), shakeOff };
  step.until = "end of encounter";
  return delete step.modifier;
}

const advantage = (isYours: boolean): Data => ({
  add: 2,
  to: "attacksAgainst",
  type: "combat advantage",
  ...(isYours && { if: "target is creator" }),
});

function grantAdvantage(draft: Draft, toYou: boolean, toAllies: boolean): boolean {
  if (toAllies) return modify(draft, { ...advantage(false), if: "target is not creator" });
  if (!toYou && !draft.scope.modifiersOf) return apply(draft, "apply", "granting-advantage");
  return modify(draft, advantage(toYou));
}

const saveEnds = (draft: Draft, penalty = 0) =>
  endOpen(draft, (step) => {
    if (penalty) step.save = `savingThrow vs ${10 + penalty}`;
    return endAt(step, "save ends");
  });

export const lastingClauses: Clause[] = [
  ofUser("(?:is|are|becomes?) invisible to the target", (_, draft) => {
    const unseen = { add: -5, to: "attack", source: "concealment", if: "target is creator and not event.area" };
    const isHidden = modify(draft, unseen) && modify(draft, advantage(true));
    return isHidden && Object.assign(draft.lasting ?? {}, { description: "Its maker is invisible to it." });
  }),
  clause(
    `the next attack (?:made )?against ${TARGET} (?:has|gains) combat advantage`,
    (_, draft) => turnToSubject(draft) && forNextAttack(draft, advantage(false), "it is hit or missed"),
  ),
  clause(
    "grants? (?:(you) combat advantage|combat advantage(?: to (?:(you)(?! and (?:all|your))|you and (?:all )?(?:your )?allies|all (?:enemies|attackers|creatures)|(your allies)))?)",
    ([you, toYou, toAllies], draft) => grantAdvantage(draft, you + toYou !== "", toAllies !== ""),
  ),
  clause(
    `your next attack against ${TARGET} (?:has|gains) combat advantage|you (?:gain|have) combat advantage (?:(?:on|for) your next attack against ${TARGET}|against ${TARGET} (?:on|for) your next attack)|(?:${TARGET} )?grants? (?:you combat advantage|combat advantage to you) (?:on|for) your next attack(?: against it)?`,
    (_, draft) => exposeOnce(draft, advantage(false), "target is creator"),
  ),
  ofTarget(
    `grants? combat advantage to the next (?:(ally)|creature) (?:who|that|to) attacks? ${TARGET}`,
    ([ally], draft) => exposeOnce(draft, advantage(false), ally && "target is not creator"),
  ),
  ofUser(`(?:gains?|has|have) combat advantage against ${TARGET}`, (_, draft) => modify(draft, advantage(true))),
  clause(
    `${ATTACKS_ON} (?:has|have|gains?) combat advantage`,
    (_, draft) => turnToSubject(draft) && grantAdvantage(draft, false, false),
  ),
  ...against("(?:gains?|has|have) combat advantage", (_, draft, foe) =>
    modifyAgainst(draft, { add: 2, to: "attack", type: "combat advantage" }, foe),
  ),
  clause(
    `grants? combat advantage to ${TARGET}`,
    (_, draft) => draft.scope.who === "self" && modifyAgainst(draft, advantage(false), tagTarget),
  ),
  clause(`${BECOMES}(?:insubstantial|incorporeal)`, (_, draft) =>
    modify(draft, { multiply: 0.5, to: "damageTaken", source: "insubstantial" }),
  ),
  clause(
    `(?:(?:takes?|suffers?|gains?|plus) )?(?:ongoing (\\d+)((?: ${TYPES})?)|(\\d+) ongoing((?: ${TYPES})?)|(\\d+)( ${TYPES}) ongoing) damage|(?:(?:takes?|suffers?) )?ongoing((?: ${TYPES})?) damage (\\d+)`,
    (groups, draft) => {
      const [amount, type = ""] = [groups.find((each) => /\d/.test(each)), groups.find((each) => /[a-z]/.test(each))];
      return apply(draft, "ongoing", type ? `${amount}${type}` : Number(amount));
    },
  ),
  clause(
    `(?:(?:takes?|suffers?) )?(?:ongoing((?: ${TYPES})?) damage equal to (${AMOUNT})|ongoing (${AMOUNT})((?: ${TYPES})?) damage|(${AMOUNT}) ongoing((?: ${TYPES})?) damage)`,
    ([type, amount, ...others], draft) =>
      apply(draft, "ongoing", formulaOf(amount || others[0] || others[2], draft) + (type || others[1] || others[3])),
  ),
  clause(
    `if ${TARGET} is already taking ongoing( ${DAMAGE_TYPE})? damage, (?:the amount it is taking|(?:that|the) (?:ongoing )?damage|it) increases by (\\d+)`,
    ([type, more], { lasting }) =>
      String(lasting?.ongoing).replace(/^\d+/, "") === type && Object.assign(lasting ?? {}, { grows: Number(more) }),
  ),
  ofTarget("(?:falls?|is) (?:asleep|unconscious) until (?:roused|woken|awakened)", (_, draft) => {
    Object.assign(draft.powers, wakingPowers(CAN_WAKE, "standard"));
    return addEffect(draft, { apply: "unconscious", until: "it takes damage" });
  }),

  clause("\\(?save ends(?: both| all| both effects| all effects)?(?=$|[),;])", (_, draft) => saveEnds(draft)),
  clause(
    "\\(save ends(?: both| all)?[,;]? (?:but )?(?:with (?:an? )?|at )?-(\\d+)(?: penalty)?(?: (?:to|on) the (?:roll|saving throw|save))?\\)",
    ([penalty], draft) => saveEnds(draft, Number(penalty)),
  ),
  clause("\\(no save\\)", (_, draft) => endOpen(draft, (step) => endAt(step, "end of encounter"))),
  clause(
    `until ${TARGET} (?:spends?|uses?|takes?) a (move|minor|standard) action (?:[a-z]+ing|to) ${FLAVOUR}`,
    ([action], draft) =>
      draft.scope.open.length === 1 && endOpen(draft, (step) => untilShed(step, `caught-by-${draft.key}`, action)),
  ),
  clause(
    `${TARGET} (?:takes|has|suffers) a -(\\d+) penalty (?:to|on) (?:(?:the|this) ${SAVE}|(?:its )?${SAVE}s? against th(?:is|e) (?:effect|condition))`,
    ([penalty], { lasting }) =>
      lasting?.until === "save ends" &&
      !lasting.save &&
      Object.assign(lasting, { save: `savingThrow vs ${10 + Number(penalty)}` }),
  ),
  clause(
    `(?:when|once) (?:${TARGET} saves(?: against th(?:is|e) effect)?|th(?:is|e) effect ends),`,
    (_, draft) => hang(draft, "onEnd") && gate(draft, ""),
  ),
  clause(
    `(?:each time|whenever) ${TARGET} fails (?:(?:a|its|the) ${SAVE} against th(?:is|e) (?:effect|power)|(?:the|this) ${SAVE}),`,
    (_, draft) => hang(draft, "onFailedSave") && gate(draft, ""),
  ),
  clause(
    `if ${TARGET} fails its first ${SAVE}(?: against th(?:is|e) (?:effect|power))?,(?= ${TARGET} (?:is|falls|becomes) (?:instead )?${FOURTH_CONDITION})`,
    (_, draft) => worsen(draft),
  ),
  clause("during this time,", (_, { lasting }) => lasting?.until !== undefined),
  clause("after-? ?effect:", (_, draft) => hang(draft, "onEnd")),
  clause("(?:each )?failed sav(?:e|ing throw):", (_, draft) => hang(draft, "onFailedSave")),
  clause(
    `(?:first|second|third) failed sav(?:e|ing throw):(?= (?:the target|it) (?:dies|(?:is|falls|becomes) (?:instead )?${FOURTH_CONDITION}))`,
    (_, draft) => worsen(draft),
  ),
  clause(
    `instead(?: of ${FOURTH_CONDITION})?`,
    (_, draft) => listAt(draft.current, "onFailedSave")[0]?.remove !== undefined,
  ),
];

/** The rules give these a duration, or make them last. For any other effect, none is made up. */
function needsDuration({ step, host }: DraftEffect): boolean {
  if (host || step.until || step.zone) return false;
  return step.modifier !== undefined || namesIn(step).some((name) => name !== "petrified");
}

/** What a sentence adds to the one before it lasts as long, unless a save or the target's turn would have to be shared. */
function sharedDuration(step: Data, { effects, sentence = "", notes }: Draft): string | undefined {
  const { steps } = effects.find((each) => each.step === step) ?? {};
  const earlier = effects.filter((each) => each.steps === steps && each.sentence !== sentence);
  const [until, other] = new Set(earlier.map((each) => each.step.until));
  const isAdded = /\balso\b|^(?:in addition|additionally|during this time)/i.test(sentence) && !notes.hasGap;
  const isPlain = typeof until === "string" && /^(?:start|end) of (?:your next turn|encounter)$/.test(until);
  return isAdded && isPlain && !other && step.apply !== "marked" && !step.ongoing ? until : undefined;
}

const isOnlyTag = (step: Data, tag?: Data): boolean =>
  step === tag && !step.modifier && !step.ongoing && Object.keys(step.apply ?? {}).join() === "name";

/** Gives what the rules let go without a duration its own, and says whether every effect of the sentence may stand. */
export function mayLast(draft: Draft): boolean {
  const { effects, power, notes, sentence, scope } = draft;
  const isStance = [power.keywords].flat().includes("stance");
  const waiting = effects.filter((effect) => effect.sentence === sentence && needsDuration(effect));
  for (const { step, power: owner } of waiting) {
    const shared = sharedDuration(step, draft);
    if (shared) step.until = shared;
    else if (isStance && owner === power && step.target) step.until = "5 minutes";
    // "The next time" needs no other end, and Orcus lets a mark last.
    else if (/-watched$/.test(String(namesIn(step))) && /\b(?:next|first) /i.test(sentence ?? "")) continue;
    else if (isOnlyTag(step, scope.tag) && /\bnext (?:attack|damage|hit)/i.test(sentence ?? "") && waiting.length === 1)
      step.until = "end of encounter";
    else if (notes.addressesUser && step.apply === "marked" && !step.modifier && !step.ongoing) continue;
    // The next sentence may say how long this lasts.
    else if (step.apply !== "invisible" || step.modifier || step.ongoing) return false;
  }
  return true;
}

/** Last, the durations that no later sentence gave. */
export function lastByDefault({ effects }: Draft): void {
  for (const { step } of effects)
    if (/^marked$|-watched$/.test(String(namesIn(step)))) step.until ??= "end of encounter";
}
