// A blow too rare to have come up must still be inside the interval. The exact means are by arithmetic.
import { expect, test } from "vitest";
import { compare, run } from "../../src/index.js";

const RUNS = 60;
const COMBATS = 1000;
const RARELY = "1d1000 == 1";
const KNIGHT = "sides.a.creatures.knight";

/** One blow of 1d8+3 on a post. */
const fight = (effect, more = {}) => ({
  rules: "5e",
  maxRounds: 1,
  creatures: {
    knight: { hp: 10, ac: 10, powers: { blow: { effect } }, tactics: [{ use: "blow" }], ...more },
    post: { hp: 5000, ac: 10, tactics: [] },
  },
  sides: { a: { knight: 1 }, b: { post: 1 } },
});
const rider = ["1d8+3", { damage: 500, if: RARELY }];
const at = (result, path) => path.split(".").reduce((branch, key) => branch[key], result);

/** The least share of runs in which one of the figures held its exact value. */
async function coverage(play, exact) {
  const covered = Object.keys(exact).map(() => 0);
  for (let seed = 0; seed < RUNS; seed++) {
    const result = await play({ seed: `rare ${seed}`, combats: COMBATS, workers: 1 });
    for (const [i, [path, truth]] of Object.entries(exact).entries())
      covered[i] += at(result, path).low <= truth && truth <= at(result, path).high ? 1 : 0;
  }
  return Math.min(...covered) / RUNS;
}

test.each([
  ["a rider", fight(rider)],
  ["a formula", fight(`1d8+3 + 500 * floor(1d1000 / 1000)`)],
])("500 damage once in a thousand, by %s", async (_, data) => {
  const exact = {
    [`${KNIGHT}.damageDealt`]: 8,
    [`${KNIGHT}.powers.blow.damage`]: 8,
    "sides.b.creatures.post.damageTaken": 8,
    "sides.b.creatures.post.hpLeft": 4992,
  };
  expect(await coverage((options) => run({ data }, options), exact)).toBeGreaterThan(0.9);
});

test("and the difference that such a rider makes", async () => {
  const data = { ...fight("1d8+3"), variants: { v: { "creatures.knight.powers.blow.effect": rider } } };
  const exact = { [`variants.v.difference.${KNIGHT}.damageDealt`]: 0.5 };
  expect(await coverage((options) => compare({ data }, options), exact)).toBeGreaterThan(0.9);
});

test("a rare death counts for all the hit points that it takes", async () => {
  const data = fight(["1d8+3", { do: "die", if: RARELY }]);
  const exact = { "sides.b.creatures.post.hpLeft": 0.999 * 4992.5 };
  expect(await coverage((options) => run({ data }, options), exact)).toBeGreaterThan(0.9);
});

test("an ordinary blow keeps the ordinary interval, whatever others can deal", async () => {
  const data = fight("1d8+3");
  data.creatures.post = { ...data.creatures.knight, hp: 5000, powers: { blow: { effect: rider } } };
  data.creatures.knight.hp = 5000;
  const { low, high } = at(await run({ data }, { combats: 1000, workers: 1 }), `${KNIGHT}.damageDealt`);
  // The variance of 1d8 is 63 / 12.
  expect((high - low) / 2 / (1.96 * Math.sqrt(63 / 12 / 1000))).toBeCloseTo(1, 1);
});

test.each([
  ["dice by the round", "(round)d6", 6],
  ["an exploding die", "1d6!", 24],
  ["a division by what may be 0", "12 / round", 12],
])("the room for %s is finite", async (_, damage, largest) => {
  const { high } = at(
    await run({ data: fight([{ damage, if: "round > 1" }]) }, { combats: 1000, workers: 1 }),
    `${KNIGHT}.damageDealt`,
  );
  expect(high).toBeCloseTo((largest * 1.96 ** 2) / (1000 + 1.96 ** 2), 4);
});
