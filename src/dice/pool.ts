import type { DiceRules } from "./formula.js";
import { type Budget, certain, convolve, type Distribution, fromChances, mapValues, span, zeros } from "./odds.js";
import { checkCount, checkDie, isRerolled, keepsHighest, keptCount, rerolledFaces } from "./rules.js";

/** Exploding dice are followed until what is left is less likely than this. */
const TAIL = 1e-15;

/** The chance that a roll ends on this face, after its rerolls. */
export function faceChance(face: number, sides: number, rules: DiceRules): number {
  const rerolled = rerolledFaces(sides, rules);
  const stands = isRerolled(face, rules) ? 0 : 1;
  return rules.reroll?.once ? (stands + rerolled / sides) / sides : stands / (sides - rerolled);
}

/** One die with its rerolls and explosions, before its floor. */
export function rolledOdds(sides: number, rules: DiceRules): Distribution {
  checkDie(sides, rules);
  const again = rules.explode ? faceChance(sides, sides, rules) : 0;
  const chances: number[] = [];
  for (let reached = 1; reached >= TAIL; reached *= again)
    for (let face = 1; face <= sides; face++)
      chances.push(rules.explode && face === sides ? 0 : reached * faceChance(face, sides, rules));
  return fromChances(chances, 1);
}

/** What one die counts for. */
export function dieOdds(sides: number, rules: DiceRules): Distribution {
  const { floor } = rules;
  const rolled = rolledOdds(sides, rules);
  return floor === undefined ? rolled : mapValues(rolled, (value) => Math.max(value, floor));
}

/** The chances of 0 to `trials` successes, built outwards from the likeliest so that nothing overflows. */
function binomial(trials: number, chance: number): number[] {
  const weights = zeros(trials + 1);
  const likeliest = Math.min(trials, Math.floor((trials + 1) * chance));
  const odds = chance / (1 - chance);
  weights[likeliest] = 1;
  for (let n = likeliest; n < trials; n++) weights[n + 1] = (weights[n] * odds * (trials - n)) / (n + 1);
  for (let n = likeliest; n > 0; n--) weights[n - 1] = (weights[n] * n) / (odds * (trials - n + 1));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** Deals out the die's values from best to worst, tracking how many dice are placed and their sum. */
function keptOdds(die: Distribution, count: number, kept: number, highest: boolean): Distribution {
  const lowest = die.values[0];
  const worstFirst = die.values.map((value, index) => ({ value: value - lowest, chance: die.probabilities[index] }));
  if (!highest) worstFirst.reverse();
  let noBetter = 0;
  const steps = worstFirst.map(({ value, chance }) => {
    noBetter += chance;
    return { value, chance: chance / noBetter };
  });
  const sums = Array.from({ length: kept + 1 }, (_, placed) => zeros(placed * span(die) + 1));
  sums[0][0] = 1;
  for (const { value, chance } of steps.reverse()) {
    for (let placed = kept - 1; placed >= 0; placed--) {
      const from = sums[placed];
      const showing = binomial(count - placed, chance);
      const room = kept - placed;
      for (let extra = room + 1; extra < showing.length; extra++) showing[room] += showing[extra];
      for (let more = 1; more <= room; more++) {
        const to = sums[placed + more];
        for (let sum = 0; sum < from.length; sum++) to[sum + more * value] += from[sum] * showing[more];
      }
      for (let sum = 0; sum < from.length; sum++) from[sum] *= showing[0];
    }
  }
  return fromChances(sums[kept], kept * lowest);
}

/** The total of one dice term whose count and sides are known. */
export function poolOdds(count: number, sides: number, rules: DiceRules, budget: Budget): Distribution {
  if (count <= 0) return certain(0);
  checkCount(count);
  const die = dieOdds(sides, rules);
  const kept = keptCount(count, rules);
  const faces = die.values.length;
  budget.spend(10 * (sides + faces));
  if (kept === 0) return certain(0);
  if (kept < count) {
    budget.spend(faces * kept * ((kept * (kept + 3) * (span(die) + 1)) / 6 + 10 * count + 50));
    return keptOdds(die, count, kept, keepsHighest(rules));
  }
  budget.spend(((count * (count - 1)) / 2) * (span(die) + 1) * (faces + 4));
  let total = die;
  for (let rolled = 1; rolled < count; rolled++) total = convolve(total, die);
  return total;
}
