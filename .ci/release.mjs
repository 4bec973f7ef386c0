// What users stored with release 0.1.0 must open whole. That release is built from git, and today's build is in dist/.
import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import * as critlab from "../dist/index.js";

const RELEASE = "86333f0";
const root = process.cwd();
const old = mkdtempSync(join(tmpdir(), "critlab-release-"));
process.on("exit", () => rmSync(old, { recursive: true }));
const shell = (line, cwd = old) => execSync(line, { cwd, stdio: "inherit" });

shell(`git archive --output "${old}/release.tar" ${RELEASE}`, root);
shell(
  "tar -xf release.tar && npm ci --silent --include=dev --ignore-scripts --no-audit --no-fund && npm run -s bundle",
);

/** Runs a command of one build among the release's files. */
function commandOf(build) {
  return (line, codes = [0]) => {
    const env = { ...process.env, CRITLAB_CACHE: join(old, "cache") };
    const words = [resolve(build, "dist/cli.js"), ...line.split(" ")];
    const done = spawnSync(process.execPath, words, { cwd: old, env, encoding: "utf8", maxBuffer: 2 ** 28 });
    assert(codes.includes(done.status), `${build}: critlab ${line}\n${done.stderr}`);
    return done.stdout;
  };
}
const [then, now] = [old, root].map(commandOf);

/** The path to every value. The items of a list share one. */
function fieldsOf(value, path = "", fields = new Set()) {
  fields.add(path);
  if (typeof value === "object" && value !== null)
    for (const [key, inner] of Object.entries(value))
      fieldsOf(inner, Array.isArray(value) ? `${path}[]` : `${path}.${key}`, fields);
  // A figure is null where nothing happened to measure, and a list may be empty: today's fights may go otherwise.
  if (value === null || value.length === 0) fields.add(`${path} is empty`);
  return fields;
}

/** What is there only if the fight went a certain way. */
const BY_CHANCE = / is empty$|\.unvaried$|\.entries\[\]\.|\.about\.(assumed|leftOut|tactics)\[\]/;
/** Ready-made powers that are now part of a spell or a trait. The changelog gives each its upgrade step. */
const MERGED_POWERS = /\.powers\.(cure-wounds-2|uncanny-dodge)(\.|$)/;

