import { describe, expect, test } from "vitest";
import * as built from "../../dist/index.js";
import { compare, run, weigh } from "../../src/index.js";
import { assumptionsHtml, basisText } from "../../src/report/assumptions.js";
import { comparisonText } from "../../src/report/compare.js";
import { neverUsedText } from "../../src/report/never-used.js";
import { comparePage } from "../../src/report/pages/compare.js";
import { runPage } from "../../src/report/pages/run.js";
import { weighPage } from "../../src/report/pages/weigh.js";
import { summaryText } from "../../src/report/terminal.js";
import { weighText } from "../../src/report/weigh.js";
import { weighCsv } from "../../src/report/weigh-csv.js";
import { jsonSchemas } from "../../src/scenario/json-schema.js";
import { problems } from "../compile/helpers.js";

const quick = { workers: 1, combats: 200 };
const sword = { attack: 4, hit: 5 };
const parry = { action: "reaction", trigger: "you are hit", effect: { heal: 1 } };
const post = { hp: 1, ac: 15, tactics: [] };
const against = (hero, more = {}) => ({
  rules: "5e",
  maxRounds: 1,
  creatures: {
    hero: { hp: 10, ac: 10, powers: { sword, twig: { attack: 0, hit: 1 } }, tactics: [{ use: "sword" }], ...hero },
    post,
  },
  sides: { us: { hero: 1 }, them: { post: 1 } },
  ...more,
});

describe("a power that is never used", () => {
  test("is named in a result, its summary and its page", async () => {
    const result = await run({ data: against() }, quick);
    expect(result.neverUsed).toEqual([{ side: "us", creature: "hero", powers: ["twig"] }]);
    expect(summaryText(result)).toContain("\nNever used: hero's twig.\n");
    expect(runPage(result).facts).toContain("Never used: hero's twig.");
  });

  test("is none of the system's own actions", async () => {
    const result = await run({ data: against({ powers: { sword }, tactics: "auto" }) }, quick);
    expect(result.neverUsed).toBeUndefined();
    expect(summaryText(result)).not.toContain("Never used");
  });

  test("is counted where the line is full", () => {
    const neverUsed = Array.from({ length: 50 }, (_, i) => ({ side: "us", creature: `c${i}`, powers: ["a", "b"] }));
    expect(neverUsedText({ neverUsed }, 55)).toBe("Never used: c0's a, b; c1's a, b and 96 more (--json).");
  });

  test("is named under the variant that leaves it unused", async () => {
    const variants = { twig: { "creatures.hero.tactics": [{ use: "twig" }] } };
    const text = comparisonText(await compare({ data: against({}, { variants }) }, quick));
    expect(text).toMatch(/With twig.*Never used: hero's sword\..*Never used: hero's twig\./s);
  });

  test("is not weighed as worth 0, and nor is a trait that is only that power", async () => {
    const data = against({ traits: { wary: { powers: { parry } } } });
    const weighing = await weigh({ data }, { ...quick, creature: "hero" });
    const unused = weighing.points[0].weights.filter(({ reading }) => reading === "never used");
    expect(unused).toMatchObject(["twig", "wary"].map((name) => ({ name, change: null, points: null })));
    expect(weighText(weighing)).toMatch(/\ntwig +– +never used\n/);
    expect(weighCsv(weighing)).toMatch(/,twig,,,,.*,never used,/);
    expect(weighPage(weighing).facts.join()).toContain("Never used: twig, wary (trait).");
  });
});

