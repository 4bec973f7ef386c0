// Bonuses and penalties: for a time, in a zone, or for good in a trait.
import type { Data } from "../../block.js";
import { amountOf } from "../amounts.js";
import { type Clause, clause, openEnded } from "../clause.js";
import type { Context, Draft } from "../draft.js";
import { addEffect, endAt, lastingStep } from "../lasting.js";
import { addTest, allOf, append, hasRoll, helps, listAt, mapAt, stepsIn } from "../steps.js";
import { testOf } from "../tests.js";
import { AMOUNT, TARGET } from "../words.js";
import { forNextAttack, hinder } from "./hindrances.js";
import { type Foe, foeOf, namesSkill, STATS, statsOf } from "./stats.js";
import { turnToSubject } from "./subjects.js";

const HAS = "(?:(?:takes?|suffers?|gains?|gets?|has|have|receives?|with) )?(?:an? )?";
const TYPE = "(?:(?!cumulative|permanent|damage|attack)([a-z]+) )?";
/** Its amount and type. */
const BONUS = `${HAS}([+-]\\d+(?:d\\d+)?) ${TYPE}(?:bonus|penalty)`;
/** Its type, and which of the two it is. */
const SOME_BONUS = `${HAS}${TYPE}(bonus|penalty)`;
const EQUAL = `equal to (${AMOUNT})`;
const NEXT =
  "(?:its|your|the) next (?:attack(?: roll)? and damage|attack|damage|hit)(?: rolls?)?(?: (?:it|you) makes?)?";
const TO = `(?:to|on) ((?:the damage roll (?:on|of) )?${NEXT}|${STATS})`;
const AGAINST = "(?: against ([a-z' ]{1,40}?))?";

export function modify(draft: Draft, modifier: Data): boolean {
  const { scope, key } = draft;
  if (scope.modifiersOf || draft.section === "trait") {
    const test = allOf([...scope.tests, modifier.if]);
    const lasting = { ...modifier, ...(test && { if: test }) };
    scope.isPending = false;
    if (scope.modifiersOf) return !scope.who && listAt(scope.modifiersOf, "modifiers").push(lasting) > 0;
    const modifiers = mapAt(draft.trait, "modifiers");
    const count = Object.keys(modifiers).length;
    modifiers[count > 0 ? `${key}-${count + 1}` : key] = lasting;
    return scope.who === "self";
  }
  // An attack does its target no good, so "it" must have meant someone else.
  if (helps(modifier) && !scope.who && hasRoll(draft.current)) return false;
  // Only what has a name can be ended by another effect.
  if (scope.host) return hinder(draft, { modifiers: [modifier] });
  const step = lastingStep(draft);
  if (step) append(step, "modifier", modifier);
  return step !== undefined;
}

const withTest = (modifier: Data, test: string): Data => {
  addTest(modifier, "if", test);
  return modifier;
};

/** A clause with or without "against" and whom it holds for. `read` gets the test of that. */
export function against(
  pattern: string,
  read: (groups: string[], draft: Draft, foe: Foe, context: Context) => unknown,
): Clause[] {
  return [
    openEnded(`${pattern} (?:against|to) `, foeOf, ({ groups, meaning }, draft, context) =>
      read(groups, draft, meaning, context),
    ),
    clause(pattern, (groups, draft, context) => read(groups, draft, anyone, context)),
  ];
}

const anyone: Foe = () => "";

/** Adds a modifier that holds against this foe. */
export function modifyAgainst(draft: Draft, modifier: Data, foe: Foe): boolean {
  const test = foe(draft);
  return test !== undefined && modify(draft, withTest(modifier, test));
}

/** One attack uses these up. They still take the duration that follows. */
function forNext(draft: Draft, bonus: Data, list: string, test: string): boolean {
  const { scope } = draft;
  const [isAttack, isDamage] = [/^(?!the damage).*next attack/.test(list), /damage|hit/.test(list)];
  const ends: [string, string[]][] = [];
  if (isAttack) ends.push(["attack", ["it hits or misses"]]);
  if (isDamage) ends.push(["damage", list.includes("attack") ? ["it deals damage", "it misses"] : ["it deals damage"]]);
  if (scope.host || scope.modifiersOf || (helps(bonus) && !scope.who && hasRoll(draft.current))) return false;
  const steps = ends.map(([to, until]) => {
    const step = addEffect(draft, { modifier: withTest({ ...bonus, to }, test), ...(test && { untilIf: test }) });
    append(step, "until", ...until);
    if (scope.until) endAt(step, scope.until);
    return step;
  });
  // A tag on the target waits for the same duration.
  if (scope.open.length > 0) scope.open.push(...steps);
  else scope.ended = steps;
  return true;
}

