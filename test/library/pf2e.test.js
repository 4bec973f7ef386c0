import { expect, test } from "vitest";
import { duel, play, watch } from "../support/battle.js";
import { meanDamage, rangeOf, rows, sumOf, using } from "./measure.js";
import { numbersOf } from "./numbers.js";
import { everyonePlays } from "./support.js";

everyonePlays("pf2e", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);

test.each([
  // Ancestry 8 + level × (class + Constitution); 10 + level + rank + Dexterity + armour; attribute + level + rank + rune.
  ["fighter", 1, "longsword", 8 + 12, 10 + 1 + 2 + 1 + 4, 4 + 1 + 4],
  ["fighter", 5, "longsword", 8 + 5 * 13, 10 + 5 + 2 + 0 + 7, 4 + 5 + 6 + 1],
  ["fighter", 10, "longsword", 8 + 10 * 14, 10 + 10 + 2 + 0 + 7, 5 + 10 + 6 + 2],
  // The rogue's AC includes 2 for its dodge.
  ["rogue", 5, "shortsword", 8 + 5 * 11, 10 + 5 + 2 + 4 + 2 + 2, 4 + 5 + 4 + 1],
  ["cleric", 7, "divine-lance", 8 + 7 * 10, 10 + 7 + 2 + 1 + 5, 4 + 7 + 2],
  ["wizard", 1, "dagger", 8 + 7, 10 + 1 + 2 + 3, 3 + 1 + 2],
])("a %s of level %i has the numbers that the rules give", (name, level, power, hp, ac, attack) => {
  expect(numbersOf("pf2e", name, level, power)).toEqual({ hp, ac, attack });
});

const withMonster = (name, target, rolls, more) =>
  play(duel("pf2e", { extends: name, tactics: undefined, ...more }, { ac: 20, ...target }), rolls);

test("a troll rends after two claws hit, and not after one", () => {
  const uses = (rolls) =>
    withMonster("forest-troll", {}, rolls)
      .uses("attacker")
      .filter((use) => use !== "knit");
  expect(uses([10, 9, 10, 9, 9])).toEqual(["claw", "claw", "rend"]);
  expect(uses([10, 9, 5, 5])).toEqual(["claw", "claw", "claw"]);
});

test("a troll flails at whoever burns it", () => {
  const target = { powers: { torch: { usage: "encounter", effect: "1 fire" } }, tactics: [{ use: "torch" }] };
  expect(withMonster("forest-troll", target, [10, 9], { tactics: [] }).damage("target")).toEqual([9]);
});

test("a skeleton's forceful scimitar deals 1 and then 2 more", () => {
  const log = withMonster("skeleton-guard", { ac: 10 }, [10, 3, 15, 3, 15, 3], { tactics: [{ use: "scimitar" }] });
  expect(log.damage("target")).toEqual([3, 4, 5]);
});

// The rank, the roll, the damage there and two ranks higher, and the range.
const SPELLS = rows(`
  divine-lance | 0 | attack | 2d4 | 4d4 | ranged 60
  electric-arc | 0 | reflex | 2d4 | 4d4 | ranged 30
  frostbite | 0 | fortitude | 2d4 | 4d4 | ranged 60
  force-bolt | 0 | none | 1d4+1 | 2d4+2 | ranged 30
  breathe-fire | 1 | reflex | 2d6 | 6d6 | cone 15
  force-barrage | 1 | none | 3d4+3 | 6d4+6 | ranged 120
  heal-against-undead | 1 | fortitude | 1d8 | 3d8 | ranged 30
  thunderstrike | 1 | reflex | 1d12+1d4 | 3d12+3d4 | ranged 120
  noise-blast | 2 | fortitude | 2d10 | 4d10 | burst 10 within 30
  fireball | 3 | reflex | 6d6 | 10d6 | burst 20 within 500
  lightning-bolt | 3 | reflex | 4d12 | 6d12 | line 120
  divine-wrath | 4 | fortitude | 4d10 | 6d10 | burst 20 within 120
  howling-blizzard | 5 | reflex | 10d6 | 14d6 | cone 60`);

