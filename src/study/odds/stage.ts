// Finds a power, its user and its target, and cuts a scenario down to the one use.

import { binary } from "../../dice/fold.js";
import { constant } from "../../dice/formula.js";
import { Stat } from "../../engine/codes.js";
import type { Cast } from "../../engine/odds/trial.js";
import type { GroupPlan, Program, Trigger } from "../../engine/program.js";
import { didYouMean, refuseAt } from "../../scenario/problem.js";

/** Low enough to act after everyone else. */
const LAST = -10_000;

/** A creature's name, alone or after its side's. */
const namesOf = ({ sides }: Program, { name, side }: GroupPlan) => [name, `${sides[side]}.${name}`];

const isAmong = (text: string, names: string[]) =>
  names.some((name) => name.toLowerCase() === text.trim().toLowerCase());

function findPower(program: Program, text: string): Omit<Cast, "target"> {
  const all = program.groups.flatMap((group, user) =>
    group.powers.map((plan, power) => {
      const names = namesOf(program, group).map(
        (name) => `${name}.${plan.name}${plan.countsAs < 0 ? "" : `-${plan.raisedTo}`}`,
      );
      return { user, power, plan, names };
    }),
  );
  const found = all.find(({ names }) => isAmong(text, names));
  if (!found) {
    const usable = all
      .filter(({ plan }) => plan.reported && plan.countsAs < 0 && plan.triggers.length === 0)
      .map(({ names }) => names[0]);
    const own = usable.filter((name) => name.toLowerCase().startsWith(`${text.split(".")[0].toLowerCase()}.`));
    const fix = didYouMean(text, own.length > 0 ? own : usable);
    refuseAt("--power", `"${text}" is not the CREATURE.POWER of anyone in the fight`, fix);
  }
  if (found.plan.triggers.length > 0 || found.plan.offTurn)
    refuseAt(
      "--power",
      `${found.plan.name} is a triggered power, so it has no use of its own`,
      "Name the attack that sets it off, whose odds include it.",
    );
  return found;
}

export function castOf(program: Program, power: string, target?: string): Cast {
  const { user, power: index } = findPower(program, power);
  const { groups, encounters } = program;
  const enemies = encounters
    .flatMap(({ units }) => units.filter(({ count }) => count > 0).map(({ group }) => group))
    .filter((group) => groups[group].side !== groups[user].side);
  const found = enemies.find((group) => target === undefined || isAmong(target, namesOf(program, groups[group])));
  const names = enemies.map((group) => groups[group].name);
  if (found === undefined)
    refuseAt("--target", `"${target}" is not an enemy of ${groups[user].name}`, didYouMean(target ?? "", names));
  return { user, power: index, target: found };
}

/** Those that let a creature act between the turns of others, as legendary actions do. */
const isInterlude = ({ event, who }: Trigger) => who !== "you" && event.endsWith("of turn");

/** One round without a map, in which all pass until the user, who comes last, uses the power on a lone enemy. */
export function stage(program: Program, { user, target }: Cast): Program {
  const { side } = program.groups[user];
  const met = program.encounters.find(({ units }) => units.some(({ group, count }) => group === user && count > 0));
  const friends = met?.units.filter(({ group }) => program.groups[group].side === side) ?? [{ group: user, count: 1 }];
  const units = [...friends, { group: target, count: 1 }].map((unit) => ({ ...unit, squares: [], surprised: false }));
  const groups = program.groups.map((group, i): GroupPlan => {
    const powers = group.powers.map((plan) => ({ ...plan, triggers: plan.triggers.filter((t) => !isInterlude(t)) }));
    if (i !== user) return { ...group, powers };
    const stats = group.stats.with(Stat.Initiative, constant(LAST));
    return { ...group, powers, stats, master: -1 };
  });
  const encounter = { name: "odds", map: null, units, repeat: 1, rest: "none" } as const;
  return { ...program, groups, encounters: [encounter], isDay: false, maxRounds: 1 };
}

export function withStatRaised(program: Program, group: number, stat: number, by: number): Program {
  const old = program.groups[group];
  const stats = old.stats.with(stat, binary("+", old.stats[stat], constant(by)));
  return { ...program, groups: program.groups.with(group, { ...old, stats }) };
}
