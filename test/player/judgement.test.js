import { describe, expect, test } from "vitest";
import { figures } from "../support/battle.js";
import { aimsOf, BOW, fight, hits, rows, SWORD, usesOf, using, watch } from "./support.js";

const on = (map, me, more = {}) =>
  fight({ at: "M", ...me }, { map: rows(...map), enemies: { foe: { at: "F" } }, ...more });
const armed = { at: "F", powers: { sword: SWORD } };

describe("who goes forward", () => {
  const powers = { sword: SWORD, javelin: { range: "ranged 60/120 ft", attack: 5, hit: "1d4 piercing" } };

  test.each([
    [50, ["javelin"]],
    [100, ["javelin", "advance"]],
  ])("with %i hit points, beside a friend with 100", (hp, uses) => {
    expect(usesOf(on(["AM.........F"], { hp, powers }, { allies: { friend: { at: "A" } } }))).toEqual(uses);
  });

  test("a caster does not follow its spell into melee", () => {
    const blast = hits(30, { range: "ranged 60 ft", usage: "1/day" });
    expect(usesOf(on(["M.........F"], { powers: { sword: SWORD, blast } }))).toEqual(["blast"]);
  });

  test("a caster does not walk up to a weaker enemy while one is in range", () => {
    const enemies = { foe: { at: "F" }, weak: { at: "W", hp: 10 } };
    const ray = hits(5, { range: "ranged 30 ft" });
    expect(aimsOf(watch(on(["F...M.........W"], { powers: { ray } }, { enemies })))).toEqual(["foe"]);
  });

  test("one with a sneak attack goes for the enemy that it can flank", () => {
    const sneak = { action: "none", trigger: "you would hit", requires: "event.flanking", effect: "2d6" };
    const more = {
      rules: "3e",
      allies: { friend: { ...armed, at: "A" } },
      enemies: { foe: { at: "F" }, weak: { at: "W", hp: 10 } },
    };
    expect(aimsOf(watch(on(["W..M..FA"], { powers: { sword: SWORD, sneak } }, more)))[0]).toBe("foe");
  });
});

test("a lesser action that provokes is not used in melee", () => {
  const spark = hits(1, { action: "bonus", range: "ranged 5 ft", provokes: true });
  expect(usesOf(on(["MF"], { powers: { sword: SWORD, spark } }, { enemies: { foe: armed } }))).toEqual(["sword"]);
});

test("an area is not dropped on an ally for three enemies", () => {
  const powers = { ray: hits(5, { range: "ranged 60 ft" }), burst: hits(8, { range: "burst 5 ft within 60 ft" }) };
  const map = ["#######F#", "M.....FAF"];
  const rules = { extends: "5e", burstOrigin: "square" };
  expect(usesOf(on(map, { powers }, { allies: { friend: { at: "A" } }, rules }))).toEqual(["ray"]);
});

test("a beast makes no off-hand attack", () => {
  expect(usesOf(fight({ powers: { bite: SWORD } }, { rules: "action-points" }))).not.toContain("off-hand-attack");
});

describe("legendary resistance", () => {
  const against = (act) =>
    usesOf(fight({ traits: ["legendary-resistance"] }, { first: { mage: using({ save: "dex vs 40", ...act }) } }));

  test("is not spent on a cantrip", () => {
    expect(against({ fail: "1d4 fire" })).toEqual([]);
  });

  test.each([{ fail: "8d6 fire", usage: "1/day" }, { fail: { apply: "stunned" } }])("is spent on %j", (act) => {
    expect(against(act)).toEqual(["legendary-resistance"]);
  });
});

test("a heal for many is not spent on one ally that a single heal would serve", () => {
  const heal = { range: "ranged 60 ft", usage: "1/day", effect: { heal: 20 } };
  const powers = {
    bow: BOW,
    cure: { ...heal, target: "one ally" },
    "mass-cure": { ...heal, target: "you and each ally" },
  };
  const scenario = fight(
    { powers },
    { allies: { friend: { hp: 80 }, other: {} }, first: { foe: using(hits(70)) }, enemies: {} },
  );
  expect(usesOf(scenario)).toEqual(["cure"]);
});

test("an encounter attack with a condition is spent although it hits a little softer", () => {
  const trip = { usage: "encounter", attack: 5, hit: ["1d8+2 slashing", { apply: "prone" }] };
  expect(usesOf(fight({ powers: { sword: SWORD, trip } }, { rules: "4e" }))[0]).toBe("trip");
});

