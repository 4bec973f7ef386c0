import { expect, test } from "vitest";
import { openScenario } from "../../../src/scenario/load.js";

const load = (name, text) => () => openScenario({ name, text }).resolve();

test.each([
  ["ogre.txt", "Ogre\nLarge giant\nArmor Class 11 (hide)\nHit Points 59 (7d10 + 21)\nClub. Melee Weapon Attack: +6"],
  ["ogre.md", "## Ogre\n**AC** 11\n**HP** 68 (8d10 + 24)\n"],
  ["ogre.yaml", "Ogre\nArmor Class 11\nHit Points 59\n"],
  ["roster.csv", "Name,HP,Attack\nOgre,59,+6\n"],
  ["monsters.json", '[{"name": "Ogre", "armor_class": 11, "hit_points": 59}]'],
  ["powers.txt", "Cleave\nAt-Will * Weapon\nStandard Action Melee weapon\nHit: 1[W] damage"],
])("%s is pointed to import", (name, text) => {
  expect(load(name, text)).toThrow(`${name}: This looks like stat blocks or a roster, which "critlab import" reads`);
});

test("a scenario is one whatever its file is called", () => {
  const text = '{"rules": "5e", "creatures": {"orc": {"hp": 15, "ac": 13}}, "sides": {}}';
  for (const name of ["fight.json", "fight.txt"]) expect(load(name, text)().scenario.creatures.orc.hp).toBe(15);
});

test("a creature that is only in the wrong place is told so", () => {
  expect(load("fight.yaml", "orc: {hp: 15, ac: 13}")).toThrow("It looks like a creature");
});
