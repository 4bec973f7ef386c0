import { parse, View } from "vega";
import { compile } from "vega-lite";
import { expect, test } from "vitest";
import { plain } from "../../src/report/escape.js";
import { reportPage } from "../../src/report/page.js";
import { AWKWARD_NAMES, crowd, named, result } from "./fixtures.js";

const page = (shown, scripts = []) => reportPage(shown, { version: "1.2.3", command: "critlab run <a>" }, scripts);

const specs = (shown) =>
  [...page(shown).matchAll(/<script type="application\/json">(.*?)<\/script>/g)].map(([, json]) => JSON.parse(json));

/** Draws a spec, failing on any warning. */
function svg(spec) {
  const fail = (...message) => expect.unreachable(message.join(" "));
  const logger = { level: () => 2, warn: fail, error: fail, info() {}, debug() {} };
  const view = new View(parse(compile({ ...spec, width: 600 }, { logger }).spec), { renderer: "none", logger });
  return view.toSVG();
}

test("the charts hold the result's numbers", () => {
  const [wins, length, hits, creatureDamage, , powerDamage] = specs(result());
  expect(wins.data.values).toMatchObject([
    { label: "Win for heroes", mean: 0.3, low: 0.297, high: 0.303 },
    { label: "Win for monsters", mean: 0.7 },
    { label: "Draw", mean: 0 },
  ]);
  expect(length.layer[0].data.values).toMatchObject([
    { range: "3", share: 0.25, left: 2.5, right: 3.5 },
    { range: "4", share: 0.25 },
    { range: "5", share: 0.5 },
  ]);
  expect(hits.data.values.map(({ mean, colour }) => [mean, colour])).toEqual([
    [0.65, wins.data.values[0].colour],
    [0.65, wins.data.values[1].colour],
  ]);
  // 201 equal bins of a quarter point, joined by fours.
  const bars = creatureDamage.layer[0].data.values;
  expect(bars[0]).toMatchObject({ range: "15 to 15.75", share: 4 / 201 });
  expect(bars.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 12);
  expect(powerDamage.layer[0].data.values.map(({ range }) => range)).toEqual(["0", "3"]);
});

test.each(AWKWARD_NAMES)("the name %j stays text, and every chart draws", async (name) => {
  expect(page(named(name))).not.toContain("<b>");
  const drawn = await Promise.all(specs(named(name)).map(svg));
  expect(drawn).toHaveLength(7);
  expect(drawn[0]).toContain(`Win for ${plain(name).replaceAll("<", "&lt;").replaceAll(">", "&gt;")}`);
  for (const picture of drawn) expect(picture).toContain("mark-rect");
});

test("a bundle cannot close its own script element", () => {
  expect(page(result(), ['x("</script><!--")'])).toContain('<script>x("\\x3C/script>\\x3C!--")');
});

test("the page says how it was made, and that it is partial", () => {
  const text = page(result({ partial: true }));
  for (const part of ["PARTIAL RESULT", "100,000 combats", "critlab 1.2.3", "critlab run &#60;a&#62;"]) {
    expect(text).toContain(part);
  }
});

test("a crowd leaves no creature or power out", () => {
  expect(specs(crowd())).toHaveLength(3 + 30 + 60);
});
