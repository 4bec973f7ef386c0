import { expect, test } from "vitest";
import { figures, watch } from "../support/battle.js";

const SYSTEMS = ["3e", "4e", "5e", "5e-2024", "action-points", "definition", "lite", "pf2e"];

test.each(SYSTEMS)("in %s the party beats itself played at random", (rules) => {
  const scenario = {
    rules,
    params: { level: 5 },
    map: { apart: "30 ft" },
    sides: { a: "party", b: "party" },
    styles: { b: "random" },
  };
  expect(figures(scenario, 400).sides.a.win.mean).toBeGreaterThanOrEqual(0.85);
});

test.each([
  ["ghoul", true],
  ["orc", false],
])("the 3e cleric turns undead, and only undead: %s", (monster, turns) => {
  const creatures = { priest: { extends: "cleric", level: 2, initiative: 100 } };
  const sides = { a: { priest: 1, fighter: 2, wizard: 1 }, b: { [monster]: 5 } };
  expect(
    watch({ rules: "3e", params: { level: 2 }, maxRounds: 1, creatures, sides })
      .uses("priest")
      .includes("turn-undead"),
  ).toBe(turns);
});
