import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { figures } from "../support/battle.js";
import { numbersOf } from "./numbers.js";
import { everyonePlays } from "./support.js";

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 21, 30];
const library = parse(readFileSync("src/library/shelves/4e/party.yaml", "utf8")).creatures;
const monsters = Object.keys(library).filter((name) => !library[name].hero);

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
  // Constitution score + 15 + 6 a level; 10 + half level + armour and shield 9 + magic + finer mail;
  // Strength + half level + longsword 3 + training 1 + magic + expertise.
  ["fighter", 1, "longsword", 14 + 15, 10 + 9, 4 + 3 + 1],
  ["fighter", 10, "longsword", 16 + 15 + 54, 10 + 5 + 9 + 2 + 1, 5 + 5 + 3 + 1 + 2 + 1],
  ["fighter", 30, "longsword", 22 + 15 + 174, 10 + 15 + 9 + 6 + 6, 8 + 15 + 3 + 1 + 6 + 3],
  ["rogue", 1, "sly-cut", 12 + 12, 10 + 2 + 4, 4 + 3],
  ["cleric", 5, "guiding-light", 12 + 12 + 20, 10 + 2 + 6 + 1, 4 + 2 + 1 + 1],
  ["wizard", 1, "force-dart", 12 + 10, 10 + 1 + 4, 4],
  // A brute has 27 + 6 a level, AC 12 + level, and attacks at 5 + level; an elite has twice the hit points.
  ["ogre", 12, "club", 27 + 72, 12 + 12, 5 + 12],
  ["troll", 3, "claws", 2 * (27 + 18), 12 + 3, 5 + 3],
])("a %s of level %i has the numbers that the rules give", (name, level, power, hp, ac, attack) => {
  expect(numbersOf("4e", name, level, power)).toEqual({ hp, ac, attack });
});
