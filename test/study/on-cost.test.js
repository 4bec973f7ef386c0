// Whoever has 100 hit points always wins, and is hit once on the way.
import { describe, expect, it } from "vitest";
import { check, compare, resultCsv, run, summaryText, sweep, weigh } from "../../src/index.js";

const quick = { workers: 1, combats: 400 };
const fight = (winner, more) => ({
  data: {
    rules: "5e",
    creatures: {
      giant: { hp: 100, ac: 10, initiative: 100, powers: { club: { effect: "5" } } },
      rat: { hp: 10, ac: 10, initiative: 0, powers: { bite: { effect: "1d4 + 8" } } },
    },
    sides: winner === "us" ? { us: { giant: 1 }, them: { rat: 1 } } : { us: { rat: 1 }, them: { giant: 1 } },
    variants: { sharper: { "creatures.rat.powers.bite.effect": "1d4 + 18" } },
    ...more,
  },
});

describe("with no figure given, and a win rate that cannot move", () => {
  it.each([
    ["us", "won", "worse"],
    ["them", "lost", "better"],
  ])("compare judges what it costs %s, from our view", async (winner, because, kind) => {
    const { figure, variants } = await compare(fight(winner), quick);
    expect(figure).toEqual({ path: ["sides", winner, "hpSpent"], kind: "share", onCost: { side: "us", because } });
    expect(variants.sharper.verdict.kind).toBe(kind);
    expect(variants.sharper.verdict.change.mean).toBeCloseTo(10 / 100, 9);
  });

  it("the precision is that of the cost", async () => {
    const variants = { wilder: { "creatures.rat.powers.bite.effect": "1d90" } };
    const compared = await compare(fight("us", { variants }), { workers: 1, precision: 0.01 });
    const { low, high } = compared.variants.wilder.verdict.change;
    expect([compared.precision.reached, (high - low) / 2 <= 0.01]).toEqual([true, true]);
  });

  it("sweep and weigh do the same", async () => {
    const swept = await sweep(fight("us"), { ...quick, vary: "creatures.giant.hp=100,200" });
    expect(swept.figure.onCost).toEqual({ side: "us", because: "won" });
    expect(swept.points[1].variants.sharper.change.mean).toBeCloseTo(10 / 200, 9);
    const weighed = await weigh(fight("us"), { ...quick, creature: "rat" });
    expect([weighed.figure, weighed.onCost]).toEqual(["sides.us.hpSpent", { side: "them", because: "lost" }]);
  });
});

it("keeps a figure that is asked for, and a win rate that a variant moves", async () => {
  const asked = await compare(fight("us"), { ...quick, figure: "sides.us.win" });
  const variants = { deadly: { "creatures.rat.powers.bite.effect": "500" } };
  const moved = await compare(fight("us", { variants }), quick);
  for (const { figure } of [asked, moved]) expect(figure).toEqual({ path: ["sides", "us", "win"], kind: "share" });
});

it("calls more of a cost worse for its own side", async () => {
  const { variants } = await compare(fight("them"), { ...quick, figure: "sides.them.hpSpent" });
  expect(variants.sharper.verdict.kind).toBe("worse");
});

it("has costs in a CSV and in expect", async () => {
  expect(resultCsv(await run(fight("us"), quick))).toMatch(/^,them,,,,hpSpent,1,/m);
  expect((await check(fight("us", { expect: { "sides.us.hpSpent": "8%..13%" } }), quick)).holds).toBe(true);
});

describe("a day of four bites, each of half the knight's hit points, with a night between", () => {
  const day = (more) => ({
    data: {
      rules: "5e",
      creatures: {
        knight: { hp: 40, ac: 10, hero: true, initiative: 0, powers: { sword: { effect: "50" } } },
        rat: { hp: 40, ac: 30, initiative: 100, powers: { bite: { effect: "20" } } },
      },
      sides: { us: { knight: 1 } },
      encounters: ["a", "b", "c", "d"].map((name) => ({ name, sides: { them: { rat: 1 } }, rest: "long" })),
      ...more,
    },
  });

  it.each([
    ["190%..210%", "holds"],
    ["90%..110%", "fails"],
  ])("costs 200%, so that expecting %s %s", async (range, verdict) => {
    const { files } = await check(day({ expect: { "sides.us.hpSpent": range } }), quick);
    expect(files[0].expectations[0].verdict).toBe(verdict);
  });

  it("is not called better for being lost in its first fight", async () => {
    const variants = { fatal: { "creatures.rat.powers.bite.effect": "99" } };
    const { verdict } = (await compare(day({ variants }), { ...quick, figure: "sides.us.hpSpent" })).variants.fatal;
    expect(verdict).toMatchObject({ kind: "lower", cutShort: true, change: { mean: 1 - 2 } });
  });

  it("gives no cost to the sword without which it is lost", async () => {
    const { points } = await weigh(day(), { ...quick, creature: "knight" });
    const sword = points[0].weights.find(({ name }) => name === "sword");
    expect(sword).toMatchObject({ change: null, problem: expect.stringContaining("--figure sides.us.win") });
  });

  it("has no encounter that is clearly the costliest", async () => {
    const text = summaryText(await run(day(), quick), { width: 200 });
    expect(text).toContain("a, at 50% of their hit points, though not clearly above b, c and d.");
  });
});
