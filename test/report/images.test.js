import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import { afterAll, expect, test } from "vitest";
import { writeCharts } from "../../src/node/charts.js";
import { FONT_FILES } from "../../src/node/font.js";
import { pngOf, standAlone, svgOf } from "../../src/node/images.js";
import { outlined } from "../../src/node/outlines.js";
import { checkFolder } from "../../src/node/write.js";
import { FRAME } from "../../src/report/charts/chart.js";
import { checkSpec } from "./specs.js";

const scratch = mkdtempSync(join(tmpdir(), "critlab-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const chart = (label = "ogre", { name = "damage", title = "Damage", labelLimit = 0 } = {}) => ({
  name,
  title,
  table: { head: [], rows: [] },
  spec: {
    ...FRAME,
    data: { values: [{ label, value: 3 }] },
    height: 40,
    mark: "bar",
    encoding: {
      y: { field: "label", type: "nominal", axis: { title: null, labelLimit } },
      x: { field: "value", type: "quantitative" },
    },
  },
});
const drawn = (...args) => svgOf(standAlone(chart(...args)));

const rendered = (svg) => new Resvg(svg, { font: { fontFiles: FONT_FILES, loadSystemFonts: false } }).render();

/** The first and last columns of pixels that are not white. */
function inkOf(svg) {
  const { pixels, width } = rendered(svg);
  let [left, right] = [width, 0];
  for (let at = 0; at < pixels.length / 4; at++)
    if (pixels[4 * at] < 200) [left, right] = [Math.min(left, at % width), Math.max(right, at % width)];
  return { left, right, width };
}

test("each chart becomes three files, and no name leaves the folder or takes another's", async () => {
  const dir = join(scratch, "all", "charts");
  const names = ["damage", "damage-2", "damage", "../x"];
  const paths = await writeCharts(
    names.map((name) => chart("ogre", { name })),
    dir,
  );
  const files = ["damage", "damage-2", "damage-3", "x"].flatMap((name) =>
    ["vl.json", "svg", "png"].map((kind) => `${name}.${kind}`),
  );
  expect(paths.map((path) => basename(path))).toEqual(files);
  expect(readdirSync(dir).sort()).toEqual(files.sort());
  const spec = JSON.parse(readFileSync(join(dir, "x.vl.json"), "utf8"));
  expect(spec).toMatchObject({ width: 720, title: { text: ["Damage"] }, config: { background: "#ffffff" } });
  checkSpec(spec);
  expect(readFileSync(join(dir, "x.png")).toString("latin1", 1, 4)).toBe("PNG");
});

test("a PNG has its text, plain and bold", async () => {
  const svg = await drawn("ogre");
  const png = (text) => Buffer.from(pngOf(text));
  expect(png(svg).equals(png(svg))).toBe(true);
  for (const word of ["ogre", "Damage"]) expect(png(svg).equals(png(svg.replace(`>${word}<`, "><")))).toBe(false);
});

test.each(["W".repeat(30), "i".repeat(60)])("the label %s begins at the margin", async (label) => {
  const { left, right, width } = inkOf(await drawn(label, { title: "" }));
  expect(Math.abs(left - 16)).toBeLessThan(5);
  expect(right).toBeLessThan(width - 10);
});

test("outlined text covers what the font's own does, and other scripts stay text", async () => {
  const svg = await drawn("<og&re>", { title: "" });
  expect(outlined(svg)).not.toContain("</text>");
  expect(inkOf(outlined(svg))).toEqual(inkOf(svg));
  const lines = await svgOf(standAlone({ ...chart(), notes: ["one", "H".repeat(20)] }));
  const [own, theirs] = [outlined(lines), lines].map((text) => rendered(text).pixels);
  expect(own.filter((value, at) => Math.abs(value - theirs[at]) > 128).length).toBeLessThan(100);
  expect(outlined(await drawn("غول"))).toContain(">غول</text>");
});

test("a long title wraps inside the picture", async () => {
  const { right, width } = inkOf(await drawn("ogre", { title: `${"a long title ".repeat(12)}${"W".repeat(90)}` }));
  expect(width).toBeLessThan(760);
  expect(right).toBeLessThan(width - 10);
});

test.each(["a\u0000\u001b[2J\uffffb", "</text><b>&", "🐉".repeat(40), "\ud83d"])(
  "%j leaves the SVG sound",
  async (name) => {
    const svg = await drawn(name, { title: name, labelLimit: 100 });
    expect(svg).not.toMatch(/[\p{Cc}\p{Cs}\uffff]|<b>/u);
    expect(inkOf(svg).left).toBeGreaterThan(10);
  },
);

test("nothing is written when one file cannot be", async () => {
  const dir = join(scratch, "blocked");
  mkdirSync(join(dir, "damage.png"), { recursive: true });
  await expect(writeCharts([chart()], dir)).rejects.toThrow(/damage\.png: This cannot be written/);
  expect(existsSync(join(dir, "damage.svg"))).toBe(false);
});

test("a folder is checked without leaving anything in it, and a file is refused", () => {
  const dir = join(scratch, "new");
  checkFolder(dir);
  expect(readdirSync(dir)).toEqual([]);
  writeFileSync(join(dir, "file"), "");
  expect(() => checkFolder(join(dir, "file"))).toThrow(/file: This cannot be written/);
});
