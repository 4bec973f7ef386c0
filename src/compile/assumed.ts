// A forgotten hp or ac becomes that of a level 1 commoner, and a blessing without a target goes to an enemy.
// Without a word the run would look sound.
import type { Group } from "../engine/program.js";
import type { Power, Step, StepObject } from "../scenario/schema/index.js";
import type { Build } from "./build.js";
import { averageHp, baseStat } from "./formula/stats.js";
import { OUTCOMES } from "./power/results.js";
import { helpOf, isBenefit, isOnlyBenefit } from "./power/signs.js";
import type { Entry, Roster } from "./roster.js";
import type { Sheet } from "./sheet.js";
import { inRules, keyOf } from "./written.js";

function isGuessed({ catalogue }: Build, sheet: Sheet, key: string): boolean {
  const { level, abilities = {}, stats = {} } = sheet.creature.value;
  const formula = catalogue.stats.formulas.get(key);
  const canDerive = level !== undefined || Object.keys({ ...abilities, ...stats }).length > 0;
  // A rule system that gives everyone the same number means it.
  return !sheet.written.has(key) && typeof formula?.value !== "number" && !(canDerive && formula);
}

/** The numbers of the defences and saves that each side's powers are rolled against. */
function rolledBySide(groups: Group[]): Map<number, Set<number>> {
  const rolled = new Map(groups.map(({ side }) => [side, new Set<number>()]));
  for (const { side, powers } of groups)
    for (const { roll, reported } of powers) {
      if (roll?.kind === "attack") rolled.get(side)?.add(roll.defence);
      // The system's own powers are within everyone's reach, whether or not they ever come up.
      if (roll?.kind === "save" && roll.stat >= 0 && reported) rolled.get(side)?.add(roll.stat);
    }
  return rolled;
}

/** For each group, a sentence for each number that counts in this fight and that nothing on its sheet leads to. */
function assumedStats(build: Build, groups: Group[]): string[][] {
  const keys = [...build.stats.keys()];
  const rolled = [...rolledBySide(groups)];
  return build.rosters.map(({ sheet, side }) => {
    const against = new Set(rolled.flatMap(([other, stats]) => (other === side.index ? [] : [...stats])));
    const counting = ["hp", ...[...against].sort((a, b) => a - b).map((stat) => keys[stat])];
    return counting
      .filter((key) => isGuessed(build, sheet, key))
      .map((key) => {
        const base = baseStat(build, sheet, key);
        const value = base.op === "number" ? base.value : averageHp(build, sheet);
        const name = (build.catalogue.stats.labels.get(key) ?? key).replace(/^saves\.(.*)/, "$1 save");
        const sign = key.startsWith("saves.") && value >= 0 ? "+" : "";
        return `no ${name} is given, so it is ${sign}${value} by the rules`;
      });
  });
}

/** A power that does nothing but good, to an enemy that nobody chose for it. */
function assumedTarget(roster: Roster, { key, definition, power: { name, target, range } }: Entry): string[] {
  if (!target.enemies || definition.value.target !== undefined) return [];
  if (!isBenefit(helpOf(roster.build.catalogue, definition.value))) return [];
  if (roster.isAimed(key) || roster.links.some((link) => link.key === key && link.step.target)) return [];
  const [whom, fix] = range.area
    ? ["enemies too", "target: you and each ally"]
    : ["an enemy", "range: personal or target: you or one ally"];
  return [`${name} names no target, so its benefit goes to ${whom}; if not, write ${fix}`];
}

const stepsOf = (power: Power): StepObject[] =>
  OUTCOMES.flatMap((key) => power[key]).filter((step) => typeof step === "object");

/** "On a hit, regain 5 hit points" is easily written as healing for the one who is hit. */
function assumedHealing({ build }: Roster, { definition: { name, value }, power: { target } }: Entry): string[] {
  if (!target.enemies || target.allies || isBenefit(helpOf(build.catalogue, value))) return [];
  return stepsOf(value).some((step) => (step.heal ?? step.tempHp) !== undefined && step.target === undefined)
    ? [
        `${name} gives hit points to the enemy that it is aimed at; if so, write target: target in that step; if not, target: self`,
      ]
    : [];
}

function assumedZone({ build }: Roster, { definition: { name, value }, power: { target } }: Entry): string[] {
  // A zone takes its area's target.
  if (target.most === 0 && (value.target !== undefined || !target.enemies)) return [];
  return stepsOf(value).some(({ zone }) => zone && !zone.affects && isOnlyBenefit(build.catalogue, zone))
    ? [
        `${name} has a zone without affects, so its benefit goes to enemies too; if not, write affects: you and each ally`,
      ]
    : [];
}

/** "On a hit, save or fall prone" is easily written as a save that only ends it. */
function assumedSave({ definition: { name, value } }: Entry): string[] {
  const steps = [value.hit, value.effect].flat();
  return steps.some((step) => typeof step === "object" && step.apply && step.save && step.until === undefined)
    ? [
        `${name} has a step with a save and no until, so the save ends the condition and cannot avoid it; if so, write until: save ends; if not, give save and fail to a power that it uses`,
      ]
    : [];
}

/** The books word a parry in the past: "when you are hit". */
function assumedTiming({ definition: { name, value }, power: { triggers } }: Entry): string[] {
  const isBrief = (step: Step | undefined) => typeof step === "object" && keyOf(String(step.until)) === "end-of-event";
  if (triggers.length === 0 || triggers.some(({ would }) => would) || ![value.effect].flat().every(isBrief)) return [];
  return [`${name} has no "would" in its trigger, so it comes after the event and cannot change it`];
}

const assumedOfPowers = (roster: Roster): string[] =>
  roster.compiled
    .filter(({ definition }) => !inRules(definition.path))
    .flatMap((entry) => [
      ...assumedTarget(roster, entry),
      ...assumedHealing(roster, entry),
      ...assumedZone(roster, entry),
      ...assumedSave(entry),
      ...assumedTiming(entry),
    ]);

/** For each group, what a result should say was assumed of it. */
export const assumptions = (build: Build, groups: Group[]): string[][] =>
  assumedStats(build, groups).map((stats, group) => [...stats, ...assumedOfPowers(build.rosters[group])]);
