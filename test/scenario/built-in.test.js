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

it("a list of modifiers joins those of a ready-made creature, however it is given", () => {
  const bonus = { add: 3, to: "attack" };
  const modifiersOf = (creatures, ...changes) =>
    openScenario({ data: { rules: "4e", creatures, sides: { a: { fighter: 1 } } } }).resolve(
      changes.map((change) => parseOverride(change)),
    ).scenario.creatures.fighter.modifiers;
  const joined = { ...modifiersOf({}), "added-1": bonus };
  expect(Object.keys(joined)).toContain("weapon-training");
  expect(modifiersOf({ fighter: { extends: "fighter", modifiers: [bonus] } })).toEqual(joined);
  expect(modifiersOf({}, `creatures.fighter.modifiers=${JSON.stringify([bonus])}`)).toEqual(joined);
  expect(modifiersOf({ fighter: { extends: "fighter", modifiers: [] } })).toEqual([]);
});
