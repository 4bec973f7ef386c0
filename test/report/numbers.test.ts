import fc from "fast-check";
import { expect, test } from "vitest";
import { amountText, fromToText, percentText, shareText } from "../../src/report/numbers.js";

test.each([
  [0.5731, 0.5701, 0.5761, "57.3% ±0.3"],
  [0.5731, 0.57, 0.5762, "57.3% ±0.4"],
  [0.5, 0.4, 0.6, "50% ±10"],
  [0, 0, 0.0000384, "0% (0–0.004)"],
  [1, 0.9999616, 1, "100% (99.996–100)"],
  [0.000001, 0.00000018, 0.0000057, "0.0001% (0–0.0006)"],
])("the share %f from %f to %f reads %s", (mean, low, high, text) => {
  expect(shareText({ mean, low, high })).toBe(text);
});

test("an amount has the digits that matter and that its interval supports", () => {
  expect(amountText({ mean: 5.95088, low: 5.94288, high: 5.95888 })).toBe("5.95 ±0.01");
  expect(amountText({ mean: 123.44, low: 123.3, high: 123.58 })).toBe("123 ±1");
  expect(amountText({ mean: 0.0351, low: 0.0301, high: 0.0401 })).toBe("0.035 ±0.005");
  expect(amountText({ mean: 5.95, low: 5.55, high: 6.35 })).toBe("6.0 ±0.4");
  expect(amountText({ mean: 7, low: 7, high: 7 })).toBe("7 ±0");
  expect(amountText(null)).toBe("–");
});

test("what happened at all never reads as 0%, nor what ever failed as 100%", () => {
  const shares = fc.integer({ min: 2, max: 1e10 }).chain((n) => fc.constantFrom(1 / n, 1 - 1 / n));
  const neverAnEnd = fc.property(shares, fc.constantFrom(0, 1e-7, 0.001, 0.3), (mean, reach) => {
    for (const text of [shareText({ mean, low: mean - reach, high: mean + reach }), percentText(mean)]) {
      expect(Number.parseFloat(text)).toBeGreaterThan(0);
      expect(Number.parseFloat(text)).toBeLessThan(100);
    }
  });
  fc.assert(neverAnEnd, { seed: 1, numRuns: 500 });
});

test.each([
  [0.592, 0.712, "share", "from 59% to 71%"],
  [0.592, 0.596, "share", "from 59.2% to 59.6%"],
  [0.95, 0.9971, "share", "from 95.0% to 99.7%"],
  [2.73, 4.96, "mean", "from 2.7 to 5.0"],
  [0.002, 4.876, "mean", "from 0.0020 to 4.88"],
  [1, 3, "mean", "from 1 to 3"],
] as const)("a step from %f to %f shows in a sentence", (from, to, kind, text) => {
  expect(fromToText(from, to, kind)).toBe(text);
});
