// The manual's examples are played, and its commands are run. docs/architecture.md gives the convention.
import { execFileSync, spawnSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, describe, expect, it } from "vitest";
import { parse } from "yaml";
import { run } from "../src/index.js";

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
  // Plain YAML reads this name as a number.
  const fragment = parse(body.replace(": 5e-2024", ': "5e-2024"'), { merge: true });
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

/** A folder with the bundled fights, the page's files, and the library under its own name. */
function folderFor(blocks) {
  const folder = mkdtempSync(join(scratch, "page-"));
  for (const bundled of ["scenarios", "bench"]) cpSync(bundled, join(folder, bundled), { recursive: true });
  for (const { language, kind, body } of blocks) {
    const name = language === "text" ? kind : /^# ([\w-]+\.yaml)\n/.exec(body)?.[1];
    if (name?.includes(".")) writeFileSync(join(folder, name), body);
  }
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name: "critlab", exports: "./library.mjs" }));
  writeFileSync(join(folder, "library.mjs"), `export * from "${pathToFileURL(join(build, "index.js"))}";`);
  return folder;
}

/** The last -n counts, so this overrules an example's own. Solving needs enough combats to see a crossing. */
function fewer([command]) {
  if (command === "solve") return ["-n", "500"];
  return ["run", "compare", "sweep", "weigh"].includes(command) ? ["-n", String(COMBATS)] : [];
}

/** All that it printed. */
function node(words, cwd) {
  if (!isBuilt) execFileSync(process.execPath, ["scripts/build.mjs", build]);
  isBuilt = true;
  const env = { ...process.env, CRITLAB_CACHE: join(scratch, "cache"), COLUMNS: "100", NO_COLOR: "1" };
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd, env, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  expect(stdout).not.toBe("");
  return stdout + stderr;
}

/** Other tests hold the figures to the rules. These hold the words around them. */
const wording = (text) =>
  text
    .replace(/\d[\d,.]*/g, "0")
    .replace(/\([+-]?0(–| to )[+-]?0\)/g, "±0")
    .replace(/\s+/g, " ");

/** The estimates in a line, each with half its interval's width. */
const estimatesIn = (line) =>
  [...line.matchAll(/(-?[\d.]+)%? (?:±([\d.]+)|\(([+-]?[\d.]+)(?:–| to )([+-]?[\d.]+)\))/g)].map(
    ([, mean, half, low, high]) => ({ mean: Number(mean), half: Number(half ?? (high - low) / 2) }),
  );

const cellOf = (line) => line.trim().split(/ {2,}|(?<=:) /)[0];
const openingOf = (line) => line.split(" ", 5).join(" ");

/** Plays a tenth of the combats, and allows about four standard errors for the luck of both runs. */
function expectSameFigures(words, quoted, folder) {
  const combats = Math.max(100, words[words.indexOf("-n") + 1] / 10);
  const printed = node([join(build, "cli.js"), ...words, "-n", String(combats)], folder).split("\n");
  expect(openingOf(printed[0]), "the headline").toBe(openingOf(quoted));
  for (const line of quoted.split("\n")) {
    // A sentence is known by how it starts, and a row by its first cell.
    const labelOf = line.endsWith(".") ? openingOf : cellOf;
    const found = estimatesIn(printed.find((each) => labelOf(each) === labelOf(line)) ?? "");
    for (const [i, { mean, half }] of estimatesIn(line).entries())
      expect(Math.abs(found[i]?.mean - mean), line).toBeLessThanOrEqual(2 * Math.hypot(half, found[i]?.half));
  }
}

function testCommands({ body }, output, folder, quotesFigures) {
  const lines = body.split("\n").map((line) => line.replace(/\s+#.*/, ""));
  for (const command of lines.filter((line) => line.startsWith("critlab "))) {
    const [, ...words] = command.match(/"[^"]*"|'[^']*'|\S+/g).map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
    it(`runs ${command}`, () => {
      if (quotesFigures) return expectSameFigures(words, output, folder);
      const printed = node([join(build, "cli.js"), ...words, ...(output ? [] : fewer(words))], folder);
      for (const line of output?.trim().split("\n") ?? []) expect(wording(printed)).toContain(wording(line));
    });
  }
}

function testScenario(block, folder) {
  it(`plays the example at line ${block.line}`, async () => {
    const file = block.kind?.startsWith("+") && join(folder, block.kind.slice(1));
    if (file) appendFileSync(file, block.body);
    const source = file || { text: scenarioText(block), name: join(folder, "example") };
    expect((await run(source, { combats: COMBATS, workers: 1 })).combats).toBe(COMBATS);
  });
}

function testProgram({ line, body }, folder) {
  it(`runs the program at line ${line}`, () => {
    writeFileSync(join(folder, "example.mjs"), body);
    node(["example.mjs"], folder);
  });
}

const isExample = ({ language, body }) =>
  language === "sh" ? /^critlab /m.test(body) : ["yaml", "js"].includes(language);

// In the page's order, since an example may use what an earlier one wrote.
for (const page of pages) {
  const blocks = blocksOf(page);
  if (!blocks.some(isExample)) continue;

  describe(page, () => {
    const folder = folderFor(blocks);
    for (const [index, block] of blocks.entries()) {
      const next = blocks[index + 1];
      if (block.language === "yaml") testScenario(block, folder);
      if (block.language === "js") testProgram(block, folder);
      if (block.language === "sh")
        testCommands(
          block,
          next?.kind === "output" ? next.body : undefined,
          folder,
          page === join("docs", "questions.md"),
        );
    }
  });
}

it("names in the library's page all that the library exports", async () => {
  const page = readFileSync("docs/library.md", "utf8");
  const exported = Object.keys(await import("../src/index.js"));
  expect(exported.filter((name) => !new RegExp(`\`(?:await )?${name}\\b`).test(page))).toEqual([]);
});

it.each(readdirSync("scenarios/questions"))("answers %s with the command that its comment gives", (name) => {
  const [command] = /critlab .*/.exec(readFileSync(join("scenarios/questions", name), "utf8"));
  expect(blocksOf("docs/questions.md").map(({ body }) => body.trim())).toContain(command);
});

const anchorsOf = (text) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

it("links only to pages and headings that exist", () => {
  for (const page of pages)
    for (const [link, path, anchor] of readFileSync(page, "utf8").matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g)) {
      const target = readFileSync(path ? join(page, "..", path) : page, "utf8");
      if (anchor) expect.soft(anchorsOf(target), `${page}: ${link}`).toContain(anchor);
    }
});
