import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Tallier } from "../../src/engine/counts/tally.js";
import { estimate } from "../../src/stats/estimate.js";
import { merge } from "../../src/stats/merge.js";
import { layoutWith, tallyOf } from "./rows.js";

const ratio = layoutWith({ over: 1, distributed: true });
const whole = fc.oneof(fc.nat(5), fc.integer({ min: 505, max: 1030 }), fc.nat(), fc.maxSafeNat());
const rows = fc.array(fc.tuple(whole, whole), { minLength: 1, maxLength: 40 });
const total = (values) => values.reduce((sum, value) => sum + value, 0n);

describe("a tally", () => {
  it("has the sums, squares and products that BigInt arithmetic gives", () => {
    fc.assert(
      fc.property(rows, (list) => {
        const tally = tallyOf(ratio, list);
        expect(tally.columns[0].sum).toBe(total(list.map(([x]) => BigInt(x))));
        expect(tally.columns[1].squares).toBe(total(list.map(([, y]) => BigInt(y) ** 2n)));
        expect(tally.products[0]).toBe(total(list.map(([x, y]) => BigInt(x) * BigInt(y))));
      }),
      { seed: 1 },
    );
  });

  it("puts each value in its bin, with the narrowest bins that fit", () => {
    fc.assert(
      fc.property(rows, (list) => {
        const { width, bins } = tallyOf(ratio, list).columns[0];
        const inBin = (bin) => list.filter(([x]) => x >= bin * width && x < (bin + 1) * width).length;
        expect(bins).toEqual(bins.map((_, bin) => inBin(bin)));
        expect(total(bins.map(BigInt))).toBe(BigInt(list.length));
        expect(bins.length).toBeLessThanOrEqual(512);
        if (width > 1) expect(bins.length).toBeGreaterThan(256);
      }),
      { seed: 2 },
    );
  });

  it("is the same however the combats are cut and merged", () => {
    fc.assert(
      fc.property(rows, rows, rows, (a, b, c) => {
        const [x, y, z] = [a, b, c].map((list) => structuredClone(tallyOf(ratio, list)));
        expect(merge(z, merge(x, y))).toEqual(tallyOf(ratio, [...a, ...b, ...c]));
      }),
      { seed: 3 },
    );
  });

  it("keeps nothing from one shard to the next", () => {
    const tallier = new Tallier({ ...ratio, series: 1 });
    tallier.add(Float64Array.of(2 ** 50, 7));
    tallier.series[0].add(9000);
    tallier.finish();
    tallier.add(Float64Array.of(1, 2));
    tallier.series[0].add(0);
    expect(tallier.finish()).toEqual({
      combats: 1,
      columns: [
        { count: 1, sum: 1n, squares: 1n, width: 1, bins: [0, 1] },
        { count: 1, sum: 2n, squares: 4n, width: 1, bins: [0, 0, 1] },
      ],
      products: [2n],
      series: [{ count: 1, sum: 0n, squares: 0n, width: 1, bins: [1] }],
    });
  });

  it.each([-1, 0.5, 600.5, Number.NaN, Number.POSITIVE_INFINITY])("refuses to count %d", (value) => {
    expect(() => tallyOf(ratio, [[value, 1]])).toThrow(RangeError);
  });
});

describe("a histogram", () => {
  it("is per individual and has no empty ends", () => {
    const layout = layoutWith({ copies: 4, distributed: true });
    const { histogram } = estimate(
      layout,
      tallyOf(
        layout,
        [[6], [8], [8]].map(([x]) => [x, 0]),
      ),
      0,
    );
    expect(histogram).toEqual({ start: 1.5, width: 0.25, counts: [1, 0, 2] });
  });

  it("shows single events where the figure has a series", () => {
    const layout = { ...layoutWith({ over: 1, series: 0 }), series: 1 };
    const tallier = new Tallier(layout);
    for (const damage of [3, 5]) tallier.series[0].add(damage);
    tallier.add(Float64Array.of(8, 2));
    expect(estimate(layout, tallier.finish(), 0)).toMatchObject({
      mean: 4,
      histogram: { start: 3, width: 1, counts: [1, 0, 1] },
    });
  });
});
