import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { hero, monster, power, ranking } from "../report/ratings.js";
import { drawn, launch, open } from "./chromium.js";

// The built package, since what the bundler does to a page's scripts is part of what is tested.
const critlab = await import(process.env.CRITLAB_BUILD ?? "../../dist/index.js");

const [SCRIPT, FORMULA, DOTTED, CLIMBING, RED] = ["</script><b>", "=1+1", "a.b", "../x", "\u001b[31mred"];
const fighter = (power) => ({ hp: "life", ac: 13, powers: { [power]: { attack: 5, hit: "1d8+3" } } });
const HOSTILE = {
  name: `${SCRIPT} ${RED}`,
  rules: "5e",
  params: { life: 20, foe: 20 },
  map: { apart: "30 ft" },
  creatures: {
    [SCRIPT]: fighter(FORMULA),
    [DOTTED]: { ...fighter(RED), hp: "foe" },
    [CLIMBING]: { ...fighter(SCRIPT), hp: 5 },
  },
  sides: { heroes: { [SCRIPT]: 1 }, [`${SCRIPT}${FORMULA}`]: { [DOTTED]: 1, [CLIMBING]: 1 } },
  variants: { [SCRIPT]: { "params.life": 30 } },
  expect: { "sides.heroes.win": "0%..90%", rounds: "50..60" },
};

const { heroes, ...foes } = HOSTILE.sides;
const cloud = {
  range: "burst 10 ft within 60 ft",
  save: "dex vs 12",
  fail: "1d6",
  effect: { zone: { startOfTurn: 1 } },
};
const DAY = {
  ...HOSTILE,
  creatures: { ...HOSTILE.creatures, [SCRIPT]: { hp: 90, ac: 18, powers: { [RED]: cloud }, tactics: [{ use: RED }] } },
  sides: { heroes },
  encounters: [CLIMBING, SCRIPT].map((name) => ({ name, sides: foes })),
};

const folder = mkdtempSync(join(tmpdir(), "critlab-browser-"));
const file = join(folder, "hostile.json");
const played = { combats: 400, workers: 1 };
const KINDS = {
  run: (report) => critlab.run(file, { ...played, report }),
  compare: (report) => critlab.compare(file, { ...played, report }),
  sweep: (report) => critlab.sweep(file, { ...played, report, vary: "params.foe=10,20,30" }),
  grid: (report) => critlab.sweep(file, { ...played, report, vary: ["params.foe=10,20", "maxRounds=5,50"] }),
  solve: (report) => critlab.solve(file, { ...played, report, vary: "params.foe=1..40", for: "sides.heroes.win=30%" }),
  weigh: (report) => critlab.weigh(file, { ...played, report, creature: SCRIPT }),
  odds: (report) =>
    critlab.writeReport(critlab.odds(file, { power: `${SCRIPT}.${FORMULA}`, against: "10..15" }), { report }),
  check: (report) => critlab.check(file, { ...played, report }),
  day: (report) => critlab.run({ data: DAY }, { ...played, report }),
  maps: (report) => critlab.run("scenarios/5e-orc-gate.yaml", { combats: 200, workers: 1, report }),
  rank: (report) => critlab.rank("scenarios/roster.csv", { combats: 20, workers: 1, report }),
  outliers: (report) => critlab.writeReport(ranking(HOSTILE.name), { report }),
  "rated-power": (report) => critlab.writeReport(power({ rated: HOSTILE.name }), { report }),
  "rated-hero": (report) => critlab.writeReport(hero({ rated: HOSTILE.name }), { report }),
  "rated-monster": (report) => critlab.writeReport(monster({ rated: HOSTILE.name }), { report }),
  bench: (report) => critlab.bench(file, { time: 0.1, repeats: 3, workers: [1], report }),
};

const written = new Map();
async function pageFile(kind) {
  const report = join(folder, `${kind}.html`);
  if (!written.has(kind)) written.set(kind, KINDS[kind](report));
  await written.get(kind);
  return report;
}

/** Common phones, a tablet, and both sides of where the charts go into two columns. */
const WIDTHS = [320, 360, 390, 412, 430, 600, 768, 940, 1100];

/** Runs in the page: what is wider than the screen, was not drawn, or has marks or words outside its picture. */
function misfits() {
  const isCut = (chart) => {
    const frame = chart.querySelector("svg")?.getBoundingClientRect();
    if (!frame) return true;
    return [...chart.querySelectorAll(".role-mark > *, text")].some((mark) => {
      const { left, right, top, bottom, width } = mark.getBoundingClientRect();
      const beyond = Math.max(frame.left - left, right - frame.right, frame.top - top, bottom - frame.bottom);
      return width > 0 && mark.getAttribute("opacity") !== "0" && beyond > 3;
    });
  };
  const cut = [...document.querySelectorAll(".chart")].filter(isCut);
  const titles = cut.map((chart) => chart.previousElementSibling.textContent);
  return document.documentElement.scrollWidth > innerWidth ? ["the page", ...titles] : titles;
}

let browser;
beforeAll(async () => {
  writeFileSync(file, JSON.stringify(HOSTILE));
  browser = await launch();
});
afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

