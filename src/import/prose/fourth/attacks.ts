// The line of a 4e attack, the labels of its outcomes, and secondary attacks.
import type { Data } from "../../block.js";
import { damageOf, formulaOf } from "../amounts.js";
import { type Clause, clause } from "../clause.js";
import type { Context, Draft } from "../draft.js";
import { addStep, addTest, stepsIn, turnTo } from "../steps.js";
import { readTrigger } from "../triggers.js";
import { ABILITY, AMOUNT, FLAVOUR, TYPES } from "../words.js";
import { awaitsTrigger, readLimits } from "./aims.js";
import { isFresh, MELEE } from "./ranges.js";

const DEFENSES: Record<string, string> = { fort: "fortitude", ref: "reflex" };
const SAME = "(?: (?:against|on) (?:the (?:same )?target|it|that target))?";

/** Starts a power that this one uses. It is aimed where the first is, and has its keywords. */
export function follow(draft: Draft, suffix: string, power: Data = {}, step: Data = {}): void {
  let key = `${draft.key}-${suffix}`;
  while (Object.hasOwn(draft.powers, key)) key += "-again";
  draft.scope.who = undefined;
  addStep(draft, { use: key, ...step });
  draft.powers[key] = { ...(draft.power.keywords ? { keywords: draft.power.keywords } : {}), ...power };
  turnTo(draft, draft.powers[key], "effect");
}

function secondary(draft: Draft): boolean {
  const announced = draft.powers[`${draft.key}-secondary`];
  // An answer to an event names its attack, which a later line gives.
  if (draft.scope.rider && !announced) {
    draft.powers[`${draft.key}-secondary`] = draft.power.keywords ? { keywords: draft.power.keywords } : {};
    draft.scope.who = undefined;
    return Boolean(addStep(draft, { use: `${draft.key}-secondary` }));
  }
  if (announced && !announced.attack && draft.current === draft.power && /^secondary/i.test(draft.sentence ?? "")) {
    turnTo(draft, announced, "effect");
    return true;
  }
  // Printed below the Miss line with nothing that calls for it, it may follow a hit, a miss or both.
  if (draft.outcome === "miss" && /^secondary/i.test(draft.sentence ?? "")) return false;
  const isSustaining = draft.current === draft.power.sustain;
  if (isSustaining && announced?.attack) {
    draft.scope.who = undefined;
    return Boolean(addStep(draft, { use: `${draft.key}-secondary` }));
  }
  if (!isSustaining && draft.current !== draft.power && isFresh(draft) && !draft.notes.roller) return true;
  if ((isFresh(draft) && !isSustaining) || draft.scope.resume) return false;
  follow(draft, "secondary");
  return true;
}

/** On its user's next turn, as a free action. */
function delayedSecondary(draft: Draft): boolean {
  const { key, power, powers } = draft;
  if (draft.current !== power || !power.attack) return false;
  addStep(draft, { apply: { name: `awaiting-${key}` }, until: "end of your next turn" });
  powers[`${key}-again`] = {
    action: "free",
    trigger: "start of your turn",
    range: "personal",
    effect: { use: `${key}-secondary`, target: "each enemy", if: `target.awaiting-${key} by you` },
  };
  powers[`${key}-secondary`] = {
    ...(power.keywords ? { keywords: power.keywords } : {}),
    requires: `self.using.${key}-again`,
  };
  turnTo(draft, powers[`${key}-secondary`], "effect");
  return true;
}

/** Sends the steps that follow to an outcome. A lost sentence under the last one no longer matters. */
function label(draft: Draft, outcome: string, power = draft.notes.roller ?? draft.current): boolean {
  const { notes } = draft;
  // A second Hit or Miss is that of another attack.
  if (outcome !== "effect" && (!power.attack || stepsIn(power, outcome).length > 0)) return false;
  const main = notes.striker ?? draft.power;
  const isMain = [main, draft.power, draft.power.sustain].includes(notes.roller ?? draft.current);
  if (notes.hasGap && !(main.attack && isMain)) return false;
  turnTo(draft, power, outcome);
  Object.assign(notes, { hasGap: false, roller: undefined, lastTest: undefined });
  return true;
}

function roll([bonus, defense, limits]: string[], draft: Draft, context: Context): boolean {
  if (draft.current.attack || draft.scope.isPending || draft.notes.roller) return false;
  // What its user does first, such as a shift, comes before the roll.
  if (!isFresh(draft)) {
    if (draft.current !== draft.power || stepsIn(draft.power, "effect").some(({ target }) => target !== "self"))
      return false;
    const { range, target } = draft.power;
    const isArmed = context.block.name === "you" && !range;
    follow(draft, "strike", { ...(!isArmed && { range: range ?? MELEE }), ...(target ? { target } : {}) });
    draft.notes.striker = draft.current;
    delete draft.power.target;
    delete draft.power.range;
    draft.notes.used = [{ step: stepsIn(draft.power, "effect").at(-1) ?? {}, power: draft.current }];
  }
  if (!readLimits(limits, draft, context)) return false;
  draft.current.attack = `${formulaOf(bonus.replace(/^([a-z ]+?)(?= ?[+-]|$)/, "$1 modifier"), draft)} vs ${DEFENSES[defense] ?? defense}`;
  return label(draft, "hit");
}

function limits(words: string, draft: Draft, context: Context): boolean {
  const isEarly = isFresh(draft) || (draft.outcome === "hit" && stepsIn(draft.current, "hit").length === 0);
  return isEarly && draft.scope.steps.length === 0 && readLimits(words, draft, context);
}