describe("under a multiple attack penalty", () => {
  const more = { rules: "pf2e", enemies: { foe: { ac: 15 } } };

  test("a heavy blow of two actions replaces the two worst Strikes", () => {
    // At -5 it deals 14 * 30% = 4.2, where two Strikes deal 7.5 * (30% + 5%) = 2.6.
    const heavy = { action: 2, attack: 5, hit: "14 slashing" };
    expect(usesOf(fight({ powers: { sword: SWORD, heavy } }, more)).sort()).toEqual(["heavy", "sword"]);
  });

  test("a debuff comes before the Strikes", () => {
    const jeer = { effect: { modifier: { add: -2, to: "ac" }, until: "1 round" } };
    expect(usesOf(fight({ powers: { sword: SWORD, jeer } }, more))).toEqual(["jeer", "sword", "sword"]);
  });
});

test.each([
  ["ghoul", true],
  ["orc", false],
])("the 3e cleric turns undead, and only undead: %s", (monster, turns) => {
  const creatures = { priest: { extends: "cleric", level: 2, initiative: 100 } };
  const scenario = {
    rules: "3e",
    params: { level: 2 },
    maxRounds: 1,
    creatures,
    sides: { a: { priest: 1, fighter: 2, wizard: 1 }, b: { [monster]: 5 } },
  };
  expect(watch(scenario).uses("priest").includes("turn-undead")).toBe(turns);
});

test("an ally who is down gets the larger of two heals that cost the same slot", () => {
  const heal = (action, amount) => ({ action, cost: { font: 1 }, target: "one ally", effect: { heal: amount } });
  const me = { resources: { font: 1 }, powers: { sword: SWORD, touch: heal(1, 4), prayer: heal(2, 12) } };
  const more = {
    rules: "pf2e",
    allies: { friend: { hp: 20, hero: true } },
    first: { foe: using(hits(20), { if: "round == 1 and self.action == 3" }) },
  };
  expect(usesOf(fight(me, { ...more, enemies: {} }))[0]).toBe("prayer");
});

test("an area is ranked by the crowd at hand, not only by the largest", () => {
  // Three of the six stand together: the burst deals 3 * 10, against the bolt's 20.
  const powers = {
    ray: hits(5, { range: "ranged 200 ft" }),
    bolt: hits(20, { range: "ranged 200 ft", usage: "1/day" }),
    burst: hits(10, { range: "burst 20 ft within 200 ft", usage: "1/day" }),
  };
  const map = [`M......FFF${".........F".repeat(3)}`];
  expect(usesOf(on(map, { speed: 0, powers }))).toEqual(["burst"]);
});

test("a feint is worth the sneak attack that it allows", () => {
  const feint = { effect: { apply: "off-guard", until: "end of turn" } };
  const sneak = { action: "none", trigger: "you would hit", requires: "target.off-guard", effect: "6d6" };
  expect(usesOf(fight({ powers: { sword: SWORD, feint, sneak } }, { rules: "pf2e" }))[0]).toBe("feint");
});

test("it feints once, and then strikes the enemy that it has feinted", () => {
  const feint = { effect: { apply: "off-guard", until: "end of turn" } };
  const sneak = { action: "none", trigger: "you would hit", requires: "target.off-guard", effect: "6d6" };
  const enemies = { weak: { hp: 200 }, strong: { hp: 300 } };
  const log = watch(fight({ powers: { sword: SWORD, feint, sneak } }, { rules: "pf2e", enemies }));
  expect(log.uses("me").filter((name) => name !== "sneak")).toEqual(["feint", "sword", "sword"]);
  expect(new Set(aimsOf(log))).toEqual(new Set(["weak"]));
});

test("a limited power whose point is its poison is not spent on the immune", () => {
  const venom = { usage: "1/day", effect: ["5 piercing", { ongoing: "20 poison" }] };
  const enemies = { golem: { hp: 300, immune: "poison" }, ogre: { hp: 200 } };
  expect(aimsOf(watch(fight({ powers: { sword: SWORD, venom } }, { enemies })))).toEqual(["ogre"]);
});

test.each([
  ["focused", 0],
  ["reckless", 7],
])("a %s archer in a burning zone takes %i damage", (style, damage) => {
  const fire = { usage: "1/day", range: "burst 5 ft within 100 ft", effect: { zone: { endOfTurn: "7 fire" } } };
  const more = { first: { foe: using(fire, {}, { at: "F" }) }, enemies: {} };
  const scenario = on(["....M..........F"], { style, powers: { bow: BOW } }, more);
  expect(figures(scenario, 20).sides.a.creatures.me.damageTaken.mean).toBe(damage);
});

test("a power that costs its user more than it gains is left unused", () => {
  const blast = {
    usage: "daily",
    range: "close burst 10 ft",
    target: "each enemy",
    effect: [5, { do: "die", target: "self" }],
  };
  expect(usesOf(on(["M.F"], { speed: 0, powers: { blast } }))).toEqual([]);
});
