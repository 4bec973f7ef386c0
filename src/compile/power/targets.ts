// Whom a power is aimed at, whether it says so or not.
import { MOST_CREATURES } from "../../engine/limit.js";
import type { Power, Selector } from "../../engine/program.js";
import type { Power as Written } from "../../scenario/schema/index.js";
import { whole } from "../formula/formulas.js";
import { onlyMoves } from "../movement.js";
import { type At, at, field, items } from "../written.js";
import { ROLLS } from "./profile.js";
import type { InPower } from "./rolls.js";
import { defaultCatches, EACH_CREATURE, ONE_ENEMY, SELF, selector, YOU_OR_ONE_ALLY } from "./selectors.js";
import { type Help, helpOf, isBenefit } from "./signs.js";

type Occasion = Pick<Power, "range" | "triggers">;

/** Whom a power that names no target is for, if not an enemy. */
function helpedBy(help: Help | null, { range }: Written, triggers: Power["triggers"]): "self" | "friend" | null {
  if (help === "mend") return "friend";
  if (help === "gain") return "self";
  if (triggers.length === 0 || help === null) return null;
  // In answer to an attack, what is removed may be a mark on the enemy.
  if (help === "cure" && !triggers.every(({ event, who }) => who !== "enemy" && / of (turn|combat)$/.test(event)))
    return null;
  if (triggers.every(({ who }) => who === "ally")) return "friend";
  // A range is a distance to the event's other party, and what an enemy does is cancelled at the enemy.
  return help !== "undo" && range === undefined ? "self" : null;
}

function usualTarget(
  power: At<Written>,
  help: Help | null,
  { range, triggers }: Occasion,
  lines: Selector[],
): Selector {
  const helped = helpedBy(help, power.value, triggers);
  if (range.kind === "personal" || (onlyMoves(power.value) && power.value.range === undefined && lines.length === 0))
    return SELF;
  if (range.kind === "area") return helped ? { ...YOU_OR_ONE_ALLY, most: 0, self: range.squares > 0 } : EACH_CREATURE;
  const isTriggered = triggers.length > 0;
  if (helped === "friend" && isTriggered && triggers.every(({ who }) => who === "ally")) return YOU_OR_ONE_ALLY;
  if (helped && (isTriggered || (helped === "self" && lines.length === 0))) return SELF;
  if (lines.length === 0) return helped ? YOU_OR_ONE_ALLY : ONE_ENEMY;
  const usual = helped ? YOU_OR_ONE_ALLY : ONE_ENEMY;
  const any = (wants: (line: Selector) => boolean) => lines.some((line) => wants(line === ONE_ENEMY ? usual : line));
  return {
    ...usual,
    enemies: any(
      (line) => line.enemies || (line.only !== null && !["self", "master", "companion"].includes(line.only)),
    ),
    allies: any((line) => line.allies || line.only === "master" || line.only === "companion"),
    self: any((line) => line.self || line.allies),
  };
}

/** An area that only lays a zone for its user's side is placed on that side. An aura needs no placing. */
function zonesFriends(scope: InPower, power: At<Written>, { range }: Occasion): Selector | undefined {
  const [step, ...others] = items(field(power, "effect"));
  const zone = typeof step?.value === "object" ? field(at(step.value, step.path), "zone") : undefined;
  const affects = zone && zone.value.follows === undefined ? field(zone, "affects") : undefined;
  if (!affects || !range.area || others.length > 0 || ROLLS.some((roll) => power.value[roll] !== undefined))
    return undefined;
  const chosen = scope.build.problems.attempt(affects.path, EACH_CREATURE, () => selector(scope, affects));
  return chosen.enemies || chosen.most !== 0 ? undefined : chosen;
}

export function targetOf(scope: InPower, power: At<Written>, occasion: Occasion, lines: Selector[]): Selector {
  const { problems, catalogue } = scope.build;
  const { range } = occasion;
  const written = field(power, "target");
  const help = helpOf(catalogue, power.value);
  const usual = zonesFriends(scope, power, occasion) ?? usualTarget(power, help, occasion, lines);
  const target = { ...(written ? problems.attempt(written.path, usual, () => selector(scope, written)) : usual) };
  if (written && range.kind === "personal" && target !== usual && target.only === null && target.within < 0)
    problems.add(
      written.path,
      "A personal power affects only its user",
      "Remove the target, or give the power another range.",
    );
  // Help that may go to anyone goes to a friend, unless a line of tactics says otherwise.
  if (target.allies && target.most !== 0 && lines.length === 0 && isBenefit(help)) target.enemies = false;
  scope.power.namesTarget = written !== undefined || lines.length > 0;
  if (range.area && target.most === 0) target.catches = defaultCatches(range.area);
  if (range.area && range.squares === 0 && target.enemies && target.allies) target.self = false;
  const catches = field(power, "catches");
  if (catches) scope.power.catches = target.catches = whole(scope, catches, "catches", 0, MOST_CREATURES);
  return target;
}