/** In "+2 to attack rolls and +4 to damage rolls against it" both are against it. Of other pairs, nobody can tell. */
function shareFoe(earlier: Data[], list: string, test: string): boolean {
  for (const modifier of earlier) addTest(modifier, "if", test);
  return earlier.every(({ to }) => to === "attack" && list.includes("damage"));
}

function give(draft: Draft, bonus: Data, list: string, foe: Foe, { block }: Context): boolean {
  const earlier = [...new Set(draft.scope.said)].flatMap((step) =>
    stepsIn(step, "modifier").filter((each) => !each.if),
  );
  const test = foe(draft);
  if (test === undefined || (namesSkill(list) && block.system !== "4e")) return false;
  // "The attack roll" is that of the event, which is over when a rider answers it.
  if (draft.scope.rider && /^the (?!.*next )/.test(list)) return false;
  if (test && !shareFoe(earlier, list, test)) return false;
  if (list.includes("next ")) return forNext(draft, bonus, list, test);
  const stats = statsOf(list);
  // A bonus to nothing that a fight rolls still takes its duration.
  if (stats.length === 0) Object.assign(draft.scope, { ended: [{}], isPending: false });
  const { add, ...type } = bonus;
  return stats.every(({ to, if: kind }) => modify(draft, withTest({ add, to, ...type }, allOf([kind, test]))));
}

const printed = (amount: string, type: string): Data => ({
  add: amount.includes("d") ? amount.replace("+", "") : Number(amount),
  ...(type && { type }),
});

/** A modifier below 0 gives no penalty. */
function worked(kind: string, words: string, type: string, draft: Draft): Data {
  const amount = amountOf(words, draft);
  const penalty = typeof amount === "number" ? -amount : `-max(0, ${amount})`;
  return { add: kind === "penalty" ? penalty : amount, ...(type && { type }) };
}

const foeIn = (words: string): Foe => (words ? (foeOf(words) ?? (() => undefined)) : anyone);

/** Turns to the owner of "the target's", "its" or "your". */
const own = (owner: string, draft: Draft): boolean =>
  turnToSubject(draft, owner === "your" ? "self" : owner === "its" ? draft.scope.it : undefined);
const OWNER = "(the target's|its|your)";

/** What everyone gains who attacks the target is a weakness of the target's. */
function expose(draft: Draft, { add, ...type }: Data, list: string): boolean {
  const stats = statsOf(list).flatMap(({ to, if: kind }) => [to].flat().map((stat) => ({ stat, kind })));
  return (
    turnToSubject(draft) &&
    stats.every(({ stat, kind }) => {
      if (stat === "attack") return modify(draft, withTest({ add, to: "attacksAgainst", ...type }, allOf([kind])));
      const test = allOf(["event.attack and not event.ongoing", kind]);
      return stat === "damage" && modify(draft, { add, to: "damageTaken", ...type, if: test });
    })
  );
}

export function exposeOnce(draft: Draft, bonus: Data, test: string): boolean {
  const modifier = withTest({ ...bonus, to: "attacksAgainst" }, test);
  const { until } = draft.scope;
  if (!turnToSubject(draft) || !forNextAttack(draft, modifier, "it is hit or missed")) return false;
  const [step] = draft.scope.ended;
  if (test) step.untilIf = test;
  return !until || endAt(step, until);
}

export const ATTACKS_ON = `(?:all )?attack(?:s| rolls) (?:made )?against ${TARGET}`;

