import { expect, test } from "vitest";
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
