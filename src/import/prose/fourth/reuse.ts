// A limited 4e power whose use can come back.
import { type Clause, clause } from "../clause.js";
import type { Draft } from "../draft.js";
import { addStep, addTest, listAt, OUTCOMES, stepsIn } from "../steps.js";

const REGAIN =
  "(?:(?:you )?(?:recovers?|regains?|(?:don't|do not) expend) (?:the use of )?this power|th(?:is|e) power (?:isn't|is not) expended)";
/** A limited power's period, and when its use returns by itself. */
const PERIODS: Record<string, [string, string]> = {
  encounter: ["encounter", "short rest"],
  daily: ["day", "end of day"],
};
/** More than any fight or day calls for. The true limit is a condition. */
const PLENTY = 20;

const isReliable = ({ power }: Draft): boolean => [power.keywords].flat().includes("reliable");
const mayReturn = (draft: Draft): boolean =>
  Object.hasOwn(PERIODS, String(draft.power.usage)) &&
  !draft.power.times &&
  !isReliable(draft) &&
  Boolean(draft.notes.addressesUser);

function regain(draft: Draft): boolean {
  const { key, power, scope, notes } = draft;
  if (!mayReturn(draft) || scope.rider || scope.until || draft.current !== power) return false;
  if (draft.outcome === "miss" && scope.tests.length === 0 && !power.target) {
    scope.isPending = false;
    return Boolean(listAt<string>(power, "keywords").push("reliable"));
  }
  notes.spent ??= { name: `${key}-used` };
  addStep(draft, { apply: { name: `${key}-kept` }, target: "self", until: "end of event" });
  addStep(draft, { remove: `${key}-used`, target: "self" });
  return true;
}

/** The rules count the rests towards a milestone, and that count falls to 0 with each. */
function regainAtMilestone(draft: Draft): boolean {
  const { key, powers, notes } = draft;
  const isEmpty = OUTCOMES.every((outcome) => stepsIn(draft.power, outcome).length === 0);
  if (!mayReturn(draft) || notes.spent || isEmpty) return false;
  const due = { apply: { name: `${key}-due` }, target: "self", until: "end of day", if: "self.toward-milestone" };
  const isReached = `self.${key}-due and not self.toward-milestone`;
  listAt(draft.power, "effect").push(due);
  powers[`${key}-returns`] = {
    action: "none",
    trigger: "start of combat",
    range: "personal",
    effect: [{ ...due }, { remove: [`${key}-used`, `${key}-due`], if: isReached }],
  };
  notes.spent = { name: `${key}-used`, powers: [`${key}-returns`] };
  return true;
}

export const reuseClauses: Clause[] = [
  clause(`special: (?:if|when|whenever) you (?:complete|reach) a (?:streak|milestone), ${REGAIN}$`, (_, draft) =>
    regainAtMilestone(draft),
  ),
  clause(REGAIN, (_, draft) => regain(draft)),
];

/** No step gives a use back, so a condition stands for the spent use. */
export function settleReuse({ power, notes, key }: Draft): void {
  if (!notes.spent) return;
  const [period, until] = PERIODS[String(power.usage)];
  const isKept = OUTCOMES.some((outcome) => stepsIn(power, outcome).some(({ remove }) => remove === `${key}-used`));
  power.usage = `${PLENTY}/${period}`;
  addTest(power, "requires", `not self.${key}-used`);
  listAt(power, "effect").push({
    apply: notes.spent,
    target: "self",
    until,
    ...(isKept && { if: `not self.${key}-kept` }),
  });
}
