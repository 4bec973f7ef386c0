import { describe, expect, test } from "vitest";
import { odds } from "../../src/index.js";
import { play, watch } from "../support/battle.js";

const RULES = "5e-2024";
const LEVELS = [1, 5, 11, 17];
const lines = (uses) => uses.map((use) => (typeof use === "string" ? { use } : use));

/** One round, in which the hero acts first and a foe with AC 10 follows. */
const scene = (name, level, uses, { hero, foe, ...more } = {}) => ({
  rules: RULES,
  maxRounds: 1,
  params: { level },
  sides: { a: { hero: 1 }, b: { foe: 1 } },
  ...more,
  creatures: {
    hero: { extends: name, initiative: 100, tactics: lines(uses), ...hero },
    foe: { hp: 500, ac: 10, initiative: 0, tactics: [], ...foe },
    ...more.creatures,
  },
});
const using = (act, keys) => ({ powers: { act }, tactics: lines(["act"]), ...keys });
const withFriend = (friend, keys) => ({
  creatures: { friend: { hero: true, hp: 200, initiative: 50, tactics: [], ...friend } },
  sides: { a: { hero: 1, friend: 1 }, b: { foe: 1 } },
  ...keys,
});
const NO_SLOTS = Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9].map((level) => [`slot${level}`, 0]));
const entry = (log) => log.entries.find(({ is }) => is === "enter");
const edges = (log) =>
  [...log.text.matchAll(/rolls attack against .*/g)].map(([line]) => line.includes("max(") - line.includes("min("));

describe("hit points and AC at levels 1, 5, 11 and 17", () => {
  const hp = (die, level, con) => die + (level - 1) * (die / 2 + 1) + level * con;
  const LATE = [2, 2, 2, 4];
  const EVEN = [2, 2, 2, 2];

  test.each([
    ["barbarian", 12, LATE, [14 + 2, 15 + 2, 15 + 2, 15 + 2]],
    ["bard", 8, LATE, [11 + 2, 12 + 2, 12 + 2, 12 + 2]],
    ["cleric", 8, LATE, [16 + 2, 18 + 2, 18 + 2, 18 + 2]],
    ["druid", 8, LATE, [11 + 2 + 2, 12 + 2 + 2, 12 + 2 + 2, 12 + 2 + 2]],
    ["fighter", 10, [2, 2, 3, 5], [16 + 2 + 1, 18 + 2 + 1, 18 + 2 + 1, 18 + 2 + 1]],
    ["monk", 8, EVEN, [10 + 3 + 2, 10 + 4 + 2, 10 + 5 + 2, 10 + 5 + 4]],
    ["paladin", 10, EVEN, [16 + 2, 18 + 2 + 1, 18 + 2 + 1, 18 + 2 + 1]],
    ["ranger", 10, EVEN, [14 + 2, 14 + 2, 12 + 5, 12 + 5]],
    ["rogue", 8, [2, 2, 3, 5], [11 + 3, 12 + 4, 12 + 5, 12 + 5]],
    // Draconic Resilience adds 1 a level from the third.
    ["sorcerer", 6, [2, 2 + 1, 2 + 1, 4 + 1], [13 + 2, 10 + 2 + 4, 10 + 2 + 5, 10 + 2 + 5]],
    ["warlock", 8, LATE, [13 + 2, 13 + 2, 13 + 2, 13 + 2]],
    ["wizard", 6, LATE, [13 + 2, 13 + 2, 13 + 2, 13 + 2]],
  ])("%s", (name, die, cons, acs) => {
    const foe = using({ attack: -50, hit: 1, range: "ranged 100 ft" });
    const logs = LEVELS.map((level) => watch(scene(name, level, [], { foe, hero: { resources: NO_SLOTS } })));
    expect(logs.map((log) => entry(log).maxHp)).toEqual(LEVELS.map((level, i) => hp(die, level, cons[i])));
    expect(logs.map((log) => log.rolls("attack")[0].needed)).toEqual(acs);
  });
});

