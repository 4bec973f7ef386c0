// Days without dice: the hero strikes first and kills a rat in two blows, so each fight costs it one bite.
import { describe, expect, it } from "vitest";
import { figures, watch } from "../support/battle.js";

const BITE = 3;
const rats = (name, more) => ({ name, sides: { vermin: { rat: 1 } }, ...more });
const using = (powers, lines = {}) => ({ powers, tactics: Object.keys(powers).map((use) => ({ use, ...lines[use] })) });
const blow = { effect: "5" };

const day = (encounters, hero = {}, rat = {}, more = {}) => ({
  // Rests heal nothing, unless a test says otherwise.
  rules: { extends: "5e", shortRest: null, longRest: null, ...more.rules },
  creatures: {
    hero: { hp: 20, ac: 10, initiative: 100, ...using({ blow }), ...hero },
    rat: { hp: 10, ac: 10, initiative: 0, ...using({ bite: { effect: String(BITE) } }), ...rat },
  },
  sides: { party: { hero: 1 } },
  encounters,
  ...more.keys,
});
const two = (rest) => [rats("first", rest && { rest }), rats("second")];
const heroOf = ({ sides }) => sides.party.creatures.hero;
const means = (branch, ...names) => names.map((name) => branch[name].mean);

describe("what carries over", () => {
  it("hit points do, and enemies are fresh", () => {
    const log = watch(day(two()));
    expect([log.hp("hero"), log.rounds, log.winner]).toEqual([20 - 2 * BITE, 2, "party"]);
  });

  it.each([
    ["encounter", undefined, 2],
    ["1/short rest", undefined, 1],
    ["1/short rest", "short", 2],
    ["1/short rest", "long", 2],
    ["daily", undefined, 1],
    ["daily", "short", 1],
    ["daily", "long", 2],
  ])("a power used %s, with rest %s between two fights, is used %i times", (usage, rest, uses) => {
    const hero = using({ smite: { usage, effect: "6" }, blow });
    expect(heroOf(figures(day(two(rest), hero), 5)).powers.smite.uses.mean).toBe(uses);
  });

  it.each([
    [undefined, 0],
    ["short", 0],
    ["long", 1],
  ])("a resource of 3, two spent in each fight, with rest %s ends at %i", (rest, left) => {
    const hero = { resources: { ki: 3 }, ...using({ flurry: { ...blow, cost: { ki: 1 } }, blow }) };
    expect(heroOf(figures(day(two(rest), hero), 5)).resources.ki.left.mean).toBe(left);
  });

  it.each([
    ["end of encounter", undefined, false],
    ["10 rounds", undefined, false],
    ["short rest", undefined, true],
    ["short rest", "short", false],
    ["long rest", "short", true],
    ["long rest", "long", false],
  ])("a curse until %s, with rest %s, lasts: %s", (until, rest, lasts) => {
    const rat = using({ bite: { effect: [String(BITE), { apply: "cursed", until }] } });
    const keys = { conditions: { cursed: { modifiers: [{ add: 1, to: "damageTaken" }] } } };
    expect(watch(day(two(rest), {}, rat, { keys })).damage("hero")).toEqual([BITE, BITE + (lasts ? 1 : 0)]);
  });

  it("the dead stay dead", () => {
    const rat = { initiative: 200 };
    const keys = { sides: { party: { hero: 1, page: 1 } } };
    const scenario = day(two("long"), {}, rat, { keys });
    scenario.creatures.page = { hp: 1, ac: 10, tactics: [] };
    const result = figures(scenario, 5);
    // The first bite kills the page; the other three are the hero's.
    expect(means(result.sides.party.creatures.page, "dropped", "died", "damageTaken")).toEqual([1, 1, BITE]);
    expect(heroOf(result).hpLeft.mean).toBe(20 - 3 * BITE);
  });
});

describe("rests", () => {
  const rules = {
    shortRest: {
      once: null,
      while: "self.hp < self.maxHp and self.salves > 0",
      repeat: [{ spend: { salves: 1 } }, { heal: 1 }],
    },
    longRest: { once: { heal: 100 } },
  };
  const after = (rest, salves) => heroOf(figures(day(two(rest), { resources: { salves } }, {}, { rules }), 5));

  it.each([
    ["short", 2, 16, 0],
    ["short", 5, 17, 2],
    ["long", 5, 17, 5],
    [undefined, 5, 14, 5],
  ])("%s with %i salves ends the day at %i hp and %i salves", (rest, salves, hp, left) => {
    const hero = after(rest, salves);
    expect([hero.hpLeft.mean, hero.resources.salves.left.mean, hero.healing.mean]).toEqual([hp, left, hp - 14]);
  });

  it("follow the last repeat only", () => {
    const log = watch(day([rats("cellar", { repeat: 3, rest: "long" }), rats("attic")], {}, {}, { rules }));
    const starts = log.entries.filter(({ is, who }) => is === "enter" && log.creatures[who].name === "hero");
    expect(starts.map(({ hp }) => hp)).toEqual([20, 17, 14, 20]);
  });
});

