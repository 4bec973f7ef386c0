import { parse, View } from "vega";
import { compile } from "vega-lite";
import { expect, test } from "vitest";
import { run } from "../../src/index.js";
import { binsOf } from "../../src/report/charts/histogram.js";
import { themed } from "../../src/report/charts/theme.js";
import { plain } from "../../src/report/escape.js";
import { runPage } from "../../src/report/pages/run.js";
import { AWKWARD_NAMES, crowd, named, result } from "./fixtures.js";
import { checkSpec } from "./specs.js";

const chartsOf = (shown) => runPage(shown).sections.flatMap(({ charts }) => charts);
const called = (shown, name) => chartsOf(shown).filter((chart) => chart.name === name);
const values = (shown, name, index = 0) => called(shown, name)[index].spec.data.values;
const bare = ({ mean, low, high }) => ({ mean, low, high });
const svg = ({ spec }) => new View(parse(compile(themed(spec, "light", 500)).spec), { renderer: "none" }).toSVG();
const play = (source) => run(source, { combats: 100, workers: 1, detail: true });

// The knight goes first and kills a rat with each blow, so two rats cost it one hit point and two charges.
const fight = (name) => ({ name, sides: { monsters: { rat: 2 } } });
const DAY = {
  rules: "5e",
  creatures: {
    knight: {
      hp: 10,
      ac: 10,
      initiative: 50,
      resources: { charge: 5 },
      powers: { blow: { cost: { charge: 1 }, effect: 5 } },
      tactics: [{ use: "blow" }],
    },
    rat: { hp: 5, ac: 10, powers: { bite: { effect: 1 } }, tactics: [{ use: "bite" }] },
  },
  sides: { heroes: { knight: 1 } },
  encounters: [fight("cellar"), fight("attic")],
};

const battle = await play("bench/battle.yaml");
const day = await play({ data: DAY });

test("every kind of chart is a valid spec with a table", () => {
  const kinds = [battle, day, crowd()].flatMap((shown) => [
    ...new Map(chartsOf(shown).map((chart) => [chart.name, chart])).values(),
  ]);
  for (const { spec, table } of kinds) {
    checkSpec(spec);
    expect(new Set(table.rows.map((row) => row.length))).toEqual(new Set([table.head.length]));
  }
}, 60000);

test("bars hold the result's figures", () => {
  const { heroes, monsters } = battle.sides;
  const party = Object.values(heroes.creatures);
  expect(values(battle, "outcome").map(bare)).toEqual([heroes.win, monsters.win, battle.draw].map(bare));
  expect(values(battle, "dropping").map(bare)).toEqual(
    party.map(({ dropped }) => bare(dropped)).sort((a, b) => b.mean - a.mean),
  );
  expect(values(battle, "healing").map(bare)).toContainEqual(bare(heroes.creatures.cleric.healing));
  expect(values(battle, "turns-lost").map(bare)).toContainEqual(bare(heroes.creatures.fighter.turnsLost));
  expect(values(battle, "resources").map(bare)).toContainEqual(bare(heroes.creatures.wizard.resources.slot3.left));
});

test("crits, hits and misses divide the attack rolls", () => {
  expect(values(result(), "hit-rates")[0].parts).toEqual([
    { roll: "Crit", from: 0, to: 0.05 },
    { roll: "Hit", from: 0.05, to: 0.65 },
    { roll: "Miss", from: 0.65, to: 1 },
  ]);
});

test("histograms hold the shares of their bins", () => {
  const bins = (name) => called(result(), name)[0].spec.layer[0].data.values;
  expect(bins("fight-length")).toMatchObject([
    { range: "3", share: 0.25, left: 2.5, right: 3.5 },
    { range: "4", share: 0.25 },
    { range: "5", share: 0.5 },
  ]);
  // 201 equal bins of a quarter point, joined by fours.
  expect(bins("creature-damage")[0]).toMatchObject({ range: "15 to 15.75", share: 4 / 201 });
  expect(bins("power-damage").map(({ range }) => range)).toEqual(["0", "3"]);
});

test("a miss shares its bar with no hit", () => {
  const histogram = { start: 0, width: 1, counts: [4, 1, 1, 1, 1] };
  expect(binsOf(histogram, { zeroApart: true }, 2)).toMatchObject([
    { range: "0", share: 0.5 },
    { range: "1 to 2", share: 0.25 },
    { range: "3 to 4", share: 0.25 },
  ]);
});

test.each([
  [20, 10],
  [5, 40],
])("the squares of a map of %i by %i are square", async (columns, rows) => {
  const sides = [{ name: "heroes", hp: [], falls: [{ x: 1, y: 1, count: 1 }] }];
  const terrain = Array(rows).fill(".".repeat(columns));
  const course = { combats: 1, encounters: [{ name: null, fights: 1, rounds: [], going: [], sides, terrain }] };
  const drawn = await svg(called(result({ course }), "falls")[0]);
  const [, across, down] = /Column, row: 2, 2[^>]* d="M[\d.,]+h([\d.]+)v([\d.]+)/.exec(drawn);
  expect(Number(across)).toBeCloseTo(Number(down), 2);
});

