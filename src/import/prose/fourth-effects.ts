import type { Data } from "../block.js";
import { addStep, addTest, type Clause, clause, type Draft, stepsOf } from "./draft.js";
import { LOSE_SURGE } from "./fourth-lasting.js";
import { AMOUNT, aimOf, amountOf, formulaOf, isSelf, isUser, NAME, stateTest } from "./fourth-words.js";
import { DAMAGE_TYPE } from "./words.js";

const DAMAGE = `${AMOUNT}((?: (?:${DAMAGE_TYPE})(?: and (?:${DAMAGE_TYPE}))?)?) damage`;
const SQUARES = `(?:up to )?(?:a number of squares equal to )?(?:${AMOUNT}(?: squares?| spaces?)?|(its speed|your speed))`;
const VERB =
  "(?= (?:is|are|takes?|suffers?|falls?|grants?|gains?|gets?|has|receives?|becomes?|turns?|can|can't|may|shifts?|teleports?|makes?|uses|heals?|regains?|loses|does|do|deals?|push(?:es)?|pulls?|slides?|automatically|also)\\b)";

const hurt = (draft: Draft, amount: string, type: string, more: Data = {}) =>
  addStep(draft, { damage: `${formulaOf(amount)}${type}`, ...more });
const lastStep = (draft: Draft) => stepsOf(draft.current, draft.outcome).at(-1) as Data | undefined;
const subject = (draft: Draft, who?: string) => Object.assign(draft.notes, { who });
const forced = (verb: string) => (/^(?:shunt|slid)/.test(verb) ? "slide" : verb.slice(0, 4));

/** Who a sentence is about, and when it holds. */
export const subjectClauses: Clause[] = [
  clause(`(?:the )?(?:(?:primary |secondary )?target|triggering (?:enemy|creature))${VERB}`, (_, draft) =>
    subject(draft),
  ),
  clause(`(?:it|they)${VERB}`, (_, draft) => draft.notes.section !== "trait" || subject(draft, "self")),
  clause(`an? ([a-z ]+ or smaller) target${VERB}`, ([size = ""], draft, { block }) => {
    const test = stateTest(size, block);
    return test !== undefined && draft.tests.push(test) && subject(draft);
  }),
  clause(`a creature ${NAME} has (?:grappled|grabbed)${VERB}`, ([who = ""], draft, context) => {
    addTest(draft.power, "requires", "target.grabbed by you");
    return isUser(who, context) && !draft.power.attack && subject(draft);
  }),
  clause(`(?:(?:an?|one) (?:creature|enemy)|(each) enemy) adjacent to the target${VERB}`, ([count], draft) =>
    subject(draft, `${count === "each" ? "each other" : "another"} enemy within 1 of target`),
  ),
  clause(`a random creature adjacent to ${NAME}${VERB}`, ([who = ""], draft, context) => {
    return isUser(who, context) && subject(draft, "random creature within 1");
  }),
  clause(
    `((?:you and )?each ally|you or one ally|one ally) within (\\d+) squares(?: of you)?${VERB}`,
    ([whom, far], draft) => subject(draft, `${whom} within ${far}`),
  ),
  clause(`${NAME}${VERB}`, ([who = ""], draft, context) => isUser(who, context) && subject(draft, "self")),
  clause(`(?:if|while) (?:${NAME} is )?(?:staggered|bloodied),`, ([who = ""], draft, context) => {
    return (!who || isUser(who, context)) && draft.tests.push("self.bloodied");
  }),
  clause(
    `if (?:the target|it|${NAME}'s target) is (staggered \\([^()]+\\)|[^,]+),(?: attacks(?= do))?`,
    ([who, state = ""], draft, { block }) => {
      // "Already" asks about the time before this power's own steps, which a test on a later step cannot see.
      const test = state.startsWith("already") ? undefined : stateTest(state, block);
      if (who) subject(draft, "self");
      return test !== undefined && (!who || isSelf(who, block)) && draft.tests.push(test);
    },
  ),
];

