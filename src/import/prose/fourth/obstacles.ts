// A push that something stops short.
import { type Clause, clause } from "../clause.js";
import { gate } from "../clauses/gates.js";
import type { Draft } from "../draft.js";
import { detour, listAt } from "../steps.js";
import { TARGET } from "../words.js";

/** A tag keeps the distance from before the push. What follows is a power of its own, so that its damage lands afterwards. */
function ifStopped(draft: Draft, isWholly: boolean): boolean {
  const { key, powers, scope } = draft;
  const steps = listAt(draft.current, draft.outcome);
  const push = steps.findLast((step) => step.push);
  const [name, blocked] = [`${key}-stood`, `${key}-blocked`];
  if (!push || push.target || push.if || powers[blocked] || scope.tests.length > 0) return false;
  steps.splice(steps.indexOf(push), 0, { apply: { name }, value: "distance", until: "end of turn", if: "map" });
  const isShort = isWholly ? `distance <= target.${name}` : `distance < target.${name} + ${push.push}`;
  steps.push({ use: blocked, if: `map and ${isShort}` }, { remove: name, if: "map" });
  powers[blocked] = { range: "melee 100" };
  detour(draft, powers[blocked], "effect");
  return gate(draft, "");
}

const OBSTACLE = "an? (?:obstruction|obstacle|wall|immovable object(?:, such as a wall)?)";

export const obstacleClauses: Clause[] = [
  clause(`if ${TARGET} is pushed (?:against|into) ${OBSTACLE},`, (_, draft) => ifStopped(draft, false)),
  clause(
    `if ${TARGET} can't be pushed( \\d+ squares| the full distance)?(?: (?:because of|due to) ${OBSTACLE})?,`,
    ([far], draft) => ifStopped(draft, far === ""),
  ),
  clause(
    `${TARGET} do(?:esn't| not) take (?:additional|extra) damage if it can't be pushed`,
    (_, { outcome }) => outcome === "miss",
  ),
];
