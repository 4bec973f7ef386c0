import { expect, test } from "vitest";
import { figures } from "../support/battle.js";

const PARTIES = [
  ["barbarian", "bard", "monk", "sorcerer"],
  ["fighter", "rogue", "cleric", "wizard"],
  ["paladin", "ranger", "druid", "warlock"],
];

test.each(
  PARTIES.flatMap((names) => [
    [names, 2],
    [names, 20],
  ]),
)("%s of level %i play a day, on a map and off it", (names, level) => {
  const ogres = { monsters: { ogre: level / 2 } };
  const { draw, sides } = figures(
    {
      rules: "5e-2024",
      params: { level },
      sides: { heroes: Object.fromEntries(names.map((name) => [name, 1])) },
      encounters: [
        { sides: ogres, rest: "short" },
        { sides: ogres, map: { apart: "30 ft" } },
      ],
    },
    3,
  );
  expect(draw.mean).toBe(0);
  expect(sides.heroes.creatures[names[0]].damageDealt.mean).toBeGreaterThan(0);
});
