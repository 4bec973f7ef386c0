import { parse, View } from "vega";
import { compile } from "vega-lite";
import { expect, test } from "vitest";
import { compare, odds, resultPage, solve, sweep, weigh } from "../../src/index.js";
import { overlayChart } from "../../src/report/charts/overlay.js";
import { themed } from "../../src/report/charts/theme.js";
import { comparePage } from "../../src/report/pages/compare.js";
import { oddsPage } from "../../src/report/pages/odds.js";
import { solvePage } from "../../src/report/pages/solve.js";
import { sweepPage } from "../../src/report/pages/sweep.js";
import { weighPage } from "../../src/report/pages/weigh.js";
import { checkSpec } from "./specs.js";

const DUEL = "bench/duel.yaml";
const STYLES = "scenarios/questions/fighting-style.yaml";
const AC = "creatures.brute.ac";
const quick = { workers: 1, combats: 300 };

const chartsOf = (page) => page.sections.flatMap(({ charts }) => charts);
const named = (page, name) => chartsOf(page).find((chart) => chart.name === name);
const numbers = (figures) => figures.map(({ mean, low, high }) => [mean, low, high]);
const drawn = (page, name) => numbers(named(page, name).spec.data.values);

async function svgOf({ spec }) {
  const view = new View(parse(compile(themed(spec, "light", 600)).spec), { renderer: "none" });
  const errors = [];
  view.error = (error) => errors.push(error);
  const svg = await view.toSVG();
  expect(errors).toEqual([]);
  return svg;
}

/** One chart of each name is checked, since the others have its shape. */
function checked(page) {
  for (const { spec } of new Map(chartsOf(page).map((chart) => [chart.name, chart])).values()) checkSpec(spec);
  return page;
}

test("compare draws each variant's change, and each creature's", async () => {
  const result = await compare(STYLES, quick);
  const page = checked(comparePage(result));
  const variants = Object.values(result.variants);
  expect(drawn(page, "change")).toEqual(numbers(variants.map(({ verdict }) => verdict.change)));
  expect(drawn(page, "change-in-damage")).toEqual(
    numbers(variants[0].fortunes.map(({ changes }) => changes.damageDealt.change)),
  );
}, 60_000);

test("overlaid distributions share bins that split none of their own", () => {
  const version = (name, histogram) => ({ name, colour: "#000", histogram });
  const versions = [
    version("a", { start: 1, width: 1, counts: [1, 1, 2] }),
    version("b", { start: 2, width: 2, counts: [3, 1] }),
  ];
  expect(overlayChart("x", "x", "Rounds", versions, true).table.rows).toEqual([
    ["0 to 1", "25%", "0%"],
    ["2 to 3", "75%", "75%"],
    ["4 to 5", "0%", "25%"],
  ]);
});

test("a sweep draws every version, and the differences", async () => {
  const result = await sweep(STYLES, { ...quick, vary: "params.armour=12,16" });
  const page = checked(sweepPage(result));
  const own = result.points.map(({ variants }) => variants.archery);
  expect(drawn(page, "sweep").slice(0, 4)).toEqual(numbers([...result.points, ...own].map(({ figure }) => figure)));
  expect(drawn(page, "sweep-change").slice(0, 2)).toEqual(numbers(own.map(({ change }) => change)));
}, 60_000);

test("a sweep of words has a bar for each", async () => {
  const result = await sweep(DUEL, { ...quick, vary: "creatures.brute.powers.club.hit=1d4,2d12" });
  expect(drawn(checked(sweepPage(result)), "sweep")).toEqual(numbers(result.points.map(({ figure }) => figure)));
}, 60_000);

test("two paths make a heat map, whatever the values are called", async () => {
  const result = await sweep(DUEL, { ...quick, vary: [`${AC}=10,15`, "name=__proto__,constructor,a.b"] });
  const chart = named(checked(sweepPage(result)), "sweep");
  expect(chart.spec.data.values.flatMap(({ mean }) => mean)).toEqual(result.points.map(({ figure }) => figure.mean));
  const svg = await svgOf(chart);
  expect(svg.match(/>[\d.]+%<\/text>/g).length).toBeGreaterThanOrEqual(6);
  for (const name of ["__proto__", "constructor", "a.b"]) expect(svg).toContain(`>${name}`);
}, 60_000);

test("a heat map gives no colour to a change that may be noise", async () => {
  const result = await sweep(DUEL, { ...quick, vary: [`${AC}=10,15`, "maxRounds=50,60"], variant: ["x:maxRounds=9"] });
  for (const [index, low] of [-0.1, 0.1, 0.1, -0.1].entries())
    result.points[index].variants.x.change = { mean: 0.2, low, high: 0.5 };
  const chart = named(checked(sweepPage(result)), "sweep-change");
  expect(chart.spec.data.values.flatMap(({ faint }) => faint)).toEqual([1, 0, 0, 1]);
  expect((await svgOf(chart)).match(/>\+20 ~</g)).toHaveLength(2);
}, 60_000);

