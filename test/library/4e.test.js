import { expect, test } from "vitest";
import { parse } from "yaml";
import { show } from "../../src/index.js";
import { duel, figures, play, programOf, watch } from "../support/battle.js";
import { meanDamage, rows, sumOf, using } from "./measure.js";
import { numbersOf } from "./numbers.js";
import { everyonePlays, namesIn, written } from "./support.js";

const LEVELS = [1, 15, 30];
const monsters = namesIn("4e", "creatures").filter((name) => !written("4e", "creatures", name).hero);

everyonePlays("4e", LEVELS);

test.each(LEVELS)("every monster deals damage at level %i, with a map and without", (level) => {
  const scaled = Object.fromEntries(monsters.map((name) => [`scaled-${name}`, { extends: name, level }]));
  const creatures = { ...scaled, post: { hp: 50_000, ac: 10, tactics: [] } };
  const sides = { monsters: Object.fromEntries(Object.keys(scaled).map((name) => [name, 1])), posts: { post: 6 } };
  for (const field of [{}, { map: { apart: 6 } }]) {
    const result = figures({ rules: "4e", maxRounds: 4, creatures, sides, ...field }, 5).sides.monsters;
    for (const name of Object.keys(scaled)) expect(result.creatures[name].damageDealt.mean, name).toBeGreaterThan(0);
  }
});

test.each([
  // Constitution score + 15 + 6 a level; 10 + half level + armour and shield 9 + twice the magic;
  // Strength + half level + longsword 3 + training 1 + magic + expertise.
  ["fighter", 1, "longsword", 14 + 15, 10 + 9, 4 + 3 + 1],
  ["fighter", 10, "longsword", 16 + 15 + 54, 10 + 5 + 9 + 2 * 2, 5 + 5 + 3 + 1 + 2 + 1],
  ["fighter", 30, "longsword", 22 + 15 + 174, 10 + 15 + 9 + 2 * 6, 8 + 15 + 3 + 1 + 6 + 3],
  ["rogue", 1, "sly-cut", 12 + 12, 10 + 2 + 4, 4 + 3],
  ["cleric", 5, "guiding-light", 12 + 12 + 20, 10 + 2 + 6 + 2 * 1, 4 + 2 + 1 + 1],
  ["wizard", 1, "force-dart", 12 + 10, 10 + 1 + 4, 4],
  ["rogue", 21, "sly-cut", 14 + 12 + 100, 10 + 10 + 2 + 4 + 2 + 7, 7 + 10 + 3 + 4 + 2],
  ["wizard", 30, "force-dart", 14 + 10 + 116, 10 + 15 + 6 + 2 + 1 + 8, 8 + 15 + 6 + 3],
  // A brute has 27 + 6 a level, AC 12 + level, and attacks at 5 + level; an elite has twice the hit points.
  ["ogre", 12, "club", 27 + 72, 12 + 12, 5 + 12],
  ["troll", 3, "claws", 2 * (27 + 18), 12 + 3, 5 + 3],
])("a %s of level %i has the numbers that the rules give", (name, level, power, hp, ac, attack) => {
  expect(numbersOf("4e", name, level, power)).toEqual({ hp, ac, attack });
});

// Orcus's table of powers available by level: the levels of the encounter, daily and utility powers that a hero holds.
const HELD = rows(`
1 | 1 | 1 |
2 | 1 | 1 | 2
3 | 1 3 | 1 | 2
5 | 1 3 | 1 5 | 2
6 | 1 3 | 1 5 | 2 6
7 | 1 3 7 | 1 5 | 2 6
9 | 1 3 7 | 1 5 9 | 2 6
10 | 1 3 7 | 1 5 9 | 2 6 10
11 | 1 3 7 11 | 1 5 9 | 2 6 10
12 | 1 3 7 11 | 1 5 9 | 2 6 10 12
13 | 3 7 11 13 | 1 5 9 | 2 6 10 12
15 | 3 7 11 13 | 5 9 15 | 2 6 10 12
16 | 3 7 11 13 | 5 9 15 | 2 6 10 12 16
17 | 7 11 13 17 | 5 9 15 | 2 6 10 12 16
19 | 7 11 13 17 | 9 15 19 | 2 6 10 12 16
20 | 7 11 13 17 | 9 15 19 20 | 2 6 10 12 16
22 | 7 11 13 17 | 9 15 19 20 | 2 6 10 12 16 22
23 | 11 13 17 23 | 9 15 19 20 | 2 6 10 12 16 22
25 | 11 13 17 23 | 15 19 20 25 | 2 6 10 12 16 22
26 | 11 13 17 23 | 15 19 20 25 | 2 6 10 12 16 22 26
27 | 11 17 23 27 | 15 19 20 25 | 2 6 10 12 16 22 26
29 | 11 17 23 27 | 19 20 25 29 | 2 6 10 12 16 22 26
`);

test.each(HELD)("each hero of level %s holds the powers that the table gives", (level, ...held) => {
  const sides = { heroes: "party", posts: { post: 1 } };
  const data = { rules: "4e", params: { level: +level }, maxRounds: 1, creatures: { post: { hp: 1 } }, sides };
  for (const [hero, { powers }] of Object.entries(figures(data, 1).sides.heroes.creatures)) {
    const own = written("4e", "creatures", hero).powers;
    const labels = Object.keys(powers)
      .filter((name) => own[name]?.for)
      .map((name) => own[name].description ?? written("4e", "powers", name).description);
    const levelsOf = (kind) =>
      labels
        .flatMap((label) => new RegExp(`^Level (\\d+) ${kind}`).exec(label)?.[1] ?? [])
        .sort((a, b) => a - b)
        .join(" ");
    // The wizard's path gives a second level 7 power in place of one of level 11.
    const expected =
      hero === "wizard"
        ? held[0]
            .replace("11", "7")
            .split(" ")
            .sort((a, b) => a - b)
            .join(" ")
        : held[0];
    expect(["encounter", "daily", "utility"].map(levelsOf), hero).toEqual([expected, held[1], held[2]]);
  }
});

