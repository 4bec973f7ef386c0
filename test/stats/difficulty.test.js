import { describe, expect, it } from "vitest";
import { difficultyText } from "../../src/report/difficulty.js";
import { addDifficulty } from "../../src/stats/difficulty.js";
import { figures, programOf } from "../support/battle.js";

const fight = (rules, level, heroes, foe, foes, more) => ({
  rules,
  creatures: {
    pc: { hero: true, level, hp: 100, initiative: 100, powers: { blow: { effect: "5" } } },
    foe: { hp: 10, initiative: 0, ...foe },
  },
  sides: { party: { pc: heroes }, foes: { foe: foes } },
  ...more,
});
const budgetOf = (...given) => programOf(fight(...given)).budgets?.whole;

describe("the system's budget", () => {
  it.each([
    ["5e", 1, 4, { challenge: "1/4" }, 4, 4 * 50 * 2, "deadly"],
    ["5e", 3, 4, { challenge: 2 }, 1, 450, "easy"],
    ["5e", 3, 2, { challenge: 2 }, 1, 450 * 1.5, "hard"],
    ["5e", 3, 6, { challenge: 2 }, 1, 450 / 2, "trivial"],
    ["5e-2024", 3, 5, { challenge: "1/8" }, 9, 225, "low"],
    ["5e-2024", 1, 4, { challenge: "1/2" }, 3, 300, "moderate"],
    ["3e", 5, 4, { challenge: 3 }, 2, 5, "challenging"],
    ["3e", 1, 4, { challenge: "1/3" }, 3, 1, "challenging"],
    ["3e", 5, 4, { challenge: 6 }, 4, 10, "overpowering"],
    ["4e", 1, 5, { level: 1, traits: ["solo"] }, 1, 500, "standard"],
    ["4e", 1, 5, { level: 1, traits: ["minion"] }, 8, 200, "easy"],
    ["pf2e", 3, 4, { level: 4 }, 2, 120, "severe"],
    ["pf2e", 1, 4, { level: -1 }, 4, 80, "moderate"],
  ])(
    "in %s, at level %i, for %i heroes against %j times %i is %d: %s",
    (rules, level, heroes, foe, foes, amount, word) => {
      expect(budgetOf(rules, level, heroes, foe, foes)).toMatchObject({ amount, word });
    },
  );

  it.each(["lite", "definition", "action-points"])("is none in %s", (rules) => {
    expect(budgetOf(rules, 1, 4, { level: 1, challenge: 1 }, 1)).toBeUndefined();
  });

  it("says who has no rating", () => {
    const budget = budgetOf("5e", 1, 4, {}, 1);
    expect(difficultyText({ side: "party", word: "easy", budget })).toContain("foe has no rating");
  });

  it("may be a house rule's own, whose mistakes are errors", () => {
    const rules = (each) => ({
      extends: "lite",
      encounterBudget: { name: "threat", by: "level", each, words: { grim: "heroes * level" } },
    });
    expect(budgetOf(rules("2 * rating"), 3, 4, { level: 2 }, 3)).toEqual({ name: "threat", amount: 12, word: "grim" });
    expect(() => budgetOf(rules("2 * ratting"), 3, 4, { level: 2 }, 3)).toThrow(/ratting/);
  });

  it("adds up a day", () => {
    const encounters = [{ name: "raid", repeat: 3, sides: { foes: { foe: 2 } } }];
    const { budgets } = programOf(fight("5e", 1, 4, { challenge: 1 }, 1, { sides: { party: { pc: 4 } }, encounters }));
    expect([budgets.fights[0].amount, budgets.whole.amount, budgets.whole.word]).toEqual([
      600,
      1800,
      "a full day or more",
    ]);
  });
});

// The hero has 100 hit points, and is bitten once.
it.each([
  [9, "trivial"],
  [10, "easy"],
  [25, "moderate"],
  [50, "hard"],
  [500, "hopeless"],
])("a fight with a bite of %i is %s", (bite, word) => {
  const scenario = fight("5e", 1, 1, { powers: { bite: { effect: String(bite) } } }, 1);
  const result = figures(scenario, 5);
  addDifficulty(programOf(scenario), result);
  expect(result.difficulty).toMatchObject({ side: "party", word });
});
