// A fifth-edition duel worked out exactly, with no help from the engine.

/** The chance of each total of `NdS+B`. A critical hit rolls the dice twice. */
function damageOdds(damage, critical) {
  const [, dice = 0, sides, bonus = 0] = /^(?:(\d+)d(\d+))?\s*([+-]?\d+)?$/.exec(String(damage)).map((x) => x && +x);
  let odds = new Map([[bonus, 1]]);
  for (let die = 0; die < dice * (critical ? 2 : 1); die++) {
    const next = new Map();
    for (const [total, p] of odds)
      for (let face = 1; face <= sides; face++) next.set(total + face, (next.get(total + face) ?? 0) + p / sides);
    odds = next;
  }
  return odds;
}

/** A 1 always misses and a 20 is a critical hit. */
export const hitChance = (attack, ac) => Math.min(19, Math.max(1, 21 + attack - ac)) / 20;

/** By turn, from 0: the chance that the target is still up after that many of the attacker's turns. */
function standing({ attack, damage, times = 1 }, { hp, ac }, turns) {
  const hit = hitChance(attack, ac);
  const blows = [
    [0, 1 - hit],
    ...[...damageOdds(damage, false)].map(([amount, p]) => [amount, p * (hit - 0.05)]),
    ...[...damageOdds(damage, true)].map(([amount, p]) => [amount, p * 0.05]),
  ];
  let taken = [1];
  const up = [1];
  for (let swing = 1; swing <= turns * times; swing++) {
    const next = new Array(hp).fill(0);
    taken.forEach((p, sum) => {
      for (const [amount, q] of blows) if (sum + Math.max(0, amount) < hp) next[sum + Math.max(0, amount)] += p * q;
    });
    taken = next;
    if (swing % times === 0) up.push(taken.reduce((total, p) => total + p, 0));
  }
  return up;
}

/**
 * Each of `a` and `b` is `{hp, ac, attack, damage, times?}`, and `aFirst` the chance that a wins initiative.
 * Gives the chances that a wins, that b wins and of a draw, and the mean of the last round.
 */
export function duelOdds({ a, b, aFirst = 0.5, maxRounds = 100 }) {
  const [aUp, bUp] = [standing(b, a, maxRounds), standing(a, b, maxRounds)];
  const draw = aUp[maxRounds] * bUp[maxRounds];
  let [win, rounds] = [0, 0];
  for (let round = 1; round <= maxRounds; round++) {
    win += (bUp[round - 1] - bUp[round]) * (aFirst * aUp[round - 1] + (1 - aFirst) * aUp[round]);
    rounds += aUp[round - 1] * bUp[round - 1];
  }
  return { win, loss: 1 - win - draw, draw, rounds };
}

/** The same duel as scenario data: `a` of the heroes against `b` of the monsters, each with a `strike`. */
export function duelScenario({ a, b }) {
  const creature = ({ hp, ac, attack, damage, times = 1 }) => ({
    hp,
    ac,
    powers: { strike: { attack, hit: String(damage), times } },
  });
  return {
    rules: "5e",
    creatures: { a: creature(a), b: creature(b) },
    sides: { heroes: { a: 1 }, monsters: { b: 1 } },
  };
}
