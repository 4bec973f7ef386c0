// What holds from the start of one use of a power to its end.
import { describe, expect, it } from "vitest";
import { duel, expectNear, figures, play, watch } from "../support/battle.js";
import { using } from "../support/field.js";

const bystander = (hp, keys) => ({ hp, ac: 10, initiative: -100, tactics: [], ...keys });
const against = (creatures) => ({
  creatures,
  sides: { a: { attacker: 1 }, b: Object.fromEntries(["target", ...Object.keys(creatures)].map((name) => [name, 1])) },
});

describe("a multiattack keeps to the choice of its line", () => {
  const routine = (damage, times) => ({ routine: { effect: { use: "claw", times } }, claw: { effect: damage } });

  it("and goes from the strongest to the next", () => {
    const attacker = { powers: routine(30, 2), tactics: [{ use: "routine", target: "strongest enemy" }] };
    const log = watch(duel("5e", attacker, { hp: 10 }, against({ middle: bystander(20), big: bystander(30) })));
    expect(["target", "middle", "big"].map(log.hp)).toEqual([10, 0, 0]);
  });

  it("and stays with the dying", () => {
    const attacker = {
      powers: { fell: { action: "bonus", effect: 11 }, ...routine(1, 3) },
      tactics: [{ use: "fell" }, { use: "routine", target: "dying enemy" }],
    };
    const log = watch(duel("5e", attacker, { hp: 10, hero: true }, against({ guard: bystander(500) })));
    expect([log.damage("target"), log.damage("guard")]).toEqual([[11, 1, 1, 1], []]);
  });
});

it("a line's test of its user does not cost a power its further targets once it is paid for", () => {
  const power = { cost: { charges: 1 }, target: "up to 2 enemies", effect: 5 };
  const attacker = using(power, { resources: { charges: 1 } }, { if: "self.charges > 0 and target.hp > 0" });
  const log = watch(duel("5e", attacker, {}, against({ other: bystander(500) })));
  expect([log.hp("target"), log.hp("other")]).toEqual([495, 495]);
});

it("a bonus until the end of the event that a use sets off holds for all of that use, and no longer", () => {
  const effect = { modifier: { add: 5, to: "attack" }, until: "end of event" };
  const keen = { action: "free", usage: "encounter", trigger: "you would use a power", range: "personal", effect };
  const attacker = using({ attack: 0, hit: 10, times: 2 }, { powers: { keen } });
  const log = play(duel("5e", attacker, {}, { maxRounds: 2 }), [5, 5, 5, 5]);
  expect(log.rolls("attack").map(({ bonus }) => bonus)).toEqual([5, 5, 0, 0]);
});

it("one who is disabled in the middle of an action is not strained by that action", () => {
  const thorns = { action: "free", trigger: "you take damage", effect: 5 };
  const idle = { action: "free", trigger: "an enemy uses a power", requires: "round > 99", effect: 1 };
  const more = { creatures: { friend: bystander(9) }, sides: { a: { attacker: 1, friend: 1 }, b: { target: 1 } } };
  const scenario = duel("3e", using({ effect: 1 }, { hp: 5 }), { powers: { thorns, idle } }, more);
  expect(figures(scenario, 10).sides.a.creatures.attacker.damageTaken.mean).toBe(5);
});

it("an area rolls a modifier's dice once for all its targets", () => {
  const attacker = using({ range: "cone 30 ft", catches: 2, effect: 1 }, { modifiers: [{ add: "1d6", to: "damage" }] });
  // 1 + 1d6 reaches 5 on a 4, 5 or 6, and then fells both.
  expectNear(figures(duel("5e", attacker, { hp: 5 }, against({ other: bystander(5) })), 4000).sides.a.win, 0.5);
});

it.each([
  ["ongoing damage", { ongoing: 3 }],
  ["a zone's damage", { zone: { startOfTurn: 3 } }],
])("%s from a melee attack is no melee attack", (_, hit) => {
  const thorns = { action: "free", trigger: "you take damage", requires: "event.melee", effect: 10 };
  const log = play(duel("5e", using({ attack: 30, hit }), { powers: { thorns } }), [10]);
  expect([log.hp("target"), log.hp("attacker")]).toEqual([497, 500]);
});

