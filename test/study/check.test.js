import { describe, expect, test } from "vitest";
import { check } from "../../src/index.js";
import { checkCsv, checkText } from "../../src/report/check.js";
import { wilson } from "../../src/stats/interval.js";
import { LookSchedule } from "../../src/study/check/looks.js";
import { readRange, standingOf } from "../../src/study/check/range.js";

const SHARE = { share: true, isChance: true, least: 0, most: 1 };
const AMOUNT = { share: false, least: 0, most: Infinity };
const CHANGE = { share: true, least: -1, most: 1 };

/** The hero wins on a hit: 50%, and 40% when clumsy. */
const file = (...lines) => ({
  name: "post.yaml",
  text: `rules: 5e
maxRounds: 1
creatures:
  hero: {hp: 10, ac: 10, powers: {sword: {attack: +4, hit: 5}}}
  post: {hp: 1, ac: 15, tactics: []}
sides: {us: {hero: 1}, them: {post: 1}}
variants: {clumsy: {creatures.hero.powers.sword.attack: +2}}
${lines.length > 0 ? `expect:\n  ${lines.join("\n  ")}` : ""}
`,
});
const checked = (source, options) => check(source, { workers: 1, combats: 50_000, ...options });
const verdicts = ({ files }) => files.flatMap(({ expectations }) => expectations.map(({ verdict }) => verdict));

describe("ranges", () => {
  test.each([
    ["60%..85%", SHARE, 0.6, 0.85],
    ["60 – 85 %", SHARE, 0.6, 0.85],
    ["0.6..0.85", SHARE, 0.6, 0.85],
    ["..0.7%", SHARE, null, 0.007],
    ["80%..", SHARE, 0.8, null],
    ["≤ 5%", SHARE, null, 0.05],
    ["−5%…−1%", CHANGE, -0.05, -0.01],
    ["-5% to +2%", CHANGE, -0.05, 0.02],
    ["3..5", AMOUNT, 3, 5],
    ["3-5.5", AMOUNT, 3, 5.5],
  ])("%s", (text, domain, low, high) => expect(readRange(text, domain, null)).toEqual({ low, high, strict: false }));

  test.each([
    ["60..85", SHARE, "no percent sign"],
    ["85%..60%", SHARE, "empty"],
    ["110%..", SHARE, "no value"],
    ["< 0%", SHARE, "no value"],
    ["100%..", SHARE, "single value"],
    ["3%..5%", AMOUNT, "an amount"],
    ["..", AMOUNT, "not a range"],
    [4, AMOUNT, "not a range"],
  ])("%s is refused", (text, domain, cause) => expect(() => readRange(text, domain, null)).toThrow(cause));

  test("a strict bound is itself outside", () => {
    const five = { mean: 5, low: 5, high: 5 };
    expect(["< 5", "..5"].map((text) => standingOf(five, readRange(text, AMOUNT, null)))).toEqual(["fails", "holds"]);
  });
});

describe("verdicts", () => {
  test("true ranges hold, also on a variant, without playing to the end", async () => {
    const result = await checked(
      file(
        "sides.us.win: 45%..55%",
        "Sides.Us.Creatures.Hero.damageDealt: 2.3..2.7",
        "variants.clumsy.difference.sides.us.win: -12%..-8%",
        "variants.clumsy.result.sides.us.win: 37%..43%",
        "clumsy:draw: '> 5%'",
      ),
    );
    expect(verdicts(result)).toEqual(Array(5).fill("holds"));
    expect(result.holds).toBe(true);
    expect(result.files[0].combats).toBeLessThan(50_000);
  });

  test("a false range fails, and a figure on its bound cannot be told", async () => {
    const source = file("sides.us.win: 55%..", "draw: ..50%");
    const result = await checked([source, file("rounds: 1..1")]);
    expect(verdicts(result)).toEqual(["fails", "cannot tell", "holds"]);
    expect(result.holds).toBe(false);
    expect(checkText(result)).toMatch(/1 fails, 1 is undecided, 1 holds[\s\S]*post.yaml:9:/);
    expect(checkCsv(result)).toContain("post.yaml,sides.us.win,fails,0.55,,false,");
    expect((await checked(source)).files[0]).toEqual(result.files[0]);
  });

  test("an interrupted check does not hold", async () => {
    const result = await checked(file("sides.us.win: 1%..99%"), { signal: AbortSignal.abort() });
    expect(result).toMatchObject({ holds: false, partial: true });
  });

  // The exact chance of ever failing, by carrying the distribution of the wins from look to look.
  test.each([0.5, 0.02, 0.0002])("a share of %f that is just inside fails less than 1 time in 200", (share) => {
    const most = 4000;
    const looks = new LookSchedule(most);
    const chances = new Float64Array(most + 1);
    chances[0] = 1;
    let failed = 0;
    for (let played = 1; played <= most; played++) {
      for (let wins = played; wins >= 0; wins--)
        chances[wins] = chances[wins] * (1 - share) + (wins > 0 ? chances[wins - 1] * share : 0);
      if (played < most && !looks.isDue(played)) continue;
      for (let wins = 0; wins <= played; wins++) {
        const value = looks.widen(wilson(wins / played, played), SHARE, played);
        if (standingOf(value, { low: null, high: share, strict: false }) !== "fails") continue;
        failed += chances[wins];
        chances[wins] = 0;
      }
    }
    expect(failed).toBeGreaterThan(0);
    expect(failed).toBeLessThan(0.005);
  });
});

describe("bad input", () => {
  test("a file without expect", () => expect(checked(file())).rejects.toThrow(/post.yaml.*nothing to check/));

  test("every mistake is named at its place", async () => {
    const bad = file("sides.us.wim: 1%..2%", "draw: 60..85", "rounds: 5..3", "clumzy:draw: 1%..");
    await expect(checked(bad)).rejects.toThrow(
      /post.yaml:9:.*"win".*\npost.yaml:10:.*percent.*\npost.yaml:11:.*empty.*\npost.yaml:12:.*"clumsy"/,
    );
  });
});
