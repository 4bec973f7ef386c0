// What a user's own rules define is checked even if unused, so a bundled system is checked whole by posing as one.
import { expect, test } from "vitest";
import { compile } from "../../src/compile/compile.js";
import { rules } from "../../src/library/library.generated.js";
import { openScenario } from "../../src/scenario/load.js";
import { fight, problems } from "./helpers.js";

test.each([...rules.keys()])("every condition, trait and power of %s compiles", (name) => {
  const loaded = openScenario({ data: fight({}, { rules: name }) }).resolve();
  expect(() => compile({ ...loaded, isBuiltIn: () => false })).not.toThrow();
  // A power is compiled only for those whom it is for.
  const scenario = structuredClone(loaded.scenario);
  for (const power of Object.values(scenario.rules.powers)) delete power.for;
  expect(() => compile({ ...loaded, scenario, isBuiltIn: () => false })).not.toThrow();
});

test.each([
  [{ conditions: { cursed: { modifiers: [{ add: -1, to: "atack" }] } } }, /Unknown stat "atack"/],
  [{ conditions: { blinded: { includes: "defened" } } }, /Unknown condition "defened"/],
  [{ traits: { hardy: { resist: "fier" } } }, /Unknown damage type "fier"/],
  [{ powers: { lunge: { weapon: "off-hand", attack: "str", hit: "1W + strr" } } }, /Unknown name "strr"/],
])("a mistake in an unused house rule is found: %j", (house, message) => {
  expect(problems(fight({}, { rules: { extends: "5e", ...house } }))).toEqual([expect.stringMatching(message)]);
});

test("only what the user has not touched is built in", () => {
  const source = openScenario({ data: fight() });
  const { isBuiltIn } = source.resolve([{ path: "rules.conditions.prone.shakeOff", value: "action" }]);
  expect(isBuiltIn(["rules", "conditions", "blinded"])).toBe(true);
  expect(isBuiltIn(["rules", "conditions", "prone"])).toBe(false);
  expect(isBuiltIn(["creatures", "orc"])).toBe(false);
});
