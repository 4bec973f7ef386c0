import { describe, expect, test } from "vitest";
import { expectNear, figures, watch } from "../support/battle.js";

const SURE = [{ succeed: "attack" }];
const sword = { attack: 0, hit: 5, modifiers: SURE };
const bow = { ...sword, range: "ranged 80 ft" };
const using = (act, keys) => ({ powers: { act }, tactics: [{ use: "act" }], ...keys });
const idle = { tactics: [] };

/** They act in the order given, and have 100 hit points. */
function fight(a, b, more = {}) {
  const creatures = Object.entries({ ...a, ...b }).map(([name, keys], place) => [
    name,
    { hp: 100, ac: 10, initiative: 300 - 30 * place, ...keys },
  ]);
  const side = (members) => Object.fromEntries(Object.keys(members).map((name) => [name, 1]));
  const all = { ...Object.fromEntries(creatures), ...more.creatures };
  return { rules: "5e", maxRounds: 2, sides: { a: side(a), b: side(b) }, ...more, creatures: all };
}

/** The damage that each creature takes, on average. */
function taken(scenario, combats = 20) {
  const sides = Object.values(figures(scenario, combats).sides);
  return Object.fromEntries(
    sides.flatMap(({ creatures }) => Object.entries(creatures).map(([name, it]) => [name, it.damageTaken.mean])),
  );
}

const FIELDS = [["none"], [{ apart: "5 ft", order: "tight" }]];

describe.each(FIELDS)("flight, with map %j", (map) => {
  const flier = (act, traits = ["flying"]) => using(act, { traits });

  test("keeps a shooter out of melee, but not from arrows", () => {
    expect(taken(fight({ bird: flier(bow) }, { knight: using(sword) }, { map })).bird).toBe(0);
    expect(taken(fight({ bird: flier(bow) }, { archer: using(bow) }, { map })).bird).toBe(10);
  });

  test("a melee attack brings it within reach", () => {
    expect(taken(fight({ bird: flier(sword) }, { knight: using(sword) }, { map }))).toEqual({ bird: 10, knight: 10 });
  });

  test("the built-in player comes down to attack", () => {
    const bird = { traits: ["flying"], powers: { sword } };
    expect(taken(fight({ bird }, { knight: using(sword) }, { map })).knight).toBe(10);
  });

  test("the built-in player shoots at a flier, and shoots to stay aloft", () => {
    const armed = { powers: { sword: { ...sword, hit: 6 }, bow } };
    const scenario = fight({ bird: { ...armed, traits: ["flying"] } }, { knight: armed }, { map });
    expect(taken(scenario)).toEqual({ bird: 10, knight: 10 });
  });

  test.each([{ save: "str vs 40", fail: 5 }, { effect: 5 }])("so does the touch %j", (touch) => {
    expect(taken(fight({ bird: flier(touch) }, { knight: using(sword) }, { map })).bird).toBe(10);
  });

  test("a flying form's height goes with it", () => {
    const owl = { hp: 5, traits: ["flying"], powers: { bow } };
    const druid = using({ usage: "encounter", range: "personal", effect: { become: "owl", until: "1 round" } });
    expect(taken(fight({ druid }, { knight: using(sword) }, { map, creatures: { owl } })).druid).toBe(5);
  });

  test("two fliers reach each other", () => {
    expect(taken(fight({ bird: flier(bow) }, { bat: flier(sword) }, { map })).bird).toBe(10);
  });

  test("a multiattack goes to one that it can reach", () => {
    const powers = { sword, both: { effect: { use: "sword", times: 2 } } };
    const scenario = fight(
      { bird: { ...flier(bow), hp: 50 }, dog: idle },
      { knight: { powers, tactics: [{ use: "both" }] } },
      { map },
    );
    expect(taken(scenario)).toMatchObject({ bird: 0, dog: 20 });
  });

  test("it falls 3d6 when it is stopped, unless it hovers", () => {
    const net = using({ usage: "encounter", range: "ranged 80 ft", effect: { apply: "restrained" } });
    const fall = (trait) =>
      figures(fight({ bird: flier(bow, [trait]) }, { net }, { map }), 2000).sides.a.creatures.bird;
    expectNear(fall("flying").damageTaken, 10.5);
    expect(fall("hovering-flight").damageTaken.mean).toBe(0);
  });
});

test.each(["3e", "definition", "4e", "lite", "pf2e", "action-points"])("%s has flight too", (rules) => {
  const scenario = fight({ bird: using(bow, { traits: ["flying"] }) }, { knight: using(sword) }, { rules });
  expect(taken(scenario).bird).toBe(0);
});

describe("a power that needs sight", () => {
  const gaze = { keywords: ["sight"], range: "ranged 60 ft", effect: 5 };
  const unseen = { ...idle, conditions: ["invisible"] };

  test.each([
    ["cannot be aimed at the unseen", {}, unseen, 0],
    ["can, with truesight", { traits: ["truesight"] }, unseen, 10],
    ["cannot be aimed by the blind", { conditions: ["blinded"] }, idle, 0],
  ])("%s", (_, keys, ghost, damage) => {
    expect(taken(fight({ seer: using(gaze, keys) }, { ghost })).ghost).toBe(damage);
  });
});

