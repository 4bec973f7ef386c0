// Small battles for the features of monsters that are more than a roll and its damage.
import { expect, test } from "vitest";
import { expectNear, figures, watch } from "../support/battle.js";

const SURE = { sure: { succeed: "attack" } };
const FAILS = { fails: { fail: "saves" } };
const uses = (...names) => ({ tactics: names.map((use) => ({ use })) });
const idle = uses();

/** A hero that always lands this blow. It has no dice, so a crit adds nothing. */
const striking = (hit, keys) => ({ powers: { blow: { attack: 0, hit, ...keys } }, modifiers: SURE, ...uses("blow") });

/** The monster acts first, and always hits. Its foes have 500 hit points and fail every save. */
function fight(name, keys, foes, more) {
  const others = Object.entries(foes).map(([foe, own], place) => [
    foe,
    { hp: 500, ac: 10, initiative: -50 * place, ...idle, ...own, modifiers: { ...FAILS, ...own.modifiers } },
  ]);
  const monster = { extends: name, initiative: 100, ...keys, modifiers: { ...SURE, ...keys.modifiers } };
  return {
    rules: "5e-2024",
    maxRounds: 2,
    creatures: { monster, ...Object.fromEntries(others) },
    sides: { a: { monster: 1 }, b: Object.fromEntries(others.map(([foe]) => [foe, 1])) },
    ...more,
  };
}

const count = (list, item) => list.filter((each) => each === item).length;

test.each([
  ["behir", "constrict", 21],
  ["purple-worm", "bite", 17.5],
  ["remorhaz", "bite", 10.5],
  ["tarrasque", "bite", 56],
  ["kraken", "multiattack", 24.5],
])("the %s swallows, and digests as its turn starts", (name, attack, acid) => {
  const { powers } = figures(fight(name, uses(attack), { meal: {} }), 300).sides.a.creatures.monster;
  expect(powers.swallow.uses.mean).toBe(1);
  expectNear(powers.digest.damage, acid);
});

test.each([
  [29, false],
  [30, true],
])("%i damage from inside a purple worm: brought up is %s", (damage, isFreed) => {
  const keys = { ...uses("bite"), modifiers: FAILS };
  const log = watch(fight("purple-worm", keys, { meal: striking(damage) }, { maxRounds: 1 }));
  expect(log.ends("meal").includes("swallowed")).toBe(isFreed);
});

test("a remorhaz has room for two", () => {
  const log = watch(fight("remorhaz", uses("bite"), { one: {}, two: {}, three: {} }, { maxRounds: 4 }));
  expect(count(log.uses("monster"), "swallow")).toBe(2);
});

test("a roper reels in from 30 feet, and bites", () => {
  const log = watch(fight("roper", uses("multiattack"), { prey: {} }, { maxRounds: 1, map: { apart: "30 ft" } }));
  expect(count(log.uses("monster"), "bite")).toBe(2);
});

test("a cloaker passes half of its wounds to its victim", () => {
  const foes = { victim: { hp: 400 }, friend: striking(20) };
  const log = watch(fight("cloaker", uses("attach"), foes, { maxRounds: 1 }));
  expect([log.damage("monster"), log.damage("victim").at(-1)]).toEqual([[10], 10]);
});

test.each(["cloaker", "animated-rug-of-smothering"])("one who pulls off a %s can see again", (name) => {
  const victim = { stats: { athletics: 30 }, ...uses("pull-it-off") };
  const log = watch(fight(name, uses(name === "cloaker" ? "attach" : "smother"), { victim }, { maxRounds: 1 }));
  expect(log.ends("victim")).toContain("blinded");
  expect(log.ends("monster")).toContain("clinging");
});

test("a stone giant stops a weak missile, and turns it on the archer", () => {
  const archer = striking("7 piercing", { range: "ranged 60 ft" });
  const log = watch(fight("stone-giant", idle, { archer }, { maxRounds: 1 }));
  expect([log.hp("monster"), log.damage("archer").length]).toEqual([126, 1]);
});