// Orcus's damage at will on one target, a brute's bonus, and a minion's damage.
const DAMAGE = { 1: ["1d10+3", 2, 5], 15: ["3d10+6", 6, 12], 30: ["5d10+10", 10, 19] };

// Hit points and their growth; what AC, Fortitude, Reflex and Will add to the level; its attack, and how many it makes.
const ROLES = [
  ["artillery", 21, 4, [12, 11, 12, 12], "bolt", 1],
  ["brute", 27, 6, [12, 13, 11, 12], "strike", 1],
  ["controller", 24, 5, [14, 12, 11, 13], "strike", 1],
  ["lurker", 21, 4, [14, 12, 13, 11], "strike", 1],
  ["skirmisher", 24, 5, [14, 11, 13, 12], "strike", 1],
  ["soldier", 24, 5, [16, 13, 12, 12], "strike", 1],
  ["minion", 1, 0, [14, 11, 13, 12], "strike", 1],
  ["elite", 48, 10, [14, 11, 13, 12], "strike", 2],
  ["solo", 96, 20, [14, 11, 13, 12], "strike", 4],
];

test.each(ROLES)("the %s has Orcus's numbers at levels 1, 15 and 30", (name, hp, growth, defences, power, attacks) => {
  const probe = (defence) => [`probe-${defence}`, { action: "free", attack: `0 vs ${defence}`, hit: 0 }];
  const powers = Object.fromEntries(["ac", "fortitude", "reflex", "will"].map(probe));
  for (const level of [1, 15, 30]) {
    const probed = duel("4e", { powers }, { extends: name, hp: undefined, ac: undefined }, { params: { level } });
    const log = watch(probed);
    expect(log.hp("target")).toBe(hp + growth * level);
    expect(log.rolls("attack").map(({ needed }) => needed)).toEqual(defences.map((base) => base + level));

    // Its own level comes before the param. At level + 5 against level + 15, 10 rolls hit and one more is a crit.
    const [dice, bonus, fixed] = DAMAGE[level];
    const { mean, most } = sumOf({ minion: `${fixed}`, brute: `${dice}+${bonus}` }[name] ?? dice);
    const data = { ...using("4e", power, { extends: name, level }, { ac: 15 + level }), params: { level: 7 } };
    expect(meanDamage(data, power)).toBeCloseTo((attacks * (10 * mean + most)) / 20, 9);
  }
});

test("a hero keeps its magic with another weapon, and a hammer's crit adds a die for each tier", () => {
  // Level 12: Strength +5, a +3 weapon, and 2 from its feat. The crit's 8 + 5 + 3 comes with 3d6 + 2d8.
  const fighter = { extends: "fighter", level: 12, weapons: ["warhammer"] };
  expect(play(using("4e", "warhammer", fighter), [20, 34]).damage("target")).toEqual([16 + 34 + 2]);
});

test("the hidden have combat advantage for one attack", () => {
  const tactics = [{ use: "hide", if: "self.attacks = 0" }, { use: "stab" }];
  const data = duel("4e", { powers: { stab: { attack: 0, hit: 1, times: 2 } }, tactics });
  const log = play(data, [10, 8, 8]);
  expect(log.damage("target")).toEqual([1]);
});

test("the dragon's aura does not reach the ground while it flies, and it falls for 3d10", () => {
  const net = { usage: "encounter", range: "ranged 10", effect: { apply: "restrained" } };
  const dragon = { extends: "fire-dragon" };
  expect(play(duel("4e", {}, dragon)).damage("attacker")).toEqual([]);
  const log = play(duel("4e", { powers: { net } }, dragon), [30]);
  expect([log.damage("target"), log.damage("attacker")]).toEqual([[30], [2]]);
});

test("what show prints of each creature loads beside a level of the user's", () => {
  const names = namesIn("4e", "creatures");
  const creatures = Object.assign({}, ...names.map((name) => parse(show(name, { rules: "4e" }).yaml).creatures));
  const side = Object.fromEntries(names.map((name) => [name, 1]));
  const data = { rules: "4e", params: { level: 12 }, creatures, sides: { a: side, b: { wolf: 1 } } };
  expect(() => programOf(data)).not.toThrow();
});

test("feats and armour give Orcus's bonuses at level 11", () => {
  const probe = (defence) => [`probe-${defence}`, { action: "free", attack: `0 vs ${defence}`, hit: 0 }];
  const powers = Object.fromEntries(["ac", "fortitude", "reflex", "will"].map(probe));
  const traits = ["great-fortitude", "lightning-reflexes", "iron-will", "toughness", "two-weapon-defense"];
  const read = (armour) => {
    const log = watch(duel("4e", { powers }, { level: 11, ac: undefined, stats: { enchantment: 3 }, traits, armour }));
    return [log.hp("target"), ...log.rolls("attack").map(({ needed }) => needed)];
  };
  expect(read(["hide-armor"])).toEqual([511, 15 + 3 + 4 + 1, 15 + 3, 15 + 3 + 1, 15 + 3]);
  expect(read(["plate"])[1]).toBe(15 + 8 + 6 + 1);
});
