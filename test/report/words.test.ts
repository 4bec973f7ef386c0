import { expect, test } from "vitest";
import { figureName, pathName, resourceName, whereText } from "../../src/report/words.js";

test.each([
  ["sides.heroes.win", "the heroes' win rate"],
  ["sides.party.anyDropped", "the party's chance that someone drops"],
  ["sides.heroes.creatures.Brunhild.damagePerRound", "Brunhild's damage a round"],
  ["sides.heroes.creatures.wizard.resources.slot2.left", "the wizard's 2nd-level slots left"],
  ["sides.heroes.creatures.wizard.powers.ray.hitRate", "the wizard's hit rate with ray"],
  ["encounters.ambush.rounds", "the number of rounds in ambush"],
])("the figure %s is %s", (path, name) => {
  expect(figureName(path.split("."))).toBe(name);
});

test.each([
  ["params.fights", "fights", "at 3 fights"],
  ["params.level", "level", "at level 3"],
  ["creatures.ogre.hp", "the ogre's hit points", "at 3 hit points for the ogre"],
  ["creatures.ogre.powers.club.attack", "the ogre's club attack bonus", "at club attack bonus 3 for the ogre"],
  ["creatures.ogre.saves.wis", "the ogre's Wisdom save", "at Wisdom save 3 for the ogre"],
  ["sides.monsters.dire-wolf", "the number of dire-wolves", "at 3 dire-wolves"],
  ["rules.criticalDamage", "critical damage", "at critical damage 3"],
])("the path %s is %s", (path, name, where) => {
  expect([pathName(path), whereText({ [path]: 3 })]).toEqual([name, where]);
});

test("resources read as words", () => {
  expect(["slot1", "slot11", "ki-points"].map(resourceName)).toEqual([
    "1st-level slots",
    "11th-level slots",
    "ki points",
  ]);
});