describe.each(FIELDS)("one that is swallowed, with map %j", (map) => {
  const swallow = { usage: "encounter", range: "ranged 60 ft", target: "weakest enemy", effect: { apply: "enclosed" } };
  const blast = { range: "burst 100 ft within 100 ft", catches: 9, target: "each enemy", effect: 1 };

  test("reaches only its swallower, and nothing else reaches it", () => {
    const scenario = fight(
      { worm: using(swallow), mage: using(blast, { hp: 10 }) },
      { meal: using(bow, { hp: 50 }), friend: idle },
      { map },
    );
    expect(taken(scenario)).toEqual({ worm: 10, mage: 0, meal: 0, friend: 2 });
  });

  test("is free once its swallower is slain", () => {
    const scenario = fight({ worm: using(swallow, { hp: 5 }), mage: idle }, { meal: using(bow) }, { map });
    expect(taken(scenario)).toMatchObject({ worm: 5, mage: 5 });
  });
});

test("one that is swallowed is carried along", () => {
  const effect = [{ apply: "enclosed" }, { move: "30 ft", direction: "away", target: "self" }];
  const worm = using({ usage: "encounter", effect });
  expect(taken(fight({ worm }, { meal: using(sword) }, { map: { apart: "5 ft" } })).worm).toBe(10);
});

describe.each(FIELDS)("changing sides, with map %j", (map) => {
  const control = (until) => ({ usage: "encounter", range: "ranged 60 ft", effect: { apply: "controlled", until } });
  const thrall = using(bow, { hp: 50 });

  test("turns a creature on its allies while it lasts", () => {
    const scenario = fight({ witch: using(control("1 round")) }, { thrall, friend: idle }, { map });
    expect(taken(scenario)).toEqual({ witch: 5, thrall: 0, friend: 5 });
  });

  test("the last of a side only loses its turns", () => {
    const scenario = fight({ witch: using(control("1 minute")) }, { thrall }, { map });
    expect([taken(scenario), figures(scenario, 20).draw.mean]).toEqual([{ witch: 0, thrall: 0 }, 1]);
  });

  test("a side is not beaten while one of its own still stands among its enemies", () => {
    const friend = { ...idle, hp: 5 };
    const witch = using({ ...control("1 minute"), target: "strongest enemy" });
    const { sides, draw } = figures(fight({ witch }, { thrall, friend }, { map }), 20);
    expect([sides.b.creatures.friend.dropped.mean, draw.mean]).toEqual([1, 1]);
  });

  test("a side is beaten though it controls another", () => {
    const witch = using(control("concentration"), { hp: 5 });
    expect(figures(fight({ witch }, { thrall, friend: using(bow) }, { map }), 20).sides.b.win.mean).toBe(1);
  });

  test("the built-in player plays both the witch and her thrall", () => {
    const powers = { control: control("1 minute"), tap: { effect: 1 } };
    const brute = { powers: { bow: { ...bow, hit: 10 }, both: { effect: { use: "bow", times: 2 } } } };
    const damage = taken(fight({ witch: { powers } }, { brute, friend: using({ ...bow, hit: 1 }) }, { map }));
    expect(damage.friend).toBeGreaterThanOrEqual(40);
  });
});

describe("changing form", () => {
  const bear = { hp: 12, ac: 19, powers: { claw: { ...sword, hit: 3 }, maul: { effect: { use: "claw", times: 2 } } } };
  const druid = (keys) => ({
    powers: {
      shift: { action: "bonus", usage: "encounter", range: "personal", effect: { become: "bear", ...keys } },
      tap: { effect: 1 },
    },
    tactics: [{ use: "shift" }, "auto"],
  });
  const scenario = (keys) =>
    fight({ druid: druid(keys) }, { knight: using({ ...sword, hit: 7 }) }, { maxRounds: 3, creatures: { bear } });

  test("gives the form's attacks and AC until its hit points are gone, and the rest carries over", () => {
    const { a, b } = figures(scenario(), 20).sides;
    expect([a.creatures.druid.hpLeft.mean, b.creatures.knight.damageTaken.mean]).toEqual([100 + 12 - 21, 6 + 6 + 1]);
    const against = watch(scenario())
      .rolls("attack")
      .filter(({ target }) => target === 0);
    expect(against.map(({ needed }) => needed)).toEqual([19, 19, 10]);
  });

  test("the form strikes with its own abilities, weapons and resources", () => {
    const roar = { action: "bonus", cost: { fury: 1 }, range: "ranged 30 ft", effect: "level force" };
    const weapons = { paw: { damage: "1d1 slashing" } };
    const strong = { hp: 99, level: 9, abilities: { str: 20 }, resources: { fury: 1 }, weapons, powers: { roar } };
    const log = watch(
      fight({ druid: druid() }, { post: { ...idle, ac: 0 } }, { maxRounds: 4, creatures: { bear: strong } }),
    );
    expect(log.rolls("attack")[0].bonus).toBe(5 + 4);
    expect(log.damage("post").filter((amount) => amount === 9)).toEqual([9]);
    expect(log.damage("post")).toContain(1 + 5);
  });

  test("what is left of the form's hit points goes with it", () => {
    expect(figures(scenario({ until: "1 round" }), 20).sides.a.creatures.druid.hpLeft.mean).toBe(100 - 14);
  });

  test("with its own hit points, it keeps the form", () => {
    const { a, b } = figures(scenario({ keeps: "hp" }), 20).sides;
    expect([a.creatures.druid.hpLeft.mean, b.creatures.knight.damageTaken.mean]).toEqual([100 - 21, 18]);
  });
});

