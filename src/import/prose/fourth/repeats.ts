// A 4e power that goes on: its attack made again, and its Sustain line.
import type { Data } from "../../block.js";
import { type Clause, clause } from "../clause.js";
import type { Draft } from "../draft.js";
import { endAt, namesIn } from "../lasting.js";
import { addStep, aimBenefits, listAt, stepsIn, tidy, turnTo } from "../steps.js";
import { COUNT, countOf, STATE } from "../words.js";

const NEXT_TURN = /^(?:end|start) of your next turn$/;
const SAME = "the (?:same )?target|it";
const OTHER = "(?:a different|another|a second) (?:target|creature|enemy)";

const strikerOf = ({ notes, power }: Draft): Data => notes.striker ?? power;
const isSustaining = ({ current, power }: Draft): boolean => current === power.sustain;

function repeat(draft: Draft, whom: string, times: string): boolean {
  const { scope, notes, key } = draft;
  const striker = strikerOf(draft);
  if (!striker.attack || notes.repeats || (scope.who ?? "self") !== "self") return false;
  if (draft.current !== striker && draft.current !== draft.power && !isSustaining(draft)) return false;
  // Each target of an area would bring on another area.
  if (striker.target && !/^one /.test(String(striker.target)) && !isSustaining(draft)) return false;
  const isOther = new RegExp(OTHER).test(whom);
  scope.who = undefined;
  addStep(draft, {
    use: `${key}-repeated`,
    ...(isOther && { target: "another enemy" }),
    ...(times && { times: times === "twice" ? 2 : countOf(times) }),
  });
  Object.assign(scope, { who: "self", it: "self" });
  notes.repeats = true;
  return !(isOther && times);
}

/** The effects that would end on the user's next turn last while it sustains them. */
function prolong(draft: Draft, only: (step: Data) => unknown = () => true, ...ends: string[]): boolean {
  const steps = draft.effects.map(({ step }) => step).filter(only);
  const due = steps.filter(({ until }) =>
    [until].flat().some((each) => !each || each === "sustained" || NEXT_TURN.test(String(each))),
  );
  for (const step of due) {
    const others = [step.until ?? []].flat().filter((each) => !NEXT_TURN.test(String(each)));
    delete step.until;
    for (const until of ["sustained", ...others, ...ends]) endAt(step, String(until));
  }
  return isSustaining(draft) && due.length > 0;
}

const sustained = (draft: Draft): Data[] =>
  draft.effects.map(({ step }) => step).filter(({ until }) => [until].flat().includes("sustained"));

/** Damage ends the sustaining, but not what was last sustained. So a tag is sustained, and renews the effects. */
function sustainUntilHurt(draft: Draft): boolean {
  const [striker, going] = [strikerOf(draft), sustained(draft)];
  for (const outcome of ["hit", "miss", "effect"]) {
    const steps = stepsIn(striker, outcome).filter((step) => going.includes(step));
    if (steps.length === 0) continue;
    if (steps.some(({ until, zone, if: test }) => until !== "sustained" || zone || test)) return false;
    const name = `${draft.key}-${outcome}-sustained`;
    for (const step of steps) step.until = "end of your next turn";
    const renewed = structuredClone(steps).map((step) => ({ ...step, if: `target.${name} by you` }));
    listAt(draft.current, "effect").push(...renewed);
    const step = {
      apply: { name },
      until: ["sustained", "it takes damage", "it deals damage"],
      untilIf: "target is creator",
    };
    listAt(striker, outcome).push(step);
    draft.effects.push({ step, steps: listAt(striker, outcome), power: striker });
  }
  return isSustaining(draft) && going.length > 0 && going.every(({ until }) => until !== "sustained");
}

