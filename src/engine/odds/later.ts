// Damage that a use leads to after it is over, in words. Exact odds do not count it, so they must say so.

import { walk } from "../../util/walk.js";
import type { PowerPlan, Program } from "../program.js";
import { describeEffect } from "../replay/describe.js";
import type { Effect } from "../state/effect.js";

function mayHurt(plans: unknown[]): boolean {
  let found = false;
  walk(plans, ({ do: step, damage, ongoing }) => {
    found ||= step === "use" || step === "lose" || [damage, ongoing].some((it) => Array.isArray(it) && it.length > 0);
  });
  return found;
}

/** `powers` are all its user's, of which it is number `index`. */
export function laterOfPower(powers: PowerPlan[], index: number): string[] {
  const later = mayHurt(powers.filter(({ sustains }) => sustains === index)) ? ["what sustaining it does"] : [];
  walk(powers[index], (node) => {
    if (node.do === "zone") later.push("what a zone does later");
    if (node.do === "summon") later.push("what summoned creatures do");
    if (node.do === "apply" && mayHurt([node.onEnd])) later.push("what follows when its effect ends");
    if (node.do === "apply" && mayHurt([node.onFailedSave]))
      later.push("what follows a failed save against its effect");
  });
  return later;
}

export function laterOfEffect(effect: Effect, program: Program): string[] {
  const { layer, ongoing } = effect;
  if (layer === null) return ongoing === null ? [] : [describeEffect(effect, program)];
  const bundles = [layer.bundle, ...layer.plan.includes];
  const granted = program.groups.flatMap(({ powers }) => powers.filter(({ grantedBy }) => bundles.includes(grantedBy)));
  return mayHurt([granted, layer.plan.onEnd]) ? [`what ${layer.plan.name} does later`] : [];
}
