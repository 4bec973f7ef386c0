// The manual's examples are played, and its commands are run. docs/architecture.md gives the convention.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { parse } from "yaml";
import { run } from "../src/node/run.js";

const COMBATS = 20;
const pages = [
  "README.md",
  ...readdirSync("docs", { recursive: true }).flatMap((name) => (name.endsWith(".md") ? join("docs", name) : [])),
];

function blocksOf(page) {
  const text = readFileSync(page, "utf8");
  return [...text.matchAll(/^( *)```(.*)\n([\s\S]*?)^ *```$/gm)].map(({ 1: indent, 2: info, 3: body, index }) => {
    const [language, kind, system = "5e"] = info.trim().split(/ +/);
    const line = text.slice(0, index).split("\n").length;
    return { language, kind, system, line, body: body.replace(new RegExp(`^${indent}`, "gm"), "") };
  });
}

const JAB = { attack: "+5", hit: "1d6+2" };
const PLAIN = { hp: 30, ac: 12, powers: { jab: JAB } };
const names = (map) => Object.keys(map);

/** What each kind of fragment lays over a plain duel. */
const FRAGMENTS = {
  scenario: (keys) => keys,
  rules: (rules) => ({ rules }),
  creatures: (creatures) => ({ creatures }),
  creature: (keys) => ({ creatures: { subject: { ...PLAIN, ...keys } } }),
  powers: (powers) => FRAGMENTS.creature({ powers }),
  modifiers: (modifiers) => FRAGMENTS.creature({ modifiers }),
  steps: (hit) => FRAGMENTS.powers({ jab: { ...JAB, hit } }),
  traits: (traits) => ({ traits, ...FRAGMENTS.creature({ traits: names(traits) }) }),
  conditions: (conditions) => ({ conditions, ...FRAGMENTS.creature({ conditions: names(conditions) }) }),
};

function scenarioText({ kind, system, body }) {
  if (kind === undefined) return body;
  expect(names(FRAGMENTS)).toContain(kind);
  const fragment = parse(body, { merge: true });
  const { creatures = { subject: PLAIN }, ...keys } = FRAGMENTS[kind](fragment);
  const subjects = Object.fromEntries(names(creatures).map((name) => [name, 1]));
  const sides = { subjects, others: { sparrer: 1 } };
  return JSON.stringify({ rules: system, creatures: { sparrer: PLAIN, ...creatures }, sides, ...keys });
}

mkdirSync("dist", { recursive: true });
const build = mkdtempSync(resolve("dist", "test-"));
const scratch = mkdtempSync(join(tmpdir(), "critlab-"));
let isBuilt = false;
afterAll(() => {
  for (const folder of [build, scratch]) rmSync(folder, { recursive: true });
});

/** A folder with the bundled fights, and with each example of the page whose first line is `# NAME.yaml`. */
function folderFor(blocks) {
  const folder = mkdtempSync(join(scratch, "page-"));
  for (const bundled of ["scenarios", "bench"]) cpSync(bundled, join(folder, bundled), { recursive: true });
  for (const { body } of blocks) {
    const [, name] = /^# ([\w-]+\.yaml)\n/.exec(body) ?? [];
    if (name) writeFileSync(join(folder, name), body);
  }
  return folder;
}

/** The last -n counts, so this overrules an example's own. Solving needs enough combats to see a crossing. */
function fewer([command]) {
  if (command === "solve") return ["-n", "500"];
  return ["run", "compare", "sweep", "weigh"].includes(command) ? ["-n", String(COMBATS)] : [];
}

function critlab(command, cwd) {
  if (!isBuilt) execFileSync(process.execPath, ["scripts/build.mjs", build]);
  isBuilt = true;
  const [, ...words] = command.match(/"[^"]*"|'[^']*'|\S+/g).map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
  const env = { ...process.env, CRITLAB_CACHE: join(scratch, "cache") };
  return spawnSync(process.execPath, [join(build, "cli.js"), ...words, ...fewer(words)], {
    cwd,
    env,
    encoding: "utf8",
  });
}

for (const page of pages) {
  const blocks = blocksOf(page);
  const examples = blocks.filter(({ language }) => language === "yaml" || language === "yml");
  const commands = blocks
    .filter(({ language }) => language === "sh")
    .flatMap(({ body }) => body.split("\n").map((line) => line.replace(/\s+#.*/, "")))
    .filter((line) => line.startsWith("critlab "));
  if (examples.length + commands.length === 0) continue;

  describe(page, () => {
    const folder = folderFor(examples);

    it.each(examples)("plays the example at line $line", async (example) => {
      const source = { text: scenarioText(example), name: join(folder, "example") };
      expect((await run(source, { combats: COMBATS, workers: 1 })).combats).toBe(COMBATS);
    });

    it.each(commands)("runs %s", (command) => {
      const { status, stdout, stderr } = critlab(command, folder);
      expect(status, stderr).toBe(0);
      expect(stdout).not.toBe("");
    });
  });
}

it.each(readdirSync("scenarios/questions"))("answers %s with the command that its comment gives", (name) => {
  const [command] = /critlab .*/.exec(readFileSync(join("scenarios/questions", name), "utf8"));
  expect(blocksOf("docs/questions.md").map(({ body }) => body.trim())).toContain(command);
});

it("links only to pages that exist", () => {
  for (const page of pages)
    for (const [, target] of readFileSync(page, "utf8").matchAll(/\]\(((?!\w+:)[^)#]+)[^)]*\)/g))
      expect(() => readFileSync(join(page, "..", target)), `${page}: ${target}`).not.toThrow();
});
