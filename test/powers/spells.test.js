import { describe, expect, test } from "vitest";
import { figures, watch } from "../support/battle.js";

const dart = { level: 1, range: "ranged 60 ft", effect: "10 * slot force" };
const ward = { level: 1, range: "ranged 60 ft", effect: "7 force" };

/** A caster that follows its lines for some rounds against a post. */
const fight = (caster, more = {}) => ({
  rules: "5e",
  maxRounds: 5,
  spells: { dart, ward },
  ...more,
  creatures: {
    caster: { hp: 10, ac: 10, initiative: 100, ...caster },
    post: { hp: 1000, ac: 10, tactics: [] },
    ...more.creatures,
  },
  sides: { a: { caster: 1 }, b: { post: 1 } },
});
const blows = (scenario) => watch(scenario).damage("post");
const casting = (name, resources, more) => ({ resources, spells: [name], tactics: [{ use: name }], ...more });

describe("a spell", () => {
  test("is cast from each slot in turn, the lowest first, and grows with it", () => {
    expect(blows(fight(casting("dart", { slot1: 2, slot2: 0, slot3: 1 })))).toEqual([10, 10, 30]);
  });

  test("that does not grow still takes higher slots once its own are spent", () => {
    expect(blows(fight(casting("ward", { slot1: 1, slot4: 1, slot9: 1 })))).toEqual([7, 7, 7]);
  });

  test("is one power in a result, whatever its slots", () => {
    const { powers, resources } = figures(fight(casting("dart", { slot1: 1, slot3: 1 })), 10).sides.a.creatures.caster;
    expect(Object.keys(powers)).toEqual(["dart"]);
    expect([powers.dart.uses.mean, powers.dart.damage.mean, resources.slot3.left.mean]).toEqual([2, 20, 0]);
  });

  test("can be named with its slot in a line", () => {
    const caster = casting("dart", { slot1: 1, slot3: 1 }, { tactics: [{ use: "dart-3" }] });
    expect(blows(fight(caster))).toEqual([30]);
    expect(blows(fight({ ...caster, tactics: [{ use: "dart-9" }, { use: "dart-1" }] }))).toEqual([10]);
  });

  test("with a usage takes no slot, and is cast at the level given", () => {
    const caster = { spells: { dart: { usage: "2/day", slot: 4 } }, tactics: [{ use: "dart" }] };
    expect(blows(fight(caster))).toEqual([40, 40]);
  });

  test("passes its slot to the powers that it uses", () => {
    const spells = { chain: { level: 1, range: "ranged 60 ft", effect: { use: "link" } } };
    const more = { spells, powers: { link: { effect: "slot force" } } };
    expect(blows(fight(casting("chain", { slot1: 1, slot5: 1 }), more))).toEqual([1, 5]);
  });

  test("answers a trigger once, however many slots it could take", () => {
    const smite = { level: 1, action: "none", trigger: "you would hit", effect: "100 * slot radiant" };
    const sword = { attack: 0, hit: 1, modifiers: [{ succeed: "attack" }] };
    const caster = {
      resources: { slot1: 1, slot2: 1 },
      spells: { smite },
      powers: { sword },
      tactics: [{ use: "sword" }],
    };
    expect(blows(fight(caster, { maxRounds: 3 }))).toEqual([101, 201, 1]);
  });

  test("takes its caster's ability", () => {
    const spells = { glare: { level: 0, range: "ranged 60 ft", save: "wis vs spellDc", fail: 1 } };
    const abilities = { int: 18, cha: 14 };
    const dcOf = (stats) =>
      watch(fight(casting("glare", {}, { abilities, stats, level: 5 }), { spells })).rolls("wis save")[0].needed;
    expect([dcOf({}), dcOf({ spellAbility: "cha" })]).toEqual([8 + 3 + 4, 8 + 3 + 2]);
  });

  test("is refused for a creature with no slot for it, and waits where its slots are 0", () => {
    expect(() => blows(fight({ spells: ["dart"] }))).toThrow(/has no slot for dart/);
    expect(blows(fight(casting("dart", { slot1: 0 })))).toEqual([]);
  });

  test("can be changed or removed in a creature that inherits it, under spells or powers", () => {
    const parent = { hp: 1, ...casting("dart", { slot1: 1 }) };
    const child = (keys) => blows(fight({ extends: "parent", ...keys }, { creatures: { parent } }));
    expect(child({ spells: { dart: { effect: 3 } } })).toEqual([3]);
    expect(child({ powers: { dart: { effect: 4 } } })).toEqual([4]);
    expect(child({ spells: { dart: null, ward: {} }, tactics: [{ use: "ward" }] })).toEqual([7]);
  });
});

