// Steps for several parties, or for one whom the user picks, as selectors can say them.
import type { Data } from "../block.js";
import type { Draft } from "./draft.js";
import { OUTCOMES, stepsIn } from "./steps.js";

const PAIR = /^(you(?= and (?:one |up to |target$))|target) and (.+)/;
const PICK = /^(?:one|you or one|another|up to|random) /;

/** No selector says "you and one ally", so that is a step for each. */
function splitPair(step: Data): Data[] {
  const [, first, others] = PAIR.exec(String(step.target)) ?? [];
  if (!first) return [step];
  const { target: _pair, ...copy } = structuredClone(step);
  return [{ ...copy, ...(first === "you" && { target: "self" }) }, Object.assign(step, { target: others })];
}

/** Each step would pick anew, so several for one pick become a power of their own. */
function pickOnce(steps: Data[], key: string, powers: Draft["powers"]): Data[] {
  const picks = steps.map(({ target }) => String(target)).filter((target) => PICK.test(target));
  const target = picks.find((each, at) => picks.indexOf(each) < at);
  const same = steps.filter((step) => target && step.target === target);
  // What was just dealt can be measured only in the power that dealt it.
  if (!target || JSON.stringify(same).includes("event.damage")) return steps;
  let name = `${key}-chosen`;
  while (Object.hasOwn(powers, name)) name += "-too";
  powers[name] = {
    range: "melee 100",
    target: /all(?:y|ies)/.test(target) ? "you or one ally" : "one enemy",
    requires: `using.${key}`,
    effect: same.map((step) => ({ ...step, target: "target" })),
  };
  const rest = steps.flatMap<Data>((step) =>
    step === same[0] ? { use: name, target } : same.includes(step) ? [] : step,
  );
  return pickOnce(rest, key, powers);
}

export function settlePicks(draft: Draft): void {
  for (const [key, power] of Object.entries<Data>({ [draft.key]: draft.power, ...draft.powers }))
    for (const outcome of OUTCOMES.filter((each) => Array.isArray(power[each])))
      power[outcome] = pickOnce(stepsIn(power, outcome).flatMap(splitPair), key, draft.powers);
}