describe("a turn's damage with nothing spent, against AC 18 and saves of +0", () => {
  const TIERS = [
    { level: 1, proficiency: 2, mod: 3, magic: 0, tier: 1 },
    { level: 5, proficiency: 3, mod: 4, magic: 1, tier: 2 },
    { level: 11, proficiency: 4, mod: 5, magic: 2, tier: 3 },
    { level: 17, proficiency: 6, mod: 5, magic: 3, tier: 4 },
  ].map((it) => ({ ...it, bonus: it.proficiency + it.mod, swings: it.level >= 5 ? 2 : 1 }));
  const hits = (bonus) => (21 - 18 + bonus) / 20;
  const twice = (chance) => 1 - (1 - chance) ** 2;
  const mean = (hit, crit, dice, flat) => hit * (dice + flat) + crit * dice;
  const swing = (bonus, dice, flat = 0) => mean(hits(bonus), 0.05, dice, flat);
  const fails = ({ bonus }) => (8 + bonus - 1) / 20;

  /** From level 10 the first miss is rolled again, and from 13 a miss gives the next attack advantage. */
  function champion({ level, bonus, mod, magic }) {
    const [hit, crit] = [hits(bonus + magic), level >= 15 ? 0.15 : level >= 3 ? 0.1 : 0.05];
    function rest(left, inspired, studied) {
      if (left === 0) return 0;
      const [first, firstCrit] = studied ? [twice(hit), twice(crit)] : [hit, crit];
      const [again, againCrit] = inspired ? [(1 - first) * hit, (1 - first) * crit] : [0, 0];
      return (
        mean(first + again, firstCrit + againCrit, 4.5, mod + magic) +
        first * rest(left - 1, inspired, false) +
        again * rest(left - 1, false, false) +
        (1 - first - again) * rest(left - 1, false, level >= 13)
      );
    }
    return rest(level >= 11 ? 3 : level >= 5 ? 2 : 1, level >= 10, false);
  }

  /** A hit with the shortsword vexes, which lets the scimitar Sneak Attack. From level 5, one die goes on poison. */
  function thief({ level, bonus, mod, magic }) {
    const sneak = 3.5 * (Math.ceil(level / 2) - (level >= 5));
    const opens = hits(bonus + magic);
    const vexed = mean(twice(hits(bonus)), twice(0.05), 3.5 + sneak, 0);
    return swing(bonus + magic, 3.5, mod + magic) + opens * vexed + (1 - opens) * swing(bonus, 3.5);
  }

  function monk({ bonus, mod, magic, swings, tier }) {
    const die = [3.5, 4.5, 5.5, 6.5][tier - 1];
    return swings * swing(bonus + magic, Math.max(4.5, die), mod + magic) + swing(bonus, die, mod);
  }

  /** Archery comes at level 2. The target stays unhurt here, so Colossus Slayer has a test of its own. */
  function hunter({ level, bonus, mod, magic, swings }) {
    const aim = bonus + magic + 2 * (level >= 2);
    return swings * swing(aim, 4.5, mod + magic);
  }

  /** Potent Cantrip halves on a miss, which rounds an odd total down. */
  function evoker({ level, bonus, mod, tier }) {
    const flat = mod * (level >= 10);
    return swing(bonus, 5.5 * tier, flat) + (level >= 3) * (1 - hits(bonus)) * ((5.5 * tier + flat) / 2 - 0.25);
  }

  test.each([
    ["barbarian", ["greataxe"], (t) => t.swings * swing(t.bonus + t.magic, 6.5, t.mod + t.magic)],
    ["bard", ["vicious-mockery"], (t) => fails(t) * 3.5 * t.tier],
    ["cleric", ["sacred-flame"], (t) => fails(t) * (4.5 * t.tier + t.mod * (t.level >= 7))],
    ["druid", ["poison-spray"], (t) => swing(t.bonus, 6.5 * t.tier, t.mod * (t.level >= 7))],
    ["fighter", ["longsword"], champion],
    [
      "monk",
      ["quarterstaff", "martial-arts"],
      monk,
      { resources: { "focus-points": 0 }, traits: { "uncanny-metabolism": null } },
    ],
    [
      "paladin",
      ["longsword"],
      (t) => t.swings * swing(t.bonus + t.magic, 4.5 + 4.5 * (t.level >= 11), t.mod + t.magic),
      { resources: { "channel-divinity": 0 }, spells: { "daily-smite": { for: "level > 20" } } },
    ],
    ["ranger", ["longbow"], hunter],
    ["rogue", ["shortsword", "nick-attack"], thief],
    [
      "sorcerer",
      ["fire-bolt"],
      (t) => swing(t.bonus, 5.5 * t.tier, t.mod * (t.level >= 6)),
      { resources: { "sorcery-points": 0 } },
    ],
    [
      "warlock",
      ["eldritch-blast"],
      (t) => t.tier * swing(t.bonus, 5.5, t.mod * (t.level >= 2)),
      { traits: { "hurl-through-hell": null } },
    ],
    ["wizard", ["fire-bolt"], evoker],
  ])("%s", (name, uses, expected, keys = {}) => {
    const turn = { effect: uses.map((use) => ({ use })) };
    const hero = { ...keys, resources: { ...NO_SLOTS, ...keys.resources }, powers: { turn } };
    for (const tier of TIERS) {
      const data = scene(name, tier.level, ["turn"], { hero, foe: { ac: 18 } });
      expect(odds({ data }, { power: "hero.turn" }).mean, `level ${tier.level}`).toBeCloseTo(expected(tier), 6);
    }
  });

  test("magicWeapons: 0 takes the enhancement away", () => {
    const data = scene("barbarian", 17, ["greataxe"], { foe: { ac: 18 }, params: { level: 17, magicWeapons: 0 } });
    expect(odds({ data }, { power: "hero.greataxe" }).mean).toBeCloseTo(2 * swing(11, 6.5, 5), 6);
  });
});

