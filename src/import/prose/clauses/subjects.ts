// Whom the verbs that follow are about.
import { type Clause, clause } from "../clause.js";
import type { Draft } from "../draft.js";
import { stepThatApplies } from "../lasting.js";
import { hasRoll, isArea } from "../steps.js";
import { testOf } from "../tests.js";
import { COUNT, countOf, SAVE, STATE } from "../words.js";

/** A subject has a verb after it or, with "'s", something of its own. */
const GOES_ON = "(?:'s(?= (?:speed|hit point|strength))|(?= (?!and |or |until )[a-z]))";
const NEAR = /^(?:adjacent to|within (\d+)(?: squares?|( ft))?(?: of)?)(?: (you|the target|it))?$/;
const ANCHOR = "(?:you|the target|it)";
const PLACE = `adjacent to ${ANCHOR}|within \\d+(?: squares?| ft)?(?: of ${ANCHOR})?|(?:with)?in (?:the )?(?:burst|range|area(?: of effect)?)|(?:with)?in (?:earshot|eyesight|(?:your )?line of sight)`;
const SEEN = "(?: of your choice| (?:that |who )?(?:you can see|can (?:see|hear|see or hear) you))?";
const NUMBER = `a random|another|(?:each|all|one) of (?:your|its)|all (?:your|its)|each|every|all|its|your|(?:up to )?${COUNT}`;
/** Some creatures other than the target, such as "you and each ally within 5 squares of you". */
export const GROUP = `((?:you|yourself) and |you or )?(?:(${NUMBER}) )?(other )?(adjacent )?(creatures?|enem(?:y|ies)|all(?:y|ies))${SEEN}(?: (?:(?:that|who) (?:is|are) )?(${PLACE}))?${SEEN}( other than the target)?`;

/** Turns to a subject that the words only imply. */
export function turnToSubject({ scope, notes }: Draft, who?: string): boolean {
  const it = who === "self" && notes.addressesUser ? undefined : who;
  Object.assign(scope, { who, it, said: [], isNamed: false });
  // A step that picks its own targets would put the test to them.
  return !who || who === "self" || !scope.tests.some((test) => test.includes("target"));
}

export function nameSubject(draft: Draft, who?: string): boolean {
  const isFit = turnToSubject(draft, who);
  draft.scope.isNamed = true;
  return isFit;
}

/** How far a group reaches, as the end of its selector. */
function placeOf(place: string, { power, scope, notes }: Draft): string | undefined {
  if (/earshot|sight/.test(place)) return " within 20";
  if (notes.zone && place.includes("area")) return undefined;
  const [, far, feet = "", anchor] = NEAR.exec(place) ?? [];
  if (anchor === "it" && scope.it) return undefined;
  if (far || anchor) return ` within ${far ?? 1}${feet}${anchor && anchor !== "you" ? " of target" : ""}`;
  // Without a map, nobody knows which allies an area holds, but one around its user holds those within its size.
  const size = (place.endsWith("range") ? /^(?:close burst|ranged) (\d+)$/ : /^close burst (.+)/).exec(
    String(power.range),
  );
  return size ? ` within ${size[1]}` : undefined;
}

function selectorOf(number: string, noun: string, isOther: boolean): string {
  const kind = noun.startsWith("all") ? "ally" : noun.startsWith("enem") ? "enemy" : "creature";
  const other = isOther && kind !== "ally" ? "other " : "";
  if (/^(?:each|every|all|its|your|$)/.test(number)) return `each ${other}${kind}`;
  if (number === "a random") return `random ${kind}`;
  // Given the choice of creatures, it picks enemies.
  const most = countOf(number.replace("up to ", "").split(" ")[0]);
  if (most > 1) return `up to ${most} ${other}${kind === "ally" ? "allies" : "enemies"}`;
  return kind === "ally" ? "one ally" : `${isOther ? "another" : "one"} enemy`;
}