it("without a map, an aura takes in the next enemy when one has fallen", () => {
  const effect = { zone: { startOfTurn: 5, follows: "self" } };
  const attacker = using({ usage: "encounter", range: "close burst 15 ft", catches: 1, effect });
  const more = { ...against({ second: bystander(5), third: bystander(5) }), maxRounds: 3 };
  expect(watch(duel("5e", attacker, { hp: 5 }, more)).winner).toBe("a");
});

it("a side that is beaten while two others fight on takes no more turns", () => {
  const more = {
    maxRounds: 3,
    creatures: { third: bystander(500) },
    sides: { a: { attacker: 1 }, b: { target: 1 }, c: { third: 1 } },
  };
  const hero = using({ effect: 1 }, { hp: 10, hero: true });
  const { target } = figures(duel("5e", using({ usage: "encounter", effect: 11 }), hero, more), 2000).sides.b.creatures;
  expect(target.powers.act.uses.mean).toBe(0);
});

describe("an area's step with a target of its own", () => {
  const area = (power) =>
    duel("5e", using({ range: "cone 30 ft", catches: 2, attack: 0, ...power }), {}, against({ other: bystander(500) }));

  it("comes after all its rolls when it is its effect", () => {
    const log = play(area({ hit: 1, effect: { modifier: { add: 5, to: "attack" }, target: "self" } }), [9, 9]);
    expect([log.rolls("attack").map(({ bonus }) => bonus), log.gains("attacker")]).toEqual([[0, 0], ["act"]]);
  });

  it("comes once for a hit and a crit", () => {
    expect(play(area({ hit: { lose: 3, target: "self" } }), [15, 20]).hp("attacker")).toBe(497);
  });
});

it("a trigger that a hit brings on does not answer that hit", () => {
  const sting = { action: "none", trigger: "you are hit", range: "personal", effect: { lose: 5 } };
  const more = { maxRounds: 2, conditions: { sore: { powers: { sting } } } };
  expect(play(duel("5e", using({ attack: 0, hit: { apply: "sore" } }), {}, more), [15, 15]).hp("target")).toBe(495);
});

it("a later swing goes only to one who meets the power's requirement", () => {
  const attacker = using({ requires: "target.hp < 10", effect: 10, times: 2 });
  expect(watch(duel("5e", attacker, { hp: 5 }, against({ other: bystander(500) }))).hp("other")).toBe(500);
});

it("a bonus to melee damage does not raise what a melee power's zone deals", () => {
  const attacker = using(
    { effect: { zone: { startOfTurn: 3 } } },
    { modifiers: [{ add: 2, to: "damage", if: "event.melee" }] },
  );
  expect(watch(duel("5e", attacker)).hp("target")).toBe(497);
});

it("a power that leaves ongoing poison is a poison effect to save against", () => {
  const dwarf = { modifiers: [{ add: 5, to: "saves", if: "event.poison" }] };
  const log = play(duel("4e", using({ effect: { ongoing: "5 poison", until: "save ends" } }), dwarf), [5]);
  expect(log.ends("target")).toHaveLength(1);
});

it("immunity to a keyword keeps off a zone's modifiers", () => {
  const dread = using({ keywords: ["fear"], effect: { zone: { modifiers: [{ add: -5, to: "attack" }] } } });
  const bonus = (immune) =>
    play(duel("5e", dread, using({ attack: 0, hit: 1 }, { immune })), [10]).rolls("attack")[0].bonus;
  expect([bonus([]), bonus(["fear"])]).toEqual([-5, 0]);
});

it("a summoned creature brings its aura", () => {
  const effect = { zone: { startOfTurn: 3, follows: "self" } };
  const heat = { action: "none", trigger: "start of combat", range: "close burst 10 ft", effect };
  const creatures = { ember: { hp: 5, ac: 10, tactics: [], powers: { heat } } };
  expect(watch(duel("5e", using({ effect: { summon: "ember" } }), {}, { creatures })).hp("target")).toBe(497);
});

it("a reaction that is lost outside one's turn is gone at once", () => {
  const riposte = { action: "reaction", trigger: "you take damage", effect: 5 };
  const attacker = using({ effect: [{ modifier: { atMost: 0, to: "reaction" } }, 1] });
  expect(watch(duel("5e", attacker, { powers: { riposte } })).hp("attacker")).toBe(500);
});

