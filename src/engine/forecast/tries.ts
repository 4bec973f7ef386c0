// From the tries of a rehearsal to a forecast.

import type { Chances } from "./chances.js";
import type { Forecast, Impact } from "./forecast.js";

/** A distribution of damage is kept in this many steps. */
const STEPS = 8;
/** What a crit does beside a hit: where the tries cannot tell, and at most. */
const USUAL_CRIT = 1.5;
const BEST_CRIT = 4;

/** Turns the sums over all tries into means and chances. */
export const sumUp = (impact: Impact, damages: number[]): void => {
  const tries = damages.length;
  const dealt = damages.filter((damage) => damage > 0).sort((a, b) => a - b);
  const isFew = new Set(dealt).size <= STEPS;
  for (let from = 0, to = 0; from < dealt.length; from = to) {
    to = isFew ? dealt.lastIndexOf(dealt[from]) + 1 : Math.min(dealt.length, from + Math.ceil(dealt.length / STEPS));
    const total = dealt.slice(from, to).reduce((sum, damage) => sum + damage);
    impact.amounts.push(Math.round(total / (to - from)));
    impact.chances.push((to - from) / tries);
    impact.damage += total / tries;
  }
  for (const key of ["kills", "healing", "tempHp", "lingering"] as const) impact[key] /= tries;
  for (const change of [...impact.gains, ...impact.losses]) change.chance /= tries;
  const { kills, healing, tempHp, lingering, gains, losses } = impact;
  impact.isMixed = kills + healing + tempHp + Math.abs(lingering) + gains.length + losses.length > 0;
};

/** Finds how much of a forecast comes of misses, hits and crits. `results` counts those for each try, at these `chances`. */
export const shareOut = (forecast: Forecast, results: number[][], damages: number[], chances: Chances): void => {
  const each: number[] = [];
  for (let result = 0; result < 3; result++) {
    // The tries in which this was the best result, less what the worse ones did.
    let [damage, rolls] = [0, 0];
    for (const [i, counts] of results.entries()) {
      if (counts.findLastIndex((count) => count > 0) !== result) continue;
      damage += each.reduce((left, mean, worse) => left - mean * counts[worse], damages[i]);
      rolls += counts[result];
    }
    each.push(rolls === 0 ? 0 : Math.max(0, damage / rolls));
  }
  const [miss, hit] = each[1] > each[0] ? each : [0, 1];
  const crit = each[1] > each[0] && each[2] > 0 ? Math.max(hit, Math.min(BEST_CRIT * hit, each[2])) : USUAL_CRIT * hit;
  const usual = miss + chances.hit * (hit - miss) + chances.crit * (crit - miss);
  if (usual === 0) return;
  forecast.onMiss = miss / usual;
  forecast.onHit = (hit - miss) / usual;
  forecast.onCrit = (crit - miss) / usual;
};
