// Words that say when a step happens: "if", "otherwise", "instead", "on a critical hit".
import type { Data } from "../../block.js";
import { type Clause, clause, openEnded } from "../clause.js";
import type { Draft } from "../draft.js";
import { namesIn, stepThatApplies } from "../lasting.js";
import { addTest, allOf, detour, listAt, not } from "../steps.js";
import { circumstanceOf, DROPPED } from "../tests.js";
import { DAMAGE_TYPE, STATE } from "../words.js";
import { isAllOfType } from "./health.js";
import { turnToSubject } from "./subjects.js";

const ALREADY = new RegExp(`^(?:the target|it) (?:is|are|was) already (${STATE})$`);
const NAMED_TYPE = new RegExp(`(${DAMAGE_TYPE}) damage`);

/** The steps that follow, to the end of the sentence, happen only if the test holds. */
export function gate({ scope, notes }: Draft, test: string): boolean {
  if (test) scope.tests.push(test);
  notes.lastTest = allOf(scope.tests);
  scope.isPending = true;
  return true;
}

/** Whether "it" can only be the target here. Where it is the user, the test is turned round. */
export function testFor(words: string, test: string, { scope, section }: Draft): string | undefined {
  if (!words.startsWith("it ") || scope.it === undefined) return test;
  return section === "trait" && !/ by you|event\./.test(test) ? test.replaceAll("target.", "self.") : undefined;
}

/** Goes to where all the damage that the words mean has been dealt. */
function afterDamage(draft: Draft, words: string): boolean {
  const { current, power } = draft;
  const type = NAMED_TYPE.exec(words)?.[1] ?? "";
  draft.scope.isDecided = true;
  // A hit's save is a power of its own, which a target that the hit dropped never faces.
  if (current !== power && power.attack && !words.includes("damage")) detour(draft, power, "hit");
  else if (current.save && current.success) detour(draft, current, "effect");
  return !type || isAllOfType(current, type);
}

function leadingIf(words: string, written: string, draft: Draft): boolean {
  const test = testFor(words, written, draft);
  if (test === undefined || (test.includes(DROPPED) && !afterDamage(draft, words))) return false;
  // After "until...", the test would have to be made all the while.
  if (draft.scope.until) return false;
  const had = ALREADY.exec(words)?.[1];
  const lesser = had ? stepThatApplies(draft, had) : undefined;
  // "Already" asks about the time before this power's own steps.
  const isTooLate = lesser
    ? !listAt(draft.current, draft.outcome).includes(lesser)
    : !had && / (?:is|was) already /.test(words);
  if (isTooLate && draft.effects.length > 0) return false;
  draft.scope.lesser = lesser;
  const isOfUser = test.includes("self.") && !/target|creature/.test(words);
  return turnToSubject(draft, isOfUser || words.startsWith("your") ? "self" : undefined) && gate(draft, test);
}

/** "Dazed if it is small" is for the last thing said. After two things, nobody can tell. */
function trailingIf(words: string, written: string, draft: Draft): boolean {
  const said = [...new Set(draft.scope.said)];
  const step = said.at(-1);
  const test = testFor(words, written, draft);
  if (!step || test === undefined || words.includes("already")) return false;
  if (said.filter(({ damage }) => !damage).length > 1 || (step.target && step.target !== "self")) return false;
  if (test.includes(DROPPED) && (step.damage || draft.current !== draft.power || NAMED_TYPE.test(words))) return false;
  addTest(step, "if", test);
  draft.notes.lastTest = test;
  return true;
}

/** What an earlier sentence gave, of the same kind as what was just said. */
function rivalOf({ scope, current, outcome, effects }: Draft): Data | undefined {
  const earlier = listAt(current, outcome).filter((step) => !scope.steps.includes(step) && !step.target);
  const isDamage = scope.said.at(-1)?.damage !== undefined;
  const [rival, other] = earlier.filter((step) =>
    isDamage ? step.damage : effects.some((effect) => effect.step === step && !effect.host),
  );
  // The test would be made again after the first effect has landed.
  const isChanged = rival && namesIn(rival).some((name) => scope.tests.some((test) => test.includes(name)));
  return other || isChanged || scope.said.length === 0 ? undefined : rival;
}

/** The worse effect takes the place of the lesser, and has its duration unless it gives one. */
export function replaceLesser(draft: Draft, of: string): boolean {
  const { scope } = draft;
  const lesser = scope.lesser ?? rivalOf(draft);
  const [name, other] = namesIn(lesser ?? {});
  if (!lesser || scope.tests.length === 0 || other || lesser.ongoing || (of && of !== name)) return false;
  addTest(lesser, "if", not(allOf(scope.tests)));
  scope.insteadOf = lesser;
  return true;
}

export const gateClauses: Clause[] = [
  openEnded(
    "(?<=^|[,;:] |and |but )(if|while) ",
    circumstanceOf,
    ({ groups, words, meaning }, draft) =>
      // A step is tested once, so only a trait's modifier can follow "while".
      (groups[0] === "if" || draft.section === "trait") && leadingIf(words, meaning, draft),
  ),
  openEnded("(?<!^|and |but )\\(?if ", circumstanceOf, ({ words, meaning }, draft) =>
    trailingIf(words, meaning, draft),
  ),
  clause("otherwise", (_, draft) => Boolean(draft.notes.lastTest) && gate(draft, not(draft.notes.lastTest ?? ""))),
  clause(`instead(?: of (?:being )?(${STATE}))?`, ([of], draft) => replaceLesser(draft, of)),
  clause(
    "a creature reduced to 0 hit points by (you|this attack|this damage)(?= is | dies| becomes )",
    ([by], draft) => afterDamage(draft, by) && turnToSubject(draft) && gate(draft, DROPPED),
  ),
  clause(
    "(?:on a critical hit|if (?:you|it|th(?:is|e) attack) (?:scores?|is) a critical hit(?: with this (?:attack|power))?),",
    (_, draft) => {
      const isHit = draft.outcome === "hit" && draft.current.attack !== undefined;
      detour(draft, draft.current, "onCrit");
      return isHit && turnToSubject(draft) && gate(draft, "");
    },
  ),
  clause(
    "(?:hit or miss|(?:whether|regardless (?:of )?(?:if|whether)) (?:or not )?(?:the attack|it|you) hits?(?: or miss(?:es)?| or not)?)[,:]",
    (_, draft) => {
      detour(draft, draft.power, "effect");
      return draft.power.attack !== undefined && turnToSubject(draft) && gate(draft, "");
    },
  ),
];