test.each(Object.keys(KINDS))("the %s page draws every chart at any width, and keeps names as text", async (kind) => {
  const report = await pageFile(kind);
  const { page, faults } = await open(browser, report, { viewport: { width: 375, height: 700 } });
  const seen = await page.evaluate(() => ({
    charts: [...document.querySelectorAll("figure:has(.chart)")].map((figure) => ({
      title: figure.querySelector("figcaption").textContent,
      hasMarks: figure.querySelector(".chart svg .role-mark > *") !== null,
      hasTable: figure.querySelector("details tbody tr") !== null,
    })),
    injected: [...document.querySelectorAll("b")].filter((bold) => !bold.closest(".widget")).length,
    overflow: document.documentElement.scrollWidth - innerWidth,
    text: [...document.querySelectorAll("h1, h2, p, li, th, td, figcaption, text")]
      .map((each) => each.textContent)
      .join(),
  }));
  expect(seen.charts.length).toBeGreaterThan(0);
  expect(seen.charts.filter(({ hasMarks, hasTable }) => !hasMarks || !hasTable)).toEqual([]);
  expect(seen).toMatchObject({ injected: 0, overflow: 0 });
  // The others show only the names of files, and of ready-made creatures.
  if (!["rank", "bench", "maps"].includes(kind)) expect(seen.text).toContain(`${SCRIPT} \\u001b[31mred`);
  expect(seen.text).not.toContain("\u001b");
  expect(statSync(report).size).toBeLessThan(2_000_000);
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: 700 });
    await drawn(page);
    expect({ width, misfits: await page.evaluate(misfits), faults }).toEqual({ width, misfits: [], faults: [] });
  }
  expect(faults).toEqual([]);
  await page.close();
});

test.each(["rated-hero", "outliers"])("no two names overlap in the charts of the %s page", async (kind) => {
  const { page } = await open(browser, await pageFile(kind), { viewport: { width: 360, height: 700 } });
  const charts = await page.evaluate(() =>
    [...document.querySelectorAll(".chart:has(.mark-line)")].map((chart) =>
      [...chart.querySelectorAll(".role-mark text")].map((text) => text.getBoundingClientRect().toJSON()),
    ),
  );
  const touch = (a, b) => a !== b && a.left < b.right && b.left < a.right && Math.abs(a.top - b.top) < 0.8 * a.height;
  expect(charts.flat().length).toBeGreaterThan(5);
  expect(charts.flatMap((names) => names.filter((a) => names.some((b) => touch(a, b))))).toEqual([]);
  await page.close();
});

test("a folded section takes no room until it is opened, and is printed", async () => {
  const { page, faults } = await open(browser, await pageFile("day"));
  const section = page.locator("section.folded:has(.chart)").first();
  const [chart, heading] = [section.locator(".chart svg").first(), section.locator("h2")];
  expect(await chart.isVisible()).toBe(false);
  expect((await section.boundingBox()).height).toBeLessThan(60);
  await heading.click();
  expect(await chart.isVisible()).toBe(true);
  expect(await page.evaluate(misfits)).toEqual([]);
  await heading.click();
  await page.emulateMedia({ media: "print" });
  expect([await heading.isVisible(), await chart.isVisible()]).toEqual([true, true]);
  expect(faults).toEqual([]);
  await page.close();
});

test("a day's first screen names risks and powers, and what is left follows within the second", async () => {
  const { page } = await open(browser, await pageFile("day"));
  const topOf = async (text) => (await page.getByText(text).first().boundingBox()).y;
  const { height } = page.viewportSize();
  for (const text of [/Most at risk|ever dropped/, "Most damage for"]) expect(await topOf(text)).toBeLessThan(height);
  expect((await page.locator("h2", { hasText: "What is left?" }).boundingBox()).y).toBeLessThan(2 * height);
  await page.close();
});

test("the viewer steps through a combat, and a tooltip is plain text", async () => {
  const { page, faults } = await open(browser, await pageFile("run"));
  const line = async () => Number(await page.locator("[data-log] [aria-current]").getAttribute("data-line"));
  const hitPoints = () => page.locator("[data-viewer] [data-hp]").allTextContents();
  const [first, before] = [await line(), await hitPoints()];
  await page.click('[data-step="event"][data-by="1"]');
  expect(await line()).toBeGreaterThan(first);
  await page.keyboard.press("End");
  expect(await hitPoints()).not.toEqual(before);
  expect(await page.locator("[data-map] [data-token]").count()).toBe(3);
  expect(await page.locator("[data-log]").textContent()).toContain(SCRIPT);

  await page.locator(`.chart .mark-rect.role-mark path[aria-label*="${SCRIPT}"]`).first().hover({ force: true });
  expect(await page.locator("#tip").innerText()).toContain(SCRIPT);
  expect(await page.locator("#tip *").count()).toBe(0);
  expect(faults).toEqual([]);
  await page.close();
});

test("the viewer draws an area while its power is used, and a zone from then on", async () => {
  const { page, faults } = await open(browser, await pageFile("day"));
  const counts = () => Promise.all(["area", "zone"].map((kind) => page.locator(`[data-map] [data-${kind}]`).count()));
  expect(await counts()).toEqual([0, 0]);
  const use = page.locator("[data-log] .use", { hasText: `${SCRIPT} uses` }).first();
  await use.click();
  expect(await counts()).toEqual([1, 0]);
  await page.click('[data-step="turn"][data-by="1"]');
  expect(await counts()).toEqual([0, 1]);
  expect(await page.locator("[data-zones]").textContent()).toBe(`Zones: ${SCRIPT}'s \\u001b[31mred`);
  expect(faults).toEqual([]);
  await page.close();
});

test("the charts follow the system's theme, and are light in print", async () => {
  const { page, faults } = await open(browser, await pageFile("check"), { colorScheme: "dark" });
  const ink = () => page.locator(".chart text").first().getAttribute("fill");
  const onDark = await ink();
  await page.emulateMedia({ colorScheme: "light" });
  await drawn(page, "light");
  const onLight = await ink();
  expect(onLight).not.toBe(onDark);
  await page.emulateMedia({ colorScheme: "dark" });
  await drawn(page, "dark");
  await page.emulateMedia({ media: "print" });
  await drawn(page, "light");
  expect(await ink()).toBe(onLight);
  expect(faults).toEqual([]);
  await page.close();
});
