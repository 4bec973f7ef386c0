import { describe, expect, test } from "vitest";
import { rankCsv, rankText, rate, rateCsv, rateText } from "../../src/index.js";
import { CHART_FILE } from "../../src/node/charts.js";
import { keptApart } from "../../src/report/charts/labels.js";
import { loneCharts, pageOf } from "../../src/report/page.js";
import { playsAsText, ratingText } from "../../src/report/rate/scale.js";
import { around, CLASSES, hero, heroLevel, monster, power, ranking } from "./ratings.js";
import { checkSpec } from "./specs.js";

const answer = (rating) => rateText(rating).split("\n")[0];
const chartsOf = (result) => loneCharts(pageOf(result), result);
const chartOf = (result, name) => chartsOf(result).find((chart) => chart.name === name);

function records(csv) {
  const [head, ...rows] = csv
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(head.map((key, at) => [key, row[at]])));
}

describe("a power", () => {
  const peers = "the library's level 3 area spells";
  test.each([
    [{}, `is too strong beside ${peers}: it plays as level 5.`],
    [{ beyond: "above" }, `is too strong beside ${peers}: it plays as level 5 or higher.`],
    [{ playsAs: 3, beyond: "above" }, `is too strong beside ${peers}.`],
    [{ kind: "below", playsAs: 1, isClear: false }, `is probably too weak beside ${peers}: it plays as level 1.`],
    [{ kind: "within", playsAs: 3 }, `is in line with ${peers}.`],
  ])("with the verdict %j %s", (verdict, said) => {
    expect(answer(power({ verdict: { ...power().verdict, ...verdict } }))).toBe(`Frost Lance ${said}`);
  });

  test("that was never used gets no verdict in words", () => {
    expect(answer(power({ uses: 0 }))).toMatch(/^There is no telling/);
  });

  test("is placed among its named peers, with its fights and notes", () => {
    const text = rateText(power({ worth: around(0.5, 0.05) }));
    expect(text).toContain("worth +50% to the party, where its 3 peers are worth +20% to +60%");
    expect(text).toContain("between lightning-bolt (+40%) and fireball (+60%)");
    expect(text).toMatch(/fireball +\+60% ±5 .*\n→ Frost Lance +\+50% ±5/);
    expect(text).toContain("by wizard with the power ×2, fighter ×2, against:\n  pair: ogre ×2");
    expect(text).toContain("Its bearers were told to use it.");
  });

  test("has a CSV row, as each peer does, and a name is never a formula", () => {
    const rows = records(rateCsv(power({ rated: "=1+1" })));
    expect(rows.map((row) => [row.power, row.worth, row.verdict])).toEqual([
      ["'=1+1", "0.9", "above"],
      ["fireball", "0.6", ""],
      ["lightning-bolt", "0.4", ""],
      ["fear", "0.2", ""],
    ]);
  });
});

describe("a monster", () => {
  test.each([
    [{}, "is harder than its printed challenge 1/4: it plays as challenge 1."],
    [{ printed: 4, verdict: { kind: "below" } }, "is easier than its printed challenge 4: it plays as challenge 1."],
    [{ printed: 1, verdict: { kind: "within" } }, "is in line: it plays as challenge 1, as printed."],
    [{ printed: null, verdict: null, ratedBy: "level" }, "plays as level 1."],
    [{ printed: null, playsAs: { ...around(24), beyond: "above" } }, "plays as challenge 24 or higher."],
    [
      { printed: 30, verdict: { kind: "within" }, playsAs: { ...around(24), beyond: "above" } },
      "plays as challenge 24 or higher: the library's scale ends there, so its printed 30 cannot be checked.",
    ],
  ])("with %j %s", (changes, said) => expect(answer(monster(changes))).toBe(`The bog rat ${said}`));

  test("has its interval, its fight and its neighbours", () => {
    const text = rateText(monster());
    expect(text).toContain("plays as 1.1 (1/2–1.5)");
    expect(text).toContain("A party of level 1 loses 30% of its hit points in beating 3 of them.");
    expect(text).toContain("the bugbear (1) and the orc (1/2)");
    expect(records(rateCsv(monster()))[1]).toMatchObject({ printed: "0.25", playsAs: "1.1", playsAsHigh: "1.42" });
  });

  test.each([
    [0.26, 0.2, 0.3, "challenge", "1/4 (1/8–1/2)"],
    [0.02, 0, 0.1, "challenge", "0 (0–1/8)"],
    [12.4, 10.2, 14.1, "challenge", "12 (10–15)"],
    [0.26, -0.44, 0.91, "level", "0.3 (-0.5 to 1)"],
  ])("%d, from %d to %d, is as a %s %s", (mean, low, high, by, text) => {
    expect(playsAsText({ mean, low, high }, by)).toBe(text);
  });

  test("keeps any printed fraction", () => {
    expect([1 / 3, 1 / 10, 0, -1].map(ratingText)).toEqual(["1/3", "1/10", "0", "-1"]);
  });
});

