// The Special lines of a 4e power, and the words that place a step before or after its attack.
import { damageOf } from "../amounts.js";
import { type Clause, clause } from "../clause.js";
import { turnToSubject } from "../clauses/subjects.js";
import { addStep, listAt, turnTo } from "../steps.js";
import { COUNT, countOf, DAMAGE } from "../words.js";
import { isFresh } from "./ranges.js";

const TIMES: Record<string, number> = { once: 1, twice: 2 };

export const specialClauses: Clause[] = [
  // Whoever is given a power is taken to be allowed it.
  clause("prerequisite: .*", (_, draft) => isFresh(draft)),
  clause(
    `special: (?:you can (?:only )?use this power|this power can (?:only )?be used)(?: only)? (once|twice|${COUNT} times) (?:per|each|an?) (round|turn|encounter|day)$`,
    ([times, per], { power }) => {
      const isFree = power.usage === undefined || (power.usage === per && per === "encounter");
      power.usage = `${TIMES[times] ?? countOf(times.split(" ")[0])}/${per}`;
      return isFree;
    },
  ),
  clause(
    "special: if you miss(?: with (?:the|this) attack| every target)?, (?:this power isn't expended|you (?:don't|do not) expend (?:the use of )?this power)$",
    (_, { power }) => power.attack !== undefined && listAt<string>(power, "keywords").push("reliable"),
  ),
  clause(
    "special: spend a healing surge as part of this power, but (?:regain no|(?:don't|do not) regain) hit points; instead, you (?:recover|regain) the use of this power$",
    (_, { power }) => {
      delete power.usage;
      power.keywords = listAt<string>(power, "keywords").filter((word) => word !== "reliable");
      return !power.cost && Object.assign(power, { cost: { surges: 1 } });
    },
  ),
  // A placeholder is played as one type throughout.
  clause(
    "(?:special: )?(?:while the zone persists, )?you (?:can|may) change your flux(?: energy)?(?: (?:before|after|between|once|each|when) [a-z' ]{1,70})?$",
    (_, _draft, { block }) => block.name === "you",
  ),
  // Only a melee basic attack is ever called for.
  clause(
    "special: (?:you can use this power|this power (?:counts|can be used)) as a (?:basic ranged|ranged basic) attack$",
  ),
  clause(
    "(?:special: )?if you moved less than your speed before (?:the|your) attack, you can (shift|move) (?:a number of squares )?(?:up to|equal to) the difference after (?:the|your) attack$",
    ([verb], { power, notes, key }) => {
      const steps = listAt(power, "effect");
      const before = `${key}-set-out`;
      if (!notes.striker || steps[0]?.move !== "speed") return false;
      // A condition's value keeps how far it had come before, and is 1 more so as never to be 0.
      steps.unshift({ apply: { name: before }, value: "self.moved + 1", target: "self", until: "end of event" });
      return steps.push({ [verb]: `max(0, speed - self.moved + self.${before} - 1)`, target: "self" });
    },
  ),
  clause("this must bring the target within reach", (_, { notes }) => notes.striker !== undefined),
  // An answer to what happens for a time is an effect, under whichever label.
  clause(
    "special:(?= (?:if|when|whenever|each time) [^,]+ (?:before|until) the (?:start|end) of [^,]+,)",
    (_, draft) => {
      turnTo(draft, draft.power, "effect");
      return !draft.notes.hasGap;
    },
  ),
  clause(
    `(?:whether or not you hit|hit or miss), you (?:do|deal) an (?:extra|additional) (${DAMAGE})`,
    ([words], draft) => {
      if (draft.power.trigger !== "you attack" || !isFresh(draft)) return false;
      if (draft.power.range === "personal") delete draft.power.range;
      return turnToSubject(draft) && addStep(draft, { damage: damageOf(words, draft) });
    },
  ),
  clause("first:", (_, draft) => isFresh(draft) && turnToSubject(draft, "self")),
  clause(
    "after (?:your|the|this) attacks?,|(?:regardless (?:if|of whether)|whether or not) you hit(?: or (?:miss|not))?,",
    (_, draft) => draft.outcome === "effect" && Boolean(draft.power.attack ?? draft.notes.used),
  ),
  clause(
    "after (?:your|the|this) attacks?$",
    (_, draft) => draft.outcome === "effect" && Boolean(draft.power.attack ?? draft.notes.used),
  ),
  clause(
    `you (?:hit automatically|automatically hit)(?: the target)?,? and (?:do|deal) (${DAMAGE})`,
    ([words], draft) => {
      return isFresh(draft) && turnToSubject(draft) && addStep(draft, { damage: damageOf(words, draft) });
    },
  ),
];
