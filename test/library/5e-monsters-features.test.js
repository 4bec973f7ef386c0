import { describe, expect, it } from "vitest";
import { expectNear, figures, watch } from "../support/battle.js";

const SURE = [{ succeed: "attack" }];
const FAILS = { modifiers: [{ fail: "saves" }] };
const lines = (...uses) => uses.map((use) => ({ use }));

/** A hero whose every turn is one sure blow of fixed damage. */
const striker = (hit, keys) => ({
  powers: { blow: { attack: 0, keywords: "magical", hit, modifiers: SURE } },
  tactics: lines("blow"),
  ...keys,
});

/** The monster, which never misses, acts first. Each hero has 1,000 hit points. */
function fight(name, keys, heroes, maxRounds, more = {}) {
  const side = Object.entries(heroes).map(([hero, own], place) => [
    hero,
    { hp: 1000, ac: 10, initiative: 50 - 30 * place, keywords: "humanoid", tactics: [], ...own },
  ]);
  const monster = { extends: name, initiative: 100, modifiers: { sure: SURE[0] }, ...keys };
  const sides = { a: { monster: 1 }, b: Object.fromEntries(side.map(([hero]) => [hero, 1])) };
  return { rules: "5e", maxRounds, creatures: { monster, ...Object.fromEntries(side) }, sides, ...more };
}

const count = (list, item) => list.filter((each) => each === item).length;
const monsterIn = (scenario, combats) => figures(scenario, combats).sides.a.creatures.monster;

describe("undead fortitude", () => {
  const zombie = (hit, keys) =>
    monsterIn(fight("zombie", { hp: 5, tactics: [] }, { hero: striker(hit, keys) }, 1), 4000);

  // The DC is 5 + 8, so +3 fails on 1 to 9. A natural 20 on the attack leaves no save.
  it("is a save against 5 and the damage", () => expectNear(zombie("8 slashing").dropped, 0.05 + 0.95 * 0.45));
  it("does nothing against radiant damage", () => expect(zombie("8 radiant").dropped.mean).toBe(1));
});

describe("regeneration", () => {
  it.each([
    ["troll", "30 slashing", 84 - 60 + 10],
    ["troll", "30 fire", 84 - 60],
    ["vampire", "30 fire", 144 - 60 + 20],
    ["vampire", "30 radiant", 144 - 60],
  ])("leaves a %s that twice takes %s at %i", (name, hit, hp) => {
    expect(watch(fight(name, { tactics: [] }, { hero: striker(hit) }, 2)).hp("monster")).toBe(hp);
  });
});

it("a dragon frightens everyone once, and still makes three attacks", () => {
  const log = watch(fight("adult-blue-dragon", { tactics: lines("multiattack") }, { one: FAILS, two: FAILS }, 2));
  const uses = log.uses("monster");
  expect(["frightful-presence", "bite", "claw"].map((power) => count(uses, power))).toEqual([1, 2, 4]);
  expect(log.rolls("wis save")[0].needed).toBe(17);
  expect([log.gains("one"), log.gains("two")].map((gains) => count(gains, "frightened"))).toEqual([1, 1]);
});

it("two breath weapons share one recharge", () => {
  const scenario = fight("brass-dragon-wyrmling", { tactics: lines("fire-breath", "sleep-breath") }, { hero: {} }, 4);
  const { powers } = monsterIn(scenario, 2000);
  expectNear(powers["fire-breath"].uses, 1 + 3 / 3);
  expect(powers["sleep-breath"].uses.mean).toBe(0);
});

it.each([
  ["40 ft", 1],
  ["10 ft", 0],
])("a rhinoceros that starts %s away charges %i time", (apart, charges) => {
  const log = watch(fight("rhinoceros", { tactics: lines("gore") }, { hero: FAILS }, 1, { map: { apart } }));
  expect([log.rolls("attack").length, count(log.gains("hero"), "prone")]).toEqual([1, charges]);
});

describe("a hold", () => {
  it("keeps a crocodile's jaws to one victim, though another is weaker", () => {
    const tactics = [{ use: "bite", target: "strongest enemy" }];
    const log = watch(fight("crocodile", { tactics }, { one: {}, two: { hp: 999 } }, 3));
    expect([log.gains("one"), log.damage("one").length, log.gains("two")]).toEqual([["grappled", "restrained"], 3, []]);
  });

  it("ends, with the restraint, on an escape", () => {
    const hero = { stats: { athletics: 20 }, tactics: lines("escape") };
    expect(
      watch(fight("crocodile", {}, { hero }, 1))
        .ends("hero")
        .sort(),
    ).toEqual(["grappled", "restrained"]);
  });

  it("of a web is burst by a Strength check", () => {
    const hero = { modifiers: [{ succeed: "checks" }], tactics: lines("burst-free") };
    const log = watch(fight("giant-spider", { tactics: lines("web") }, { hero }, 1));
    expect([log.rolls().at(-1).needed, log.ends("hero")]).toEqual([12, ["caught-fast"]]);
  });
});

