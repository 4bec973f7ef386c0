import { describe, expect, test } from "vitest";
import { weigh } from "../../src/index.js";
import { weighText } from "../../src/report/weigh.js";
import { weighCsv } from "../../src/report/weigh-csv.js";

const sword = { attack: 4, hit: 5 };
/** One round against a post that any blow but a fist's fells: the win rate is the chance to hit, 5% to the point. */
const fight = (hero, more = {}) => ({
  data: {
    rules: "5e",
    maxRounds: 1,
    creatures: {
      hero: { hp: 10, ac: 10, powers: { sword }, ...hero },
      post: { hp: 1, ac: 15, immune: "bludgeoning", tactics: [] },
    },
    sides: { us: { hero: 1 }, them: { post: 1 } },
    ...more,
  },
});
const aim = (add) => ({ modifiers: [{ add, to: "attack" }] });
const weighed = (source, options) => weigh(source, { creature: "hero", combats: 10_000, workers: 1, ...options });
const weight = ({ points }, name, at = 0) => points[at].weights.find((each) => each.name === name);

/** Within about four standard errors, of an interval that says something. */
function expectNear({ mean, low, high }, exact, widest = 0.05) {
  expect(Math.abs(mean - exact)).toBeLessThanOrEqual(high - low);
  expect(high - low).toBeLessThan(widest);
}

describe("stats", () => {
  test("a trait of +2 to hit is worth 2 points, and what cannot matter is worth nothing", async () => {
    const result = await weighed(fight({ traits: { keen: aim(2) } }));
    expectNear(result.points[0].baseline, 0.6);
    expectNear(weight(result, "to hit").change, 0.05);
    expectNear(weight(result, "keen").change, 0.1);
    expectNear(weight(result, "keen").points, 2, 0.8);
    for (const name of ["damage", "AC", "hit point", "dex saves"]) expect(weight(result, name).change.mean).toBe(0);
    expect(weight(result, "save DCs")).toBeUndefined();
    expect(weighText(result)).toMatch(
      /^Of the hero's powers and traits, sword counts most.*too much to read as a bonus to hit/,
    );
    expect(weighText(result)).toMatch(/\nkeen \(trait\) .* about \+(1\.[89]|2(\.[12])?) /);
    expect(weighCsv(result).trim().split("\n")).toHaveLength(1 + result.points[0].weights.length);
  });

  test("damage, on another figure", async () => {
    const result = await weighed(fight({}), { figure: "sides.us.creatures.hero.damageDealt" });
    expectNear(weight(result, "damage").change, 0.5);
    expectNear(weight(result, "to hit").change, 0.25, 0.1);
  });

  test("armour, saves and hit points", async () => {
    const defending = (power) =>
      weighed(fight({ hp: 5, powers: { sword: power }, tactics: [{ use: "sword" }] }), {
        creature: "post",
        figure: "sides.us.win",
        set: ["creatures.post.hp=5"],
      });
    const struck = await defending(sword);
    expectNear(weight(struck, "AC").change, -0.05);
    expectNear(weight(struck, "hit point").change, -0.5);
    const burnt = await defending({ save: "dex vs 11", fail: 5 });
    expectNear(weight(burnt, "dex saves").change, -0.05);
    expect(weight(burnt, "wis saves").change.mean).toBe(0);
  });

  test("one who never rolls to hit is weighed in save DCs", async () => {
    const result = await weighed(fight({ powers: { flame: { save: "dex vs 9", fail: 5 } } }));
    expect(result.points[0].scale.stat).toBe("save DCs");
    expectNear(weight(result, "save DCs").change, 0.05);
    expectNear(weight(result, "flame").change, 0.4);
  });

  test("a lopsided fight has no scale", async () => {
    const result = await weighed(fight({ powers: { sword: { attack: 40, hit: 5 } } }), { combats: 2000 });
    expect(weight(result, "sword")).toMatchObject({ points: null, reading: "no scale" });
    expect(weighText(result)).toMatch(/nothing measurable[\s\S]*--figure/);
  });

  test("three swings bend the scale", async () => {
    const result = await weighed(
      fight({ powers: { sword: { attack: 1, hit: 5, times: 3 } }, traits: { keen: aim(3) } }),
    );
    // That is 4.4 times the 3.4% that +1 adds, though it is 3 points.
    expectNear(weight(result, "keen").change, 0.65 ** 3 - 0.5 ** 3);
    expect(weight(result, "keen")).toMatchObject({ points: null, reading: "off scale" });
  });

  test("a value past where points add up is off the scale", async () => {
    // It hits on 19 or 20, and that 10% is two points; but at -2 to hit a natural 20 would still leave it 5%.
    const result = await weighed(fight({ powers: { sword: { attack: -4, hit: 5 } } }), { combats: 20_000 });
    expectNear(weight(result, "sword").change, 0.1);
    expect(weight(result, "sword")).toMatchObject({ points: null, reading: "off scale" });
  });
});

