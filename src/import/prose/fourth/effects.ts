// What only 4e powers do at once: lost surges, splashes and crits as printed.
import { damageOf } from "../amounts.js";
import { aside, type Clause, clause, ofTarget, ofUser } from "../clause.js";
import type { Draft } from "../draft.js";
import { addStep, listAt, stepsIn } from "../steps.js";
import { COUNT, countOf, DAMAGE, FLAVOUR } from "../words.js";

const lastStep = ({ current, outcome }: Draft) => stepsIn(current, outcome).at(-1);

function splash(draft: Draft, words: string, beside: string): boolean {
  const damage = damageOf(words, draft);
  const hurt = (target: string, test?: string) => addStep(draft, { damage, target, if: test });
  if (beside.includes("target")) hurt("another enemy within 1 of target");
  if (beside.includes("you"))
    hurt("another enemy within 1", beside === "you" ? "" : "count(each other enemy within 1 of target) = 0");
  return !draft.scope.tests.some((test) => test.includes("target"));
}

export const effectClauses: Clause[] = [
  clause(
    `(?:does|do|deals?) (${DAMAGE}) to (?:an?|one) (?:creature|enemy) adjacent to (you or the target|you|the target)`,
    ([words, beside], draft) => splash(draft, words, beside),
  ),
  // A crit already deals the hit's maximum, so only what is printed beyond that is added.
  clause(
    "\\((?:crit(?:ical)?:? )?(\\d+d\\d+) ?\\+ ?(\\d+)(?: damage)?(?: on a crit(?:ical hit)?)?\\)",
    ([dice, fixed], draft) => {
      const [, count, sides, bonus = 0] =
        /^(\d+)d(\d+)(?:\+(\d+))?(?: [a-z]+)?$/.exec(String(lastStep(draft)?.damage)) ?? [];
      listAt(draft.current, "onCrit").push({ damage: dice });
      return Number(count) * Number(sides) + Number(bonus) === Number(fixed);
    },
  ),
  ofTarget(`loses? (${COUNT}) healing surges?`, ([count], draft) => {
    const surges = countOf(count) > 1 ? `min(${countOf(count)}, target.surges)` : 1;
    return addStep(draft, { spend: { surges }, target: "target", if: "target.surges > 0" });
  }),
  ofUser(
    "(?:is destroyed|dies|is killed|drops to 0 hit points)",
    (_, draft) =>
      (draft.outcome === "effect" || draft.power.trigger === "you drop") &&
      addStep(draft, { do: "die", target: "self" }),
  ),
  ofTarget("is disarmed(?: of (?:one|a|its) weapon)?|drops (?:one|a|its) weapon", (_, draft) =>
    addStep(draft, { apply: { name: "disarmed", cannot: ["weapon"], shakeOff: "minor" } }),
  ),
  // These cannot change a fight.
  clause(
    `after all attacks are resolved|\\((?:usually [a-z]+|see also ${FLAVOUR})\\)|see also ${FLAVOUR}$|as a free action|(?:per|on each) hit(?=$|,)`,
  ),
  aside("ages (?:one|\\d+|\\dd\\d+) years?", ({ scope }) => !scope.who),
  clause(`the aging wears off ${FLAVOUR}`),
  clause(`if the target loses all its healing surges, it turns? into ${FLAVOUR} after its next long rest`),
];
