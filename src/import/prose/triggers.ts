// The events that set a power off.
import type { Data } from "../block.js";
import { addTest, allOf } from "./steps.js";
import { testOf } from "./tests.js";
import { DAMAGE_TYPE, table } from "./words.js";

interface Trigger {
  trigger: string;
  requires?: string;
  range?: string;
}

const ATTACK = "an? (?:enemy's )?(?:(melee|ranged|close|area|opportunity) )?attack(?: roll)?";
const WITH = `(?: (?:by|with) ${ATTACK})?`;
const IS = "(?:(?:is|are|becomes?) )?";
const ZERO = "to 0 hit points(?: or (?:below|fewer|less))?";
/** Whether it is adjacent, and what else it is. */
const ENEMY = "an? (adjacent )?((?:[a-z]+ )??(?:enemy|creature)(?: [a-z ]+?)??)";
const ALLY = "(?:an ally(?: of you)?|one of (?:its|your) allies)";
const DONE: Record<string, string> = { hits: "hit", misses: "missed", attacks: "attacked", targets: "targeted" };

const on = (trigger: string, ...tests: (string | undefined)[]): Trigger | undefined =>
  tests.includes(undefined) ? undefined : { trigger, requires: allOf(tests) };
const event = (fact: string): string => fact && `event.${fact}`;
const beside = (near: string): string => near && "not map or distance <= 1";

const triggerOf = table<Trigger>([
  [`(?:you )?${IS}(?:first )?${IS}bloodied(?: for the first time)?`, () => on("you are bloodied")],
  [`(?:you )?${IS}(?:(?:reduced|drops?) ${ZERO}|killed|slain|dies?)`, () => on("you drop")],
  [
    `(?:you )?${IS}(hit|missed|attacked|targeted)(?: by an (adjacent )?enemy)?${WITH}`,
    ([done, near, kind]) => on(`you are ${done}`, event(kind), beside(near)),
  ],
  [`(?:you )?${IS}the target of ${ATTACK}`, ([kind]) => on("you are attacked", event(kind))],
  [
    `(?:you )?(?:takes?(?: (${DAMAGE_TYPE}))? damage|${IS}damaged)(?: (?:from|by) (${ATTACK}))?`,
    ([type, attack, kind]) => on("you take damage", event(type), event(kind), attack && "event.attack"),
  ],
  [
    `(?:you )?(hit|miss)(?:e?s)?(?: an enemy| a creature)? with ${ATTACK}|you (hit|miss)(?:e?s)?`,
    ([does, kind, bare]) => on(`you ${does || bare}`, event(kind)),
  ],
  [
    "you takes? damage from an? (?:creature|enemy)(?: (?:it|you) can see)? within (\\d+ ft)(?: of (?:it|you))?",
    ([far]) => ({ trigger: "you take damage", range: `ranged ${far}` }),
  ],
  [`you (?:(?:reduces?|drops?) (?:an enemy|a creature) ${ZERO}|kills? an enemy)`, () => on("you drop an enemy")],
  [`${ATTACK} (hits|misses|targets) you`, ([kind, does]) => on(`you are ${DONE[does]}`, event(kind))],
  [
    `${ENEMY}(?: (?:with)?in reach)? (hits|misses|attacks) (?:you|(${ALLY}))${WITH}( while flanking (?:it|you))?`,
    ([near, who, does, ally, kind, flanks]) =>
      on(
        `${ally ? "an ally is" : "you are"} ${DONE[does]}`,
        testOf(who),
        event(kind),
        beside(near),
        flanks && "event.flanking",
      ),
  ],
  [
    `${ENEMY}(?: (?:with)?in reach)? makes ${ATTACK}`,
    ([near, who, kind]) => on("an enemy attacks", testOf(who), beside(near), event(kind)),
  ],
  [
    `${ENEMY} makes an attack that doesn't (?:include|target) you(?: as a target)?`,
    ([near, who]) => on("an enemy attacks", testOf(who), beside(near), "not self.targeted"),
  ],
  [
    `${ENEMY} (start|begin|end)s its turn (?:adjacent to|within (\\d+)( ft| squares?) of) you( and .+)?`,
    ([near, who, edge, far, unit, more]) => {
      const when = on(`${edge === "end" ? "end" : "start"} of an enemy's turn`, testOf(who + more), beside(near));
      if (when && unit === " ft") return { ...when, range: `ranged ${far} ft` };
      return when && { ...when, requires: allOf([when.requires, `not map or distance <= ${far || 1}`]) };
    },
  ],
]);

/** Gives the power the trigger that the words state, or returns false. */
export function readTrigger(words: string, power: Data): boolean {
  const { trigger, requires = "", range } = triggerOf(words.replace(/^(?:when|whenever|if) /, "")) ?? {};
  if (!trigger) return false;
  Object.assign(power, { trigger }, range && { range });
  addTest(power, "requires", requires);
  // The dead take no actions, so a dying blow needs none.
  if (trigger === "you drop") power.action = "none";
  return true;
}
