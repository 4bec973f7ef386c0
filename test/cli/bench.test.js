import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, it } from "vitest";

mkdirSync("dist", { recursive: true });
const build = mkdtempSync(resolve("dist", "test-"));
const cwd = mkdtempSync(join(tmpdir(), "critlab-"));
const write = (name, content) => writeFileSync(join(cwd, name), content);
const read = (name) => readFileSync(join(cwd, name), "utf8");
const node = (...args) => spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
const bench = (...args) => node(join(build, "cli.js"), "bench", "duel.yaml", "--time=0.05", "--workers=1", ...args);
const SLOW = 60_000;
let first;

beforeAll(() => {
  execFileSync(process.execPath, ["scripts/build.mjs", build]);
  write("duel.yaml", readFileSync("bench/duel.yaml"));
  write("scenario.json", '{"rules": "5e"}');
  first = bench("--workers=2,1", "--json", "--save", "first.json", "--report", "first.html", "--charts", "charts");
}, SLOW);

afterAll(() => {
  for (const folder of [build, cwd]) rmSync(folder, { recursive: true });
});

/** The first result, with a speed that no machine has. */
function savedAt(speed) {
  const saved = JSON.parse(first.stdout);
  saved.workloads[0].timings[0].combatsPerSecond.samples = [speed, speed, speed];
  write(`${speed}.json`, JSON.stringify(saved));
  return `${speed}.json`;
}

it("times each number of workers, and writes what it prints", () => {
  expect(first.status, first.stderr).toBe(0);
  expect(read("first.json")).toBe(first.stdout);
  const [{ name, timings }] = JSON.parse(first.stdout).workloads;
  const [one, two] = timings;
  expect([name, one.workers, two.workers]).toEqual(["duel", 1, 2]);
  expect(one.combatsPerSecond.samples).toHaveLength(5);
  expect(two.scaling.mean).toBeCloseTo(two.combatsPerSecond.mean / one.combatsPerSecond.mean);
  expect(read("first.html")).toContain("Attacks a second");
  expect(read("charts/scaling.svg")).toContain("duel on 2 workers");
});

it("exits with 1 when clearly slower, with the same checksum for any time", { timeout: SLOW }, () => {
  const { status, stdout } = bench("--against", savedAt(1e30), "--time=0.1");
  expect(stdout).toMatch(/^Clearly slower than .*: duel on 1 worker\./);
  expect(status).toBe(1);
});

it("says when the results have changed", { timeout: SLOW }, () => {
  const { status, stdout } = bench("--against", savedAt(1e-9), "--set", "creatures.brute.ac=14");
  expect(stdout).toContain("The checksums differ for duel");
  expect(status).toBe(0);
});

it.each([
  [["--time", "0"], "The time cannot be 0"],
  [["--repeats", "2"], "Give at least 3"],
  [["--workers", "1,0"], "The number of workers cannot be 0"],
  [["--save", "duel.yaml"], "ends in .json"],
  [["--save", "scenario.json"], "Choose another name"],
  [["--against", "duel.yaml"], "not a saved benchmark"],
  [["--against", "first.json", "--workers", "3"], "It has: duel (1,2)"],
])("refuses %j", (words, message) => {
  const { status, stdout, stderr } = bench(...words);
  expect(stderr).toContain(message);
  expect([status, stdout]).toEqual([2, ""]);
});

it("opens the bundled workloads from the library, and does not save when interrupted", { timeout: SLOW }, () => {
  const script = `import { bench } from "${pathToFileURL(join(build, "index.js"))}";
    const options = { signal: AbortSignal.abort(), save: "cut.json", onWorkload: (name) => console.log(name) };
    console.log((await bench([], options)).partial);`;
  const { stdout, stderr } = node("--input-type=module", "-e", script);
  expect(stdout, stderr).toMatch(/^[\w.-]+\ntrue\n$/);
  expect(() => read("cut.json")).toThrow();
});
