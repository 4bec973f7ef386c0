// The engine's state in the words of a log.

import { isDice, show } from "../../dice/fold.js";
import { signed } from "../../util/signed.js";
import { Ends } from "../codes.js";
import type { Stack } from "../formulas/modifiers.js";
import type { Program, Trigger } from "../program.js";
import type { Term } from "../sheets/term.js";
import type { Effect } from "../state/effect.js";
import type { LoggedModifier } from "./log.js";

const effectOf = ({ kind }: Term, value: number): string => {
  if (kind === "add") return signed(Math.floor(value));
  if (kind === "multiply") return `x${value}`;
  if (kind === "atLeast") return `at least ${value}`;
  if (kind === "atMost") return `at most ${value}`;
  return kind === "advantage" || kind === "disadvantage" ? kind : `automatic ${kind === "succeed" ? "success" : kind}`;
};

export const describeStack = (stack: Stack): LoggedModifier[] => {
  return stack.terms.slice(0, stack.size).flatMap((term, i) => {
    if (term.kind === "ignore" || (term.kind === "add" && stack.values[i] === 0)) return [];
    const rival = term.kind === "add" || term.kind === "multiply" ? stack.beatenBy(i) : -1;
    const modifier = { label: term.modifier.label, effect: effectOf(term, stack.values[i]) };
    return [rival < 0 ? modifier : { ...modifier, suppressedBy: stack.terms[rival].modifier.label }];
  });
};

export const describeEffect = ({ layer, ongoing, zone, lasting }: Effect, program: Program, value = 1): string => {
  const power = lasting.power.plan.name;
  if (layer !== null) return value > 1 ? `${layer.plan.name} ${value}` : layer.plan.name;
  if (ongoing === null) return zone === null ? `the creature of ${power}` : `the zone of ${power}`;
  const [{ amount, types }] = ongoing.parts;
  const kinds = types.filter((type) => type > 0).map((type) => program.damageTypes[type]);
  return ["ongoing", isDice(amount.formula) ? show(amount.formula) : "", kinds.join(" and "), "damage"]
    .filter(Boolean)
    .join(" ");
};

/** In a duration, `you` is the creature that has the effect. */
const SUBJECTS = { you: "it", ally: "an ally", enemy: "an enemy" };

export const describeTrigger = ({ who, would, event }: Trigger): string => {
  const subject = SUBJECTS[who];
  if (event.endsWith("of combat")) return event;
  if (event.endsWith("of turn")) return event.replace("turn", who === "you" ? "its turn" : `${subject}'s turn`);
  if (would) return `${subject} would ${event}`;
  return `${subject} ${event.replace(/^\w+/, (verb) => (verb === "be" ? "is" : verb === "miss" ? "misses" : `${verb}s`))}`;
};

export const describeDuration = ({ lasting: { plan }, ends, rounds, dc, within }: Effect): string => {
  if (within !== null) return "it leaves the zone";
  const ways = [
    ...plan.ends,
    ...((ends & Ends.Rounds) === 0 ? [] : [rounds === 1 ? "1 round" : `${rounds} rounds`]),
    ...((ends & Ends.Save) === 0 ? [] : [`save ends (DC ${dc})`]),
    ...plan.triggers.map(describeTrigger),
  ];
  if (ways.length === 0 && plan.lasts === "cured") return "cured";
  return ways.length > 0 ? ways.join(" or ") : `end of ${plan.lasts === "short rest" ? "a short rest" : plan.lasts}`;
};
