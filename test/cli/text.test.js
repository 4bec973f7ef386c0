// Every command's output, for names that could be taken for something else and for narrow windows.
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import stringWidth from "string-width";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CHART_FILE } from "../../src/node/charts.js";

mkdirSync("dist", { recursive: true });
const build = mkdtempSync(resolve("dist", "test-"));
const scratch = mkdtempSync(join(tmpdir(), "critlab-"));
beforeAll(() => void execFileSync(process.execPath, ["scripts/build.mjs", build]));
afterAll(() => {
  for (const folder of [build, scratch]) rmSync(folder, { recursive: true });
});

/** A fight in which the scenario, a side, a creature, a power, a variant and the seed all have this name. */
function folderFor(name) {
  const cwd = mkdtempSync(join(scratch, "case-"));
  const fighter = (power, hp) => ({ hp, ac: 12, powers: { [power]: { attack: 5, hit: "1d8+2" } } });
  const fight = {
    name,
    seed: name,
    rules: "5e",
    combats: 400,
    params: { life: 20 },
    creatures: { [name]: fighter(name, 20), ogre: fighter("club", "life") },
    sides: { [name]: { [name]: 1 }, monsters: { ogre: 1 } },
    variants: { [name]: { "creatures.ogre.ac": 18 } },
    expect: { [`sides.${name}.win`]: "1%..99%" },
  };
  writeFileSync(join(cwd, "fight.json"), JSON.stringify(fight));
  writeFileSync(join(cwd, "wrong.json"), JSON.stringify({ ...fight, [name]: 1 }));
  return cwd;
}

function critlab(cwd, words, columns = "") {
  const env = { ...process.env, COLUMNS: String(columns), CRITLAB_CACHE: join(scratch, "cache") };
  return new Promise((done) =>
    execFile(process.execPath, [join(build, "cli.js"), ...words], { cwd, env }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

const studies = (name) => [
  ["run", "fight.json"],
  ["compare", "fight.json"],
  ["sweep", "fight.json", "--vary", "params.life=15,25"],
  ["solve", "fight.json", "--vary", "params.life=5..40", "--for", "sides.monsters.win=50%"],
  ["weigh", "fight.json", "--creature", name],
  ["odds", "fight.json", "--power", `${name}.${name}`, "--against", "10..12"],
];
const OTHERS = [
  ["check", "fight.json"],
  ["replay", "fight.json", "--find", "typical"],
];
const mistakes = (name) => [
  ["run", "wrong.json"],
  ["run", `${name}.yaml`],
  ["run", "fight.json", "-n", name],
  ["run", "fight.json", "--set", `${name}=1`],
  ["weigh", "fight.json", "--creature", `no ${name}`],
  ["replay", "fight.json", "--find", name],
  ["odds", name],
  [name],
];

const OBEYED = /(?!\n)[\p{Cc}\p{Bidi_Control}]/u;
const FORMULA_CELL = /(^|,)"?(=|@|[+-][^\d.])/m;

// One name holds every trap, since each process takes a moment. A path is spelled with dots, so those get their own.
describe.each([
  ["=1+1</script><b>\u001b[2J\u009b\u202e", "=1+1</script><b>\\u001b[2J\\u009b\\u202e"],
  ["../a.b", "../a.b"],
])("the name %j", (name, shown) => {
  const cwd = folderFor(name);

  test.each([...studies(name), ...OTHERS])("stays text in the terminal: %s", async (...words) => {
    const { status, stdout, stderr } = await critlab(cwd, words, 300);
    expect(status, stderr).toBe(0);
    expect(stdout).toContain(shown);
    expect(stdout + stderr).not.toMatch(OBEYED);
  });

  test.each([...studies(name), OTHERS[0]])("stays text in the CSV: %s", async (...words) => {
    const { status, stdout, stderr } = await critlab(cwd, [...words, "--csv"]);
    expect(status, stderr).toBe(0);
    expect(stdout + stderr).not.toMatch(OBEYED);
    expect(stdout).not.toMatch(FORMULA_CELL);
  });

  test.each([...studies(name), OTHERS[0]])(
    "stays text in the charts, and out of their file names: %s",
    async (...words) => {
      const { status, stderr } = await critlab(cwd, [...words, "--charts", words[0]]);
      expect(status, stderr).toBe(0);
      const files = readdirSync(join(cwd, words[0]));
      for (const file of files) expect(file).toMatch(CHART_FILE);
      const svgs = files.filter((file) => file.endsWith(".svg"));
      expect(svgs).not.toEqual([]);
      expect(stderr).not.toMatch(OBEYED);
      for (const svg of svgs.map((file) => readFileSync(join(cwd, words[0], file), "utf8"))) {
        expect(svg).not.toMatch(OBEYED);
        expect(svg).not.toMatch(/<b>|<\/script/);
      }
    },
  );

  test.each(mistakes(name))("stays text in an error: %j %j %j", async (...words) => {
    const { status, stderr } = await critlab(cwd, words);
    expect(status, stderr).toBe(2);
    expect(stderr).not.toMatch(OBEYED);
  });
});

describe.each([40, 60, 80])("a window %i wide", (width) => {
  const name = "ancient 竜 of the long and winding northern road";
  const cwd = folderFor(name);
  const map = ["replay", resolve("scenarios/bridge-ambush.yaml"), "--map"];

  test.each([...studies(name), ...OTHERS, map, ["rules", "5e"]])("holds %s", async (...words) => {
    const { status, stdout, stderr } = await critlab(cwd, words, width);
    expect(status, stderr).toBe(0);
    const tooLong = stdout.split("\n").filter((line) => stringWidth(line) > width && !line.startsWith("  critlab "));
    expect(tooLong).toEqual([]);
  });
});
