import { expect, it } from "vitest";
import { openScenario, parseOverride } from "../../src/scenario/load.js";

const isBuiltIn = (rules, option, ...changes) =>
  openScenario({ data: { rules, creatures: {}, sides: {} } })
    .resolve(changes.map((change) => parseOverride(change)))
    .isBuiltIn(["rules", option]);

it.each(["natural20", "degrees"])(
  "%s is built in until it is changed, whether or not the system states it",
  (option) => {
    const value = { natural20: "hit", degrees: 10 }[option];
    expect(isBuiltIn("5e", option)).toBe(true);
    expect(isBuiltIn("5e", option, `rules.${option}=${value}`)).toBe(false);
    expect(isBuiltIn({ extends: "5e", [option]: value }, option)).toBe(false);
  },
);
