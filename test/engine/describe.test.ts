import { expect, it } from "vitest";
import { describeTrigger } from "../../src/engine/replay/describe.js";

it.each([
  ["you", false, "be hit", "it is hit"],
  ["you", true, "be hit", "it would be hit"],
  ["you", false, "miss", "it misses"],
  ["ally", false, "take damage", "an ally takes damage"],
  ["enemy", false, "end of turn", "end of an enemy's turn"],
  ["you", false, "end of combat", "end of combat"],
] as const)("a duration that ends on %s, %s, %s reads as English", (who, would, event, words) => {
  expect(describeTrigger({ who, would, event })).toBe(words);
});
