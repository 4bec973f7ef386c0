// Forced movement, and a creature's own.
import { distanceOf, formulaOf } from "../amounts.js";
import { type Clause, clause, ofTarget } from "../clause.js";
import type { Draft } from "../draft.js";
import { addStep, detour, hasRoll, stepsIn } from "../steps.js";
import { AMOUNT, DISTANCE, TARGET, USER } from "../words.js";
import { GROUP, groupOf, turnToSubject } from "./subjects.js";

const BESIDE = `(?:to a (?:square|space) )?adjacent to ${USER}|into your space`;
/** How far, and which way. */
const WAY = `(${DISTANCE})(?: straight| directly)?(?: (away(?: from ${USER})?|back(?:wards?)?)| (towards? ${USER}|closer(?: to ${USER})?|${BESIDE})| in any direction)?`;

/** How far another creature goes: by its own speed, unless the words give it the user's. */
function othersDistance(far: string, draft: Draft): string | number {
  const distance = distanceOf(far, draft);
  return far.includes("its ") ? String(distance).replace("speed", "target.speed") : distance;
}

function force(draft: Draft, verb: string, [far, away, toward]: string[]): boolean {
  const kind = away
    ? "push"
    : toward
      ? "pull"
      : { pus: "push", kno: "push", pul: "pull", sli: "slide", tel: "teleport" }[verb.slice(0, 3)];
  if (!kind || draft.scope.who === "self" || (verb.startsWith("tel") && kind !== "teleport")) return false;
  // Only where the user is "you" is it plain whose speed "its" is.
  if (far.includes("speed") && !(draft.notes.addressesUser && /(?:its|your) speed/.test(far))) return false;
  return !draft.scope.host && Boolean(addStep(draft, { [kind]: othersDistance(far, draft) }));
}

/** As far as the power reaches is far enough. */
function pullIn(draft: Draft): boolean {
  const distances =
    String(draft.power.range ?? "1")
      .replace(/^melee weapon$/, "1")
      .match(/\d+/g) ?? [];
  const far = Math.max(0, ...distances.map(Number));
  return far > 0 && Boolean(addStep(draft, { pull: String(draft.power.range).includes("ft") ? `${far} ft` : far }));
}

function moveFriend(draft: Draft, verb: string, far: string, direction?: string): boolean {
  const { scope, current } = draft;
  if (!/\ball(?:y|ies)/.test(String(scope.who ?? current.target)) || scope.host) return false;
  const own = othersDistance(far, draft);
  return Boolean(addStep(draft, { [verb]: own, ...(direction && { direction }), target: scope.who ?? "target" }));
}

export function moveSelf(draft: Draft, verb: string, far: string, direction?: string): boolean {
  const { scope, power } = draft;
  // "Shift 2 squares" is said to the user.
  if (!scope.isNamed && (!hasRoll(power) || scope.steps.length === 0)) scope.who ??= "self";
  if (scope.who !== "self") return moveFriend(draft, verb, far, direction);
  // A save's move comes after all its targets have rolled, however they did.
  if (power.save) Object.assign(draft, { current: power, outcome: "effect" });
  addStep(draft, { [verb]: distanceOf(far, draft), ...(direction && { direction }) });
  return true;
}

const CAN = "(?:(?:can|may) )?(?:then |also )?";

export const movementClauses: Clause[] = [
  // Given the choice, it moves afterwards, whether it hit or not.
  clause(
    `${CAN}(shift|teleport|move|fl(?:y|ies))s? (${DISTANCE}) (?:before or )?after (?:making )?(?:the|this) attack`,
    ([verb, far], draft) => {
      detour(draft, draft.power, "effect");
      return draft.power.attack !== undefined && moveSelf(draft, verb.startsWith("fl") ? "move" : verb, far);
    },
  ),
  clause(
    `(?:(?:is|are|be|being) )?(?:also )?(pushed|pulled|slid|teleported|knocked|moved) ${WAY}`,
    ([verb, ...way], draft) => force(draft, verb, way),
  ),
  ofTarget(`(push|pull|slide)s? ${WAY}`, ([verb, ...way], draft) => force(draft, verb, way)),
  clause(`${CAN}(push|pull|slide|teleport)(?:e?s)? ${GROUP} ${WAY}`, ([verb, ...groups], draft) => {
    const { who } = draft.scope;
    const moved = groupOf(groups, draft);
    const isMoved = moved !== undefined && turnToSubject(draft, moved) && force(draft, verb, groups.slice(-3));
    draft.scope.who = who;
    return isMoved;
  }),
  clause(`${CAN}(push|pull|slide|teleport|move)(?:e?s)? (?:${TARGET}|each target) ${WAY}`, ([verb, ...way], draft) => {
    const { who } = draft.scope;
    const isMoved = turnToSubject(draft) && force(draft, verb, way);
    draft.scope.who = who;
    return isMoved;
  }),
  ofTarget(`(?:(?:is|are|be) )?(?:also )?pulled (?:${BESIDE})`, (_, draft) => pullIn(draft)),
  clause(`${CAN}pulls? ${TARGET} (?:${BESIDE})`, (_, draft) => turnToSubject(draft) && pullIn(draft)),
  ofTarget(`(?:must )?(?:moves?|flees?) (${DISTANCE})(?: \\+ (${AMOUNT}))? away from you`, ([far, more], draft) => {
    const move = String(distanceOf(far, draft)).replace("speed", "target.speed");
    return addStep(draft, { move: more ? `${move} + ${formulaOf(more, draft)}` : move, direction: "away" });
  }),
  clause("th(?:is|e) move(?:ment)? doesn't provoke opportunity attacks", (_, { current, outcome }) => {
    const step = stepsIn(current, outcome).at(-1);
    return step?.move !== undefined && Object.assign(step, { shift: step.move }) && delete step.move;
  }),
  clause(
    `${CAN}(shift|teleport|move)s? (${DISTANCE}) (?:(away from)|towards?|closer to|to a (?:square|space) adjacent to) ${TARGET}`,
    ([verb, far, away], draft) => moveSelf(draft, verb, far, away ? "away" : "toward"),
  ),
  clause(
    `${CAN}(shift|teleport)s? (${DISTANCE})(?: to an unoccupied (?:space|square)(?: (?:that )?(?:it|you) can see)?)?`,
    ([verb, far], draft) => moveSelf(draft, verb, far),
  ),
  clause(
    `${CAN}shifts?(?: 1(?: square)?)? (?:into|to) (?:the|a) (?:space|square)(?: that)? (?:(?:the target|it) (?:just )?(?:left|vacated|occupied)|vacated by the target)`,
    (_, draft) => turnToSubject(draft, "self") && moveSelf(draft, "shift", "1", "toward"),
  ),
  clause(
    `${CAN}(?:moves?|fl(?:y|ies)|swims?|burrows?|jumps?) (${DISTANCE})(,? without provoking (?:an )?opportunity attacks?)?`,
    ([far, isSafe], draft) => (isSafe ? moveSelf(draft, "shift", far) : moveSelf(draft, "move", far, "toward")),
  ),
];