describe("the barbarian", () => {
  const fury = ["rage", "reckless-attack", "greataxe"];

  test("adds 2 for its rage, and 2d6 of Frenzy to its first hit", () => {
    const log = play(scene("barbarian", 5, fury), [10, 10, 12, 10, 10]);
    expect([edges(log), log.damage("foe")]).toEqual([
      [1, 1],
      [10 + 12 + 2, 10 + 2],
    ]);
  });

  test("is played into its Frenzy, even against a low AC", () => {
    const more = {
      hero: { tactics: [{ use: "rage" }, "auto"] },
      foe: using({ attack: 5, hit: 20, times: 3 }, { ac: 0 }),
    };
    expect(watch(scene("barbarian", 5, [], more)).uses("hero")).toContain("frenzy");
  });

  test("gives up advantage on its second attack for 1d10", () => {
    const log = play(scene("barbarian", 9, ["reckless-attack", "greataxe"]), [10, 10, 10, 10, 9]);
    expect([edges(log), log.damage("foe")]).toEqual([
      [1, 0],
      [10, 10 + 9],
    ]);
  });

  test("is left by Relentless Rage with twice its level", () => {
    const foe = using({ range: "ranged 60 ft", effect: "130 fire" });
    expect(play(scene("barbarian", 11, ["rage"], { foe }), [10]).hp("hero")).toBe(22);
  });

  test("loses its rage when it is stunned, until level 15", () => {
    const ends = (level) =>
      watch(scene("barbarian", level, ["rage"], { foe: using({ effect: { apply: "stunned" } }) })).ends("hero");
    expect([ends(14).includes("raging"), ends(15).includes("raging")]).toEqual([true, false]);
  });
});

describe("the fighter", () => {
  test("rerolls a save with its level added", () => {
    const taken = (roll) =>
      play(scene("fighter", 9, [], { foe: using({ save: "wis vs 15", fail: 30 }) }), [2, roll]).damage("hero");
    expect([taken(15 - 1 - 9), taken(15 - 1 - 9 - 1)]).toEqual([[], [30]]);
  });

  test("turns one miss a round with Combat Prowess, and rerolls the next", () => {
    const log = play(scene("fighter", 19, ["longsword"]), [1, 10, 1, 10, 11, 1]);
    expect(log.damage("foe")).toEqual([10, 11]);
  });

  test.each([
    ["none", 2],
    ["short", 3],
    ["long", 4],
  ])("after rest %s has had %i Second Winds in two fights", (rest, uses) => {
    const fight = { sides: { b: { foe: 1 } } };
    const encounters = [{ ...fight, ...(rest !== "none" && { rest }) }, fight];
    const log = watch(scene("fighter", 1, ["second-wind"], { maxRounds: 3, sides: { a: { hero: 1 } }, encounters }));
    expect(log.uses("hero").filter((power) => power === "second-wind")).toHaveLength(uses);
  });
});

