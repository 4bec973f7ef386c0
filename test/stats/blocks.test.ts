import { expect, test } from "vitest";
import { average, chancesOf, intervalOf, minus, over, ratioIn, spreadOf } from "../../src/stats/blocks.js";

const each = (run: number, x: number[]) => ratioIn(run, { x, y: x.map(() => 1) });

test("one run's interval is Student's", () => {
  // 1 to 9 have a variance of 7.5, and t is 2.306 at 8 degrees of freedom.
  const { mean, high } = intervalOf(each(0, [1, 2, 3, 4, 5, 6, 7, 8, 9]));
  expect(mean).toBe(5);
  expect(high - mean).toBeCloseTo(2.306 * Math.sqrt(7.5 / 9), 2);
});

test("luck that two estimates share cancels, and that of separate runs adds up", () => {
  const [low, high] = [
    [1, 5, 9],
    [2, 6, 10],
  ];
  expect(spreadOf(minus(each(0, high), each(0, low))).variance).toBeCloseTo(0, 12);
  expect(spreadOf(minus(each(1, high), each(0, low))).variance).toBeCloseTo(2 * (16 / 3), 12);
  const both = spreadOf(average([each(0, low), each(1, high)]));
  expect(both.variance).toBeCloseTo(16 / 3 / 2, 12);
  expect(both.freedom).toBeCloseTo(4, 12);
});

test("an amount that is doubled in every block is known to be doubled", () => {
  const { mean, low, high } = intervalOf(over(each(0, [2, 10, 18]), each(0, [1, 5, 9])));
  for (const value of [mean, low, high]) expect(value).toBeCloseTo(2, 9);
});

test("a chance is read from the tail of Student's t, and grows with the number of changes", () => {
  // With 15 degrees of freedom, t passes 4.073 either way one time in 1,000.
  const error = Math.sqrt(1 / 15);
  const change = each(
    0,
    Array.from({ length: 16 }, (_, i) => 4.073 * error + (i % 2 ? 1 : -1)),
  );
  const none = each(1, [-1, 1]);
  expect(chancesOf([change])[0]).toBeCloseTo(0.001, 3);
  expect(chancesOf([change, ...Array(99).fill(none)])[0]).toBeCloseTo(100 * chancesOf([change])[0], 9);
});