function assertSameFields(line, stored, fresh) {
  const given = fieldsOf(fresh);
  const empty = [...given]
    .filter((field) => field.endsWith(" is empty"))
    .map((field) => field.replace(/ is empty$/, ""));
  const isLost = (field) =>
    !given.has(field) &&
    !BY_CHANCE.test(field) &&
    !MERGED_POWERS.test(field) &&
    !empty.some((at) => field.startsWith(at) && /^[.[]/.test(field.slice(at.length)));
  assert.deepEqual([...fieldsOf(stored)].filter(isLost), [], `critlab ${line} no longer gives these fields`);
}

/** Today's command must give every field of the stored result, and each reader must take that result. */
function open(line, readers, codes) {
  const stored = JSON.parse(then(`${line} --json`, codes));
  assertSameFields(line, stored, JSON.parse(now(`${line} --json`, codes)));
  for (const read of readers) {
    // A page's scripts have such words of their own.
    const text = read(stored).replace(/<script>.*?<\/script>/gs, "");
    assert(text.length > 0, `critlab ${line}: a reader gives nothing`);
    assert.doesNotMatch(text, /\bundefined\b|\bNaN\b|\[object /, `critlab ${line}`);
  }
  console.log(`opens: ${line}`);
  return stored;
}

const { resultPage, summaryText, resultCsv } = critlab;
const scenarios = ["scenarios", "scenarios/questions", "bench"].flatMap((folder) =>
  readdirSync(join(old, folder)).flatMap((name) => (name.endsWith(".yaml") ? `${folder}/${name}` : [])),
);
then("init starter.yaml");
then("import scenarios/roster.csv --out roster.yaml");
const runs = [summaryText, resultCsv, resultPage, ({ about }) => `.${critlab.unmodelledText(about)}`];
for (const file of [...scenarios, "starter.yaml"]) open(`run ${file} -n 40 --detail`, runs);

const DUEL = "bench/duel.yaml";
const KEEN = "--variant keen:creatures.veteran.powers.longsword.attack=9";
const HP = "--vary creatures.veteran.hp";
const { checkCsv, checkText, comparisonCsv, comparisonText, oddsCsv, oddsText, rankCsv, rankText } = critlab;
const { benchText, replayText, rulesText, solutionCsv, solutionText, sweepCsv, sweepText, weighCsv, weighText } =
  critlab;
const brief = open("run scenarios/5e-adventuring-day.yaml -n 40", runs);
await critlab.writeReport(brief, { report: join(old, "day.html"), charts: join(old, "day") });
open(`compare ${DUEL} ${KEEN} -n 500`, [comparisonText, comparisonCsv, resultPage]);
open("compare scenarios/questions/fights-per-rest.yaml --variant more:params.fights=6 -n 100", [
  comparisonText,
  comparisonCsv,
  resultPage,
]);
open(`sweep ${DUEL} ${KEEN} ${HP}=20,60 -n 200`, [sweepText, sweepCsv, resultPage]);
open(`solve ${DUEL} ${HP}=1..300 --for 50% -n 500`, [solutionText, solutionCsv, resultPage]);
open(`weigh ${DUEL} --creature veteran -n 500`, [weighText, weighCsv, resultPage]);
open("odds 4d6kh3", [oddsText, oddsCsv, resultPage]);
open(`odds ${DUEL} --power veteran.longsword --against 12..14`, [oddsText, oddsCsv, resultPage]);
writeFileSync(join(old, "expects.yaml"), `${readFileSync(join(old, DUEL), "utf8")}\nexpect: {rounds: 1..100}\n`);
open("check expects.yaml -n 500", [checkText, checkCsv, resultPage]);
open("rank roster.yaml -n 20", [rankText, rankCsv, resultPage]);
open("replay scenarios/bridge-ambush.yaml", [(log) => replayText(log, { map: true })]);
for (const { name } of JSON.parse(then("rules --json"))) assert(rulesText(JSON.parse(then(`rules ${name} --json`))));

// A benchmark that is slower exits with 1, which says nothing here.
const BENCH = `bench ${DUEL} --time 0.2 --workers 1`;
open(BENCH, [benchText, resultPage]);
then(`${BENCH} --save saved.json`);
const [compared] = JSON.parse(now(`${BENCH} --against saved.json --save saved.json --json`, [0, 1])).workloads;
assert(compared.savedChecksum && compared.timings[0].against, "the saved benchmark was not compared");

const REPORT = "run scenarios/bridge-ambush.yaml -n 40 --report page.html --charts charts";
then(REPORT);
now(REPORT);
console.log("replaces: the release's benchmark, page and charts");

// The release's own test of its docs, over today's source. What a command prints may change, so that is not compared.
for (const name of ["src", "scripts", "package.json", "node_modules"]) rmSync(join(old, name), { recursive: true });
for (const name of ["src", "scripts", "package.json"]) cpSync(name, join(old, name), { recursive: true });
symlinkSync(resolve("node_modules"), join(old, "node_modules"));
// The test itself reached past the package's entry, which no user can.
const test = join(old, "test/docs.test.js");
writeFileSync(test, readFileSync(test, "utf8").replace("../src/node/run.js", "../src/index.js"));
renameSync(join(old, "docs/questions.md"), join(old, "docs/answers.md"));
for (const name of readdirSync(join(old, "docs"), { recursive: true }).filter((name) => name.endsWith(".md"))) {
  const page = join(old, "docs", name);
  const text = readFileSync(page, "utf8").replaceAll("```text output", "```text");
  // The tutorial's `expect` quotes the win rate of the release's heroes, who had fewer features.
  writeFileSync(page, text.replace("sides.heroes.win: 30%..50%", "sides.heroes.win: 0%..100%"));
}
shell('npx vitest run test/docs.test.js -t "plays the example|runs the program|runs critlab"');
