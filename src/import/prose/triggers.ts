// The events that set a power off.
import type { Data } from "../block.js";
import { addTest, allOf } from "./steps.js";
import { circumstanceOf, testOf } from "./tests.js";
import { DAMAGE_TYPE, table } from "./words.js";

interface Trigger {
  trigger: string;
  requires?: string;
  range?: string;
}

const ATTACK =
  "an? (?:enemy's )?(?:((?:melee|ranged|close|area|opportunity)(?: or (?:melee|ranged|close|area))?) )?attack(?: roll)?";
const WITH = `(?: (?:by|with) ${ATTACK})?`;
const IS = "(?:(?:is|are|becomes?) )?";
const ZERO = "to 0 (?:hit points(?: or (?:below|fewer|less))?|or fewer hit points)";
/** Whether it is adjacent, and what else it is. */
const ENEMY = "(?:an?|one|the(?= target)) (adjacent )?((?:[a-z]+ )??(?:enemy|creature|target)(?: [a-z ]+?)??)";
const SEEN = "(?: (?:with)?in (?:the )?(?:range|burst))?(?: (?:that )?you can see)?";
const ALLY = `(?:(?:an|one|your) ally(?: of you)?|one of (?:its|your) allies)${SEEN}`;
/** The same, with how near it must be. */
const NEAR_ALLY = `(?:${ALLY}(?: within (\\d+)(?: squares?)?(?: of you)?)?|(an adjacent ally|an ally adjacent to you))`;
const SOMEONE = `(?: (?:an|one) enemy| (?:a|one) (?:creature|target))?${SEEN}`;
const DONE: Record<string, string> = { hits: "hit", misses: "missed", attacks: "attacked", targets: "targeted" };

const on = (trigger: string, ...tests: (string | undefined)[]): Trigger | undefined =>
  tests.includes(undefined) ? undefined : { trigger, requires: allOf(tests) };
const event = (fact: string): string => fact.replace(/\b(?!or\b)(?=[a-z])/g, "event.");
const allyNear = (far: string, adjacent: string): string =>
  (far || adjacent) && `not map or count(each ally within ${far || 1}) > 0`;
const beside = (near: string): string => near && "not map or distance <= 1";