// Of 20 rolls against DC 17: critical failures, failures and successes.
const SAVES = { reflex: 6, fortitude: 3, will: 0 };
const DEGREES = { reflex: [1, 9, 9], fortitude: [4, 9, 6] };
const casting = (name, rank, more = {}, target = { keywords: ["undead"] }) => {
  const caster = {
    abilities: { int: 4 },
    stats: { cantripRank: rank },
    resources: { [`slot${rank}`]: 1 },
    spells: [name],
  };
  return using("pf2e", name, { ...caster, ...more }, { ac: 18, saves: SAVES, ...target });
};

test.each(SPELLS)("%s, of rank %s, rolls %s for %s", (name, rank, roll, low, high, range) => {
  for (const [step, dice] of [low, high].entries()) {
    const { mean, half } = sumOf(dice);
    const [worst, fails, saves] = DEGREES[roll] ?? [];
    // +7 hits AC 18 on 9 rolls, and crits on one.
    const saved = (worst * (name === "divine-wrath" ? 1 : 2) * mean + fails * mean + saves * half) / 20;
    const expected = { attack: (11 * mean) / 20, none: mean }[roll] ?? saved;
    // Half of 1 is 1.
    const least = dice === "1d8" ? saves / 20 / 8 : 0;
    expect(meanDamage(casting(name, Math.max(1, rank) + 2 * step), name)).toBeCloseTo(expected + least, 9);
  }
  expect(rangeOf(casting(name, 5), name, 5)).toBe(range);
});

test.each([
  ["fear", 2, "will", 1],
  ["fear", 3, "will", 5],
  ["slow", 5, "fortitude", 1],
  ["slow", 6, "fortitude", 10],
])("%s of rank %i calls for a %s save from %i", (name, rank, save, count) => {
  const data = { ...casting(name, rank), sides: { a: { attacker: 1 }, b: { target: 12 } } };
  expect(watch(data).rolls(`${save} save`)).toHaveLength(count);
});

test.each([
  [3, 1],
  [5, 1],
  [6, 2],
  [9, 3],
])("heroism of rank %i adds %i", (rank, bonus) => {
  const more = { powers: { tap: { attack: 0, hit: 0 } }, tactics: [{ use: "heroism" }, { use: "tap" }] };
  expect(watch(casting("heroism", rank, more)).rolls("attack")[0].bonus).toBe(bonus);
});

test.each([
  ["heal", 3 * 8 + 24],
  ["heal-by-touch", 3 * 8],
])("%s of rank 3 heals up to %i, from a slot or from a level 5 cleric's font", (name, most) => {
  const wound = { action: "free", range: "personal", effect: { lose: 100 } };
  const more = { powers: { wound }, tactics: [{ use: "wound" }, { use: name, if: "self.action = 3" }] };
  for (const data of [casting(name, 3, more), duel("pf2e", { extends: "cleric", level: 5, ...more })])
    expect(play(data, [most]).hp("attacker")).toBe(400 + most);
});

test.each([
  ["wizard", "fireball", 4, 0],
  ["wizard", "fireball", 5, 3],
  ["wizard", "fireball", 7, 4 + 3],
  ["cleric", "divine-wrath", 8, 3],
])("the %s can cast %s at level %i from %i slots", (hero, name, level, casts) => {
  const data = { ...using("pf2e", name, { extends: hero, level }, { hp: 5000 }), maxRounds: 9 };
  expect(watch(data).uses("attacker")).toHaveLength(casts);
});

test("a skeleton's scimitar gains 1 once it has swept at another target", () => {
  const tactics = [{ use: "scimitar" }];
  const data = duel(
    "pf2e",
    { extends: "skeleton-guard", tactics },
    { hp: 1 },
    { sides: { a: { attacker: 1 }, b: { target: 2 } } },
  );
  expect(
    play(data, [10, 3, 1, 1])
      .rolls("attack")
      .map(({ bonus }) => bonus),
  ).toEqual([6, 6 - 5 + 1, 6 - 10 + 1]);
});

test("a dragon in the air has two actions left", () => {
  expect(withMonster("venom-dragon", {}, [20, 1, 1], { tactics: [{ use: "claw" }] }).rolls("attack")).toHaveLength(2);
});

test("one that has hidden cannot be seen", () => {
  const shot = { range: "ranged 60 ft", effect: 1, keywords: ["sight"] };
  const log = play(
    duel("pf2e", { tactics: [{ use: "hide" }] }, { powers: { shot }, tactics: [{ use: "shot" }] }),
    [10],
  );
  expect([log.gains("attacker"), log.uses("target")]).toEqual([["hidden"], []]);
});
