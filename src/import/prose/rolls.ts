// The attack rolls and saving throws of 5e, in the 2014 and the 2024 wording.
import type { Data } from "../block.js";
import { damageOf } from "./damage.js";
import { addStep, addTest, append, type Clause, clause, type Draft, stepsOf } from "./draft.js";
import { aim, describeTarget } from "./targets.js";
import { CIRCUMSTANCE, circumstanceOf } from "./tests.js";
import { ABILITY, DAMAGE, SAVE, SELF, SUBJECT, TARGET } from "./words.js";

const AGAINST = "(?: against (this magic|disease|poison|being (?:magically )?[a-z]+))?";
const THROW = `(?:succeed on|make(?: on)?) an? dc (\\d+) (${ABILITY}) saving throw${AGAINST}`;

function turnTo(draft: Draft, outcome: string): boolean {
  draft.current = (draft.notes.saving as Data | undefined) ?? draft.current;
  draft.outcome = outcome;
  delete draft.lasting;
  return draft.current.save !== undefined;
}

/** The power's own save, or after a hit a second power that the hit uses. */
function openSave(draft: Draft, dc: string, ability: string, against = ""): boolean {
  const { power, notes } = draft;
  if (draft.current.save || notes.saving || !(power.attack || notes.isAimed)) return false;
  if (power.attack) {
    const key = `${draft.key}-save`;
    draft.tests.push(...((notes.subjected as string[] | undefined) ?? []));
    addStep(draft, { use: key });
    draft.current = { range: notes.thrown ?? power.range };
    draft.powers[key] = draft.current;
  } else for (const test of draft.tests) addTest(power, "requires", test);
  draft.tests = [];
  draft.current.save = `${ability.slice(0, 3)} vs ${dc}`;
  if (against.includes("magic")) append(draft.current, "keywords", "magical");
  if (against === "disease") append(draft.current, "keywords", "disease");
  delete notes.isUnfinished;
  return turnTo(draft, "fail");
}

function half(draft: Draft): boolean {
  const hasDamage = turnTo(draft, "success") && (stepsOf(draft.current, "fail") as Data[]).some((step) => step.damage);
  return hasDamage && stepsOf(draft.current, "success").push("half") > 0;
}

export const rollClauses: Clause[] = [
  clause(
    `(melee|ranged|melee or ranged) (?:(weapon|spell) )?attack(?: roll)?: ?([+-]\\d+)(?: to hit)?`,
    ([, kind, bonus], draft) => {
      if (draft.power.attack || draft.power.save) return false;
      draft.power.attack = bonus;
      if (kind) append(draft.power, "keywords", kind === "spell" ? "magical" : "weapon");
      draft.outcome = "hit";
      draft.notes.isUnfinished = true;
      return true;
    },
  ),
  clause(`\\(with advantage (?:if|during) (${CIRCUMSTANCE})\\)`, ([when], draft) => {
    draft.power.modifiers = [{ advantage: "attack", if: circumstanceOf(when) }];
  }),
  clause("reach (\\d+) ft", ([feet], draft) => {
    // A swarm's reach of 0 is into its own space, which nobody can share here.
    draft.power.range = `melee ${Math.max(5, Number(feet))} ft`;
    return draft.power.attack !== undefined;
  }),
  clause("(?:or )?ranged? (\\d+)(?: ft)?(/\\d+)? ft", ([near, far], draft) => {
    if (draft.power.range) draft.notes.thrown = `ranged ${near}${far} ft`;
    else draft.power.range = `ranged ${near}${far} ft`;
    return draft.power.attack !== undefined;
  }),
  clause("one ([^.:]+?)(?=$|\\.? hit:)", ([words], draft) => {
    const isHeading = draft.power.attack !== undefined && draft.power.hit === undefined;
    return isHeading && describeTarget(draft, words);
  }),
  clause("hit:", (_, draft) => draft.power.attack !== undefined && delete draft.notes.isUnfinished),

  clause(`(?:each target |${SUBJECT})must ${THROW}(?: or)?`, ([dc, ability, against], draft) =>
    openSave(draft, dc, ability, against),
  ),
  clause(
    `((?:each|every|one) .+?) must ${THROW}(?: or)?`,
    ([who, dc, ability, against], draft) =>
      !draft.power.attack && aim(draft, who) && openSave(draft, dc, ability, against),
  ),
  clause(`if ${TARGET} can see ${SELF},`, (_, draft) => draft.tests.push("not target.blinded")),
  clause(`taking (${DAMAGE})(?: (?:plus|and) (${DAMAGE}))? on a failed save`, (texts, draft) => {
    for (const text of texts) if (text) addStep(draft, { damage: damageOf(text, draft) });
    return draft.outcome === "fail";
  }),
  clause("(?:or )?half as much damage on a successful one", (_, draft) => {
    const isSave = draft.outcome === "fail" && half(draft);
    draft.outcome = "fail";
    return isSave;
  }),
  clause(
    "(?:first )?failure:|on a (?:failed save|failure),",
    (_, draft) => !draft.notes.repeatedOnce && !draft.notes.saving && turnTo(draft, "fail"),
  ),
  clause(
    `success:|on a (?:successful save|success),|if the ${SAVE} is successful,`,
    (_, draft) => !draft.notes.repeatedOnce && turnTo(draft, "success"),
  ),
  clause("failure or success:", (_, draft) => turnTo(draft, "effect")),
  clause(
    `(?:${SUBJECT}takes )?half (?:as much |the (?:[a-z]+ )?)?damage(?: only| and isn't (?:knocked prone|pushed|[a-z]+ed))?`,
    (_, draft) => draft.outcome === "success" && half(draft),
  ),

  clause(`${SUBJECT}is subjected to the following effect`, (_, draft) => {
    draft.notes.subjected = draft.tests;
    draft.notes.isUnfinished = true;
  }),
  clause(`(${ABILITY}) saving throw: dc (\\d+)(?:, (.+))?$`, ([ability, dc, who], draft) => {
    if (who && (draft.power.attack || !(who === "the triggering creature" ? draft.notes.isAimed : aim(draft, who))))
      return false;
    return openSave(draft, dc, ability);
  }),
  clause(
    `trigger: a creature ${SELF} can see starts its turn within (\\d+) ft of ${SELF} and can see ${SELF}`,
    ([feet], draft) => {
      const range = `ranged ${feet} ft`;
      Object.assign(draft.power, { trigger: "start of an enemy's turn", range, requires: "not target.blinded" });
      draft.notes.isAimed = true;
    },
  ),
  clause("response ?- ?", (_, draft) => draft.power.trigger !== undefined),
  clause(`${SELF} can't take this action again until the start of its next turn`, (_, draft) => {
    if (draft.power.usage) return false;
    draft.power.usage = "1/round";
    return true;
  }),
];