export const attackClauses: Clause[] = [
  clause("primary (miss):", ([name], draft) => label(draft, name, draft.notes.striker ?? draft.power)),
  clause("(?:secondary )?(hit|miss):|on a (miss),|if (?:the attack|it) (miss)es,", (names, draft) =>
    label(draft, names.join("")),
  ),
  clause(
    "(?:(?<=^)(?:secondary|tertiary) (?=effect:))?effect(?: \\([a-z ]+\\))?:|effect(?= after)",
    (_, draft) =>
      // "Secondary Effect" only goes on from the first, unless there is a secondary attack.
      !(/^(?:secondary|tertiary)/i.test(draft.sentence ?? "") && draft.current !== draft.power) &&
      label(draft, "effect", draft.power),
  ),
  clause(`(${AMOUNT}(?: ${TYPES})?)(?=$|,| and (?:the|you) )`, ([words], draft) => {
    // Right after the roll, the word "damage" may be left out.
    const isFirst = draft.outcome === "hit" && draft.current.hit === undefined;
    return isFirst && addStep(draft, { damage: damageOf(words, draft) });
  }),
  clause("on a hit,", (_, draft) => draft.outcome === "hit" && draft.current.hit === undefined),
  clause("(?:primary )?attack(?: \\([a-z ]+\\))?:", (_, draft) => !draft.current.attack),
  clause(
    `([+-]\\d+|(?:${ABILITY}(?: or ${ABILITY})?|ability)(?: ?[+-] ?\\d+)?) (?:vs|versus) (ac|fortitude|fort|reflex|ref|will)(?: \\(([^()]*)\\))?`,
    roll,
  ),
  clause("per (?:attack|hit)(?=$|,)", (_, { current }) => current.times !== undefined),
  clause("to (?:the )?primary target", (_, { current, power, scope }) => current === power && !scope.who),
  clause("resolve each attack before making the next|\\(?no secondary attack", (_, { current, outcome }) =>
    Boolean(current.times ?? outcome === "miss"),
  ),
  clause(`(?:also )?adds? (${AMOUNT}) to the damage(?: roll)?(?=$|,| if )`, ([words], draft) => {
    const isDealt = draft.outcome === "hit" && stepsIn(draft.current, "hit").some(({ damage }) => damage);
    draft.scope.who = undefined;
    return isDealt && !draft.scope.until && addStep(draft, { damage: damageOf(words, draft) });
  }),
  clause("(?:secondary|follow-?up) attack:?", (_, draft) => secondary(draft)),
  clause(
    "secondary targets?: (.*)",
    ([words], draft, context) => secondary(draft) && readLimits(words, draft, context),
  ),
  clause(`(?:on|at the start of) (?:your|its) next turn, (?:it |you )?makes? a secondary attack${SAME}`, (_, draft) =>
    delayedSecondary(draft),
  ),
  clause(`(?:(?:can |may )?makes?|is subject(?:ed)? to) a (?:secondary|follow-?up) attack${SAME}`, (_, draft) =>
    secondary(draft),
  ),
  clause(
    "(?:can |may )?makes? a secondary attack (?:against|on) ([^;:,.]+)",
    ([words], draft, context) => secondary(draft) && readLimits(words, draft, context),
  ),
  clause(
    "(?:attacks(?=[;:])|makes? (?:the following|this|an) attack)(?: at (?:any|one) point(?: during (?:the|that|this|its) (?:move(?:ment)?|shift|flight))?)?",
    (_, draft) => !draft.current.attack && draft.scope.who === "self",
  ),
  clause(
    `you (?:makes a charge(?: attack)?|charges(?: and makes the following attack(?: in place of a (?:basic melee|melee basic) attack)?)?)(?: with its ${FLAVOUR}| (while [a-z ]+))?[:;]`,
    ([state], draft, context) => {
      draft.power.charge = { speeds: 1, least: 2 };
      return isFresh(draft) && readLimits(state, draft, context);
    },
  ),
  // The prone stand as their turn starts, and an interrupt comes just before that.
  clause(
    "(?:when |trigger: )an (adjacent )?enemy(?: (?:with)?in reach)? stands up(?: from prone)?",
    ([adjacent], { power, notes }) => {
      if (!notes.interrupts || power.trigger) return false;
      power.trigger = "start of an enemy's turn";
      addTest(power, "requires", "target.prone and target.standing");
      addTest(power, "requires", "not target.stunned and not target.unconscious and not target.petrified");
      return addTest(power, "requires", adjacent && "distance <= 1");
    },
  ),
  clause(
    "trigger: (.*)|((?:when|whenever|if) [^;:,]+)[;:,]|([^;:,]+)[;:]",
    (groups, draft) => isFresh(draft) && awaitsTrigger(draft.power) && readTrigger(groups.join(""), draft.power),
  ),
];

/** Tried last, as they could start anywhere. */
export const limitClauses: Clause[] = [
  clause(
    "(?:an?|one) ((?:creature|target|enemy) (?:you has grabbed|you is grabbing|grabbed by you))(?= [a-z])",
    ([whom], draft, context) => isFresh(draft) && readLimits(whom, draft, context),
  ),
  clause("(?:primary )?(?:targets?|requirements?): (.*)|\\(([^()]+)\\)", (groups, draft, context) =>
    limits(groups.join(""), draft, context),
  ),
  clause("(?<=^|[,;:] )([^;:,()]+)(?=[;:,]|$| \\()", ([words], draft, context) => limits(words, draft, context)),
];
