import { expect, it } from "vitest";
import { runKey } from "../../src/dice/key.js";
import { prepare } from "../../src/node/prepare.js";
import { playShard } from "../../src/run/shard.js";
import { attacksIn, repeated, speedChange } from "../../src/stats/speed.js";

it.each([
  ["each roll of an attack", { attack: "+5", hit: 1, times: 2 }, 2],
  ["a save", { save: "dex vs 12", fail: 1 }, 1],
  ["a save that deals no damage", { save: "dex vs 12", fail: { apply: "poisoned" } }, 1],
  ["nothing for damage without a roll", { effect: 1 }, 0],
])("counts %s", (_, power, each) => {
  const creatures = {
    striker: { hp: 9, ac: 9, powers: { power }, tactics: [{ use: "power" }] },
    post: { hp: 1e6, ac: 9 },
  };
  const data = { rules: "5e", maxRounds: 4, creatures, sides: { left: { striker: 3 }, right: { post: 1 } } };
  const { program } = prepare({ data }, {});
  const [tally] = playShard([program], runKey("speed"), 1, 10);
  expect(attacksIn(program, tally)).toBe(10 * 4 * 3 * each);
});

it("gives Student's interval over the repeats", () => {
  // The variance is 2.5, and t for 4 degrees of freedom 2.776.
  const { mean, high } = repeated([8, 9, 10, 11, 12]);
  expect(mean).toBe(10);
  expect(high).toBeCloseTo(10 + 2.776 * Math.sqrt(0.5), 2);
});

it.each([
  [[69, 70, 71], -0.3, "slower"],
  [[149, 150, 151], 0.5, "faster"],
  [[95, 95, 95], -0.05, "unclear"],
  [[40, 70, 100], -0.3, "unclear"],
])("judges %j against 100", (now, mean, verdict) => {
  expect(speedChange(now, [99, 100, 101])).toMatchObject({ change: { mean: expect.closeTo(mean) }, verdict });
});

it("counts each attack of a day once", () => {
  const jab = { attack: "+5", hit: 1 };
  const creatures = { striker: { hp: 9, ac: 9, powers: { jab } }, post: { hp: 1, ac: -50 } };
  const encounters = ["first", "second"].map((name) => ({ name, sides: { right: { post: 1 } } }));
  const { program } = prepare({ data: { rules: "5e", creatures, sides: { left: { striker: 1 } }, encounters } }, {});
  const [tally] = playShard([program], runKey("speed"), 1, 2000);
  // Only a natural 1 misses, so each post takes 20/19 attacks.
  expect(attacksIn(program, tally) / 2000).toBeCloseTo((2 * 20) / 19, 1);
});
