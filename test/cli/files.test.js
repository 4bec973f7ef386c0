// No command loses a file or its output without a word.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { folderOf } from "../../scripts/notices.mjs";
import { DUEL } from "../run/duel.js";

fs.mkdirSync("dist", { recursive: true });
const build = fs.mkdtempSync(resolve("dist", "test-"));
const bin = join(build, "cli.js");
const cwd = fs.mkdtempSync(join(tmpdir(), "critlab-"));
const at = (name) => join(cwd, name);
const read = (name) => fs.readFileSync(at(name), "utf8");
const critlab = (line) => spawnSync(process.execPath, [bin, ...line.split(" ")], { cwd, encoding: "utf8" });
/** With files limited to one block, as on a disk that fills up. */
const cramped = (line) => spawnSync("sh", ["-c", `ulimit -f 1; "$0" "$1" ${line}`, process.execPath, bin], { cwd });

beforeAll(() => {
  execFileSync(process.execPath, ["scripts/build.mjs", build]);
  fs.writeFileSync(at("duel.yaml"), DUEL);
  const rows = Array.from({ length: 30 }, (_, row) => `Brute ${row},40,13,+5,1d8+4\n`);
  fs.writeFileSync(at("roster.csv"), `Name,HP,AC,Attack,Damage\n${rows.join("")}`);
});

afterAll(() => {
  for (const folder of [build, cwd]) fs.rmSync(folder, { recursive: true });
});

it.each([
  ["notes.html", "run duel.yaml -n 1e12 --report notes.html"],
  ["a/outcome.png", "run duel.yaml -n 1e12 --charts a"],
  ["b/hit-rates-2.svg", "run duel.yaml -n 1e12 --charts b"],
  ["c/fight-length.vl.json", "run duel.yaml -n 1e12 --charts c"],
  ["notes.json", "bench duel.yaml --time 3000 --save notes.json"],
])("refuses to replace %s, before playing", (file, line) => {
  const mine = "<!doctype html><p>Made with critlab 0.1.0, and my own notes</p>";
  fs.mkdirSync(at(join(file, "..")), { recursive: true });
  fs.writeFileSync(at(file), mine);
  expect(critlab(line)).toMatchObject({ status: 2, stderr: expect.stringContaining("not replaced") });
  expect(read(file)).toBe(mine);
});

it("replaces its own page and charts, and leaves other pictures alone", () => {
  expect(critlab("odds 2d6 --report own.html --charts own").status).toBe(0);
  fs.writeFileSync(at("own/logo.png"), "mine");
  fs.rmSync(at("own/at-least.svg"));
  expect(critlab("odds 3d8 --report own.html --charts own").status).toBe(0);
  for (const file of ["own.html", "own/distribution.svg", "own/distribution.vl.json"])
    expect(read(file)).toContain("3d8");
  expect(read("own/logo.png")).toBe("mine");
});

describe.skipIf(process.platform === "win32")("with links and limits", () => {
  it("keeps a report's links and mode", () => {
    fs.symlinkSync("real.html", at("link.html"));
    critlab("odds 2d6 --report link.html");
    fs.chmodSync(at("real.html"), 0o660);
    critlab("odds 3d8+100 --report link.html");
    expect(fs.readlinkSync(at("link.html"))).toBe("real.html");
    expect(read("real.html")).toContain("<title>3d8+100");
    expect(fs.statSync(at("real.html")).mode & 0o777).toBe(0o660);

    fs.linkSync(at("real.html"), at("twin.html"));
    critlab("odds 1d4 --report real.html");
    expect(read("twin.html")).toMatch(/<title>1d4.*<\/html>\n$/s);
    expect(read("twin.html").split("\n</html>")).toHaveLength(2);
  });

  it.each(["init new.yaml", "import roster.csv --out new.yaml", "odds 2d6 --report new.html"])(
    "leaves nothing when %s cannot finish writing",
    (line) => {
      const before = fs.readdirSync(cwd);
      expect(cramped(line).status).toBe(2);
      expect(fs.readdirSync(cwd)).toEqual(before);
    },
  );

  it.each(["run duel.yaml -n 10 --json", "run duel.yaml -n 10 --csv", "import roster.csv", "run --help"])(
    "fails when the output of %s is cut short",
    (line) => expect(cramped(`${line} > out.txt`).status).toBe(1),
  );

  it.skipIf(process.platform !== "linux").each(["SIGTERM", "SIGKILL"])(
    "ends a timing with bench, on %s",
    async (name) => {
      const bench = spawn(process.execPath, [bin, "bench", "duel.yaml", "--time", "100", "--workers", "1"], { cwd });
      const commandOf = (pid) => spawnSync("cat", [`/proc/${pid}/cmdline`], { encoding: "utf8" }).stdout;
      let child;
      while (!commandOf(child).includes("bench-timing")) {
        await sleep(50);
        child = fs.readFileSync(`/proc/${bench.pid}/task/${bench.pid}/children`, "utf8").trim();
      }
      bench.kill(name);
      expect(await once(bench, "exit")).toEqual([null, name]);
      await expect.poll(() => commandOf(child), { timeout: 20_000 }).toBe("");
    },
  );
});

it.each(["--seed --json", "--seed -n 5", "--charts --csv", "--set --jsno"])("finds no value in %s", (options) => {
  expect(critlab(`run duel.yaml ${options}`)).toMatchObject({ status: 2, stderr: expect.stringContaining("no value") });
});

it.each([
  ["--seed -1", "-1"],
  ["--seed=--json", "--json"],
])("takes %s for a value", (option, seed) => {
  expect(JSON.parse(critlab(`run duel.yaml -n 1 --json ${option}`).stdout).seed).toBe(seed);
});

it("finds a bundled file's package on Windows too", () => {
  expect(folderOf("C:\\a\\node_modules\\b\\node_modules\\@c\\d\\lib\\e.js")).toBe(
    "C:\\a\\node_modules\\b\\node_modules\\@c\\d",
  );
  expect(folderOf("/a/node_modules/b/lib/c.js")).toBe("/a/node_modules/b");
});