const triggerOf = table<Trigger>([
  [`(?:you )?${IS}(?:first )?${IS}bloodied(?: for the first time)?`, () => on("you are bloodied")],
  [`(?:you )?${IS}(?:(?:reduced|drops?) ${ZERO}|killed|slain|dies?)`, () => on("you drop")],
  [
    `(?:you (?=is|are|become))?${IS}(hit|missed|attacked|targeted)(?: by an (adjacent )?enemy)?${WITH}( (?:by|from) an adjacent enemy)?`,
    ([done, near, kind, nearToo]) => on(`you are ${done}`, event(kind), beside(near || nearToo)),
  ],
  [
    `${NEAR_ALLY} is (?:(hit|missed|attacked|targeted)(?: by an enemy)?${WITH}|the target of ${ATTACK})`,
    ([far, near, done, kind, otherKind]) =>
      on(`an ally is ${done || "attacked"}`, event(kind || otherKind), allyNear(far, near)),
  ],
  [
    `${NEAR_ALLY} (hits|misses)${SOMEONE}${WITH}(?: against${SOMEONE})?`,
    ([far, near, does, kind]) => on(`an ally ${does}`, event(kind), allyNear(far, near)),
  ],
  [
    `${NEAR_ALLY} (?:(takes damage|fails a saving throw)|${IS}(?:(bloodied)|(?:reduced|drops) ${ZERO}))`,
    ([far, near, does, bloodied]) =>
      on(
        `an ally ${does.replace("saving throw", "save") || (bloodied ? "is bloodied" : "drops")}`,
        allyNear(far, near),
      ),
  ],
  ["you (?:are about to|would) take damage", () => on("you would take damage")],
  [
    "you rolls? a natural (\\d+)(?:(?: or |-)(\\d+))? on an attack(?: roll)?",
    ([least, most]) => on("you hit or miss", `event.natural >= ${least}`, `event.natural <= ${most || least}`),
  ],
  ["you fails? a saving throw", () => on("you fail a save")],
  ["you scores? a critical hit(?: against an enemy)?", () => on("you hit", "event.critical")],
  ["you rolls? (?:for )?initiative", () => on("start of combat")],
  ["you (start|end) your turn", ([edge]) => on(`${edge} of your turn`)],
  [
    `you makes? ${ATTACK}( (?:after|as part of) a charge)?`,
    ([kind, charges]) => on("you attack", event(kind), charges && "self.affected.charge"),
  ],
  [
    `${ENEMY}${SEEN} (?:(uses a power|moves|shifts)|(fails) a saving throw|(?:is reduced|drops) ${ZERO})`,
    ([near, who, does, fails]) =>
      on(
        `an enemy ${does.replace("moves", "moves or shifts") || (fails ? "fails a save" : "drops")}`,
        testOf(who),
        beside(near),
      ),
  ],
  [
    `${ENEMY}${SEEN} (?:succeeds on a|makes a successful) saving throw(?: against (ongoing)(?: (${DAMAGE_TYPE}))? damage)?`,
    ([near, who, ongoing, type]) =>
      on(
        "an enemy makes a save",
        "event.saved",
        ongoing && `target.takesOngoing${type && `.${type}`}`,
        testOf(who),
        beside(near),
      ),
  ],
  // Only one that was next to it can move away, and a step that stays beside it is rare.
  [
    "an (?:adjacent enemy|enemy adjacent to you) (moves|shifts|moves or shifts) away(?: from you)?",
    ([does]) => on(`an enemy would ${does === "shifts" ? "shift" : "move or shift"}`, "distance <= 1"),
  ],
  [`(?:you )?${IS}the target of ${ATTACK}`, ([kind]) => on("you are attacked", event(kind))],
  [
    `(?:you )?(?:takes?(?: (${DAMAGE_TYPE}))? damage|${IS}damaged)(?: (?:from|by) (${ATTACK}))?`,
    ([type, attack, kind]) => on("you take damage", event(type), event(kind), attack && "event.attack"),
  ],
  [
    `(?:you )?(hit|miss)(?:e?s)?${SOMEONE} with ${ATTACK}|you (hit|miss)(?:e?s)?${SOMEONE}`,
    ([does, kind, bare]) => on(`you ${does || bare}`, event(kind)),
  ],
  [
    "you takes? damage from an? (?:creature|enemy)(?: (?:it|you) can see)? within (\\d+ ft)(?: of (?:it|you))?",
    ([far]) => ({ trigger: "you take damage", range: `ranged ${far}` }),
  ],
  [`you (?:(?:reduces?|drops?) (?:an enemy|a creature) ${ZERO}|kills? an enemy)`, () => on("you drop an enemy")],
  [
    `your (?:(melee|ranged|close|area) )?attack (hit|miss)e?s${SOMEONE}`,
    ([kind, does]) => on(`you ${does}`, event(kind)),
  ],
  [`${ATTACK} (hits|misses|targets) you`, ([kind, does]) => on(`you are ${DONE[does]}`, event(kind))],
  [
    `${ENEMY}(?: (?:with)?in reach)?${SEEN} (hits|misses|attacks) (?:you|(${ALLY}))${WITH}( while flanking (?:it|you))?`,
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
    `${ENEMY}(?: (?:with)?in reach)? makes ${ATTACK}( against you)?(?: against (?=an ally)(${ALLY}))?`,
    ([near, who, kind, atYou, atAlly]) =>
      on(
        atYou ? "you are attacked" : atAlly ? "an ally is attacked" : "an enemy attacks",
        testOf(who),
        beside(near),
        event(kind),
      ),
  ],
  [
    `${ENEMY} (shifts or )?(?:makes|attempts to make) an attack that doesn't (?:include|target) you(?: as a target)?`,
    ([near, who, shifts]) => on(`an enemy ${shifts}attacks`, testOf(who), beside(near), "not self.targeted"),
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

/** A plain event, one for "you or an ally" alike, or one with a circumstance after it. */
function eventOf(words: string): Trigger | undefined {
  const plain = triggerOf(words);
  if (plain) return plain;
  const [, shared] = /^you or (an ally .+)/.exec(words) ?? [];
  const allies = shared ? triggerOf(shared.replace(" are ", " is ")) : undefined;
  // How near the ally is says nothing of the user.
  if (allies)
    return allies.requires?.includes("count(") ? undefined : { ...allies, trigger: `you or ${allies.trigger}` };
  const [, start = "", state = ""] = /^(.+?) while (you .+)/.exec(words) ?? [];
  const when = start ? triggerOf(start) : undefined;
  const narrowed = when && on(when.trigger, when.requires ?? "", circumstanceOf(state));
  return narrowed && { ...when, ...narrowed };
}

/** The same event, just before it happens. Nothing comes before a creature's fall or a turn's edge. */
export const justBefore = (trigger: string): string =>
  trigger.replace(
    /^(you or an ally|you|an ally|an enemy) (?!would|or|drop|(?:are|is) bloodied)(.*)/,
    (_, who, does) =>
      `${who} would ${does
        .replace(/^(?:are|is)\b/, "be")
        .replace(/\bmisses\b/, "miss")
        .replace(/(?<!s)s\b/g, "")}`,
  );

/** Gives the power the trigger that the words state, or returns false. */
export function readTrigger(words: string, power: Data): boolean {
  const { trigger, requires = "", range } = eventOf(words.replace(/^(?:when|whenever|if) /, "")) ?? {};
  if (!trigger) return false;
  Object.assign(power, { trigger }, range && { range });
  addTest(power, "requires", requires);
  // The dead take no actions, so a dying blow needs none.
  if (trigger === "you drop") power.action = "none";
  return true;
}