describe("the rogue", () => {
  test("aims for advantage, and keeps all its dice for one who is nearly done", () => {
    const log = play(scene("rogue", 5, ["steady-aim", "shortbow"], { foe: { hp: 30 } }), [10, 6, 18]);
    expect([edges(log), log.damage("foe")]).toEqual([[1], [6 + 18]]);
  });

  test("gives a die to poison a sturdy one, at 8 + Dexterity + proficiency", () => {
    const log = play(scene("rogue", 5, ["steady-aim", "shortbow"]), [10, 14, 6, 12, 20]);
    expect([log.gains("foe"), log.rolls("con save")[0].needed]).toEqual([["poisoned"], 15]);
    expect(() => play(scene("rogue", 5, ["steady-aim", "shortbow"]), [10, 14, 6, 13])).toThrow(/2d6 cannot give/);
  });

  test("has a second turn in the first round alone", () => {
    const log = watch(scene("rogue", 17, [], { maxRounds: 2 }));
    expect(log.uses("hero").filter((power) => /shortsword|nick/.test(power))).toEqual([
      "shortsword",
      "second-turn-nick",
    ]);
  });

  test("turns a miss into a crit with Stroke of Luck", () => {
    const hero = { traits: { "boon-of-combat-prowess": null, "thiefs-reflexes": null } };
    expect(play(scene("rogue", 20, ["shortbow"], { hero }), [1, 17]).damage("foe")).toEqual([17]);
  });
});

describe("the monk", () => {
  const foe = using({ attack: 20, hit: "12 slashing" });

  test("takes 1d10 + Dexterity + its level off a blow", () => {
    expect(play(scene("monk", 3, [], { foe }), [10, 1 + 3 + 3]).damage("hero")).toEqual([12 - 7]);
  });

  test("turns back a blow that it stops", () => {
    expect(play(scene("monk", 3, [], { foe }), [10, 6 + 3 + 3, 1, 15]).damage("foe")).toEqual([15]);
  });

  test("tries one stun a turn, and gains advantage where it fails", () => {
    const log = play(scene("monk", 5, ["quarterstaff"]), [10, 6, 20, 10, 6]);
    expect([log.rolls("con save").length, edges(log)]).toEqual([1, [0, 1]]);
  });

  test.each([
    [9, 2],
    [10, 3],
  ])("at level %i has a flurry of %i", (level, strikes) => {
    expect(watch(scene("monk", level, ["flurry-of-blows"])).rolls("attack")).toHaveLength(strikes);
  });
});

describe("the paladin", () => {
  test("smites once a turn, from its highest slot, and adds Charisma by Sacred Weapon", () => {
    const log = play(scene("paladin", 5, ["longsword"]), [10, 6, 24, 10, 6]);
    expect(log.damage("foe")).toEqual([6 + 24, 6]);
    expect(log.rolls("attack").map(({ bonus }) => bonus)).toEqual([8 + 2, 8 + 2]);
  });

  test("smites once a day without a slot", () => {
    const more = { hero: { resources: NO_SLOTS }, maxRounds: 2 };
    expect(play(scene("paladin", 2, ["longsword"], more), [10, 6, 16, 10, 6]).damage("foe")).toEqual([6 + 16, 6]);
  });

  test("lends Charisma to an ally's saves", () => {
    const foe = using({ target: "strongest enemy", save: "wis vs 10", fail: 1 });
    expect(watch(scene("paladin", 6, [], withFriend({}, { foe }))).rolls("wis save")[0].bonus).toBe(2);
  });
});

