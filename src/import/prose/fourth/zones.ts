// Zones, and auras, which are zones that follow their maker.
import type { Data } from "../../block.js";
import { type Clause, clause } from "../clause.js";
import { gate } from "../clauses/gates.js";
import { turnToSubject } from "../clauses/subjects.js";
import type { Draft } from "../draft.js";
import { addEffect } from "../lasting.js";
import { detour, isArea, listAt } from "../steps.js";
import { testOf } from "../tests.js";

const PLACE = "(?:(?:the|this|that|your|its) (?:aura|zone|area)|aura)";
const INSIDE = `(?:(?:with)?in ${PLACE}|there|inside it|in it)`;
/** What they are, and their side. */
const WHO = "(?:(?:an?|any|each|all|every) )?((?:[a-z-]+ )?)(enem(?:y|ies)|creatures?|all(?:y|ies))";
const ENTERS = `enter(?:s|ing)?(?: ${PLACE})?`;
/** Whether they enter, which end of their turn, and whether they enter. */
const COMES = `(?:(${ENTERS}) or )?(start|begin|end)(?:s|n?ing)? its turns?(?: ${INSIDE})?(?: or (${ENTERS}))?`;
/** A zone of these does something that its text need not say. */
const HIDES = /dark|fog|smoke|mist|obscur|conceal|silence|cloud/;

export function openAura(draft: Draft, size: string): void {
  Object.assign(draft.power, { action: "none", trigger: "start of combat", range: `close burst ${size}` });
  draft.notes.zone = { follows: "self" };
  draft.section = "action";
  draft.scope.it = undefined;
  listAt(draft.power, "effect").push({ zone: draft.notes.zone });
}

function openZone(draft: Draft, place: string, zone: Data): boolean {
  const { power, notes, scope } = draft;
  if (notes.zone || draft.current !== power || place.includes("target") === isArea(power)) return false;
  // An area's zone is there whoever was hit.
  if (isArea(power)) detour(draft, power, "effect");
  notes.zone = Object.assign(zone, { affects: "each creature" });
  scope.who = undefined;
  scope.open = [addEffect(draft, { zone })];
  return true;
}

/** Makes those whom the words name the zone's own, and the subject of what follows. */
function admit(draft: Draft, quality: string, noun: string): Data | undefined {
  const { zone } = draft.notes;
  const affects = `each ${noun.startsWith("all") ? "ally" : noun.startsWith("enem") ? "enemy" : "creature"}`;
  const test = testOf(quality);
  const isTaken = zone && ["startOfTurn", "endOfTurn", "onEnter", "modifiers", "terrain"].some((key) => key in zone);
  if (!zone || test === undefined || (isTaken && zone.affects !== affects)) return undefined;
  zone.affects = affects;
  if (zone.follows) draft.power.target = affects;
  turnToSubject(draft);
  gate(draft, test);
  return zone;
}

function visit(draft: Draft, [quality, noun, before, edge, after]: string[]): boolean {
  const zone = admit(draft, quality, noun);
  const outcome = edge === "end" ? "endOfTurn" : edge ? "startOfTurn" : "onEnter";
  if (!zone || outcome in zone) return false;
  detour(draft, zone, outcome);
  if (before || after) zone.onEnter = listAt(zone, outcome);
  return true;
}

const LOOKS =
  "((?:[a-z-]+ )?zone(?: of (?!difficult)[a-z-]+(?: (?!that|until|in )[a-z-]+){0,2})?)( of difficult terrain)?";
const LASTS = "(?:,? (?:that|which) (?:lasts|persists|remains))?";

export const zoneClauses: Clause[] = [
  clause(
    `(?:you )?creates? an? ${LOOKS} in the (area(?: of effect)?|burst|blast)${LASTS}`,
    ([looks, difficult, place], draft) =>
      !HIDES.test(looks) && openZone(draft, place, difficult ? { terrain: "difficult" } : {}),
  ),
  clause("until the zone ends,|while the zone (?:lasts|persists),", (_, { notes }) => notes.zone !== undefined),
  clause(
    `(?:the|this) (target's (?:space|square)|burst|blast|arc|area(?: of effect)?|power|attack) (?:becomes|creates) an? ${LOOKS}${LASTS}`,
    ([place, looks, difficult], draft) =>
      !HIDES.test(looks) && openZone(draft, place, difficult ? { terrain: "difficult" } : {}),
  ),
  clause(
    "(?:the (?:power's )?|all )?(?:squares in the )?(burst|blast|arc|area(?: of effect)?|zone) (?:becomes?|is|are) difficult terrain",
    ([place], draft) => {
      const { zone } = draft.notes;
      if (!zone) return openZone(draft, place, { terrain: "difficult" });
      return zone.affects === "each creature" && Object.assign(zone, { terrain: "difficult" });
    },
  ),
  clause(`${WHO} (?:that |who )?${COMES}(?= [a-z])`, (groups, draft) => visit(draft, groups)),
  clause(`if ${WHO} ${COMES},`, (groups, draft) => visit(draft, groups)),
  clause(`${WHO} (?:that |who )?enter(?:s|ing)? ${PLACE}(?= [a-z])`, (groups, draft) => visit(draft, groups)),
  clause(`${WHO} ${INSIDE}(?= [a-z])`, ([quality, noun], draft) => {
    const zone = admit(draft, quality, noun);
    // In a zone's modifier, its bearer is `self`.
    draft.scope.tests = draft.scope.tests.map((test) => test.replaceAll("target.", "self."));
    draft.scope.modifiersOf = zone;
    return zone !== undefined;
  }),
  clause(`${WHO} treats? (?:all )?(?:${PLACE}|squares ${INSIDE}) as difficult terrain`, ([quality, noun], draft) => {
    const zone = quality ? undefined : admit(draft, quality, noun);
    draft.scope.isPending = false;
    return zone !== undefined && Object.assign(zone, { terrain: "difficult" });
  }),
];

/** A zone of which nothing has yet been said. */
export const hasEmptyZone = ({ notes: { zone } }: Draft): boolean =>
  zone !== undefined && Object.keys(zone).every((key) => key === "affects" || key === "follows");

/** Steps may only go inside the zone of an aura, and never beside a zone's modifiers. */
export const strays = ({ notes, power, scope }: Draft): boolean =>
  (scope.modifiersOf !== undefined && scope.steps.length > 0) ||
  (notes.zone?.follows !== undefined && listAt(power, "effect").length > 1);
