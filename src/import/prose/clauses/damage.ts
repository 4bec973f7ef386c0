// Damage: at once, in place of other damage, on a crit, and on later turns.
import { damageOf, typeOf } from "../amounts.js";
import { type Clause, clause, ofTarget, openEnded } from "../clause.js";
import type { Draft } from "../draft.js";
import { guestOf, lastingStep, ownCondition } from "../lasting.js";
import { addStep, addTest, append, hasRoll, listAt, not, stepsIn } from "../steps.js";
import { circumstanceOf, DROPPED, testOf } from "../tests.js";
import { ABILITY, AMOUNT, DAMAGE, DAMAGE_TYPE, ITS, TYPES } from "../words.js";
import { testFor } from "./gates.js";
import { turnToSubject } from "./subjects.js";

const TAKES = "(?:takes?|taking|suffers?)(?: an (?:extra|additional))?";
const EXTRA = "(?: an (?:extra|additional))?";
export const EACH_TURN = `at the (?:start|beginning|end) of (?:each of (?:${ITS}|your) turns|(?:${ITS}|your) turn)`;

/** A power that reaches, at the start of its owner's turn, all who pass its `requires`. */
export const EACH_OF_YOUR_TURNS = {
  action: "none",
  trigger: "start of your turn",
  range: "ranged 120 ft",
  target: "each enemy",
};

function hurt(draft: Draft, words: string): boolean {
  const { scope } = draft;
  if (scope.when) return recur(draft, words, scope.when);
  // Damage that lasts must say when it comes, and all of an outcome's damage lands before the target can drop.
  if (scope.host || scope.until || scope.tests.some((test) => test.includes(DROPPED))) return false;
  addStep(draft, { damage: damageOf(words, draft) });
  return true;
}

/** Damage on each turn, for as long as the effect lasts that it is said with. */
export function recur(draft: Draft, words: string, when: string): boolean {
  const { scope, lasting } = draft;
  const step = lasting && !scope.host && scope.open.length === 0 ? guestOf(draft, lasting) : lastingStep(draft);
  if (!step || scope.who) return false;
  const effect = damageOf(words, draft);
  const edge = when.includes("the end") ? "end" : "start";
  const isYours = when.includes("your");
  const key = `${draft.key}-each-turn`;
  if (!isYours && edge === "start") append(step, "ongoing", effect);
  // Such a power stops when its owner dies. That is harmless only for a fire, which its bearer puts out in time.
  else if (draft.powers[key] || (!isYours && !draft.notes.ignites)) return false;
  else
    draft.powers[key] = {
      ...(isYours ? EACH_OF_YOUR_TURNS : { action: "none", range: "ranged 500 ft" }),
      trigger: `${edge} of ${isYours ? "your" : "an enemy's"} turn`,
      requires: `target.${ownCondition(step, draft).name} by you`,
      effect,
    };
  scope.isPending = false;
  return true;
}

/** Damage that takes the place of the sentence's earlier damage while a test holds. */
export function otherDamage(draft: Draft, words: string, test: string | undefined): boolean {
  const { scope } = draft;
  const blows = scope.steps.filter(({ damage }) => damage);
  scope.choices ??= blows.slice(0, 1);
  if (!test || blows.length === 0 || blows.length > scope.choices.length || scope.who) return false;
  for (const blow of blows) addTest(blow, "if", not(test));
  const damage = damageOf(words, draft);
  scope.choices.push(addStep(draft, { damage: typeOf(damage) ? damage : damage + typeOf(blows[0].damage), if: test }));
  return true;
}

function extraDamage(draft: Draft, words: string, test: string | undefined): boolean {
  return (
    test !== undefined && turnToSubject(draft) && Boolean(addStep(draft, { damage: damageOf(words, draft), if: test }))
  );
}

function critDamage(draft: Draft, words: string): boolean {
  listAt(draft.current, "onCrit").push({ damage: damageOf(words, draft) });
  return draft.outcome === "hit";
}

function half(draft: Draft): boolean {
  const { current, outcome, notes } = draft;
  const whole = stepsIn(current, current.attack ? "hit" : "fail");
  if (!/^(?:miss|success)$/.test(outcome) || notes.secondBlow || !whole.some(({ damage }) => damage)) return false;
  return !draft.scope.who && Boolean(addStep(draft, { damage: "half" }));
}

export const FOR_EACH_ALLY =
  "(?:for each|for every|per) (?:other )?(?:ally|of (?:its|your) allies)(?: (?:that|who) is)? adjacent to the target";
