// Whom the verbs that follow are about.
import { type Clause, clause } from "../clause.js";
import type { Draft } from "../draft.js";
import { stepThatApplies } from "../lasting.js";
import { testOf } from "../tests.js";
import { SAVE, STATE } from "../words.js";

/** A subject has a verb after it or, with "'s", something of its own. */
const GOES_ON = "(?:'s(?= (?:speed|hit point|strength))|(?= (?!and |or )[a-z]))";
const NEAR = "(?:adjacent to|within (\\d+)(?: squares?|( ft))? of)";

/** Turns to a subject that the words only imply. */
export function turnToSubject({ scope }: Draft, who?: string): boolean {
  Object.assign(scope, { who, it: who, said: [], isNamed: false });
  // A step that picks its own targets would put the test to them.
  return !who || who === "self" || !scope.tests.some((test) => test.includes("target"));
}

function nameSubject(draft: Draft, who?: string): boolean {
  const isFit = turnToSubject(draft, who);
  draft.scope.isNamed = true;
  return isFit;
}

function others(number: string, noun: string, isBesideTarget: boolean): string {
  const kind = noun.startsWith("all") ? "ally" : noun.startsWith("enem") ? "enemy" : "creature";
  if (/^(?:each|every|all)?$/.test(number)) return `each ${isBesideTarget && kind !== "ally" ? "other " : ""}${kind}`;
  if (number === "a random") return `random ${kind}`;
  // Given the choice of one creature, it picks an enemy.
  return kind === "ally" ? "one ally" : `${isBesideTarget ? "another" : "one"} enemy`;
}

export const subjectClauses: Clause[] = [
  clause(
    `(?:(?:the |a |that |each )?(?:primary |secondary )?target|(?:the|a|that) creature|the triggering (?:enemy|creature)|the attacker)${GOES_ON}`,
    (_, draft) => nameSubject(draft),
  ),
  clause(`(?:the|an?|that) (${STATE}) (?:target|creature)${GOES_ON}`, ([state], draft) => {
    draft.scope.host = stepThatApplies(draft, state);
    draft.lasting = draft.scope.host;
    return draft.lasting !== undefined && nameSubject(draft);
  }),
  clause(`an? ([a-z ]+ or (?:smaller|larger)) (?:target|creature)${GOES_ON}`, ([size], draft) => {
    const test = testOf(size);
    return test !== undefined && nameSubject(draft) && draft.scope.tests.push(test);
  }),
  clause(
    `an? (?:target|creature) that fails the ${SAVE}${GOES_ON}`,
    (_, draft) => draft.outcome === "fail" && nameSubject(draft),
  ),
  // Without a map, nobody knows which allies an area holds, but one around its user holds those within its size.
  clause("(you and )?(?:(?:all |its |your )?allies|each ally) (?:with)?in the burst(?= [a-z])", ([you], draft) => {
    const size = /^close burst (.+)/.exec(String(draft.power.range))?.[1];
    return size !== undefined && nameSubject(draft, `${you}each ally within ${size}`);
  }),
  clause(`you${GOES_ON}|your(?= speed)`, (_, draft) => nameSubject(draft, "self")),
  clause(`it${GOES_ON}|its(?= speed| hit point| strength)`, (_, draft) => nameSubject(draft, draft.scope.it)),
  clause(
    `(you and |you or )?(?:(a random|an?|one|each|every|all) )?(?:other )?(creatures?|enem(?:y|ies)|all(?:y|ies)) ${NEAR} (you|the target)( other than the target)?(?= [a-z])`,
    ([you, number, noun, far, feet, anchor, other], draft) => {
      const whom = others(number, noun, anchor !== "you" || other !== "");
      const within = `within ${far || 1}${feet}${anchor === "you" ? "" : " of target"}`;
      return (!you || whom.endsWith("ally")) && nameSubject(draft, `${you}${whom} ${within}`);
    },
  ),
  clause(
    "((?:you and )?(?:each ally|(?:all |its )?allies)|(?:you or )?one ally|an ally) within (\\d+)(?: squares?|( ft))(?= (?!of )[a-z])",
    ([whom, far, feet], draft) =>
      nameSubject(
        draft,
        `${whom.replace("an ", "one ").replace(/(?:all |its )?allies/, "each ally")} within ${far}${feet}`,
      ),
  ),
];
