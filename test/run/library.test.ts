import { expect, it } from "vitest";
import { InputError, replay, run } from "../../src/index.js";
import { DUEL } from "./duel.js";

const duel = (options, more = "") => run({ text: DUEL + more }, { workers: 1, ...options });

it("covers a fight's exact figures about 95% of the time", async () => {
  const RUNS = 400;
  const covered = [0, 0, 0];
  for (let seed = 0; seed < RUNS; seed++) {
    const { sides, rounds } = await duel({ seed, combats: 300 });
    const exact = [
      [sides.heroes.win, 2 / 3],
      [rounds, 4 / 3],
      [sides.heroes.creatures.knight.powers.sword.hitRate, 0.5],
    ];
    exact.forEach(([{ low, high }, truth], index) => {
      if (low <= truth && truth <= high) covered[index]++;
    });
  }
  // Three standard errors either way.
  for (const count of covered) expect(Math.abs(count / RUNS - 0.95)).toBeLessThan(0.033);
});

it("takes combats and seed from the options, then the file, then the defaults", async () => {
  const file = "combats: 2k\nseed: 42\n";
  expect(await duel({ combats: 5, seed: "x" }, file)).toMatchObject({ combats: 5, seed: "x" });
  expect(await duel({}, file)).toMatchObject({ combats: 2000, seed: "42" });
  expect(await duel({})).toMatchObject({ combats: 100_000, seed: "critlab", partial: false });
});

it("plays to a precision, past the file's combats but not past the option's", async () => {
  // 1.96² × 2/9 / 0.01² is 8,537, and the next check is at 9,000.
  expect(await duel({ precision: 0.01 }, "combats: 10\n")).toMatchObject({
    combats: 9000,
    precision: { reached: true },
  });
  expect(await duel({ precision: 0.01, combats: 1500 })).toMatchObject({
    combats: 1500,
    precision: { reached: false },
  });
});

it("says which numbers the rules had to supply", async () => {
  const { about } = await duel({ combats: 1, set: ["creatures.knight.ac=null"] });
  expect(about.notModelled).toEqual([]);
  expect(about.assumed).toEqual([{ creature: "knight", texts: [expect.stringMatching(/no ac is given.* 10/)] }]);
});

it("applies changes in order", async () => {
  const { sides } = await duel({ combats: 1, set: ["creatures.knight.hp=2", "creatures.knight.hp=5000"] });
  expect(sides.heroes.creatures.knight.hpLeft.mean).toBeGreaterThan(4000);
});

it("replays the very combats that a run counts", async () => {
  let [wins, rounds] = [0, 0];
  for (let combat = 1; combat <= 20; combat++) {
    const end = replay({ text: DUEL }, { combat }).entries.find((entry) => entry.is === "end");
    wins += Number(end.winner === "heroes");
    rounds += end.rounds;
    const result = await duel({ combats: combat });
    expect([result.sides.heroes.win.mean, result.rounds.mean]).toEqual([wins / combat, rounds / combat]);
  }
});

it.each([{ combats: 0 }, { combats: 1.5 }, { workers: -1 }, { precision: 0 }, { precision: Number.NaN }])(
  "refuses %o",
  (options) => expect(duel(options)).rejects.toThrow(InputError),
);