export const repeatClauses: Clause[] = [
  clause(
    `(?:(?:can|may) )?repeats? (?:the|this) attack(?: (?:against|on) (${SAME}|${OTHER}))?(?: (?:(twice)|(${COUNT}) (?:more )?times))?`,
    ([whom, twice, count], draft) => repeat(draft, whom, twice || count),
  ),
  clause(
    "(?:don't|do not) repeat (?:it |the attack )?(?:again )?if you miss with the second attack",
    (_, { notes, outcome }) => notes.repeats === true && outcome === "miss",
  ),
  clause("sustain (minor|move|standard|free):", ([action], draft) => {
    if (draft.power.sustain) return false;
    const sustain = { action };
    draft.power.sustain = sustain;
    turnTo(draft, sustain, "effect");
    prolong(draft, ({ zone }) => zone);
    draft.scope.isPending = true;
    return true;
  }),
  clause("when you sustain (?:the|this) power,|(?<=, )whether you hit or miss(?:ed)?$", (_, draft) =>
    isSustaining(draft),
  ),
  clause(
    "(?:the|this) ([a-z]+) (?:persists?|continues?)(?: until the (?:end|start) of your next turn)?",
    ([what], draft) => {
      draft.scope.isPending = false;
      return prolong(draft, ({ zone }) => zone || !/^(?:zone|aura|wall)$/.test(what));
    },
  ),
  clause(`the (${STATE}) condition (?:persists|continues)(?: until the end of your next turn)?`, ([state], draft) => {
    draft.scope.isPending = false;
    return prolong(draft, (step) => String(namesIn(step)) === state && !step.modifier && !step.ongoing);
  }),
  clause(
    "you can (?:maintain|sustain)(?: it| this power)? until you (?:damage|deal damage (?:on|to)) the target or (?:until )?(?:the target|it) (?:damages|deals damage (?:on|to)) you",
    (_, draft) => sustainUntilHurt(draft),
  ),
  clause(
    "you can sustain (?:this|the) (?:power|effect)(?: until the end of the encounter)?((?: or)? for 5 minutes)?",
    ([limit], draft) => {
      draft.scope.isPending = false;
      return prolong(draft, undefined, ...(limit ? ["5 minutes"] : []));
    },
  ),
  clause(
    "(you|the target) remains? ([a-z]+)( as long as you (?:don't|do not) (?:make an )?attack)?",
    ([who, state, peace], draft) => {
      draft.scope.isPending = false;
      const isIt = (step: Data) => namesIn(step).includes(state);
      return (who === "you" || !peace) && prolong(draft, isIt, ...(peace ? ["you attack"] : []));
    },
  ),
  clause("you can't (?:maintain|sustain)(?: (?:it|this power))? if you miss", (_, draft) => {
    draft.notes.needsHit = true;
    return isSustaining(draft) && draft.notes.repeats === true && sustained(draft).length === 0;
  }),
];

const COPIED = ["keywords", "range", "target", "attack", "critical", "modifiers", "hit", "miss", "onCrit"];

/** Writes the attack that is made again, and gives a Sustain line something to keep going. */
export function settleRepeats(draft: Draft): void {
  const { power, powers, notes, key } = draft;
  const striker = strikerOf(draft);
  const sustain = power.sustain as Data | undefined;
  const going = `${key}-sustained`;
  if (notes.repeats) {
    const copy: Data = structuredClone(
      Object.fromEntries(Object.entries(striker).filter(([name]) => COPIED.includes(name))),
    );
    for (const outcome of ["hit", "miss"]) {
      const steps = stepsIn(copy, outcome);
      const at = steps.findIndex(({ use }) => use === `${key}-repeated`);
      // On a miss, what comes first only leads up to the second try.
      if (at >= 0) copy[outcome] = steps.filter((step, place) => place !== at && !(outcome === "miss" && step.shift));
    }
    if (notes.needsHit) listAt(copy, "miss").push({ remove: going });
    // The use was spent, or kept, by the first attack.
    if (copy.keywords) copy.keywords = (copy.keywords as string[]).filter((word) => word !== "reliable");
    powers[`${key}-repeated`] = copy;
  }
  if (!sustain) return;
  if (stepsIn(sustain, "effect").length === 0) {
    if (sustained(draft).length > 0) power.sustain = sustain.action;
    else delete power.sustain;
    return;
  }
  if (sustained(draft).length === 0) {
    const step = { apply: { name: going }, until: "sustained" };
    listAt(notes.needsHit ? striker : power, notes.needsHit ? "hit" : "effect").push(step);
  }
  aimBenefits(sustain);
  tidy(sustain);
}