export const effectClauses: Clause[] = [
  clause(`(?:(?:takes?|suffers?) )?${DAMAGE}`, ([amount = "", type = ""], draft) =>
    hurt(draft, amount, type, aimOf(draft)),
  ),
  clause(`(?:plus|(?:does|do|deals?)(?: an (?:additional|extra))?) ${DAMAGE}`, ([amount = "", type = ""], draft) => {
    return Boolean(draft.current.attack) && hurt(draft, amount, type);
  }),
  clause(
    `do ${DAMAGE} to a creature adjacent to ${NAME} or the target`,
    ([amount = "", type = "", who = ""], draft, context) => {
      const beside = "count(each other enemy within 1 of target)";
      hurt(draft, amount, type, { target: "another enemy within 1 of target" });
      return (
        isUser(who, context) && hurt(draft, amount, type, { target: "another enemy within 1", if: `${beside} = 0` })
      );
    },
  ),
  clause(`(?:takes )?half damage`, (_, draft) => {
    const hasDamage = stepsOf(draft.current, "hit").some((step) => (step as Data).damage);
    return draft.outcome === "miss" && hasDamage && addStep(draft, { damage: "half" });
  }),
  clause(
    "no ongoing(?: [a-z]+)? damage|the target is not [a-z]+ed(?: or [a-z]+ed)?",
    (_, draft) => draft.outcome === "miss",
  ),
  clause(`\\(\\+${DAMAGE} if the target is ([^()]+)\\)`, ([amount = "", type = "", state = ""], draft, { block }) => {
    const test = stateTest(state, block);
    return test !== undefined && hurt(draft, amount, type, { if: test });
  }),
  clause(
    `\\(?or ${AMOUNT}(?: damage)? (?:against an? ([a-z ]+) target|if the target is ([a-z ]+)|while (bloodied))\\)?`,
    ([amount = "", state, other, own], draft, { block }) => {
      const test = own ? "self.bloodied" : stateTest(state || other || "", block);
      const step = lastStep(draft);
      if (!test || !step?.damage || step.if || /[a-z]{4}/.test(String(step.damage))) return false;
      step.if = `not (${test})`;
      return hurt(draft, amount, "", { if: test });
    },
  ),
  // A crit already deals the hit's maximum, so only what is printed beyond that is added.
  clause("\\((?:crit )?(\\d+d\\d+) ?\\+ ?(\\d+)(?: on a critical hit)?\\)", ([dice, fixed], draft) => {
    const [, count, sides, bonus = 0] = /^(\d+)d(\d+)(?:\+(\d+))?$/.exec(String(lastStep(draft)?.damage)) ?? [];
    draft.current.onCrit = dice;
    return Number(count) * Number(sides) + Number(bonus) === Number(fixed);
  }),
  clause(`(?:(?:is|are) )?(?:also )?(pushed|pulled|shunted|slid|slides) ${SQUARES}`, ([verb = "", amount], draft) => {
    return Boolean(amount) && !draft.notes.who && addStep(draft, { [forced(verb)]: amountOf(amount ?? "") });
  }),
  clause(`(?:can )?(push|pull|slide|shunt)(?:e?s)? the target ${SQUARES}`, ([verb = "", amount], draft) => {
    subject(draft);
    return Boolean(amount) && addStep(draft, { [forced(verb)]: amountOf(amount ?? "") });
  }),
  clause(`(?:is )?(?:also )?pulled adjacent to ${NAME}(?=$|,)`, ([who = ""], draft, context) => {
    const far = /\d+/.exec(String(draft.power.range))?.[0];
    return far !== undefined && isUser(who, context) && addStep(draft, { pull: Number(far) });
  }),
  clause(`(?:(?:can|may) )?(shift|teleport)s? ${SQUARES}`, ([verb = "", amount], draft) => {
    if (!draft.power.attack) draft.notes.who ??= "self";
    return (
      draft.notes.who === "self" && addStep(draft, { [verb]: amount ? amountOf(amount) : "speed", target: "self" })
    );
  }),
  clause(
    `gains? (?:${AMOUNT} temporary hit points|temporary hit points equal to ${AMOUNT})`,
    ([amount, other], draft) => addStep(draft, { tempHp: amountOf(amount || other || ""), ...aimOf(draft) }),
  ),
  clause(`(?:heals?|regains?) ${AMOUNT}(?: hit points| damage)?`, ([amount = ""], draft) =>
    addStep(draft, { heal: amountOf(amount), ...aimOf(draft) }),
  ),
  clause("regains? hit points as if (?:you|it) had spent a healing surge", (_, draft) => {
    return draft.notes.who === "self" && addStep(draft, { heal: "surgeValue", target: "self" });
  }),
  clause("can spend a (?:healing surge|recovery)", (_, draft) =>
    addStep(draft, { use: "healing-surge", ...aimOf(draft) }),
  ),
  clause("loses (?:1|a|one) (?:recovery|healing surge)", (_, draft) => {
    return !draft.notes.who && addStep(draft, structuredClone(LOSE_SURGE));
  }),
  clause(
    "is destroyed",
    (_, draft) =>
      draft.notes.who === "self" && draft.power.trigger === "you drop" && addStep(draft, { do: "die", target: "self" }),
  ),
  clause(`level (\\d+): ${DAMAGE}`, ([level, amount = "", type = ""], draft) => {
    const step = lastStep(draft);
    if (!step?.damage || step.if) return false;
    step.if = `level < ${level}`;
    return hurt(draft, amount, type, { if: `level >= ${level}` });
  }),
  clause("also|after all attacks are resolved|\\(usually [a-z]+\\)"),
  // These cannot change a fight.
  clause("the target ages (?:one|\\d+|\\dd\\d+) years?|the aging wears off [a-z ]+"),
  clause(
    "if the target loses all (?:their|its) recoveries, (?:they turn|it turns) into an? [a-z ]+ after (?:their|its) next long rest",
  ),
];