describe("the course of a day", () => {
  it("counts the fights that are left, repeats included", () => {
    const hero = using({ blow: { effect: "10 + encountersLeft" } });
    const { entries } = watch(day([rats("cellar", { repeat: 2 }), rats("attic")], hero));
    expect(entries.filter(({ is }) => is === "damage").map(({ total }) => total)).toEqual([12, 11, 10]);
  });

  it("lets tactics save a power for the last fight", () => {
    const hero = using({ smite: { usage: "daily", effect: "10" }, blow }, { smite: { if: "encountersLeft == 0" } });
    const { first, second } = figures(day(two(), hero), 5).encounters;
    expect([first, second].map((fight) => heroOf(fight).powers.smite.uses.mean)).toEqual([0, 1]);
  });

  it("ends at a defeat", () => {
    const result = figures(day([rats("cellar", { repeat: 5 }), rats("attic")], { hp: 7 }), 5);
    const { cellar, attic } = result.encounters;
    expect([result.sides.party.win.mean, result.sides.vermin.win.mean, result.draw.mean]).toEqual([0, 1, 0]);
    expect([cellar.played.mean, cellar.reached.mean, attic.reached.mean]).toEqual([3, 1, 0]);
    expect(cellar.sides.party.win.mean).toBeCloseTo(2 / 3);
    expect(means(heroOf(result), "dropped", "died", "hpLeft")).toEqual([1, 1, 0]);
  });

  it("goes on after a draw, and is then a draw", () => {
    const tough = { name: "tough", sides: { vermin: { rat: 2 } } };
    const result = figures(day([tough, rats("easy")], { hp: 50 }, {}, { keys: { maxRounds: 2 } }), 5);
    expect([result.draw.mean, result.encounters.tough.draw.mean, result.encounters.easy.sides.party.win.mean]).toEqual([
      1, 1, 1,
    ]);
  });

  it("gives each fight its own map", () => {
    const far = rats("far", { map: { apart: "200 ft" } });
    const log = watch(day([rats("near"), far, rats("again")]));
    expect(log.entries.filter(({ is }) => is === "encounter").map(({ map }) => map !== null)).toEqual([
      false,
      true,
      false,
    ]);
    expect([log.winner, log.path("hero").length > 0]).toEqual(["party", true]);
  });
});

describe("the figures", () => {
  // Against two rats the hero takes 2 + 1 + 1 bites in 4 rounds.
  const result = () =>
    figures(day([rats("cellar", { repeat: 2 }), { name: "nest", sides: { vermin: { rat: 2 } } }]), 5);
  const NAMES = ["damageDealt", "damageTaken", "damagePerRound", "hpLeft"];

  it("of the day are totals for those who go through it", () => {
    const whole = result();
    expect([whole.rounds.mean, whole.sides.party.win.mean]).toEqual([8, 1]);
    expect(means(heroOf(whole), ...NAMES)).toEqual([40, 6 * BITE, 5, 20 - 6 * BITE]);
    expect(heroOf(whole).powers.blow.uses.mean).toBe(8);
  });

  it("of the day are per individual for the others", () => {
    expect(means(result().sides.vermin.creatures.rat, "damageDealt", "damageTaken", "died")).toEqual([
      (6 * BITE) / 4,
      10,
      1,
    ]);
  });

  it("of an encounter are per fight", () => {
    const { cellar, nest } = result().encounters;
    expect([cellar.rounds.mean, nest.rounds.mean]).toEqual([2, 4]);
    expect(means(heroOf(cellar), ...NAMES)).toEqual([10, BITE, 5, (17 + 14) / 2]);
    expect(means(heroOf(nest), ...NAMES)).toEqual([20, 4 * BITE, 5, 2]);
    expect(nest.sides.vermin.creatures.rat.damageDealt.mean).toBe(2 * BITE);
  });
});

it("weighs an area anew on each encounter's map", () => {
  const acting = (initiative, act, line) => ({
    hp: 9,
    speed: 0,
    initiative,
    powers: { act },
    tactics: [{ use: "act", ...line }],
  });
  const fight = (name, map) => ({ name, map: `${map}\n`, sides: { foes: { rat: { at: "R" } } } });
  const log = watch({
    rules: "5e",
    creatures: {
      mage: acting(200, { range: "burst 5 ft within 100 ft", effect: 1 }, { if: "targets >= 2" }),
      slayer: acting(100, { range: "ranged 100 ft", effect: "die", times: 2 }),
      rat: { hp: 9, tactics: [] },
    },
    sides: { party: { mage: { at: "M" }, slayer: { at: "S" } } },
    encounters: [fight("apart", "MS...R.....R"), fight("together", "MS...RR.....")],
  });
  expect(log.uses("mage")).toEqual(["act"]);
});