/** From the groups of `GROUP`. */
export function groupOf([you, number, other, adjacent, noun, place, but]: string[], draft: Draft): string | undefined {
  const isAlly = noun.startsWith("all");
  if ((you && !isAlly) || (adjacent && place) || (!number && !noun.endsWith("s"))) return undefined;
  // Allies with no place are anywhere. Enemies with none are spoken of in general.
  const anywhere = isAlly && draft.section !== "trait" && !draft.notes.zone ? " within 100" : undefined;
  const within = adjacent ? " within 1" : place ? placeOf(place, draft) : anywhere;
  if (within === undefined) return undefined;
  const isOther = within.endsWith("target") || Boolean(other || but) || number === "another";
  return `${you.replace("yourself", "you")}${selectorOf(number, noun, isOther)}${within}`;
}

function nameGroup(groups: string[], draft: Draft): boolean {
  const [you, , , adjacent, noun, place] = groups;
  // In a power that aims at allies, "each ally" and "one ally" are its targets.
  const isAimed =
    noun.startsWith("all") && !you && !adjacent && !place && /\ball(?:y|ies)/.test(String(draft.power.target));
  if (isAimed) return nameSubject(draft);
  const who = groupOf(groups, draft);
  return who !== undefined && nameSubject(draft, who);
}

/** A group of which nothing is then said was the object of a verb, and not a subject. */
function awaitVerb({ scope }: Draft, isNamed: boolean): boolean {
  scope.isPending = true;
  return isNamed;
}

const otherThanTarget = (selector: string): string =>
  selector.replace(/^each (?=enemy|creature)/, "each other ").replace(/^one (?=enemy)/, "another ");

function triggeringAlly({ power: { trigger }, current }: Draft): string | undefined {
  // After a roll of the power's own, the event is that roll.
  if (hasRoll(current)) return undefined;
  if (/^an ally (?:is|would be) (?:hit|missed|attacked|targeted)/.test(String(trigger))) return "event.target";
  return /^an ally (?:would )?(?:hit|miss|attack)/.test(String(trigger)) ? "event.attacker" : undefined;
}

export const subjectClauses: Clause[] = [
  clause(
    `(?:(?:the |a |that |each )?(?:primary |secondary )?targets?|(?:the|a|that) creature|that enemy|the triggering (?:enemy|creature)|the attacker)${GOES_ON}`,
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
  clause(`you${GOES_ON}|your(?= speed)`, (_, draft) => nameSubject(draft, "self")),
  clause(`it${GOES_ON}|its(?= speed| hit point| strength)`, (_, draft) => nameSubject(draft, draft.scope.it)),
  clause(`${GROUP}(?= (?!of |within |adjacent |in |that |who )[a-z])`, (groups, draft) =>
    awaitVerb(draft, nameGroup(groups, draft)),
  ),
  clause(`the target and ${GROUP}(?= [a-z])`, (groups, draft) => {
    const others = groupOf(groups, draft);
    return (
      others !== undefined &&
      !groups[0] &&
      awaitVerb(draft, nameSubject(draft, `target and ${otherThanTarget(others)}`))
    );
  }),
  clause(
    "you and the target(?= [a-z])",
    (_, draft) =>
      !isArea(draft.current) && !draft.current.target && awaitVerb(draft, nameSubject(draft, "you and target")),
  ),
  // The test would go on to a later subject, so the sentence may say only one thing.
  clause(
    `(?:each|every|all|any) (?:(bloodied|${STATE}) )?(enem(?:y|ies)|all(?:y|ies))(?: (${PLACE}))?(?: (?:that is |who is )?((?:marked|grabbed) by you))?(?= (?:(?! and )[^,;])+$)`,
    ([state, noun, place, held], draft) => {
      const test = testOf(`${state} ${held}`);
      const who = groupOf(["", "each", "", "", noun, place || (held && "within 100"), ""], draft);
      if (!test || !who || draft.notes.zone || draft.section === "trait") return false;
      return awaitVerb(draft, nameSubject(draft, who)) && draft.scope.tests.push(test);
    },
  ),
  clause(`(?:you )?choose ${GROUP}(?=$|[,;:]| and )`, (groups, draft) => nameGroup(groups, draft)),
  clause(`(?:the ally in question|(?:that|the|the chosen|the same|the triggering) ally)${GOES_ON}`, (_, draft) => {
    const { it } = draft.scope;
    const who = draft.scope.rider?.ally ?? (it === "self" ? undefined : it) ?? triggeringAlly(draft);
    return who !== undefined && nameSubject(draft, who);
  }),
];
