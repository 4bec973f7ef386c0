import { appendFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { run, sweep } from "../../src/index.js";
import { sweepText } from "../../src/report/sweep.js";
import { sweepCsv } from "../../src/report/sweep-csv.js";
import { parseVary } from "../../src/study/vary.js";
import { duelOdds, duelScenario } from "../support/exact-duel.js";

const a = { hp: 20, ac: 14, attack: 5, damage: "1d8+2" };
const b = { hp: 20, ac: 13, attack: 4, damage: "1d8+2" };
const duel = { data: duelScenario({ a, b }) };
const swept = (options) => sweep(duel, { workers: 1, combats: 200, ...options });
const errors = (figure, exact) => Math.abs(figure.mean - exact) / ((figure.high - figure.low) / 3.92);

let cache;
beforeEach(() => {
  cache = mkdtempSync(join(tmpdir(), "critlab-"));
  vi.stubEnv("CRITLAB_CACHE", cache);
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(cache, { recursive: true });
});

describe("--vary", () => {
  test.each([
    ["-1..2", [-1, 0, 1, 2]],
    ["+1 .. +2", [1, 2]],
    ["3..3", [3]],
    ["0..0.3 by 0.1", [0, 0.1, 0.2, 0.3]],
    ["1..10 by 4", [1, 5, 9]],
    ["3..1 by -1", [3, 2, 1]],
    ["10%..30% by 10%", ["10%", "20%", "30%"]],
    ["1d8+3, 2d6,true,7", ["1d8+3", "2d6", true, 7]],
    ['max(1, str),{a: 1, b: 2},"x,y"', ["max(1, str)", { a: 1, b: 2 }, "x,y"]],
    ["../a.yaml,../b.yaml", ["../a.yaml", "../b.yaml"]],
  ])("reads %s", (written, values) => {
    const { size, at } = parseVary(`x=${written}`);
    expect(Array.from({ length: size }, (_, i) => at(i))).toEqual(values);
  });

  test.each([
    [["creatures.a.hp=20..10"], /range 20..10 is empty/],
    [["creatures.a.hp=1..5 by -1"], /is empty/],
    [["creatures.a.hp="], /is empty/],
    [["creatures.a.hp=1..5 by 0"], /step cannot be 0/],
    [["creatures.a.hp=0.5..2"], /needs a step/],
    [["creatures.a.hp=1..50%"], /mixes/],
    [["creatures.a.hp=10-20"], /not a range/],
    [["creatures.a.hp=1...5"], /not a range/],
    [["creatures.a.hp=1d4..1d8"], /not a range/],
    [["creatures.a.hp=1,000,2,000"], /Commas/],
    [["creatures.a.hp=1,,2"], /empty value/],
    [["creatures.a.hp=1,2,1"], /twice/],
    [["creatures.a.hp=1..1000000000000"], /limit is 10,000/],
    [["creatures.a.hp=1..101", "creatures.b.hp=1..100"], /10,100 points/],
    [["creatures.a.hp=1..2", "Creatures.A.HP=3..4"], /varied twice/],
    [["creatures.c.hp=1..2"], /no "c" in "creatures"/],
    [["creatures.a.hp=5,lots"], /At creatures.a.hp=lots/],
    [["seed=1..2"], /cannot be varied/],
    [["a=1", "b=1", "c=1"], /one path or two/],
  ])("refuses %j", (vary, message) => expect(swept({ vary })).rejects.toThrow(message));

  test("refuses a path that is also set", () =>
    expect(swept({ vary: "creatures.a.hp=1..2", set: ["creatures.a.hp=3"] })).rejects.toThrow(/both --set and --vary/));
});

test("a grid and its variant's differences agree with the exact odds", async () => {
  const vary = ["creatures.a.hp=10..30 by 10", "creatures.b.ac=10,16"];
  const result = await swept({ vary, combats: 10_000, variant: ["keen:creatures.a.powers.strike.attack=7"] });
  expect(result.points.map(({ values }) => Object.values(values).join())).toEqual([
    "10,10",
    "10,16",
    "20,10",
    "20,16",
    "30,10",
    "30,16",
  ]);
  for (const { values, result: own, variants } of result.points) {
    const [hp, ac] = Object.values(values);
    const [plain, keen] = [5, 7].map((attack) => duelOdds({ a: { ...a, hp, attack }, b: { ...b, ac } }));
    expect(errors(own.sides.heroes.win, plain.win)).toBeLessThan(4);
    expect(errors(own.rounds, plain.rounds)).toBeLessThan(4);
    expect(errors(variants.keen.change, keen.win - plain.win)).toBeLessThan(4);
  }
  expect(sweepText(result)).toContain("With keen it is clearly above the baseline throughout");
  expect(sweepCsv(result).trim().split("\n")).toHaveLength(1 + 6 * 2);
});

test("a point plays the combats that a run plays", async () => {
  const { points } = await swept({ vary: "creatures.a.hp=11,12" });
  const alone = await run(duel, { workers: 1, combats: 200, set: ["creatures.a.hp=12"] });
  expect(points[1].result.sides).toEqual(alone.sides);
});

test("finds where a variant's difference changes sign", async () => {
  const result = await swept({
    vary: "creatures.a.hp=10..30 by 5",
    variant: ["fixed:creatures.a.hp=20"],
    combats: 1000,
  });
  expect(result.points[2].variants.fixed.change).toEqual({ mean: 0, low: 0, high: 0 });
  expect(result.signChanges).toMatchObject([{ variant: "fixed", from: 15, to: 25, rising: false }]);
  expect(sweepText(result)).toContain("falls below the baseline between 15 and 25 hit points for the a");
  expect(sweepCsv(result)).toMatch(/^30,fixed,.*,-0\.\d+,-0\.\d+,-0\.\d+,1000,false$/m);
});

test("varies a value inside a variant", async () => {
  const data = { ...duel.data, variants: { tough: { "creatures.a.hp": 1 } } };
  const { points } = await sweep(
    { data },
    { workers: 1, combats: 500, vary: "variants.tough.creatures.a.hp=10,20,40" },
  );
  expect(points.map(({ variants }) => Math.sign(variants.tough.change.mean))).toEqual([-1, 0, 1]);
});

test("a narrow terminal loses no column of a grid", async () => {
  const text = sweepText(await swept({ vary: ["creatures.a.hp=20,21", "creatures.b.hp=101..112"], combats: 10 }), {
    width: 30,
  });
  const heads = text.split("\n").filter((line) => /^ {4}1\d\d/.test(line));
  expect(heads.join(" ").trim().split(/ +/)).toHaveLength(12);
  for (const line of heads) expect(line.length).toBeLessThanOrEqual(30);
});

describe("an interrupted sweep", () => {
  const options = { vary: "creatures.a.hp=11..16", variant: ["v:creatures.b.ac=15"] };
  async function interrupt() {
    const stop = new AbortController();
    return swept({ ...options, signal: stop.signal, onProgress: ({ played }) => played >= 600 && stop.abort() });
  }
  async function resume(changes) {
    let played = 0;
    const result = await swept({ ...options, ...changes, onProgress: (progress) => (played = progress.played) });
    return { played, text: JSON.stringify(result) + sweepText(result) + sweepCsv(result) };
  }

  test("carries on, to the same bytes, and then leaves nothing behind", async () => {
    const whole = await resume();
    const cut = await interrupt();
    expect([cut.partial, cut.points.length]).toEqual([true, 3]);
    expect(sweepText(cut)).toMatch(/^PARTIAL RESULT: interrupted after 3 of 6 points/);
    expect(await resume()).toEqual({ played: 600, text: whole.text });
    expect(readdirSync(cache)).toEqual([]);
  });

  test("plays again a point whose line is torn or damaged", async () => {
    const whole = await resume();
    await interrupt();
    const file = join(cache, readdirSync(cache)[0]);
    writeFileSync(file, readFileSync(file, "utf8").slice(0, -40).replace('"combats":200', '"combats":201'));
    expect(await resume()).toEqual({ played: 1000, text: whole.text });
  });

  test.each([
    { seed: "other" },
    { set: ["creatures.b.hp=21"] },
    { variant: ["v:creatures.b.ac=16"] },
    { combats: 100 },
  ])("is not taken up by one with %j", async (changes) => {
    await interrupt();
    expect((await resume(changes)).played).toBe(6 * (changes.combats ?? 200));
  });

  test("says so when points cannot be kept, and still finishes", async () => {
    appendFileSync(join(cache, "file"), "");
    vi.stubEnv("CRITLAB_CACHE", join(cache, "file"));
    const onWarning = vi.fn();
    expect((await swept({ ...options, onWarning })).points).toHaveLength(6);
    expect(onWarning).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("cannot be kept"));
  });
});