describe("the ranger", () => {
  test("adds 1d8 against the wounded", () => {
    expect(
      play(scene("ranger", 5, ["longbow"], { hero: { resources: NO_SLOTS } }), [10, 6, 10, 6, 8]).damage("foe"),
    ).toEqual([6, 6 + 8]);
  });

  test("marks without a slot, for 1d10 at level 20, with advantage", () => {
    const hero = { resources: { slot1: 0 }, traits: { "colossus-slayer": null } };
    const log = play(scene("ranger", 20, ["favored-enemy", "longbow"], { hero }), [6, 10, 9, 10, 10, 9, 10]);
    expect([edges(log), log.damage("foe")]).toEqual([
      [1, 1],
      [9 + 10, 9 + 10],
    ]);
  });

  test("spreads its mark's damage to a second enemy once a turn", () => {
    const more = { sides: { a: { hero: 1 }, b: { foe: 2 } }, foe: { ac: 0 } };
    const log = watch(scene("ranger", 11, ["favored-enemy", "longbow"], more));
    expect([log.damage("foe 1").length, log.damage("foe 2").length].sort()).toEqual([1, 2]);
  });

  test.each([
    [12, true],
    [13, false],
  ])("at level %i can lose its mark to damage: %s", (level, loses) => {
    const log = watch(scene("ranger", level, ["favored-enemy"], { foe: using({ effect: 70 }) }));
    expect(log.ends("foe").includes("hunters-quarry")).toBe(loses);
  });
});

describe("the cleric", () => {
  const hurt = withFriend(using({ range: "personal", effect: { lose: 150 } }, { initiative: 200 }));
  const cure = [{ use: "cure-wounds", target: "most hurt ally" }];

  test("adds 2 + the slot to a cure", () => {
    expect(play(scene("cleric", 3, cure, hurt), [2]).hp("friend")).toBe(50 + 2 + 3 + 3);
  });

  test("heals the most at level 17", () => {
    expect(watch(scene("cleric", 17, cure, hurt)).hp("friend")).toBe(50 + 16 + 5 + 3);
  });

  test("sears the undead without ending their turning", () => {
    const log = play(
      scene("cleric", 5, ["turn-undead"], { foe: using({ effect: 1 }, { keywords: ["undead"] }) }),
      [1, 32],
    );
    expect([log.damage("foe"), log.uses("foe")]).toEqual([[32], []]);
  });
});

test("a druid in a wolf's shape keeps its hit points, gains its level, and bites", () => {
  const hero = { resources: { slot1: 0, slot2: 0 } };
  const log = play(
    scene("druid", 3, ["wild-shape", "auto"], {
      hero: { ...hero, tactics: [{ use: "wild-shape" }, "auto"] },
      foe: using({ effect: 5 }),
    }),
    [2],
  );
  expect([log.hp("hero"), log.rolls("attack")[0].bonus]).toEqual([8 + 2 * 5 + 3 * 2 - (5 - 3), 4]);
});

test("a bard's Countercharm rerolls a save against fear, and no other", () => {
  const saves = (fail) => watch(scene("bard", 7, [], { foe: using({ save: "wis vs 30", fail }) })).uses("hero");
  expect([saves({ apply: "frightened" }), saves({ apply: "poisoned" })]).toEqual([["countercharm"], []]);
});

test("Innate Sorcery adds 1 to the DC, and gives advantage", () => {
  const cast = (spell) => watch(scene("sorcerer", 5, ["innate-sorcery", spell]));
  expect([cast("fireball").rolls("dex save")[0].needed, edges(cast("fire-bolt"))]).toEqual([8 + 3 + 4 + 1, [1]]);
});

test("a warlock starts with 12 temporary hit points", () => {
  const hero = { spells: { "hellish-rebuke": null } };
  expect(play(scene("warlock", 2, [], { hero, foe: using({ effect: 13 }) })).hp("hero")).toBe(8 + 5 + 2 * 2 - 1);
});

test("an evoker adds Intelligence to one dart", () => {
  expect(play(scene("wizard", 10, ["magic-missile"]), [2, 2, 2]).damage("foe")).toEqual([2 + 5, 2, 2]);
});

