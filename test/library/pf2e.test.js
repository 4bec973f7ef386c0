import { expect, test } from "vitest";
import { duel, play } from "../support/battle.js";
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
