import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { commandFor } from "../../src/api/question.js";
import { check, compare, InputError, odds, resultPage, run, sweep } from "../../src/index.js";
import { commandText } from "../../src/report/command.js";
import { documentHtml } from "../../src/report/document.js";
import { checkPage } from "../../src/report/pages/check.js";
import { AWKWARD_NAMES, named, result } from "./fixtures.js";
import { checkSpec } from "./specs.js";

const folder = mkdtempSync(join(tmpdir(), "critlab-"));
afterAll(() => rmSync(folder, { recursive: true }));

const quick = { combats: 200, workers: 1 };
const fighter = { hp: 20, ac: 13, powers: { club: { attack: 5, hit: "1d8+3" } } };
const duel = (more = {}) => ({
  data: {
    rules: "5e",
    creatures: {
      knight: { ...fighter, tactics: [{ use: "club", target: "weakest enemy", if: "round < 9" }] },
      ogre: fighter,
    },
    sides: { heroes: { knight: 1 }, monsters: { ogre: 1 } },
    ...more,
  },
});
const changed = ({ about }) => about.options.filter((option) => option.changed);

test("a result says who chose, and that a fight without a map has no movement", async () => {
  const { about } = await run(duel(), quick);
  expect(about.system).toBe("5e");
  expect(about.tactics).toMatchObject([
    { creature: "knight", builtIn: false, lines: ["club on weakest enemy, if round < 9"] },
    { creature: "ogre", builtIn: true, lines: expect.arrayContaining([expect.stringContaining("among club")]) },
  ]);
  expect(about.leftOut.join()).toContain("no map");
  expect((await run(duel({ map: { apart: "30 ft" } }), quick)).about.leftOut.join()).not.toContain("no map");
});

test("only the options that differ from the system's are marked", async () => {
  expect(changed(await run(duel(), quick))).toEqual([]);
  expect(changed(await run(duel({ rules: { extends: "5e", abilityScores: true } }), quick))).toEqual([]);
  const set = ["rules.flanking=advantage"];
  const variant = ["tough:creatures.ogre.hp=30"];
  for (const answer of [
    await run(duel(), { ...quick, set }),
    await compare(duel(), { ...quick, set, variant }),
    await sweep(duel(), { ...quick, set, vary: "creatures.ogre.hp=10,20" }),
    odds(duel(), { set, power: "knight.club" }),
  ]) {
    expect(changed(answer)).toEqual([{ name: "flanking", value: "advantage", changed: true }]);
    expect(answer.about.overrides).toEqual(set);
  }
});

test("the page says how it was made, what was not modelled, and that it is partial", async () => {
  const { about } = await run(duel(), quick);
  const notModelled = [{ creature: "ogre", texts: ["Swallows <whole>"] }];
  const text = resultPage(
    result({ partial: true, about: { ...about, version: "1.2.3", notModelled } }),
    "critlab run <a>",
  );
  const parts = ["PARTIAL RESULT", "100,000 combats", "critlab 1.2.3", "critlab run &#60;a&#62;", "weakest enemy"];
  for (const part of [...parts, "ogre: Swallows &#60;whole&#62;"]) expect(text.includes(part), part).toBe(true);
});

test.each(AWKWARD_NAMES)("the name %j stays text", (name) => {
  const text = resultPage(named(name));
  expect(text.slice(0, text.indexOf("</footer>"))).not.toContain("<b>");
});

test("a bundle cannot close its own script element", () => {
  const page = { title: "", answer: "", warnings: [], facts: [], sections: [] };
  const text = documentHtml(page, { version: "1", sample: [] }, ['x("</script><!--")']);
  expect(text).toContain('<script>x("\\x3C/script>\\x3C!--")');
});

test("the command pins the seed and the combats that were played", () => {
  const options = { precision: 0.001, set: ["a.b=1 + 2"], workers: 3, report: "x.html" };
  expect(commandFor({ command: "run", sources: ["f.yaml"], options }, result({ seed: "s", combats: 70 }))).toBe(
    'critlab run f.yaml --set "a.b=1 + 2" --combats 70 --seed s',
  );
  expect(commandFor({ command: "run", sources: [duel()], options }, result())).toBeUndefined();
});

test.skipIf(process.platform === "win32")("a shell reads a command back word for word", () => {
  const words = ["a b", "$HOME", "`echo x`", 'it\'s "so"', "a\\b", "end\\", "*", "", "a,b", "x.y=it's $5", "'$'", "=a"];
  const echoed = execFileSync("sh", ["-c", commandText(words).replace("critlab", "printf '%s\\n'")]);
  expect(String(echoed)).toBe(`${words.join("\n")}\n`);
});

test("a command quotes what PowerShell would take for a list, a splat, a flag or a quote", () => {
  expect(commandText(["-n", "--vary", "a.b=1,2", "@x", "-a.b", "--", "“x”", "a=it's $5", "a.b=1..5"])).toBe(
    `critlab -n --vary "a.b=1,2" "@x" "-a.b" "--" '“x”' a'=it'"'"'s $5' a.b=1..5`,
  );
});

test("a path that cannot be written is refused before any combat", async () => {
  const file = join(folder, "file");
  writeFileSync(file, "");
  const onProgress = () => expect.unreachable("A combat was played");
  for (const paths of [{ report: join(file, "x.html") }, { report: join(folder, "x.yaml") }, { charts: file }])
    await expect(run(duel(), { ...quick, ...paths, onProgress })).rejects.toThrow(InputError);
  expect(existsSync(join(folder, "x.yaml"))).toBe(false);
});

test("the page of a check puts failures first, with the result's numbers", async () => {
  const [report, charts] = [join(folder, "new", "check.html"), join(folder, "charts")];
  const source = duel({ expect: { "sides.heroes.win": "1%..99%", rounds: "> 50" } });
  const checked = await check(source, { ...quick, report, charts });
  const [rounds, win] = checkPage(checked).sections[0].charts;
  expect(rounds.title).toMatch(/^Fails: the number of rounds/);
  expect(win.spec.data.values).toMatchObject([{ ...checked.files[0].expectations[0].value, from: 0.01, to: 0.99 }]);
  for (const { spec } of [rounds, win]) checkSpec(spec);
  expect(readFileSync(report, "utf8").includes("Of 2 expectations, 1 fails, 1 holds.")).toBe(true);
  // An image is seen without its page, so it says how to read it and where it is from.
  expect(readFileSync(join(charts, "expectation.svg"), "utf8")).toMatch(/The shaded band.*Seed "critlab"; 200 combats/);
  expect(existsSync(join(charts, "expectation.png"))).toBe(true);
});
