// Works out each power's facts, once all the powers, conditions and tactics of a program are settled.

import type { GroupPlan, PowerFacts, PowerPlan, Program, Ref, ZonePlan } from "../../engine/program.js";
import { aidsTheDying, Contents, kindOf, partsOf, stepsOf } from "../../engine/program.js";
import { NO_FACTS } from "../../engine/sheets/blank.js";
import { bundlesIn } from "../../engine/sheets/layer.js";

type Reads = Pick<PowerFacts, "stats" | "bundles" | "hurts">;

/** What `own` reads of its user, along with the conditions that it brings on, and what `others` read. */
function readsOf(program: Program, own: Contents, others: Ref[] = []): Reads {
  const brought = new Set([-1]);
  // The list grows as it is walked, since one condition's end may bring on another.
  for (const step of own.steps)
    for (const bundle of partsOf(step).bundles ?? []) {
      if (brought.has(bundle)) continue;
      brought.add(bundle);
      for (const { frozen, onEnd, onDrop, onStop } of bundlesIn(program, bundle)) {
        own.addFormulas(...frozen).addOutcomes(onEnd);
        // A fall is none of the power's damage.
        own.refs.push(...new Contents().addOutcomes(onDrop, onStop).refs);
      }
    }
  const refs = [...own.refs.filter((ref) => "who" in ref && ref.who === "self"), ...others];
  return {
    stats: [...new Set(refs.flatMap((ref) => (ref.is === "stat" ? ref.stat : [])))],
    bundles: [...new Set(refs.flatMap((ref) => (ref.is === "bundle" ? ref.bundle : [])))],
    hurts: own.steps.some((step) => partsOf(step).damage?.length),
  };
}

const liesInWait = ({ range: { squares, area }, triggers }: PowerPlan, { onEnter, terrain }: ZonePlan): boolean =>
  squares === 0 &&
  (area?.shape === "burst" || area?.shape === "spread") &&
  (onEnter !== null || terrain !== "open" || triggers.length > 0);

function factsOf(program: Program, group: GroupPlan, power: PowerPlan, readByRolls: Ref[]): PowerFacts {
  const outcomes = [...power.outcomes, power.effect];
  const steps = outcomes.flatMap(stepsOf);
  for (const step of steps) if (step.do === "use") settle(program, group, group.powers[step.power], readByRolls);
  const isAllSteps = power.roll === null && power.effect?.damage.length === 0;
  const zone = steps.find((step) => step.do === "zone")?.zone;
  const shoves = (way: number) => +steps.some((step) => kindOf(step).shoves === way);
  const damage = [...outcomes, ...steps.map(partsOf)].flatMap((each) => each?.damage ?? []);
  const keywords = power.tags.map((tag) => program.damageTypes.indexOf(program.tags[tag])).filter((type) => type >= 0);
  const lines = group.tactics.filter((line) => group.powers[line.power] === power);
  return {
    ...readsOf(program, new Contents().addPowers([power], lines), power.roll ? readByRolls : []),
    // An attack that heals its user or an ally on the side is still an attack.
    heals: steps.some((step) => (!step.target || step.target.only === "target") && aidsTheDying(step, group.powers)),
    concentrates: steps.some((step) => partsOf(step).until?.ends.includes("concentration")),
    onlyGains: isAllSteps && steps.every((step) => step.do === "gain" && step.pool >= 0),
    shoves: shoves(1) - shoves(-1),
    zoneAffects: zone && isAllSteps ? zone.affects : null,
    waitsForComers: zone !== undefined && (zone.follows || (isAllSteps && liesInWait(power, zone))),
    types: [...keywords, ...damage.flatMap(({ types }) => types)].reduce((mask, type) => mask | (1 << type), 0),
  };
}

function settle(program: Program, group: GroupPlan, power: PowerPlan | undefined, readByRolls: Ref[]): void {
  if (power?.facts === NO_FACTS) power.facts = factsOf(program, group, power, readByRolls);
}

/** What a spell uses, or a condition gives, is part of the concentration behind it, and does not end that. */
function shareConcentration({ tags }: Program, { powers }: GroupPlan): void {
  const isSpell = (power: PowerPlan) => power.tags.includes(tags.indexOf("spell"));
  const parts = new Set(powers.filter((power) => power.grantedBy >= 0));
  const usedBy = (caller: PowerPlan, seen = new Set([caller])): PowerPlan[] =>
    new Contents().addPowers([caller]).steps.flatMap((step) => {
      const used = step.do === "use" ? powers[step.power] : undefined;
      return used && !seen.has(used) ? [used, ...usedBy(used, seen.add(used))] : [];
    });
  if (!powers.some(({ facts }) => facts.concentrates)) return;
  for (const caller of powers.filter((power) => power.facts.concentrates || isSpell(power))) {
    for (const part of usedBy(caller).filter(({ facts }) => facts.concentrates)) {
      caller.facts.concentrates = true;
      parts.add(part);
    }
  }
  for (const { facts } of parts) if (facts.concentrates) facts.concentrates = false;
}

export function settleFacts(program: Program): void {
  const { bundles, groups, rules } = program;
  const modifiers = [...bundles, ...groups.flatMap(({ powers }) => powers)].flatMap((owner) => owner.modifiers);
  // Any modifier may ask about the other party to a roll.
  const readByRolls = new Contents().addModifiers(modifiers).refs.filter((ref) => "who" in ref && ref.who !== "self");
  for (const group of groups) {
    for (const power of group.powers) settle(program, group, power, readByRolls);
    shareConcentration(program, group);
    group.ruleFacts = { ...NO_FACTS, ...readsOf(program, new Contents().addRules(rules).addOutcomes(group.start)) };
  }
}
