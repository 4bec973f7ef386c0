export const figure = (mean, reach = 0.01, histogram = undefined) => ({
  mean,
  low: mean - reach,
  high: mean + reach,
  histogram,
});

export const never = { mean: 0, low: 0, high: 0.0000384 };

export function creature(powers = ["sword"], damage = 20) {
  const power = {
    uses: figure(3),
    hitRate: figure(0.65, 0.002),
    critRate: figure(0.05, 0.001),
    damage: figure(1.5, 0.01, { start: 0, width: 1, counts: [2, 0, 0, 2] }),
  };
  return {
    count: 4,
    dropped: figure(0.25, 0.003),
    died: never,
    hpLeft: figure(12),
    damageDealt: figure(damage, 0.1, { start: damage - 25, width: 0.25, counts: Array(201).fill(5) }),
    damageTaken: figure(30),
    damagePerRound: null,
    healing: figure(0, 0),
    turnsLost: figure(0, 0),
    resources: { slot1: { left: figure(1.5) } },
    powers: Object.fromEntries(powers.map((name) => [name, power])),
  };
}

export function result(changes = {}) {
  return {
    format: 1,
    name: "Duel",
    combats: 100000,
    seed: "critlab",
    partial: false,
    rounds: figure(4.25, 0.008, { start: 3, width: 1, counts: [25000, 25000, 50000] }),
    draw: never,
    sides: {
      heroes: { win: figure(0.3, 0.003), creatures: { veteran: creature(["sword"], 40) } },
      monsters: { win: figure(0.7, 0.003), creatures: { brute: creature(["club"], 50) } },
    },
    ...changes,
  };
}

/** A result in which everything that a user can name is called `name`. */
export function named(name) {
  const side = { win: figure(0.5), creatures: { [name]: creature([name], 30) } };
  return result({ name, seed: name, sides: { [name]: side, other: side } });
}

/** Thirty kinds of creature with long names; the higher the number, the more damage. */
export function crowd(sideCount = 2) {
  const sides = {};
  for (let kind = 0; kind < 30; kind++) {
    const side = `side ${kind % sideCount}`;
    sides[side] ??= { win: figure(1 / sideCount, 0.003), creatures: {} };
    const powers = ["a remarkably long name for a sword", "bow"];
    sides[side].creatures[`${kind} ancient shadow dragon of the northern wastes`] = creature(powers, 30 + kind);
  }
  return result({ sides });
}

export const AWKWARD_NAMES = ["</script><b>", "=1+1", "a.b", "__proto__", "constructor", "\u001b[2J\u009b\u202e\nx"];
