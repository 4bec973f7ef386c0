import { expect, it } from "vitest";
import { parseCount, parsePrecision } from "../../src/cli/numbers.js";
import { progressLine } from "../../src/cli/progress.js";

it.each(["1000000", "1e6", "1E+6", "1_000_000", "1,000,000", "1M", "1m", "1000k", "0.001B"])("reads %s", (text) => {
  expect(parseCount(text)).toBe(1_000_000);
});

it("does not round on the way", () => {
  expect([parseCount("1.1k"), parseCount("8.2M")]).toEqual([1100, 8_200_000]);
});

it.each(["", "lots", "-5", "1.5", "100.000", "1,5M", "0x10", "1e", "1e999", "10 20"])(
  "refuses the count %j",
  (text) => {
    expect(() => parseCount(text)).toThrow("whole number");
  },
);

it.each(["0.2%", "0.2 %", ".2%", "0.002"])("reads the precision %s", (text) => {
  expect(parsePrecision(text)).toBe(0.002);
});

it.each(["0.2", "2", "", "%", "-1%"])("refuses the precision %j", (text) => {
  expect(() => parsePrecision(text)).toThrow("percentage");
});

it("works out the time left", () => {
  expect(progressLine({ unit: "day", played: 2500, total: 10_000 }, 4)).toMatch(/ 2,500 days$/);
  expect(progressLine({ unit: "combat", played: 2500, total: 10_000 }, 4)).toMatch(
    /^█{6}░{18} 25% +12 s left +2,500 combats$/,
  );
});