test.each([
  [[10_000], 0],
  [[10_000], 5],
  [[100, 100], 0],
  [[100, 100], 5],
  [[5000, 2], 0],
])(
  "a sweep of %j values and %i variants makes a page under 2 MB",
  async (sizes, count) => {
    const small = await sweep(DUEL, { ...quick, vary: `${AC}=10,11` });
    const vary = sizes.map((length, axis) => ({
      path: `p${axis}`,
      values: Array.from({ length }, (_, value) => value),
    }));
    const names = Array.from({ length: count }, (_, index) => `variant ${index}`);
    const points = Array.from({ length: 10_000 }, (_, index) => {
      const mean = index === 4321 ? 0.99 : 0.5 + Math.sin(index) / 3;
      const figure = { mean, low: mean - 0.001 / 3, high: mean + 0.002 / 3 };
      const variants = Object.fromEntries(names.map((name) => [name, { figure, change: figure }]));
      const values = { p0: index % sizes[0], p1: Math.floor(index / sizes[0]) };
      return { values, figure, variants, result: small.points[0].result };
    });
    const large = { ...small, vary, variants: names, points };
    expect(Buffer.byteLength(resultPage(large))).toBeLessThan(2e6);
    if (sizes.length === 1) expect(drawn(sweepPage(large), "sweep").map(([mean]) => mean)).toContain(0.99);
  },
  60_000,
);

test("solve draws the search, the target and the answer", async () => {
  const result = await solve(DUEL, { ...quick, vary: `${AC}=5..25`, for: "sides.heroes.win=50%" });
  const page = checked(solvePage(result));
  expect(drawn(page, "crossing")).toEqual(numbers(result.points.map(({ figure }) => figure)));
  const [level, answer, fresh] = named(page, "crossing").spec.layer.flatMap(({ data }) => (data ? [data.values] : []));
  expect([level[0].level, answer[0].x]).toEqual([0.5, result.value]);
  expect(numbers(fresh)).toEqual(numbers(result.bracket.map(({ figure }) => figure)));
}, 60_000);

test("weigh ranks the changes, and follows them across values", async () => {
  const result = await weigh(STYLES, { workers: 1, combats: 1000, creature: "duellist", vary: "params.armour=12,20" });
  const page = checked(weighPage(result));
  const changes = result.points[0].weights.flatMap(({ change }) => change ?? []);
  expect(drawn(page, "adds")).toEqual(numbers(changes.sort((a, b) => b.mean - a.mean)));
  const first = result.points.map(({ weights }) => weights.find(({ kind }) => kind === "variant").change);
  expect(drawn(page, "variant-adds").slice(0, 2)).toEqual(numbers(first));
}, 60_000);

const chances = (page, name) => named(page, name).spec.layer[0].data.values.map(({ chance }) => chance);

test("odds draws each chance, and at least each", () => {
  const page = checked(oddsPage(odds("2d2")));
  expect(chances(page, "distribution")).toEqual([0.25, 0.5, 0.25]);
  expect(chances(page, "at-least")).toEqual([1, 0.75, 0.25]);
}, 60_000);

test("a wide distribution is binned evenly", () => {
  const bars = chances(oddsPage(odds("1d800")), "distribution");
  expect(bars).toHaveLength(80);
  for (const chance of bars) expect(chance).toBeCloseTo(1 / 80, 12);
});

test("odds draws damage against each defence", () => {
  const result = odds(DUEL, { power: "veteran.longsword", against: "12..14" });
  const means = drawn(checked(oddsPage(result)), "damage-by-defence").map(([mean]) => mean);
  expect(means).toEqual(result.against.map(({ mean }) => mean));
}, 60_000);

test("the answer of odds signs a save's bonus, and names the damage that it does not count", () => {
  const bolt = { save: "dex vs 13", fail: [10, { ongoing: "5 fire", until: "save ends", save: "dex vs 13" }] };
  const creatures = { mage: { hp: 9, ac: 10, powers: { bolt } }, ogre: { hp: 50, ac: 10, saves: { dex: 2 } } };
  const data = { rules: "5e", creatures, sides: { heroes: { mage: 1 }, monsters: { ogre: 1 } } };
  // With +2 against 13, the ten rolls up to 10 fail.
  expect(oddsPage(odds({ data }, { power: "mage.bolt" })).answer).toBe(
    "The mage's bolt averages 5 damage against the ogre (dex save +2), not counting ongoing 5 fire damage.",
  );
});
