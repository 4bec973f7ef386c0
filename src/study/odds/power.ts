// The exact damage of one use of a power.

import { FormulaError } from "../../dice/errors.js";
import { LimitError } from "../../engine/limit.js";
import { enumerate, type Future, Plays } from "../../engine/odds/enumerate.js";
import { type Cast, OddsTrial } from "../../engine/odds/trial.js";
import type { Program } from "../../engine/program.js";
import { refuseAt } from "../../scenario/problem.js";
import type { PowerOdds, RollOdds, UseOdds } from "../../stats/odds.js";
import { exactOdds } from "./figures.js";
import { castOf, stage, withStatRaised } from "./stage.js";

const MOST_VALUES = 100;
const ATTACKS = ["fumble", "miss", "hit", "crit"];
const CHECKS = ["critical failure", "failure", "success", "critical success"];

export interface PowerQuestion {
  /** `CREATURE.POWER`, or `SIDE.CREATURE.POWER`. */
  power: string;
  /** Default: the first enemy in the scenario. */
  target?: string;
  /** Values for the defence or save that the power tests: a list, `10..25` or `12,15,18`. */
  against?: string | number[];
}

function valuesOf(against: string | number[]): number[] {
  const refuse = (message: string) =>
    refuseAt("--against", message, "Write whole numbers, low to high, as in 10..25 or 12,15,18.");
  const values = String(against)
    .split(",")
    .flatMap((part) => {
      const match = /^\s*([+-]?\d{1,4})\s*(?:\.\.\s*([+-]?\d{1,4})\s*)?$/.exec(part.replaceAll("−", "-"));
      const [low, high] = [Number(match?.[1]), Number(match?.[2] ?? match?.[1])];
      if (!(low <= high)) refuse(`"${part}" is not a number or a range`);
      return Array.from({ length: high - low + 1 }, (_, i) => low + i);
    });
  return values.length > MOST_VALUES ? refuse(`This passes the limit of ${MOST_VALUES} values`) : values;
}

function rollsOf(program: Program, cast: Cast, { verdicts }: Future): RollOdds[] {
  const rolls = new Map<string, RollOdds>();
  for (const [verdict, chance] of verdicts) {
    const [index, number, degree] = verdict.split(",").map(Number);
    const { name, roll } = program.groups[cast.user].powers[index];
    const kind = roll?.kind ?? "check";
    // Without degrees of success, a fumble is only a miss and a save is only made or failed.
    const [worst, best] = program.rules.degrees > 0 ? [0, 3] : [1, kind === "attack" ? 3 : 2];
    const words = kind === "attack" ? ATTACKS : CHECKS;
    const results = Object.fromEntries(words.slice(worst, best + 1).map((word) => [word, 0]));
    const odds = rolls.get(`${index},${number}`) ?? { power: name, number, kind, results };
    odds.results[words[Math.min(best, Math.max(worst, degree))]] += chance;
    rolls.set(`${index},${number}`, odds);
  }
  return [...rolls.values()];
}

const seenIn = (trials: OddsTrial[], what: "conditions" | "triggered" | "later"): string[] => [
  ...new Set(trials.flatMap(({ seen }) => [...seen[what]])),
];

function assumptionsOf(program: Program, cast: Cast, trials: OddsTrial[]): string[] {
  const [user, target] = [program.groups[cast.user].name, program.groups[cast.target].name];
  const [conditions, triggered] = [seenIn(trials, "conditions").join(", "), seenIn(trials, "triggered").join(", ")];
  const later = seenIn(trials, "later").join(", ");
  const hasAllies = program.encounters[0].units.reduce((sum, { count }) => sum + count, 0) > 2;
  return [
    `It is the first thing that ${user} does, in round 1. Everyone is fresh and unsurprised, and has let a turn pass.`,
    `One ${target} is the only enemy, and only the damage that it takes is counted.`,
    "Nobody loses hit points, so nobody drops, and rules for the wounded or bloodied do not apply.",
    `There is no map: no flanking, cover or long range.${hasAllies ? " Allies are there, and one with a melee attack is next to the target." : ""}`,
    conditions ? `Conditions at the start: ${conditions}.` : `Neither ${user} nor ${target} starts with a condition.`,
    triggered && `Triggered powers that can fire are included: ${triggered}.`,
    later && `Left out: ${later}.`,
    trials.some(({ seen }) => seen.kills) && "It can kill outright, which does not count as damage.",
    trials[0].seen.rollsBefore && "Dice that are rolled earlier in the round fall in the middle.",
  ].filter((line): line is string => Boolean(line));
}

export function powerOdds(scenario: Program, question: PowerQuestion, plays = new Plays()): PowerOdds {
  const values = question.against === undefined ? [] : valuesOf(question.against);
  const cast = castOf(scenario, question.power, question.target);
  const program = stage(scenario, cast);
  const [user, target] = [program.groups[cast.user], program.groups[cast.target]];
  const power = user.powers[cast.power].name;
  const trials: OddsTrial[] = [];
  const workOut = (staged: Program): UseOdds => {
    const trial = new OddsTrial(staged, cast);
    trials.push(trial);
    try {
      const future = enumerate(trial, plays);
      return { ...exactOdds(future.damage, future.leftOver), rolls: rollsOf(program, cast, future) };
    } catch (error) {
      throw error instanceof FormulaError ? new LimitError(`Using ${power}: ${error.message}`) : error;
    }
  };

  const own = workOut(program);
  const { isUsed, tests } = trials[0].seen;
  if (!isUsed)
    refuseAt(
      "--power",
      `${user.name} cannot use ${power} on a fresh ${target.name} as the first thing in its turn, without a map`,
      'Check its "requires", cost and target. --set can remove a requirement, or give a creature "conditions" to start with.',
    );
  const against = values.map((value) => {
    if (!tests) refuseAt("--against", `${power} tests no defence or save`, "Leave --against out.");
    return { value, ...workOut(withStatRaised(program, cast.target, tests.stat, value - tests.value)) };
  });
  const leftOut = seenIn(trials, "later");
  // "Averages 0 damage" would be the wrong thing to take from a wall of fire.
  if (leftOut.length > 0 && own.rolls.length === 0 && own.distribution.every(({ value }) => value === 0))
    refuseAt(
      "--power",
      `${power} deals no damage as it is used, and odds does not count ${leftOut.join(" or ")}`,
      `critlab weigh --creature ${user.name} tells what it is worth in the fight.`,
    );
  return {
    format: 1,
    name: scenario.name,
    creature: user.name,
    power,
    target: target.name,
    tests: tests && { stat: program.stats[tests.stat], value: tests.value },
    ...own,
    against,
    leftOut,
    assumptions: assumptionsOf(program, cast, trials),
  };
}