test("a mark moves on when its bearer drops, for no new slot", () => {
  const mark = { action: "bonus", range: "ranged 90 ft", effect: { apply: "quarry", until: "concentration" } };
  const conditions = {
    quarry: { onDrop: { apply: "seeking", until: "concentration" } },
    seeking: { powers: { "move-mark": { ...mark, effect: [{ remove: "seeking", target: "self" }, mark.effect] } } },
  };
  const rider = { action: "none", trigger: "you would hit", requires: "target.quarry by you", effect: 20 };
  const hunter = { powers: { mark: { ...mark, usage: "daily" }, bow, rider } };
  const prey = using({ ...bow, hit: 1 }, { hp: 50 });
  const log = watch(fight({ hunter }, { one: prey, two: prey }, { conditions, maxRounds: 4 }));
  expect(log.uses("hunter").filter((power) => power !== "rider")).toEqual([
    "mark",
    "bow",
    "bow",
    "move-mark",
    "bow",
    "bow",
  ]);
});

describe("a lair action", () => {
  const quake = { action: "lair", range: "ranged 100 ft", effect: 1 };
  const dragon = (initiative) => ({ initiative, powers: { quake, bow }, tactics: [{ use: "bow" }] });
  const order = (own, other) =>
    watch(fight({ dragon: dragon(own) }, { knight: using(bow, { initiative: other }) }, { maxRounds: 1 }))
      .entries.filter(({ is }) => is === "use")
      .map(({ power }) => power);

  test("comes at count 20", () => {
    expect(order(50, -50)).toEqual(["bow", "quake", "act"]);
    expect(order(-20, -50)).toEqual(["quake", "bow", "act"]);
    expect(order(90, 50)).toEqual(["bow", "act", "quake"]);
  });

  test("loses ties", () => {
    // With +9, the knight reaches 20 on half of its rolls, and then strikes first.
    const knight = using(bow, { hp: 1, initiative: 9 });
    const scenario = fight({ dragon: { ...dragon(-50), hp: 1 } }, { knight });
    expectNear(figures(scenario).sides.b.win, 0.5);
  });
});

test("with side initiative each side goes first half the time, all together", () => {
  const rules = { extends: "5e", initiativeFor: "each side" };
  const frail = (initiative) => using(bow, { hp: 1, initiative });
  const { sides } = figures(fight({ fast: frail(90), slow: frail(-90) }, { one: frail(0), two: frail(0) }, { rules }));
  expectNear(sides.a.win, 0.5);
  // The side that goes first drops both enemies before either acts.
  expectNear(sides.a.creatures.slow.dropped, 0.5);
});

test.each(FIELDS)("one that cannot be affected is out of the fight, with map %j", (map) => {
  const conditions = { away: { cannot: ["be affected"] } };
  const blast = { range: "burst 100 ft within 100 ft", catches: 9, target: "each enemy", effect: 1 };
  const ghost = using(bow, { hp: 50, conditions: ["away"] });
  const scenario = fight({ mage: using(blast), archer: using(bow) }, { ghost, friend: idle }, { map, conditions });
  expect(taken(scenario)).toEqual({ mage: 0, archer: 0, ghost: 0, friend: 12 });
});

describe("a save", () => {
  const scare = (keys) => using({ save: "wis vs 11", fail: [1, { apply: "frightened" }], ...keys });
  const failed = (user, target) =>
    figures(fight({ user }, { target: { ...idle, ...target } }, { maxRounds: 1 })).sides.b.creatures.target.damageTaken;

  test("takes the modifiers of the power that calls for it", () => {
    expectNear(failed(scare({ modifiers: [{ disadvantage: "savesAgainst" }] })), 0.75);
  });

  test("can be better against one condition", () => {
    const brave = (condition) => ({ modifiers: [{ advantage: "saves", if: `event.${condition}` }] });
    expectNear(failed(scare(), brave("frightened")), 0.25);
    expectNear(failed(scare(), brave("charmed")), 0.5);
  });
});

test("a power that a spell uses shares its concentration", () => {
  const bind = { range: "ranged 60 ft", effect: { apply: "restrained", until: "concentration" } };
  const web = { level: 1, usage: "daily", range: "ranged 60 ft", target: "each enemy", effect: { use: "bind" } };
  const log = watch(
    fight({ mage: { spells: { web }, tactics: [{ use: "web" }] } }, { one: idle, two: idle }, { powers: { bind } }),
  );
  expect([log.gains(), log.ends()]).toEqual([["restrained", "restrained"], []]);
});