describe("swallowing", () => {
  const worm = (hero, rounds, keys) => fight("purple-worm", { tactics: lines("bite"), ...keys }, { hero }, rounds);

  it("digests 6d6 at the start of the worm's turn, and the worm bites no more", () => {
    const { powers } = monsterIn(worm(FAILS, 2), 1000);
    expectNear(powers.digest.damage, 21);
    expect(powers.bite.uses.mean).toBe(1);
  });

  it("goes on after the victim drops", () => {
    const scenario = fight(
      "purple-worm",
      { tactics: [{ use: "bite", if: "round = 1" }], powers: { bite: { hit: { use: "swallow" } } } },
      { hero: { ...FAILS, hero: true, hp: 40 }, friend: {} },
      5,
    );
    expect(monsterIn(scenario, 200).powers["digest-fallen"].uses.mean).toBeGreaterThan(0);
  });

  it.each([
    [29, 0],
    [30, 1],
  ])("%i damage from inside forces %i save to keep it down", (damage, saves) => {
    const log = watch(worm(striker(damage, FAILS), 1, { modifiers: [...SURE, { fail: "saves" }] }));
    expect(log.rolls("con save").map(({ needed }) => needed)).toEqual(saves ? [21] : []);
    expect(count(log.gains("hero"), "prone")).toBe(saves);
  });

  it("takes a toad two bites", () => {
    const gains = (rounds) => watch(fight("giant-toad", {}, { hero: {} }, rounds)).gains("hero");
    expect([gains(1), gains(2)]).toEqual([
      ["grappled", "restrained"],
      ["grappled", "restrained", "swallowed 3"],
    ]);
  });
});

describe("a petrifying gaze", () => {
  const gains = (stats) => watch(fight("basilisk", { tactics: [], stats }, { hero: FAILS }, 1)).gains("hero");

  it("is avoided by looking away", () => expect(gains({})).toEqual(["looking-away"]));
  it("takes two failed saves", () => expect(gains({ gazeAvoided: 0 })).toEqual(["restrained", "petrified"]));
});

it.each([
  ["24 slashing", 5, 172 - 48],
  ["25 slashing", 5 - 1, 172 - 50 + 20],
  ["25 fire", 5 - 1, 172 - 50],
])("a hydra that takes %s bites %i times in the next round", (hit, bites, hp) => {
  const log = watch(fight("hydra", { tactics: lines("multiattack") }, { hero: striker(hit) }, 2));
  expect([count(log.uses("monster"), "bite"), log.hp("monster")]).toEqual([5 + bites, hp]);
});

it("a wraith drains the hit points that it takes, on a failed save", () => {
  const mend = { range: "personal", effect: { heal: 1000 } };
  const hero = (result) => ({ modifiers: [{ [result]: "saves" }], powers: { mend }, tactics: lines("mend") });
  const [failed, saved] = ["fail", "succeed"].map((result) => watch(fight("wraith", {}, { hero: hero(result) }, 1)));
  expect([failed.hp("hero"), saved.hp("hero")]).toEqual([1000 - failed.damage("hero")[0], 1000]);
});

it("an aboleth's thrall turns on its friend", () => {
  const keys = { tactics: [{ use: "enslave", target: "weakest enemy", if: "round = 1" }], stats: { legendary: 0 } };
  const log = watch(fight("aboleth", keys, { thrall: striker(7, { ...FAILS, hp: 500 }), friend: {} }, 1));
  expect([log.damage("friend"), log.damage("monster")]).toEqual([[7], []]);
});

it("a thrall saves again when its friend hurts it", () => {
  const keys = { tactics: [{ use: "enslave", target: "weakest enemy", if: "round = 1" }], stats: { legendary: 0 } };
  const friend = striker(1, { tactics: [{ use: "blow", target: "weakest enemy" }] });
  const log = watch(fight("aboleth", keys, { thrall: { ...FAILS, hp: 50 }, friend }, 1));
  expect(log.rolls("wis save").map(({ needed }) => needed)).toEqual([14, 14]);
});

it("a marilith parries once on each enemy's turn", () => {
  // Against AC 18, a roll of 13 to 17 at +5 is worth a parry: a quarter of each enemy's one attack.
  const hero = { powers: { blow: { attack: 5, hit: "30 force" } }, tactics: lines("blow") };
  const { powers } = monsterIn(fight("marilith", { tactics: [] }, { one: hero, two: hero, three: hero }, 1), 4000);
  expectNear(powers.parry.uses, 3 / 4);
});

it("a friend spends its action to wake a sleeper", () => {
  const keys = { tactics: lines("sleep-breath"), powers: { "sleep-breath": { catches: 1 } } };
  const log = watch(
    fight(
      "brass-dragon-wyrmling",
      keys,
      {
        sleeper: { ...FAILS, hp: 50 },
        friend: striker("5 force", { powers: { blow: { range: "ranged 60 ft", effect: 5 } } }),
      },
      1,
    ),
  );
  expect([log.ends("sleeper"), log.damage("monster")]).toEqual([["unconscious"], []]);
});

it("a rakshasa is unharmed by spells below level 7", () => {
  const damage = (level) => {
    const blast = { level, usage: "at-will", range: "ranged 60 ft", effect: "9 force" };
    return (
      110 -
      watch(fight("rakshasa", { tactics: [] }, { hero: { powers: { blast }, tactics: lines("blast") } }, 1)).hp(
        "monster",
      )
    );
  };
  expect([damage(6), damage(7)]).toEqual([0, 9]);
});

it("a knight is brave against fear alone", () => {
  const fails = (apply) => {
    const hex = { range: "ranged 60 ft", save: "wis vs 13", fail: [1, { apply }] };
    return monsterIn(fight("knight", { tactics: [] }, { hero: { powers: { hex }, tactics: lines("hex") } }, 1), 2000);
  };
  // Its +2 fails on 1 to 10.
  expectNear(fails("frightened").damageTaken, 0.25);
  expectNear(fails("poisoned").damageTaken, 0.5);
});
