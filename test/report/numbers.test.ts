import fc from "fast-check";
import { expect, test } from "vitest";
import { amountText, percentText, shareText } from "../../src/report/numbers.js";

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

test("an amount has the digits that its interval supports", () => {
  expect(amountText({ mean: 5.95088, low: 5.94288, high: 5.95888 })).toBe("5.951 ±0.008");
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