test("a stirge drinks without a roll, and attacks again once its victim is dead", () => {
  const log = watch(fight("stirge", uses("proboscis"), { victim: { hp: 16 }, next: {} }, { maxRounds: 9 }));
  expect(count(log.uses("monster"), "proboscis")).toBe(2);
  expect(log.hp("victim")).toBe(0);
});

// It regrows two heads for one as its own turn ends, unless it was burnt.
test.each([
  ["24 slashing", 5 + 5 + 5],
  ["25 slashing", 5 + 4 + 5],
  ["25 fire", 5 + 4 + 3],
])("a hydra that takes %s a round bites %i times in three", (blow, bites) => {
  const log = watch(fight("hydra", uses("multiattack"), { hero: striking(blow) }, { maxRounds: 3 }));
  expect(count(log.uses("monster"), "bite")).toBe(bites);
});

test.each([
  ["50 slashing", 1],
  ["50 piercing", 0],
  ["40 slashing", 0],
])("a troll that takes %s loses %i limbs", (blow, limbs) => {
  const log = watch(fight("troll", idle, { hero: striking(blow) }, { maxRounds: 1 }));
  expect(log.creatures.filter(({ name }) => name.startsWith("troll-limb"))).toHaveLength(limbs);
});

test("a black pudding that is cut splits its 68 hit points between two, then four", () => {
  const hero = striking("1 slashing", { range: "ranged 60 ft", target: "strongest enemy" });
  const log = watch(fight("black-pudding", idle, { hero }, { maxRounds: 6 }));
  const puddings = log.creatures.filter(({ name }) => name !== "hero");
  expect(puddings.map(({ name }) => log.hp(name))).toEqual([17, 17, 17, 17]);
});

test("an ooze pits a plain weapon, and not a magic one", () => {
  const bonuses = (keywords) =>
    watch(fight("gray-ooze", idle, { hero: striking(1, { keywords }) }, { maxRounds: 3 }))
      .rolls("attack")
      .map(({ bonus }) => bonus);
  expect([bonuses(["weapon"]), bonuses(["weapon", "magical"])]).toEqual([
    [0, -1, -2],
    [0, 0, 0],
  ]);
});

test("a gnoll rampages once, and only against one who was already bloodied", () => {
  const rends = (lose) => {
    const hurt = { action: "none", trigger: "start of combat", range: "personal", effect: { lose } };
    return count(watch(fight("gnoll-warrior", uses("rend"), { prey: { powers: { hurt } } })).uses("monster"), "rend");
  };
  expect([rends(1), rends(250)]).toEqual([2, 3]);
});

test("a sphinx of valor roars its three roars in order", () => {
  const log = watch(fight("sphinx-of-valor", uses("multiattack"), { hero: { hp: 5000 } }, { maxRounds: 4 }));
  expect(log.uses("monster").filter((name) => name.endsWith("roar"))).toEqual([
    "first-roar",
    "second-roar",
    "third-roar",
  ]);
});

test("a healing spell closes an infernal wound", () => {
  const hero = { spells: { "cure-wounds": { usage: "1/day" } }, ...uses("cure-wounds") };
  const log = watch(fight("bearded-devil", uses("infernal-glaive"), { hero }, { maxRounds: 1 }));
  expect(log.ends("hero")).toContain("bleeding-infernally");
});

test("a pit fiend's hellfire is two fireballs, and it casts none without it", () => {
  const casts = (power) =>
    count(watch(fight("pit-fiend", uses(power), { hero: {} }, { maxRounds: 1 })).uses("monster"), "fireball");
  expect([casts("hellfire-spellcasting"), casts("fireball")]).toEqual([2, 0]);
});

test("a hobgoblin captain's aura gives it advantage", () => {
  const keys = { ...uses("greatsword"), modifiers: { sure: { add: 0, to: "attack" } } };
  const { powers } = figures(fight("hobgoblin-captain", keys, { hero: { ac: 15 } }), 2000).sides.a.creatures.monster;
  // +4 against AC 15 misses on half of the rolls.
  expectNear(powers.greatsword.hitRate, 0.75);
});