describe("against enemies that spread their attacks", () => {
  // The assassin strikes first and once, and kills whom it strikes; a striker that lives then kills it.
  const kill = { effect: 100, target: "one enemy" };
  const dummy = { hp: 1, ac: 10, tactics: [] };
  const cast = (assassin = {}) => ({
    assassin: { hp: 1, ac: 15, initiative: 100, powers: { kill }, ...assassin },
    striker: { hp: 1, ac: 10, powers: { kill }, tactics: [{ use: "kill" }] },
    novice: { hp: 1, ac: 10, powers: { stab: { attack: 0, hit: 1 } }, tactics: [{ use: "stab" }] },
    dummy,
  });
  // One sure striker among dummies wins never against a choosy enemy, and 4 times in 5 against a random one.
  // Two novices, who hit 3 times in 10, win 30% against the first, and 0.4 × 0.3 + 0.6 × 0.51 = 42.6% against the second.
  const novices = { "sides.us": { novice: 2, dummy: 3 } };
  const scenario = (variants, assassin) => ({
    data: {
      rules: "5e",
      maxRounds: 1,
      creatures: cast(assassin),
      sides: { us: { striker: 1, dummy: 4 }, them: { assassin: 1 } },
      variants,
    },
  });
  const options = { workers: 1, combats: 3000, figure: "sides.us.win" };

  test("compare says where a verdict reverses, and not where it holds", async () => {
    const comparison = await compare(scenario({ novices, two: { "sides.us.striker": 2 }, same: {} }), options);
    const { novices: turned, two, same } = comparison.variants;
    expect(turned.verdict.kind).toBe("better");
    expect(turned.spreadOut).toMatchObject({ combats: 300, reverses: true });
    expect(Math.abs(turned.spreadOut.change.mean - (0.426 - 0.8))).toBeLessThan(0.14);
    expect([two.spreadOut.reverses, same.spreadOut]).toEqual([false, undefined]);
    const sentence = "The verdict on novices reverses if enemies spread their attacks";
    expect(comparisonText(comparison)).toContain(sentence);
    expect(comparePage(comparison).warnings).toEqual([expect.stringContaining(sentence)]);
  });

  test("weigh says so too", async () => {
    const weighing = await weigh(scenario({ novices }), { ...options, creature: "dummy" });
    expect(weighing.points[0].weights[0]).toMatchObject({ name: "novices", spreadOut: { reverses: true } });
    expect(weighText(weighing)).toContain("The verdict on novices reverses");
    expect(weighPage(weighing).warnings.join()).toContain("The verdict on novices reverses");
  });

  test("nothing is tried where they follow written tactics, or have one target", async () => {
    const written = await compare(scenario({ novices }, { tactics: [{ use: "kill" }] }), options);
    expect(written.variants.novices.spreadOut).toBeUndefined();
    const alone = { ...options, set: ["sides.us={striker: 1}"] };
    const { variants } = await compare(scenario({ tough: { "creatures.striker.hp": 200 } }), alone);
    expect([variants.tough.verdict.kind, variants.tough.spreadOut]).toEqual(["better", undefined]);
  });

  test("the answer is the same for any number of workers", async () => {
    const [one, two] = await Promise.all(
      [1, 2].map((workers) => built.compare(scenario({ novices }), { ...options, workers })),
    );
    expect(JSON.stringify(two)).toBe(JSON.stringify(one));
  });
});

describe("auto", () => {
  test("alone, as a word or a list, is the same as no tactics", async () => {
    const played = async (tactics) => (await run({ data: against({ tactics }) }, quick)).sides;
    const usual = await played(undefined);
    for (const tactics of ["auto", "Auto", ["auto"]]) expect(await played(tactics)).toEqual(usual);
    expect(JSON.stringify(jsonSchemas().scenario)).toContain("A last line `auto`");
  });

  test.each([
    ["atuo", 'Did you mean "auto"?'],
    [["sword"], "Write a line such as {use: longsword}, or auto"],
    [[{ use: "auto" }], '"auto" is not a power'],
    [["auto", { use: "sword" }], "No line can come after auto"],
  ])("explains %j", (tactics, message) => {
    expect(problems(against({ tactics }))).toEqual([expect.stringContaining(message)]);
  });

  test("is told apart from written lines in what a result rests on", async () => {
    const { about } = await run({ data: against({ tactics: [{ use: "sword" }, "auto"], style: "cautious" }) }, quick);
    expect(about.tactics.find(({ creature }) => creature === "hero")).toMatchObject({
      builtIn: true,
      style: "cautious",
    });
    expect(assumptionsHtml(about, 10)).toContain("hero: written tactics, then the built-in player (cautious)");
    expect(basisText(about)).toContain("where no written line applied");
  });
});
