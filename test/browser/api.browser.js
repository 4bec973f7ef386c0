// Every command, bundled for a browser and run in one, gives what it gives in Node.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "rolldown";
import { afterAll, beforeAll, expect, test } from "vitest";
import { embedded } from "../../src/node/embedded.js";
import { launch, open } from "./chromium.js";

const critlab = await import(process.env.CRITLAB_BUILD ?? "../../dist/index.js");

const FIGHT = `
rules: 5e
map: {apart: 40 ft}
creatures:
  mage:
    hp: 30
    ac: 13
    powers:
      blast: {range: burst 10 ft within 60 ft, save: dex vs 13, fail: 2d6 fire}
  brute:
    hp: 12
    ac: 12
    powers:
      club: {attack: 4, hit: 1d6+2}
sides: {heroes: {mage: 1}, 怪物: {brute: 3}}
variants: {tougher: {creatures.brute.hp: 16}}
expect: {rounds: 1..20}
`;
const ROSTER = "Name,HP,AC,Attack,Damage\nWolf,11,13,+4,2d4+2\nOgre,59,11,+6,2d8+4\n";
const fight = { text: FIGHT };
const roster = { text: ROSTER };
const combats = 200;

const folder = mkdtempSync(join(tmpdir(), "critlab-"));
let browser;
let page;

beforeAll(async () => {
  const { output } = await build({
    input: join(import.meta.dirname, "host.js"),
    platform: "browser",
    write: false,
    output: { format: "iife", name: "bundle" },
    onLog(_level, { code, message }) {
      if (code === "UNRESOLVED_IMPORT") throw new Error(message);
    },
  });
  browser = await launch();
  page = await browser.newPage({ offline: true });
  await page.addScriptTag({ content: output[0].code });
  await page.evaluate(
    ([files, scripts]) => {
      window.host = bundle.hostOf(files, scripts);
    },
    [{ "fight.yaml": FIGHT }, embedded(["vega", "vega-lite", "vega-embed"])],
  );
});

afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

const command = (name, ...given) => page.evaluate(([name, given]) => bundle.api[name](host, ...given), [name, given]);
const format = (name, result) => page.evaluate(([name, result]) => bundle.api[name](result), [name, result]);

/** Engines may differ in the last bit of a logarithm, and so of an interval. */
const rounded = (result) =>
  JSON.parse(JSON.stringify(result, (_, value) => (typeof value === "number" ? Number(value.toPrecision(10)) : value)));

test("the page has none of Node's globals", async () => {
  const names = ["Buffer", "process", "require", "global", "setImmediate"];
  expect(await page.evaluate((all) => all.filter((name) => name in window), names)).toEqual([]);
});

test.each([
  ["run", [fight, { combats, detail: true }], ["summaryText", "resultCsv"]],
  ["compare", [fight, { combats }], ["comparisonText", "comparisonCsv"]],
  ["sweep", [fight, { combats, vary: "creatures.mage.hp=20,40" }], ["sweepText", "sweepCsv"]],
  ["solve", [fight, { combats, vary: "creatures.mage.hp=1..80", for: "50%" }], ["solutionText", "solutionCsv"]],
  ["weigh", [fight, { combats, creature: "mage" }], ["weighText", "weighCsv"]],
  ["check", [fight, { combats }], ["checkText", "checkCsv"]],
  ["odds", [fight, { power: "brute.club" }], ["oddsText", "oddsCsv"]],
  ["findCombat", [fight, "longest", { combats }], []],
  ["replay", [fight, { combat: 7 }], ["replayText"]],
  ["importFile", [roster], ["importSummary"]],
  ["rank", [roster, { combats: 20 }], ["rankText", "rankCsv"]],
  ["rate", [{ text: "rules: 5e\ncreatures: {brute: {extends: wolf}}" }, { combats: 8 }], ["rateText", "rateCsv"]],
  ["rules", ["4e"], ["rulesText"]],
  ["systems", [], []],
])("%s", async (name, given, formats) => {
  const [own, nodes] = [await command(name, ...given), await critlab[name](...given)];
  expect(rounded(own)).toEqual(rounded(nodes));
  for (const each of formats) expect(await format(each, nodes)).toBe(critlab[each](nodes));
});

test("the starter is written to the host's files, and plays from there", async () => {
  await command("init", "new.yaml");
  expect((await command("run", "new.yaml", { combats })).combats).toBe(combats);
});

test("a report page that was made in the browser draws its charts", async () => {
  const result = await command("run", "fight.yaml", { combats, detail: true });
  const file = join(folder, "report.html");
  writeFileSync(file, await command("resultPage", result));
  const report = await open(browser, file);
  expect(report.faults).toEqual([]);
  expect(await report.page.locator(".chart svg, .chart canvas").count()).toBeGreaterThan(3);
});
