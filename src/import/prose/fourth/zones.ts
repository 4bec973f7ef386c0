// Zones, and auras, which are zones that follow their maker.
import type { Data } from "../../block.js";
import { type Clause, clause } from "../clause.js";
import { modify } from "../clauses/bonuses.js";
import { gate } from "../clauses/gates.js";
import { turnToSubject } from "../clauses/subjects.js";
import type { Draft } from "../draft.js";
import { addEffect } from "../lasting.js";
import { addStep, detour, isArea, listAt } from "../steps.js";
import { testOf } from "../tests.js";

const PLACE = "(?:(?:the|this|that|your|its) (?:aura|zone|area)|aura)";
const INSIDE = `(?:(?:with)?in ${PLACE}|there|inside it|in it)`;
/** What they are, and their side. */
const WHO =
  "(?:(?:an?|any|each|all|every|your) )?((?:[a-z-]+ )?)(enem(?:y|ies)|creatures?|all(?:y|ies)|you and (?:your |all |each )?all(?:y|ies))";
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

/** An aura that a monster has from the start. */
const isInnate = ({ notes, power }: Draft): boolean =>
  Boolean(notes.zone?.follows) && power.trigger === "start of combat";

/** A zone fills the area of its power, so an aura that a power gives its user has a power of its own. */
function gainAura(draft: Draft, size: string): boolean {
  const { power, notes, scope, powers, key } = draft;
  if (notes.zone || draft.current !== power || scope.who !== "self") return false;
  const { until } = scope;
  scope.until = undefined;
  powers[`${key}-aura`] = { range: `close burst ${size}`, target: "self", requires: `using.${key}` };
  addStep(draft, { use: `${key}-aura` });
  detour(draft, powers[`${key}-aura`], "effect");
  notes.zone = { follows: "self" };
  scope.who = undefined;
  scope.open = [addEffect(draft, { zone: notes.zone, ...(until && { until }) })];
  return true;
}

function openZone(draft: Draft, place: string, zone: Data): boolean {
  const { power, notes, scope } = draft;
  if (notes.zone || draft.current !== power || place.includes("target") === isArea(power)) return false;
  // An area's zone is there whoever was hit.
  if (isArea(power)) detour(draft, power, "effect");
  notes.zone = Object.assign(zone, { affects: "each creature" });
  scope.who = undefined;
  const { until } = scope;
  scope.until = undefined;
  scope.open = [addEffect(draft, { zone, ...(until && { until }) })];
  return true;
}

/** Makes those whom the words name the zone's own, and the subject of what follows. */
function admit(draft: Draft, quality: string, noun: string): Data | undefined {
  const { zone } = draft.notes;
  const side = noun.includes("all") ? "ally" : noun.startsWith("enem") ? "enemy" : "creature";
  const affects = `${noun.startsWith("you") ? "you and " : ""}each ${side}`;
  const test = testOf(quality);
  const isTaken = zone && ["startOfTurn", "endOfTurn", "onEnter", "modifiers", "terrain"].some((key) => key in zone);
  if (!zone || test === undefined || (isTaken && zone.affects !== affects)) return undefined;
  zone.affects = affects;
  if (isInnate(draft)) draft.power.target = affects;
  turnToSubject(draft);
  // What follows is said of them, and is no command to a hero.
  draft.scope.isNamed = draft.notes.addressesUser;
  gate(draft, test);
  return zone;
}

function visit(draft: Draft, [quality, noun, before, edge, after]: string[]): boolean {
  // "Until..., a creature that enters the area" makes a zone without naming one.
  if (!draft.notes.zone && !(draft.scope.until && openZone(draft, "area", {}))) return false;
  const zone = admit(draft, quality, noun);
  const outcome = edge === "end" ? "endOfTurn" : edge ? "startOfTurn" : "onEnter";
  if (!zone || outcome in zone) return false;
  detour(draft, zone, outcome);
  if (before || after) zone.onEnter = listAt(zone, outcome);
  return true;
}

/** What follows holds for those inside. */
function dwell(draft: Draft, [quality, noun]: string[]): boolean {
  const zone = admit(draft, quality, noun);
  // In a zone's modifier, its bearer is `self`.
  draft.scope.tests = draft.scope.tests.map((test) => test.replaceAll("target.", "self."));
  draft.scope.modifiersOf = zone;
  return zone !== undefined;
}

const LOOKS =
  "((?:[a-z-]+ )?zone(?: of (?!difficult)[a-z-]+(?: (?!that|until|in )[a-z-]+){0,2})?)( of difficult terrain)?";
const LASTS = "(?:,? (?:that|which) (?:lasts|persists|remains))?";

export const zoneClauses: Clause[] = [
  clause(
    `(?:you )?creates? an? ${LOOKS}(?: in the (area(?: of effect)?|burst|blast))?${LASTS}`,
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
  clause(`(?:if|when(?:ever)?|each time) ${WHO} ${COMES},`, (groups, draft) => visit(draft, groups)),
  clause(`(?:if|when(?:ever)?|each time) ${WHO} enters ${PLACE},`, (groups, draft) => visit(draft, groups)),
  clause(
    "(?:is|are) slowed",
    (_, draft) => draft.scope.modifiersOf !== undefined && modify(draft, { atMost: 2, to: "speed", source: "slowed" }),
  ),
  clause(`${WHO} (?:that |who )?enter(?:s|ing)? ${PLACE}(?= [a-z])`, (groups, draft) => visit(draft, groups)),
  // Those inside as its maker's turn starts have ended their own there, and those inside as it ends will start there.
  clause(
    `at the (start|beginning|end) of (?:each of )?your turns?, ${WHO} ${INSIDE}(?= [a-z])`,
    ([edge, quality, noun], draft) => visit(draft, [quality, noun, "", edge === "end" ? "start" : "end", ""]),
  ),
  clause(`(?:gains?|has|have|activates?) an aura (\\d+)${LASTS}`, ([size], draft) => gainAura(draft, size)),
  clause(`${WHO} ${INSIDE}(?= [a-z])`, (groups, draft) => dwell(draft, groups)),
  clause(`while ${INSIDE}, ${WHO}(?= [a-z])`, (groups, draft) => dwell(draft, groups)),
  clause(`${WHO}(?= [^,;]{1,120} while ${INSIDE}$)`, (groups, draft) => dwell(draft, groups)),
  clause(`while ${INSIDE}$`, (_, { scope }) => scope.modifiersOf !== undefined),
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
export const strays = (draft: Draft): boolean =>
  (draft.scope.modifiersOf !== undefined && draft.scope.steps.length > 0) ||
  (isInnate(draft) && listAt(draft.power, "effect").length > 1);