describe("a hero", () => {
  test("is told by the levels at which it leaves the band", () => {
    expect(answer(hero())).toBe(
      "The duelist is too strong: it is stronger than every class at levels 1–2 and 4, and weaker than every class at level 5.",
    );
    expect(answer(hero({ levels: [heroLevel(5)], verdict: { kind: "within" } }))).toBe(
      "The duelist is in line with the library's classes at level 5.",
    );
    expect(rateText(hero())).toMatch(/\n1 +\+50% ±5 ▲ +-15% to \+20%/);
  });

  test("is not called in line where only noise keeps it there", () => {
    const text = rateText(
      hero({ levels: [{ ...heroLevel(5), worth: around(1.4, 0.3) }], verdict: { kind: "within" } }),
    );
    expect(text).toMatch(/^The duelist is not clearly out of line/);
    expect(text).toContain("At level 5 its worth is outside the band by less than the noise");
  });

  test("has a CSV row at each level, as each class does", () => {
    const rows = records(rateCsv(hero()));
    expect(rows).toHaveLength(5 * (1 + CLASSES.length));
    expect(rows[0]).toMatchObject({ level: "1", creature: "duelist", worth: "1.5", worthStanding: "above" });
  });

  test("has its damage drawn in absolute values, each line under its own name", () => {
    const { spec } = chartOf(hero({ rated: "fighter" }), "damage-by-level");
    expect(spec.layer.at(-1).data.values.map(({ name }) => name)).toEqual(["fighter (yours)", ...CLASSES]);
    expect(spec.data.values.filter(({ line }) => line === 0).map(({ mean }) => mean)).toEqual([3, 6, 9, 12, 15]);
  });
});

describe("a ranking", () => {
  test("names those that do not play as printed, the furthest off first", () => {
    expect(rankText(ranking()).split("\n").slice(0, 3)).toEqual([
      "Of 5 creatures with a printed challenge, 2 are in line, 2 are harder than printed and 1 is easier than printed.",
      "Harder than printed: the imp (1/4, plays as 3) and the troll (5, plays as 7).",
      "Easier than printed: the mage (6, plays as 2). It has features that are not modelled, which may be why.",
    ]);
    expect(records(rankCsv(ranking()))[1]).toMatchObject({ creature: "troll", playsAs: "7", verdict: "above" });
  });

  test("draws the line on which they play as printed, and names only those off it", () => {
    const { layer } = chartOf(ranking(), "plays-as").spec;
    expect(layer[0].data.values.filter(({ x, y }) => x !== y)).toEqual([]);
    const named = layer.slice(-2).flatMap(({ data }) => data.values.map(({ label }) => label));
    expect(named.sort()).toEqual(["imp", "mage", "troll"]);
  });

  test("that was stored without playsAs still opens", () => {
    const { ratedBy, ranked, ...rest } = ranking();
    const stored = { ...rest, ranked: ranked.map(({ playsAs, verdict, ...each }) => each) };
    expect(rankText(stored)).toMatch(/^Of 5 creatures, the giant ranks first/);
    expect(chartsOf(stored).map(({ name }) => name)).toEqual(["most-dangerous", "danger-by-rating"]);
  });
});

test.each([
  ["a power", power()],
  ["a monster", monster()],
  ["a hero", hero()],
  ["a hero at one level", hero({ levels: [heroLevel(5)] })],
])("each chart of %s is sound, and carries the answer when it stands alone", (_, rating) => {
  const charts = chartsOf(rating);
  expect(charts.length).toBeGreaterThan(1);
  for (const { name, spec, notes } of charts) {
    checkSpec(spec);
    expect(`${name}.png`).toMatch(CHART_FILE);
    expect(notes).toContain(answer(rating));
  }
});

test.each([power, monster, hero])("a name is only printed, and an interruption is told first", (make) => {
  const text = rateText(make({ rated: "\u001b[31mred", notes: ["\u001b[2J"], partial: true }));
  expect(text).not.toContain("\u001b");
  expect(text).toMatch(/^PARTIAL RESULT/);
});

test("labels that would touch are spread around their place, and stay inside the chart", () => {
  expect(keptApart([50, 100, 50], 200)).toEqual([43, 100, 57]);
  expect(keptApart([0, 0, 200, 200], 200)).toEqual([0, 14, 186, 200]);
});

test("the library call refuses an option that it does not take", async () => {
  await expect(rate({ text: "" }, { powr: "x" })).rejects.toThrow(/power/);
});
