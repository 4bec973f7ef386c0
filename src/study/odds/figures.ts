import { average, type Distribution } from "../../dice/odds.js";
import type { ExactOdds } from "../../stats/odds.js";

export function exactOdds(odds: Distribution, leftOver: number): ExactOdds {
  const { values, probabilities } = odds;
  const mean = average(odds);
  const variance = values.reduce((sum, value, i) => sum + (value - mean) ** 2 * probabilities[i], 0);
  const distribution = values.map((value, i) => ({ value, probability: probabilities[i], atLeast: 0 }));
  // Summing from the top keeps the small chances exact.
  let above = 0;
  for (let i = values.length - 1; i >= 0; i--) {
    above += probabilities[i];
    distribution[i].atLeast = i === 0 && leftOver === 0 ? 1 : Math.min(1, above);
  }
  return { mean, deviation: Math.sqrt(variance), distribution, leftOver };
}