const OTHER = `(?:\\(?or |\\()(${DAMAGE}|${AMOUNT})`;
const MORE = `(?:\\(?plus${EXTRA} |\\(?\\+ ?)(${DAMAGE}|your ${ABILITY} modifier)`;

export const damageClauses: Clause[] = [
  ofTarget(`${TAKES} (${DAMAGE}) at the start of its next turn`, ([words], draft) =>
    addStep(draft, { ongoing: damageOf(words, draft), until: "end of its next turn" }),
  ),
  clause(`(?:${OTHER}|${MORE}) with (?:combat )?advantage`, ([other, more], draft) =>
    other ? otherDamage(draft, other, "event.advantage") : extraDamage(draft, more, "event.advantage"),
  ),
  clause(
    `(?:\\(?plus |\\(?\\+ ?)(\\d+)(?: extra)?((?: ${TYPES})?)(?: damage)? ${FOR_EACH_ALLY}`,
    ([each, type], draft) =>
      turnToSubject(draft) && addStep(draft, { damage: `${each} * count(each ally within 5 ft of target)${type}` }),
  ),
  clause(`(?:${TAKES} |plus )?(${DAMAGE}) (${EACH_TURN})`, ([words, when], draft) => recur(draft, words, when)),
  clause(`(${EACH_TURN}),`, ([when], { scope }) => Object.assign(scope, { when, isPending: true })),
  openEnded(`${OTHER} (?:if|while|when) `, circumstanceOf, ({ groups, words, meaning }, draft) =>
    otherDamage(draft, groups[0], testFor(words, meaning, draft)),
  ),
  openEnded(`${OTHER} (?:against|to) `, testOf, ({ groups, meaning }, draft) => otherDamage(draft, groups[0], meaning)),
  openEnded(`${MORE} (?:if|while|when) `, circumstanceOf, ({ groups, words, meaning }, draft) =>
    extraDamage(draft, groups[0], meaning.includes(DROPPED) ? undefined : testFor(words, meaning, draft)),
  ),
  openEnded(`${MORE} (?:against|to) `, testOf, ({ groups, meaning }, draft) => extraDamage(draft, groups[0], meaning)),
  clause(`(?:\\(?plus |\\(\\+ ?)(${DAMAGE}|${AMOUNT}) on a crit(?:ical hit)?`, ([words], draft) =>
    critDamage(draft, words),
  ),
  clause(`plus (${AMOUNT} ${DAMAGE_TYPE}) or ${DAMAGE_TYPE} damage \\([a-z' ]+ choice\\)`, ([first], draft) =>
    hurt(draft, first),
  ),
  clause(`${TAKES} (${DAMAGE})`, ([words], draft) => hurt(draft, words)),
  clause(`(?:plus${EXTRA} |an (?:extra|additional) )?(${DAMAGE})`, ([words], draft) => {
    // With no verb it goes on from other damage, or else it is the target's.
    if (!draft.scope.said.at(-1)?.damage) turnToSubject(draft);
    return hurt(draft, words);
  }),
  clause(
    `(?:(?:the|this|your) attacks? |attacks )?(?:does|do|deals?)(?:${EXTRA} | \\+)(${DAMAGE})(?: to the target)?`,
    ([words], draft) => {
      const { who } = draft.scope;
      const isDealt = hasRoll(draft.current) && turnToSubject(draft) && hurt(draft, words);
      draft.scope.who = who;
      return isDealt;
    },
  ),
  clause(
    `(?:(?:takes?|taking|does|(?:you )?(?:do|deals?)) )?half (?:as much |the (?:${TYPES} )?)?damage(?: only)?`,
    (_, draft) => half(draft),
  ),
  ofTarget(
    "(?:isn't|aren't) (?:knocked prone|[a-z]+ed|slid)(?:(?:,? or |, )(?:knocked prone|[a-z]+ed))*|(?:\\(|takes )?no (?:ongoing (?:[a-z]+ )?damage|push|slide|pull|other effect)",
    (_, { outcome }) => outcome === "miss" || outcome === "success",
  ),
  clause(
    "\\(?(?:crit(?:ical)?(?: hit)?|scores a critical hit)(?: on)?(?: an?)?(?: natural| roll of)? (1[5-9]) ?(?:-|or) ?20",
    ([least], draft) => {
      draft.current.critical = `${least}-20`;
      return draft.current.attack !== undefined;
    },
  ),
];