describe("a trait", () => {
  const strong = { for: "level >= 5", stats: { power: 9 }, resources: { shouts: 2 } };
  const traits = { strong: { ...strong, powers: { shout: { cost: { shouts: 1 }, effect: "power force" } } } };
  const at = (level, keys) =>
    blows(fight({ level, traits: ["strong"], tactics: [{ use: "shout" }], ...keys }, { traits }));

  test("gives its stats, resources and powers only where its `for` holds", () => {
    expect([at(4), at(5)]).toEqual([[], [9, 9]]);
  });

  test("gives way to a stat that the creature writes", () => {
    expect(at(5, { stats: { power: 2 } })).toEqual([2, 2]);
  });
});

test("shared weapons and armour are named, and a written AC stays final", () => {
  const more = { weapons: { pick: { damage: "1d1 piercing" } }, armour: { mail: { stats: { armour: 6, acDex: 0 } } } };
  const post = { hp: 1000, ac: 10, powers: { tap: { attack: 0, hit: 0 } }, tactics: [{ use: "tap" }] };
  const caster = {
    ac: undefined,
    abilities: { dex: 18 },
    weapons: ["pick"],
    armour: ["mail"],
    tactics: [{ use: "pick" }],
  };
  const needed = (keys) =>
    watch(fight({ ...caster, ...keys }, { ...more, creatures: { post } }))
      .rolls("attack")
      .map((roll) => roll.needed)[1];
  expect([needed({}), needed({ ac: 12 })]).toEqual([16, 12]);
});

test("a modifier can read a spell's slot and level, and a weapon's crit range", () => {
  const modifiers = [{ add: "100 * event.slot + 1000 * event.level + 10000 * event.threat", to: "damage" }];
  expect(blows(fight(casting("dart", { slot3: 1 }, { modifiers })))).toEqual([30 + 300 + 1000]);
  const keen = { usage: "daily", attack: 0, critical: "18-20", hit: 1, modifiers: [{ succeed: "attack" }] };
  expect(blows(fight({ modifiers, powers: { keen }, tactics: [{ use: "keen" }] }))).toEqual([30_001]);
});

test("a spell that a condition or a later trait gives takes a slot too", () => {
  const caster = { level: 5, resources: { slot1: 2 }, tactics: [{ use: "ward" }] };
  const conditions = { gifted: { powers: ["ward"] } };
  expect(blows(fight({ ...caster, conditions: ["gifted"] }, { conditions }))).toEqual([7, 7]);
  const traits = { old: { for: "level >= 9", powers: ["ward"] }, young: { for: "level < 9", powers: ["ward"] } };
  expect(blows(fight({ ...caster, traits: ["old", "young"] }, { traits }))).toEqual([7, 7]);
});

test("a trait's test sees its bearer's armour, and the trait that holds gives the resource", () => {
  const powers = { shout: { cost: { ki: 1 }, effect: 3 } };
  const traits = {
    bare: { for: "armour = 0", resources: { ki: 1 } },
    clad: { for: "armour > 0", resources: { ki: 2 } },
  };
  const caster = { traits: ["bare", "clad"], powers, tactics: [{ use: "shout" }] };
  expect([[], ["plate"]].map((armour) => blows(fight({ ...caster, armour }, { traits })))).toEqual([[3], [3, 3]]);
});
