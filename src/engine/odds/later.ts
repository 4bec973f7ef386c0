// Damage that a use leads to after it is over, in words. Exact odds do not count it, so they must say so.

import type { OutcomePlan, PowerPlan, Program } from "../program.js";
import { Contents, kindOf, partsOf } from "../program.js";
import { describeEffect } from "../replay/describe.js";
import type { Effect } from "../state/effect.js";

function mayHurt(powers: PowerPlan[], outcome: OutcomePlan | null = null): boolean {
  const { steps } = new Contents().addPowers(powers).addOutcomes(outcome);
  return steps.some((step) => step.do === "use" || kindOf(step).health === "loss" || partsOf(step).damage?.length);
}

/** `powers` are all its user's, of which it is number `index`. */
export function laterOfPower(powers: PowerPlan[], index: number): string[] {
  const later = mayHurt(powers.filter(({ sustains }) => sustains === index)) ? ["what sustaining it does"] : [];
  for (const step of new Contents().addPowers([powers[index]]).steps) {
    const words = kindOf(step).later;
    if (words) later.push(words);
    if (step.do !== "apply") continue;
    if (mayHurt([], step.onEnd)) later.push("what follows when its effect ends");
    if (mayHurt([], step.onFailedSave)) later.push("what follows a failed save against its effect");
  }
  return later;
}

export function laterOfEffect(effect: Effect, program: Program): string[] {
  const { layer, ongoing } = effect;
  if (layer === null) return ongoing === null ? [] : [describeEffect(effect, program)];
  const bundles = [layer.bundle, ...layer.plan.includes];
  const granted = program.groups.flatMap(({ powers }) => powers.filter(({ grantedBy }) => bundles.includes(grantedBy)));
  return mayHurt(granted, layer.plan.onEnd) ? [`what ${layer.plan.name} does later`] : [];
}
