import { expect, test } from "vitest";
import { binary, hasDice, isDice, mapDice, maximised, refsOf, show, substitute } from "../../src/dice/fold.js";
import { constant } from "../../src/dice/formula.js";
import { parseFormula } from "../../src/dice/parse.js";
import { dice } from "./support.js";

const text = (formula) => show(formula, String);

test.each([
  ["1 + 2 * 3 - 7 / 2", "3.5"],
  ["floor(0.29 * 100) + ceil(0.07 * 100)", "36"],
  ["0.1 * 3 == 0.3", "1"],
  ["0.3 < 0.1 * 3", "0"],
  ["(0 and x) + (x and 0) + (1 or x) + (x or 5)", "2"],
  ["1 and x < 2", "x < 2"],
  ["1 and x", "1 and x"],
  ["0 > 0 and 6 / 0 > 2", "0"],
  ["(x + 0) * 1 + 0 * y", "x"],
  ["1d8 + 3 - 1 + 2", "1d8+4"],
  ["1d8 - 1 + 1", "1d8"],
  ["(5/2)d(13/2)", "2d6"],
  ["(1/2)d6 + (-1)d6", "0"],
])("%s folds to %s", (formula, expected) => expect(text(dice(formula))).toBe(expected));

test.each([
  ["x / (1 - 1)", /zero/],
  ["(1000 + 1)d6", /limit/],
  ["1d(3 - 2)!", /never stops/],
])("%s is refused once its numbers are known", (formula, words) => expect(() => dice(formula)).toThrow(words));

test("a name is still met where its value cannot matter", () => {
  const met = [];
  substitute(parseFormula("0 and typo"), (ref) => met.push(...ref.path) && constant(1));
  expect(met).toEqual(["typo"]);
});

test("a table gives the last row at or below its argument", () => {
  const rows = [1, 5].map((from) => ({ from, formula: dice(`${from}d4`) }));
  const at = (level) => text(substitute({ op: "table", at: dice("level"), rows }, () => constant(level)));
  expect([0, 1, 4.5, 5, 20].map(at)).toEqual(["1d4", "1d4", "1d4", "5d4", "5d4"]);
});

test("names and dice are found at any depth", () => {
  const formula = dice("max(a, -(b)d(c))");
  expect([refsOf(formula), hasDice(formula), isDice(formula)]).toEqual([["a", "b", "c"], true, false]);
  expect([hasDice(dice("a + 1")), isDice(dice("1d6 + 1"))]).toEqual([false, true]);
});

test("mapDice leaves all but the dice alone", () => {
  expect(text(mapDice(dice("2d6 + x - 1d4"), (term) => binary("+", term, term)))).toBe("2d6+2d6+x-(1d4+1d4)");
});

test.each([
  ["2d6 + 3", 15],
  ["1d8 - 2d4", 6],
  ["10 - (1d6 - 1d4)", 13],
  ["-2 * 1d6", -2],
  ["12 / 1d4", 12],
  ["4d6dl1", 18],
  ["2d6!", 12],
  ["1d6r=6", 5],
  ["1d6ro=6", 6],
  ["1d6r=3", 6],
  ["10 - 2d6min3 - 1d6r<=2", 1],
  ["(1d4)d6", 24],
  ["(n/2)d(n)dl1", 14],
])("%s is at most %d", (formula, expected) => {
  expect(substitute(maximised(dice(formula)), () => constant(7))).toEqual(constant(expected));
});
