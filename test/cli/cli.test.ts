import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { DUEL } from "../run/duel.js";

// A build of its own, so that this file tests today's source even when it is run alone.
mkdirSync("dist", { recursive: true });
const build = mkdtempSync(resolve("dist", "test-"));
const bin = join(build, "cli.js");
const cwd = mkdtempSync(join(tmpdir(), "critlab-"));
const write = (name, content) => writeFileSync(join(cwd, name), content);
const read = (name) => readFileSync(join(cwd, name), "utf8");
const node = (...args) => spawnSync(process.execPath, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
const critlab = (...args) => node(bin, ...args);

beforeAll(() => {
  execFileSync(process.execPath, ["scripts/build.mjs", build]);
  write("duel.yaml", DUEL);
  const names = Array.from({ length: 150 }, (_, index) => `guard${index}`);
  const creatures = Object.fromEntries(
    names.map((name) => [name, { hp: 9, ac: 9, powers: { jab: { hit: 3, attack: 1 } }, tactics: [{ use: "jab" }] }]),
  );
  const side = Object.fromEntries(names.map((name) => [name, 1]));
  write("crowd.json", JSON.stringify({ rules: "5e", combats: 3, creatures, sides: { left: side, right: side } }));
});

afterAll(() => {
  for (const folder of [build, cwd]) rmSync(folder, { recursive: true });
});

describe("run", () => {
  it.each([
    ["-n", "1.5M"],
    ["--precision", "0.08%"],
  ])("prints the same bytes for any number of workers with %s %s", (...options) => {
    const [one, three] = ["1", "3"].map((count) =>
      critlab("run", "duel.yaml", "--json", "--workers", count, ...options),
    );
    expect([one.status, one.stderr]).toEqual([0, ""]);
    expect(JSON.parse(one.stdout).combats).toBeGreaterThan(1e6);
    expect(three.stdout).toBe(one.stdout);
  });

  it("prints a summary or CSV, with no colour in a pipe", () => {
    const { stdout } = critlab("run", "duel.yaml", "-n", "1k");
    expect(stdout).toContain("1,000 combats");
    expect(stdout).not.toContain("\x1b");
    expect(critlab("run", "duel.yaml", "-n", "1k", "--csv").stdout).toContain("mean,low,high");
  });

  it("prints all of a large result", () => {
    const { stdout } = critlab("run", "crowd.json", "--json");
    expect(stdout.length).toBeGreaterThan(500_000);
    expect(JSON.parse(stdout).combats).toBe(3);
  });

  it("is quiet when its reader goes away", async () => {
    const child = spawn(process.execPath, [bin, "run", "crowd.json", "--json"], { cwd });
    child.stdout.once("data", () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
    expect([status, stderr.join("")]).toEqual([0, ""]);
  });

  it.skipIf(process.platform === "win32")("gives a true partial result on Ctrl-C", () => {
    // Ctrl-C comes once the pool has started, however long that takes here.
    write("interrupt.cjs", 'process.once("worker", () => setTimeout(() => process.kill(process.pid, "SIGINT"), 500));');
    const cut = node("-r", "./interrupt.cjs", bin, "run", "duel.yaml", "-n", "1e11", "--workers", "2", "--json");
    const result = JSON.parse(cut.stdout);
    expect([cut.status, result.partial]).toEqual([130, true]);
    expect(cut.stderr).toContain("PARTIAL");
    const whole = critlab("run", "duel.yaml", "-n", String(result.combats), "--json");
    expect(JSON.parse(whole.stdout)).toEqual({ ...result, partial: false });
    const search = ["replay", "duel.yaml", "--find", "draw", "-n", "1e11", "--workers", "2"];
    expect(node("-r", "./interrupt.cjs", bin, ...search).status).toBe(130);
  });

  it("writes a report into a new folder and leaves nothing else there", () => {
    expect(critlab("run", "duel.yaml", "-n", "100", "--report", "out/duel.html").status).toBe(0);
    expect(readdirSync(join(cwd, "out"))).toEqual(["duel.html"]);
    expect(read("out/duel.html")).toContain("knight");
  });

  it("reads a file with a byte-order mark and Windows line ends like a clean one", () => {
    write("notepad.yaml", `\ufeff${DUEL.replaceAll("\n", "\r\n")}`);
    const [saved, clean] = ["notepad.yaml", "duel.yaml"].map((file) => critlab("run", file, "-n", "50", "--json"));
    expect(JSON.parse(saved.stdout)).toEqual(JSON.parse(clean.stdout));
  });
});

describe("bad input exits 2 with a cause and no stack trace", () => {
  beforeAll(() => {
    write("huge.yaml", Buffer.alloc(10_000_001, "#"));
    write("wide.yaml", Buffer.from(`\ufeff${DUEL}`, "utf16le"));
    write("lots.yaml", `combats: lots\n${DUEL}`);
    mkdirSync(join(cwd, "folder.html"));
  });

  it.each([
    ["", "Usage"],
    ["rnu duel.yaml", "Did you mean run?"],
    ["run missing.yaml", "no such file"],
    ["run .", "folder"],
    ["run huge.yaml", "10 MB"],
    ["run wide.yaml", "UTF-8"],
    ["run lots.yaml", "lots.yaml:1:"],
    ["run duel.yaml duel.yaml", "too many"],
    ["run duel.yaml -n 0", "cannot be 0"],
    ["run duel.yaml -n 1e13", "1,000,000,000,000"],
    ["run duel.yaml --workers 0", "workers"],
    ["run duel.yaml --precision 0%", "precision"],
    ["run duel.yaml --precision 0.2", "0.2%"],
    ["run duel.yaml --json --csv", "cannot be used with"],
    ["run duel.yaml --set creatures.knigt.hp=3", "knight"],
    ["run duel.yaml --report duel.yaml", ".html"],
    ["run duel.yaml -n 1e12 --report duel.yaml/page.html", "cannot be written"],
    ["run duel.yaml -n 1e12 --report folder.html", "cannot be written"],
    ["replay duel.yaml --combat 0", "cannot be 0"],
    ["rules 5ee", 'Did you mean "5e"?'],
    ["rules missing.yaml", "no such file"],
    ["rules duel.yaml", "duel.yaml:"],
    ["init duel.yaml", "already exists"],
  ])("critlab %s", (line, cause) => {
    const { status, stdout, stderr } = critlab(...line.split(" ").filter(Boolean));
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(read("duel.yaml")).toBe(DUEL);
  });
});

it("replays a combat as text or JSON", () => {
  expect(critlab("replay", "duel.yaml", "--combat", "7").stdout).toContain("knight");
  expect(JSON.parse(critlab("replay", "duel.yaml", "--combat", "5B", "--json").stdout).combat).toBe(5e9);
});

describe("rules", () => {
  it("lists every built-in system, and shows each", () => {
    const names = JSON.parse(critlab("rules", "--json").stdout).map(({ name }) => name);
    expect(names.map((name) => `${name}.yaml`).sort()).toEqual(readdirSync("src/library/rules").sort());
    expect(critlab("rules").stdout).toMatch(/^5e: The fifth edition/m);
    for (const name of names) expect(critlab("rules", name).stdout).toMatch(/^Options$[^$]*^Stats$/m);
  });

  it("shows a rule file with what it extends", () => {
    write("house.yaml", 'extends: 5e\ncriticalDamage: maximum\nconditions: {"\\e[2Jhexed": {cannot: [react]}}\n');
    const book = JSON.parse(critlab("rules", "house.yaml", "--json").stdout);
    expect(book.options.criticalDamage).toMatchObject({ value: "maximum", meaning: "What a crit does to damage." });
    expect(book.options.hitOn).toMatchObject({ value: "equal or more", choices: ["equal or more", "more"] });
    expect(Object.values(book.options).filter(({ meaning }) => !meaning)).toEqual([]);
    expect(book.stats["saves.dex"]).toBe("dex");
    expect(book.powers).toHaveProperty("dodge");
    const { stdout } = critlab("rules", "house.yaml");
    expect(stdout).toContain("criticalDamage: maximum\n  # What a crit does to damage. One of: reroll,");
    expect(stdout).toMatch(/^Ready-made creatures$[^$]*^goblin: /m);
    expect(book.creatures.fighter).toMatchObject({ hero: true });
    expect(stdout).toContain("\\u001b[2Jhexed: {cannot: [react]}");
  });
});

it("starts a scenario that runs and names the schema", () => {
  expect(critlab("init").status).toBe(0);
  expect(existsSync(fileURLToPath(/\$schema=(.*)/.exec(read("scenario.yaml"))[1]))).toBe(true);
  expect(critlab("run", "scenario.yaml", "-n", "100").status).toBe(0);
});

it("lets a script that used the pool end by itself", () => {
  const script = `import { run } from "${pathToFileURL(join(build, "index.js"))}";
    let workers = 0;
    process.on("worker", () => workers++);
    while (workers === 0) await run("duel.yaml", { workers: 2 });
    console.log((await run("duel.yaml", { workers: 2, combats: 500000 })).combats, workers);`;
  expect(node("--input-type=module", "-e", script)).toMatchObject({ status: 0, stdout: "500000 1\n" });
});
