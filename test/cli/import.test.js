import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { dangerOf } from "../../src/stats/ranking.js";

mkdirSync("dist", { recursive: true });
const build = mkdtempSync(resolve("dist", "test-"));
const cwd = mkdtempSync(join(tmpdir(), "critlab-"));
const ROSTER = `Name,CR,HP,AC,Attack,Damage,Morale
Gnat,0,1,5,+0,1,
Wizard,1,40,12,+4,1d6,7
Titan,20,3000,12,+30,200,
Greater titan,30,9000,12,+30,200,
`;
const FIGHT = `rules: 5e
powers: {jab: {attack: +4, hit: 1d6, unmodelled: It tickles}}
creatures:
  imp: {hp: 9, ac: 12, powers: [jab]}
  ghoul: {hp: 9, ac: 12, unmodelled: [It reeks]}
sides: {heroes: {imp: 1}, monsters: {imp: 1}}
variants: {more: {sides.monsters.ghoul: 1}}
expect: {rounds: 1..50}
combats: 200
`;
const critlab = (line) =>
  spawnSync(process.execPath, [join(build, "cli.js"), ...line.split(" ")], { cwd, encoding: "utf8", input: ROSTER });

beforeAll(() => {
  execFileSync(process.execPath, ["scripts/build.mjs", build]);
  writeFileSync(join(cwd, "fight.yaml"), FIGHT);
});
afterAll(() => {
  for (const folder of [build, cwd]) rmSync(folder, { recursive: true });
});

it("imports pasted text, never over a file, and ranks it the same either way", () => {
  expect(critlab("import - --out fight.yaml").status).toBe(2);
  expect(readFileSync(join(cwd, "fight.yaml"), "utf8")).toBe(FIGHT);
  expect(critlab("import - --out roster.yaml").stderr).toContain("wizard: Morale: 7");
  const { ranked } = JSON.parse(critlab("rank roster.yaml -n 300 --json").stdout);
  expect(ranked.map(({ creature, rating, win }) => [creature, rating, win.mean])).toEqual([
    ["greater-titan", "30", 1],
    ["titan", "20", 1],
    ["wizard", "1", 0],
    ["gnat", "0", 0],
  ]);
  expect(JSON.parse(critlab("rank - -n 300 --json").stdout).ranked).toEqual(ranked);
});

it("scales a survivor's damage up to its whole life", () => {
  const figure = (mean) => ({ mean, low: mean, high: mean });
  const danger = (taken, left) =>
    dangerOf({ damageDealt: figure(30), damageTaken: figure(taken), hpLeft: figure(left) });
  expect([danger(25, 75), danger(120, 0), danger(0, 100)]).toEqual([figure(120), figure(30), null]);
});

it.each([
  "run fight.yaml",
  "sweep fight.yaml --vary creatures.imp.hp=8,9",
  "weigh fight.yaml --creature heroes.imp",
  "odds fight.yaml --power heroes.imp.jab",
  "check fight.yaml",
  "replay fight.yaml",
])("%s says what is not modelled", (line) => {
  expect(critlab(line).stdout).toContain("imp: jab: It tickles");
});

it("says so of a creature that only a variant brings, in every form", () => {
  expect(critlab("run fight.yaml").stdout).not.toContain("reeks");
  expect(critlab("compare fight.yaml --csv --report page.html").stderr).toContain("ghoul: It reeks");
  expect(readFileSync(join(cwd, "page.html"), "utf8")).toContain("<li>ghoul: It reeks");
  const { about } = JSON.parse(critlab("compare fight.yaml --json").stdout);
  expect(about.notModelled).toContainEqual({ creature: "ghoul", texts: ["It reeks"] });
});

it("rates a monster, and its page has the command that gives the rating again", () => {
  writeFileSync(join(cwd, "pets.yaml"), "rules: 5e\ncreatures: {pup: {extends: wolf}, cub: {extends: lion}}");
  const command = "rate pets.yaml --creature pup --combats 12 --seed critlab";
  const { status, stdout, stderr } = critlab(`${command} --csv --report pup.html --out pup.yaml`);
  expect([status, stderr]).toEqual([0, expect.stringContaining("Fights: pup.yaml")]);
  expect(stdout).toContain("\npup,true,challenge,0.25,");
  expect(readFileSync(join(cwd, "pup.html"), "utf8")).toContain(`critlab ${command}`);
  expect(critlab("rate pets.yaml --creature pup --power bite").status).toBe(2);
});