test.each([
  [5, 1],
  [6, 0],
])("an evoker of level %i hurts an ally in its fireball %i times", (level, blows) => {
  const more = withFriend({}, { map: { apart: "5 ft", order: "tight" } });
  const hero = { powers: { fireball: { range: "close burst 30 ft" } } };
  const sides = { a: { hero: 1, friend: 1 }, b: { foe: 3 } };
  expect(watch(scene("wizard", level, ["fireball"], { ...more, hero, sides })).damage("friend")).toHaveLength(blows);
});

test.each([
  ["barbarian", 15, "rage", "rages", {}],
  [
    "monk",
    15,
    "flurry-of-blows",
    "focus-points",
    { powers: { metabolism: { action: "none", trigger: "you drop", effect: 1 } } },
  ],
])("a %s of level %i that starts with nothing can still use %s", (name, level, power, resource, keys) => {
  const uses = (at) =>
    watch(scene(name, at, [power], { hero: { ...keys, resources: { [resource]: 0 } } })).uses("hero");
  expect([uses(level - 1).includes(power), uses(level).includes(power)]).toEqual([false, true]);
});

describe("a feat", () => {
  const holder = (trait) => ({ traits: [trait] });

  test("the Boon of Truesight sees the invisible", () => {
    const edge = (hero) =>
      edges(watch(scene("fighter", 1, ["longsword"], { hero, foe: { conditions: ["invisible"] } })));
    expect([edge({}), edge(holder("boon-of-truesight"))]).toEqual([[-1], [0]]);
  });

  test("the Boon of Irresistible Offense adds the score on a 20", () => {
    const log = play(scene("fighter", 1, ["longsword"], { hero: holder("boon-of-irresistible-offense") }), [20, 10]);
    expect(log.damage("foe")).toEqual([10 + 16]);
  });

  test("the Boon of the Night Spirit halves all but psychic and radiant damage", () => {
    const foe = using({ effect: ["10 fire", "4 radiant"] });
    expect(play(scene("fighter", 5, [], { hero: holder("boon-of-the-night-spirit"), foe })).damage("hero")).toEqual([
      5 + 4,
    ]);
  });

  const gain = (trait, weapon) => {
    const mean = (traits) => {
      const hero = { hp: 10, traits, weapons: [weapon], tactics: lines([weapon]) };
      const data = {
        rules: RULES,
        creatures: { hero, foe: { hp: 500, ac: 11 } },
        sides: { a: { hero: 1 }, b: { foe: 1 } },
      };
      return odds({ data }, { power: `hero.${weapon}` }).mean;
    };
    return mean([trait]) - mean([]);
  };

  // At +2 against AC 11, 11 rolls hit and one more crits.
  test.each([
    ["greataxe", 3 / 12],
    ["greatsword", 2 * (3 / 6)],
  ])("Great Weapon Fighting makes 3s of the 1s and 2s of a %s", (weapon, each) => {
    // Below Strength 13 a heavy weapon has disadvantage.
    expect(gain("great-weapon-fighting", weapon)).toBeCloseTo((0.6 ** 2 + 0.05 ** 2) * each, 6);
  });

  test("Savage Attacker keeps the better of two rolls", () => {
    const [ofOne, ofTwo] = [161 / 36 - 3.5, 10850 / 1296 - 7];
    expect(gain("savage-attacker", "mace")).toBeCloseTo(0.55 * ofOne + 0.05 * ofTwo, 6);
  });

  test("Two-Weapon Fighting adds the ability to Nick's attack", () => {
    const log = play(
      scene("rogue", 1, ["shortsword", "nick-attack"], { hero: { traits: ["two-weapon-fighting"] } }),
      [2, 10, 6],
    );
    expect(log.damage("foe")).toEqual([6 + 3]);
  });

  test("Grappler grabs with a punch, and then has advantage", () => {
    const hero = { traits: ["grappler"] };
    const log = play(scene("monk", 1, ["martial-arts", "quarterstaff"], { hero }), [10, 5, 1, 2]);
    expect([log.gains("foe"), edges(log)]).toEqual([["grappled"], [0, 1]]);
  });
});