describe("playing without a power", () => {
  const powers = { sword, smite: { attack: 8, hit: 5 } };
  test.each([[undefined], [[{ use: "smite" }, { use: "sword" }]]])(
    "falls back on the next, with tactics %j",
    async (tactics) => {
      const result = await weighed(fight({ powers, tactics }));
      expectNear(weight(result, "smite").change, 0.2);
      expect(weight(result, "sword").reading).toBe("never used");
    },
  );

  test("drops its use steps, and a multiattack that is left empty", async () => {
    const both = { effect: [{ use: "sword" }, { use: "smite" }] };
    const some = await weighed(fight({ powers: { ...powers, both }, tactics: [{ use: "both" }] }));
    expectNear(weight(some, "smite").change, 1 - 0.5 * 0.3 - 0.5);
    expect(weight(some, "both").leavesIdle).toBe(true);
    const twice = { effect: { use: "smite", times: 2 } };
    const all = await weighed(fight({ powers: { ...powers, twice }, tactics: [{ use: "twice" }, { use: "sword" }] }));
    expectNear(weight(all, "smite").change, 1 - 0.3 ** 2 - 0.5);
  });

  test("does not let the built-in player choose its secondary attack", async () => {
    const result = await weighed(
      fight({ powers: { grab: { attack: 4, hit: { use: "crush" } }, crush: { attack: 8, hit: 5 } } }),
    );
    expectNear(weight(result, "grab").change, 0.5 * 0.7);
  });

  test("drops the steps that make a basic attack, once it has none", async () => {
    const flurry = { effect: { use: "basic-attack", times: 2 } };
    const result = await weighed(fight({ powers: { sword, flurry }, tactics: [{ use: "flurry" }] }));
    expectNear(weight(result, "sword").change, 0.75);
  });

  test("a trait takes its power, and tests may still ask about it", async () => {
    const traits = { holy: { powers: { smite: powers.smite } } };
    const tactics = [{ use: "smite", if: "self.holy" }, { use: "sword" }];
    expectNear(weight(await weighed(fight({ traits, tactics })), "holy").change, 0.2);
  });
});

describe("which creature", () => {
  const mirror = fight({ hp: 1, ac: 15 }, { sides: { us: { hero: 1 }, them: { hero: 1 } } });
  test("a name on two sides needs its side, and then changes that side alone", async () => {
    await expect(weighed(mirror)).rejects.toThrow("us.hero or them.hero");
    const result = await weighed(mirror, { creature: "Them.Hero" });
    // It swings unless the other goes first and hits.
    expectNear(weight(result, "to hit").change, 0.75 * 0.05);
    expect(weight(result, "damage").change.mean).toBe(0);
    expect(result.figure).toBe("sides.them.win");
  });

  test("an unknown one is refused", () => expect(weighed(fight({}), { creature: "heor" })).rejects.toThrow('"hero"?'));

  test("a ready-made one loses each power and trait without breaking the file", async () => {
    const data = { rules: "5e", sides: { heroes: "party", monsters: { ogre: 1 } } };
    const { points } = await weighed({ data }, { creature: "rogue", combats: 20 });
    expect(points[0].weights.filter(({ kind }) => kind !== "stat").length).toBeGreaterThan(1);
    expect(points[0].weights.filter(({ problem }) => problem)).toEqual([]);
  });
});

test("variants are weighed at each value, and those outside the others are named", async () => {
  const style = (add) => ({ "creatures.hero.modifiers": aim(add).modifiers });
  const variants = { one: style(1), same: style(1), two: style(2), twin: style(2), homebrew: style(4) };
  const result = await weighed(fight({}, { variants }), { vary: "creatures.post.ac=14..15" });
  expect(result.points.map(({ values }) => values["creatures.post.ac"])).toEqual([14, 15]);
  expectNear(result.points[0].baseline, 0.55);
  for (const at of [0, 1]) {
    expectNear(weight(result, "homebrew", at).points, 4, 1.3);
    expect(Object.keys(variants).map((name) => weight(result, name, at).standing)).toEqual([
      ...Array(4).fill("within"),
      "above",
    ]);
  }
  expect(weighText(result)).toMatch(/^homebrew is the strongest of the 5 throughout/);
});

test("an interrupted weighing says that it is partial", async () => {
  const result = await weighed(fight({}), { signal: AbortSignal.abort() });
  expect(weighText(result)).toMatch(/^Interrupted/);
});

test("a value inside a variant can be varied", async () => {
  const variants = { easier: { "creatures.post.ac": 14 } };
  const result = await weighed(fight({}, { variants }), { vary: "variants.easier.creatures.post.ac=13,15,17" });
  for (const [at, exact] of [0.1, 0, -0.1].entries()) expectNear(weight(result, "easier", at).change, exact);
});

test("every value must have the same variants", async () => {
  const source = fight({}, { variants: { easier: { "creatures.post.ac": 14 } } });
  await expect(weighed(source, { vary: "variants={other: {maxRounds: 2}}" })).rejects.toThrow(/same variants/);
});

test("armour is weighed by taking it off", async () => {
  const knight = { hp: 1000, armour: ["plate"], tactics: [] };
  const ogre = { hp: 1000, ac: 10, powers: { club: { attack: 0, hit: 10 } }, tactics: [{ use: "club" }] };
  const data = { rules: "5e", maxRounds: 1, creatures: { knight, ogre }, sides: { a: { knight: 1 }, b: { ogre: 1 } } };
  const figure = "sides.a.creatures.knight.damageTaken";
  const { points } = await weigh({ data }, { creature: "knight", figure, combats: 5000, workers: 1 });
  // Plate takes 8 faces of the d20 from the hits, each worth half a point.
  expect(Math.abs(points[0].weights.find(({ name }) => name === "plate").change.mean)).toBeCloseTo(4, 0);
});