test("a side's damage adds up, by creature and by power", () => {
  const total = (rows) => rows.reduce((sum, { mean }) => sum + mean, 0);
  const dealt = (side) =>
    Object.values(battle.sides[side].creatures).reduce(
      (sum, { count, damageDealt }) => sum + count * damageDealt.mean,
      0,
    );
  expect(total(values(battle, "damage-by-creature", 1))).toBeCloseTo(dealt("monsters"), 9);
  // The fireball sometimes catches an ally, which only the power's own figure counts.
  const taken = Object.values(battle.sides)
    .flatMap(({ creatures }) => Object.values(creatures))
    .reduce((sum, { count, damageTaken }) => sum + count * damageTaken.mean, 0);
  expect(total(values(battle, "damage-by-power"))).toBeCloseTo(taken - dealt("monsters"), 9);
  expect(values(battle, "damage-by-power")[0].label).toBe("fireball · wizard");
});

test("a day shows hit points by round, and what is left after each encounter", () => {
  const medians = values(day, "hit-points", 1).map(({ side, p50 }) => `${side} ${p50}`);
  expect(medians).toEqual(["heroes 9", "heroes 8", "heroes 8", "monsters 10", "monsters 5", "monsters 0"]);
  expect(values(day, "resources").map(({ columns }) => columns.map(({ value }) => value))).toEqual([
    [10, 9, 8],
    [5, 3, 1],
  ]);
  expect(values(day, "damage-by-newcomer")).toMatchObject([{ label: "rat", mean: 0.5 }]);
});

test("a day leads with its cost and what is left, and folds the detail away", () => {
  const open = runPage(day).sections.filter(({ folded }) => !folded);
  expect(open.flatMap(({ charts }) => charts.map(({ name }) => name))).toEqual([
    "cost",
    "encounter-cost",
    "resources",
    "top-powers",
  ]);
  // One hit point of ten in each fight; four blows of 5, and two bites of 1.
  expect(values(day, "encounter-cost").map(({ text }) => text.slice(0, 2))).toEqual(["10", "10"]);
  expect(values(day, "top-powers").map(({ mean }) => mean)).toEqual([20, 2]);
});

test("what did not happen has no chart", () => {
  const names = chartsOf(day).map(({ name }) => name);
  for (const absent of ["falls", "healing", "turns-lost", "hit-rates"]) expect(names).not.toContain(absent);
  expect(
    runPage(day)
      .sections.map(({ note }) => note)
      .join(),
  ).toContain("None of heroes ever dropped");
});

test.each([1, 30])(
  "%i maps of 200 by 200, with a fall on every square, stay small and lose none",
  (count) => {
    const falls = Array.from({ length: 40000 }, (_, i) => ({ x: i % 200, y: Math.floor(i / 200), count: 1 }));
    const sides = ["heroes", "monsters"].map((name) => ({ name, hp: [], falls }));
    const encounter = {
      name: null,
      fights: 100,
      rounds: [],
      going: [],
      sides,
      terrain: Array(200).fill(".~".repeat(100)),
    };
    const maps = called(result({ course: { combats: 100, encounters: Array(count).fill(encounter) } }), "falls");
    expect(maps).toHaveLength(2 * count);
    expect(JSON.stringify(maps).length).toBeLessThan(700_000);
    expect(maps[0].spec.layer[1].data.values.reduce((sum, { rate }) => sum + rate, 0)).toBe(40000);
  },
  60000,
);

test("a crowd leaves no creature or power out, and no name is cut", () => {
  const captions = (name) =>
    called(crowd(), name).flatMap(({ spec }) => spec.data.values.map(({ caption }) => caption.replaceAll("\n", " ")));
  expect(new Set(captions("creature-damage")).size).toBe(30);
  expect(new Set(captions("power-damage")).size).toBe(60);
  expect(captions("hit-rates")).toContain("bow · 29 ancient shadow dragon of the northern wastes");
});

test.each(AWKWARD_NAMES)("the name %j stays text", async (name) => {
  const sides = [{ name, hp: [{ p5: 1, p25: 2, p50: 3, p75: 4, p95: 5 }], falls: [] }];
  const course = { combats: 1, encounters: [{ name: null, fights: 1, rounds: [0], going: [0], sides, terrain: null }] };
  const legend = await svg(called({ ...named(name), course }, "hit-points")[0]);
  expect(legend).toContain(`>${plain(name).replaceAll("<", "&lt;").replaceAll(">", "&gt;")}`);
  const drawn = await svg(called(named(name), "outcome")[0]);
  expect(drawn).toContain(`Win for ${plain(name).replaceAll("<", "&lt;").replaceAll(">", "&gt;")}`);
});
