import { expect, test } from "vitest";
import { duel, watch } from "../../support/battle.js";
import { using } from "../3e/support.js";

const dealt = (attacker, target) => 500 - watch(duel("definition", attacker, target)).hp("target");

test("the primary mental attribute stays the same one when its score falls", () => {
  const caster = { abilities: { int: 16, wis: 18 }, modifiers: [{ add: -6, to: "wis" }] };
  expect(dealt(using({ range: "ranged 30 ft", effect: "10 + pma" }, caster))).toBe(11);
});

test.each([
  ["12 slashing", { reduction: 5 }, 7],
  ["12 fire", { reduction: 5 }, 12],
  [12, { reduction: 5 }, 12],
  ["12 slashing", { conditions: "incorporeal" }, 12],
])("a spell of %s against %j deals %i", (effect, target, damage) => {
  expect(dealt(using({ keywords: ["spell"], effect }), target)).toBe(damage);
});
