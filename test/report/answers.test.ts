// What a report says first must be what its figures say.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { check, resultPage, run, sweep, weigh } from "../../src/index.js";
import { checkText } from "../../src/report/check.js";
import { changeLines } from "../../src/report/compare.js";
import { pageOf } from "../../src/report/page.js";
import { givenText } from "../../src/report/words.js";

const quick = { combats: 50, workers: 1 };
// The knight deals 5 a round to a post that does nothing.
const data = (more = {}) => ({
  rules: "5e",
  creatures: {
    knight: { hp: 10, ac: 10, powers: { blow: { effect: 5 } }, tactics: [{ use: "blow" }] },
    post: { hp: 10, ac: 10, tactics: [] },
  },
  sides: { heroes: { knight: 1 }, posts: { post: 1 } },
  ...more,
});

test("a sweep says where a figure levels off", async () => {
  const swept = await sweep({ data: data() }, { ...quick, vary: "creatures.post.hp=5,11,13,15", figure: "rounds" });
  expect(pageOf(swept).answer).toMatch(
    /from about 1 at 5 hit points for the post to about 3 at 11 .*, and stays there\.$/,
  );
});

test("a power that is off the scale leads the headline and the first chart", async () => {
  const powers = {
    nova: { usage: "encounter", effect: 200 },
    jab: { action: "bonus", effect: 1 },
    sword: { attack: 0, hit: 10 },
  };
  const knight = { hp: 10, ac: 10, powers, tactics: [{ use: "jab" }, { use: "nova" }, { use: "sword" }] };
  const source = data({ maxRounds: 3, creatures: { knight, post: { hp: 999, ac: 11, tactics: [] } } });
  const figure = "sides.heroes.creatures.knight.damageDealt";
  const page = pageOf(await weigh({ data: source }, { combats: 4000, workers: 1, creature: "knight", figure }));
  expect(page.answer).toMatch(/, nova counts most.*too much to read/);
  const [first, second] = page.sections[0].charts;
  expect(first.spec.data.values[0].label).toBe("nova");
  expect(second.title).toContain("off the scale: nova");
});

test("a check of several files puts the failures first", async () => {
  const file = (name, ranges) => ({ name, text: JSON.stringify(data({ name, expect: ranges })) });
  const files = [file("good", { rounds: "1..3" }), file("bad", { "sides.heroes.win": "> 50%", rounds: "5..6" })];
  const checked = await check(files, quick);
  expect(checkText(checked).match(/^(good|bad| {2}fails| {2}holds)/gm)).toEqual([
    "bad",
    "  fails",
    "  holds",
    "good",
    "  holds",
  ]);
  expect(pageOf(checked).sections.map(({ heading }) => heading)).toEqual(["bad (bad)", "good (good)"]);
});

test("a map is told row by row", async () => {
  const map = "....\n.#..\n";
  const changes = [map, { terrain: map }].map((value) => ({ path: "map", value }));
  const told = [...changeLines({ changes }), ...changes.map(({ value }) => givenText(value))];
  for (const line of told) expect(line).toMatch(/^[^\\]*\.{4} \/ \.#\.\.[^\\/]*$/);
});

test("a page carries the licence of each package that it embeds", async () => {
  const page = resultPage(await run({ data: data() }, quick)).replaceAll("&lt;", "<");
  for (const name of ["vega", "vega-lite", "vega-embed", "vega-tooltip", "d3-geo", "delaunator", "semver"])
    expect(page.includes(readFileSync(`node_modules/${name}/LICENSE`, "utf8").trim()), name).toBe(true);
});