it("one who would drop an enemy is told so, whoever the enemy is", () => {
  const gloat = { action: "free", trigger: "you would drop an enemy", range: "personal", effect: { tempHp: 1 } };
  const { attacker } = figures(duel("5e", using({ effect: 9 }, { powers: { gloat } }), { hp: 5 }), 10).sides.a
    .creatures;
  expect(attacker.powers.gloat.uses.mean).toBe(1);
});

describe("an interrupt before an attack", () => {
  const answered = (effect, rolls) => {
    const glare = { action: "reaction", trigger: "you would be attacked", effect };
    return play(duel("5e", using({ attack: "str", hit: 1 }), { powers: { glare } }), rolls).rolls("attack");
  };

  it("stops it by stunning its maker", () => {
    expect(answered({ apply: "stunned" }, [])).toEqual([]);
  });

  it("changes it through its maker's Strength", () => {
    const [unanswered, weakened] = [{ push: 1 }, { modifier: { add: -4, to: "str" } }].map(
      (effect) => answered(effect, [10])[0].bonus,
    );
    expect(weakened).toBe(unanswered - 2);
  });
});

it("one who is felled by the first of its targets never gets to the second", () => {
  const thorns = { action: "free", trigger: "you take damage", effect: 9 };
  const attacker = using({ target: "up to 2 enemies", effect: 1 }, { hp: 5 });
  expect(
    watch(duel("5e", attacker, { hp: 50, powers: { thorns } }, against({ other: bystander(500) }))).hp("other"),
  ).toBe(500);
});

it("a power with one target has one, whatever the area before it caught", () => {
  const powers = {
    spray: { action: "bonus", range: "cone 30 ft", catches: 2, effect: 1 },
    beam: { effect: "12 / targets" },
  };
  expect(watch(duel("5e", { powers }, { hp: 50 }, against({ other: bystander(500) }))).damage("target")).toEqual([
    1, 12,
  ]);
});

it("ongoing damage keeps the amount that it had when it was applied", () => {
  const effect = [{ ongoing: "self.ki" }, { spend: { ki: 3 }, target: "self" }];
  expect(watch(duel("5e", using({ effect }, { resources: { ki: 3 } }))).damage("target")).toEqual([3]);
});

it("evasion does not halve what a spell's zone deals later", () => {
  const blaze = using({
    save: "dex vs 30",
    fail: "10 fire",
    success: "half",
    effect: { zone: { startOfTurn: "4 fire" } },
  });
  expect(play(duel("5e", blaze, { traits: ["evasion"] }), [10]).damage("target")).toEqual([5, 4]);
});

it("two who would each go last finish the round", () => {
  const waiter = using({ action: "free", range: "personal", effect: "delay" });
  expect(watch(duel("5e", waiter, waiter)).rounds).toBe(1);
});

it.each([
  ["an area", { range: "cone 30 ft" }],
  ["a power for one creature", { target: "one creature" }],
])("%s that hurts its target and heals its user goes for enemies", (_, aim) => {
  const more = { creatures: { friend: bystander(50) }, sides: { a: { attacker: 1, friend: 1 }, b: { target: 1 } } };
  const log = watch(duel("5e", using({ ...aim, effect: [10, { heal: 5, target: "self" }] }), {}, more));
  expect([log.hp("target"), log.hp("friend")]).toEqual([490, 50]);
});

it("an aura dies with its maker", () => {
  const effect = { zone: { startOfTurn: 3, follows: "self" } };
  const heat = { action: "none", trigger: "start of combat", range: "close burst 10 ft", effect };
  const more = { ...against({ other: bystander(500) }), maxRounds: 3 };
  expect(watch(duel("5e", using({ effect: 9 }), { hp: 5, powers: { heat } }, more)).hp("attacker")).toBe(497);
});

it.each([
  [500, 493, "a"],
  [7, 0, null],
])("the last monster's death burst leaves its killer of %i hit points at %i", (hp, left, winner) => {
  const burst = { action: "free", trigger: "you drop", range: "close burst 5 ft", effect: "7 fire" };
  const log = watch(duel("5e", using({ effect: 9 }, { hp }), { hp: 5, powers: { burst } }));
  expect([log.hp("attacker"), log.winner]).toEqual([left, winner]);
});