export const bonusClauses: Clause[] = [
  clause(`${HAS}cumulative (-\\d+) penalty (?:to|on) (${STATS})`, ([amount, list], draft) => {
    const step = draft.scope.open.length === 0 && !draft.scope.host ? lastingStep(draft) : undefined;
    const [stats, other] = statsOf(list);
    if (!step || !stats || other || namesSkill(list)) return false;
    return Object.assign(step, { modifier: { add: Number(amount), ...stats }, stacks: true });
  }),
  ...against(`${BONUS} ${TO}`, ([amount, type, list], draft, foe, context) =>
    give(draft, printed(amount, type), list, foe, context),
  ),
  ...against(`${HAS}([+-]\\d+) (?:${TO}|(ac|speed))`, ([amount, list, bare], draft, foe, context) =>
    give(draft, printed(amount, ""), list || bare, foe, context),
  ),
  // A hero's own next attack on the target needs no tag, and so no duration.
  clause(
    `${BONUS} (?:to|on) your next attack(?: roll)? against the (?:same )?target`,
    ([amount, type], draft) =>
      draft.scope.who === "self" && exposeOnce(draft, printed(amount, type), "target is creator"),
  ),
  clause(
    `the next (?:attack(?: roll)? (?:made )?against|(ally) (?:to|who|that) attacks?) ${TARGET} ${BONUS}(?: (?:to|on) (?:the|its|that) (?:attack )?(?:roll|attack))?`,
    ([ally, amount, type], draft) => exposeOnce(draft, printed(amount, type), ally && "target is not creator"),
  ),
  ...against(`${SOME_BONUS} ${EQUAL} ${TO}`, ([type, kind, amount, list], draft, foe, context) =>
    give(draft, worked(kind, amount, type, draft), list, foe, context),
  ),
  ...against(`${SOME_BONUS} ${TO} ${EQUAL}`, ([type, kind, list, amount], draft, foe, context) =>
    give(draft, worked(kind, amount, type, draft), list, foe, context),
  ),
  clause(`${SOME_BONUS} ${TO}${AGAINST} ${EQUAL}`, ([type, kind, list, foe, amount], draft, context) =>
    give(draft, worked(kind, amount, type, draft), list, foeIn(foe), context),
  ),
  clause(
    `whenever you make an? (attack|damage) roll${AGAINST}, you ${SOME_BONUS} to (?:the|that) roll ${EQUAL}`,
    ([list, foe, type, kind, amount], draft, context) =>
      turnToSubject(draft, "self") && give(draft, worked(kind, amount, type, draft), list, foeIn(foe), context),
  ),
  clause(
    `${OWNER} (${STATS})${AGAINST} (?:${SOME_BONUS} ${EQUAL}|${BONUS})(?! to | on )`,
    ([owner, list, foe, type, kind, amount, fixed, fixedType], draft, context) => {
      const bonus = fixed ? printed(fixed, fixedType) : worked(kind, amount, type, draft);
      return own(owner, draft) && give(draft, bonus, list, foeIn(foe), context);
    },
  ),
  // 5e gives a speed in feet, which the hindrances read.
  clause(
    `${OWNER} (${STATS}) (?:(?:is|are) )?(?:(reduced|decreases?)|increase[sd]?) by (${AMOUNT})(?! ft)(?: squares?)?`,
    ([owner, list, less, amount], draft, context) =>
      !(less && list === "speed") &&
      own(owner, draft) &&
      give(draft, worked(less ? "penalty" : "bonus", amount, "", draft), list, anyone, context),
  ),
  clause(
    `the next (?:attack(?: roll)? (?:made )?against|(ally) (?:to|who|that) attacks?) ${TARGET} ${SOME_BONUS}(?: (?:to|on) (?:the|its|that) attack(?: roll)?)? ${EQUAL}`,
    ([ally, type, kind, amount], draft) =>
      exposeOnce(draft, worked(kind, amount, type, draft), ally && "target is not creator"),
  ),
  clause(
    `(?:all )?(?:(melee|ranged) )?attack(?:s| rolls) (?:made )?against you ${HAS}(-\\d+) penalty(?! to | on )|(?:all )?enemies ${HAS}(-\\d+) penalty (?:to|on) attack(?:s| rolls) against you(?! or| and (?:your|all))`,
    ([kind, one, other], draft) =>
      !draft.notes.zone &&
      turnToSubject(draft, "self") &&
      modify(draft, withTest({ add: Number(one + other), to: "attacksAgainst" }, kind && `event.${kind}`)),
  ),
  clause(`${ATTACKS_ON} adds? (${AMOUNT}) to (${STATS})`, ([amount, list], draft) =>
    expose(draft, worked("bonus", amount, "", draft), list),
  ),
  clause(`${ATTACKS_ON} ${BONUS}(?: (?:to|on) (${STATS}))?`, ([amount, type, list], draft) =>
    expose(draft, printed(amount, type), list || "attack"),
  ),
  ...against(`(?:can |may )?adds? (${AMOUNT}) ${TO}`, ([amount, list], draft, foe, context) =>
    // "The damage" is that of the attack in hand.
    list.startsWith("the ") ? false : give(draft, worked("bonus", amount, "", draft), list, foe, context),
  ),
  ...against(
    `(?:attacks )?(?:does|do|deals?) (?:\\+|an (?:extra|additional) |(?=\\S+ extra))(${AMOUNT})(?: extra)? damage(?: on a hit| (?:on|with) (melee|ranged) attacks)?`,
    ([amount, kind], draft, foe) =>
      (!hasRoll(draft.current) ||
        (draft.scope.who !== undefined && (draft.scope.until !== undefined || draft.scope.who !== "self"))) &&
      modifyAgainst(draft, withTest({ add: amountOf(amount, draft), to: "damage" }, kind && `event.${kind}`), foe),
  ),
  ...against(
    `your next attack (?:does|deals) (?:\\+|an (?:extra|additional) |(?=\\S+ extra))(${AMOUNT})(?: extra)? damage`,
    ([amount], draft, foe, context) =>
      !/dw|\[w/.test(amount) &&
      turnToSubject(draft, "self") &&
      give(draft, { add: amountOf(amount, draft) }, "your next damage after an attack", foe, context),
  ),
  openEnded(
    "automatically hits ",
    testOf,
    ({ meaning }, draft) =>
      draft.section === "trait" && meaning !== "" && modify(draft, { succeed: "attack", if: meaning }),
  ),
];
