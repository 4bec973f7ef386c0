import { expect, test } from "vitest";
import { openScenario } from "../../../src/scenario/load.js";
import { didYouMean, InputError } from "../../../src/scenario/problem.js";
import { errors, HEAD, refusal } from "./helpers.js";

test("every problem is reported at once, in the order of the file, and once however often it is inherited", () => {
  const text = `${HEAD}  orc:
    hpp: 3
    ac: [13]
    powers:
      axe: {attack:+5, hit: [1d6, {aply: prone}]}
      tactics: {use: axe}
    tactics: [{target: self}, {uze: axe}]
  chief: {extends: orc}`;
  expect(errors(text)).toEqual([
    expect.stringMatching(/^main.yaml:5:5: Unknown key "hpp".*Did you mean "hp"\?$/),
    expect.stringMatching(/^main.yaml:6:5: "ac" cannot be a list. Write a number or a formula.$/),
    expect.stringMatching(/^main.yaml:8:13: "attack:\+5" has no space/),
    expect.stringMatching(/^main.yaml:8:36: Unknown key "aply".*Did you mean "apply"\?$/),
    expect.stringMatching(/^main.yaml:9:17: Unknown key "use"/),
    expect.stringMatching(/^main.yaml:10:15: Item 1 of "tactics" has no "use"/),
    expect.stringMatching(/^main.yaml:10:32: Unknown key "uze".*Did you mean "use"\?$/),
  ]);
});

test("a key that is indented too far is told where it belongs", () => {
  expect(errors(`${HEAD}  orc:\n    hp: 3\n    maxRounds: 5`)[0]).toMatch(/key of the scenario: check its indentation/);
});

test("a step's own complaint comes through the unions around it", () => {
  expect(errors(`${HEAD}  orc: {powers: {axe: {hit: [{heal: 1, push: 1}]}}}`)).toEqual([
    expect.stringMatching(/^main.yaml:4:46: "heal" and "push" are two steps/),
  ]);
});

test("data without a file is placed by its path", () => {
  const data = { rules: "5e", sides: {}, creatures: { orc: { hp: true } } };
  expect(refusal(() => openScenario({ data }).resolve())).toEqual([
    expect.stringMatching(/^scenario.creatures.orc.hp: "hp" cannot be true/),
  ]);
});

test("an error sorts its problems, drops repeats and disarms control characters", () => {
  const at = (line: number) => ({ file: "a.yaml", line, column: 1 });
  const error = new InputError([
    { place: null, message: "Last" },
    { place: at(10), message: "No \u001b[2J\nhere", fix: "Mend it" },
    { place: at(9), message: "First" },
    { place: at(9), message: "First" },
  ]);
  expect(error.message).toBe("a.yaml:9:1: First.\na.yaml:10:1: No \\u001b[2J\\u000ahere. Mend it.\nLast.");
  expect(error.problems).toHaveLength(3);
});

test("didYouMean names a near word, and otherwise the choices", () => {
  expect(didYouMean("FIER", ["cold", "fire"])).toBe('Did you mean "fire"?');
  expect(didYouMean("sonic", ["cold", "fire"])).toBe("The choices are: cold, fire.");
});

test.each(["creatures: {hound: {hp: 9}}", "powers: {bite: {effect: 2}}"])("%s alone is a file to include", (text) => {
  expect(errors(text)).toEqual([expect.stringMatching(/^main.yaml: This file has only definitions.*"include"/)]);
});
