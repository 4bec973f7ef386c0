// Holds the importer to its targets on three published bestiaries, which are not part of the project.
// Usage: bestiaries.mjs [--folder DIR] [--quick] [-v] [5.1|5.2|orcus]. --quick plays no combats; -v lists every miss.
// What each creature should have is read here by simple means of its own, never taken from the importer.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";

const { values: flags, positionals: only } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: "boolean" },
    verbose: { type: "boolean", short: "v" },
    folder: { type: "string", default: "../shared/stat-blocks" },
  },
});

const number = (text, pattern) => Number(pattern.exec(text)?.[1].replace(",", ""));
const isAction = (text) =>
  /attack(?: roll)?:[\W_]{0,3}[+−-]?\d|\d vs\.? (?:ac|fort|ref|will)|DC \d+ \w+ saving throw|saving throw:[\W_]{0,3}DC/i.test(
    text,
  );
const averagesIn = (text) => [...text.matchAll(/(\d+) \((\d+d\d+(?: ?[+−–-] ?\d+)?)\)[a-z ]{0,16} damage/gi)];
const action = (name, text) => ({ name, text });

function fromJson(text) {
  return JSON.parse(text).map((each) => ({
    name: each.name,
    hp: each.hit_points,
    // Where several are printed, the first is its own and a later one may be with its shield.
    ac: each.armor_class.filter(({ type }, index) => index === 0 || type === "armor").map(({ value }) => value),
    actions: [each.actions, each.legendary_actions, each.reactions].flatMap((list = []) =>
      list.map(({ name, desc }) => action(name, desc)),
    ),
  }));
}

function fromMarkdown(text) {
  const blocks = text.split(/^#{2,3} /m).filter((block) => block.includes("**HP**"));
  return blocks.map((block) => ({
    name: block.split("\n")[0].trim(),
    hp: number(block, /\*\*HP\*\* ([\d,]+)/),
    ac: [number(block, /\*\*AC\*\* (\d+)/)],
    actions: block
      .split(/^#### /m)
      .filter((section) => /^[\w ]*actions/i.test(section))
      .flatMap((section) => section.split(/^\*\*_/m).slice(1))
      .map((entry) => action(entry.split("_**")[0], entry)),
  }));
}

function fromOrcus(text) {
  const blocks = text.split(/^> ?#+ /m).filter((block) => block.includes("**HP:**"));
  return blocks.map((whole) => {
    const block = whole.split(/\n(?!>)\s*\n/)[0];
    const stat = (label) => number(block, new RegExp(`\\*\\*${label}:\\*\\* (\\d+)`));
    const entries = block.split(/^>[^*\w\n]*\*\*(?=[^*:]+\*\*)/m).slice(1);
    return {
      name: block.split("\n")[0].trim(),
      hp: stat("HP"),
      ac: [stat("AC")],
      defenses: { fortitude: stat("Fort"), reflex: stat("Ref"), will: stat("Will") },
      actions: entries.map((entry) =>
        action(/^> \*?([\w ]+) aura \d/m.exec(entry)?.[1] ?? entry.split("**")[0], entry),
      ),
    };
  });
}

const BESTIARIES = [
  ["srd-5.1-monsters-a-to-l.json", fromJson],
  ["srd-5.2-monsters-a-to-l.md", fromMarkdown],
  ["orcus-monsters-part.md", fromOrcus],
].filter(([file]) => only.length === 0 || only.some((part) => file.includes(part)));

const built = resolve(`node_modules/.cache/bestiaries-${process.pid}`);
process.on("exit", () => rmSync(built, { recursive: true, force: true }));
execFileSync(process.execPath, ["scripts/build.mjs", built], { stdio: "inherit" });
const { importFile, odds, run } = await import(pathToFileURL(join(built, "index.js")));

const bare = (name) => name.replace(/\(.*?\)|[^\p{L}\d]/gu, "").toLowerCase();
const compact = (formula) => formula.replace(/[−–]/g, "-").replaceAll(" ", "");
const floorMean = (formula) => Math.max(1, Math.floor(odds(compact(formula)).mean + 1e-9));

/** Takes the first of this name out of the list. */
function takeNamed(list, name) {
  const index = list.findIndex((each) => bare(each.name) === bare(name));
  return index < 0 ? undefined : list.splice(index, 1)[0];
}

function faultOf(expected, item) {
  if (!item) return "not imported";
  const { hp, ac, defenses = {}, powers = {} } = item.definition;
  if (floorMean(/\((.*)\)/.exec(hp)?.[1] ?? String(hp)) !== expected.hp && Number.parseInt(hp, 10) !== expected.hp)
    return `hp ${hp}, not ${expected.hp}`;
  if (!expected.ac.includes(Number.parseInt(ac, 10))) return `ac ${ac}, not ${expected.ac}`;
  for (const [name, value] of Object.entries(expected.defenses ?? {}))
    if (Number(defenses[name]) !== value) return `${name} ${defenses[name]}, not ${value}`;
  const attacks = Object.values(powers).some((power) => power.attack !== undefined || power.save);
  return attacks || !expected.actions.some(({ text }) => isAction(text)) ? undefined : "no attack";
}

/** Counts each action of one creature, and the averages that those read in full print. */
function countActions(expected, item, count, misprints) {
  const actions = [...(item?.actions ?? [])];
  const written = item && compact(JSON.stringify({ ...item.definition, hp: 0, unmodelled: 0 }));
  for (const { name, text } of expected.actions.filter((each) => isAction(each.text))) {
    const found = takeNamed(actions, name);
    const left = item?.unmodelled.filter((each) => bare(each.split(":")[0]) === bare(name)).join(" | ");
    count("actions", `${expected.name}, ${name}`, found?.isFull ? undefined : left || "not found");
    for (const [, printed, formula] of found?.isFull ? averagesIn(text) : []) {
      const what = `${expected.name}, ${name}: ${printed} (${formula})`;
      const isReported = item.averages.some((each) => !each.agrees && each.printed === Number(printed));
      if (floorMean(formula) === Number(printed))
        count("averages", what, !written.includes(compact(formula)) && "these dice are not in the creature");
      else if (isReported) misprints.push(what);
      else count("averages", what, "a misprint that was not reported");
    }
  }
}

/** The error of 1,000 combats against a party, if there is one. */
function fight(rules, tested) {
  const data = {
    rules,
    params: { level: 5 },
    creatures: { tested },
    sides: { heroes: "party", monsters: { tested: 1 } },
  };
  return run({ data }, { combats: 1000, workers: 1 }).then(() => undefined, String);
}

function report({ label, target, all, misses }) {
  const share = 1 - misses.length / all;
  if (share < target) process.exitCode = 1;
  console.log(
    `  ${share < target ? "MISS" : "ok  "} ${all - misses.length}/${all} (${(share * 100).toFixed(1)}%, target ${target * 100}%) ${label}`,
  );
  if (flags.verbose) for (const miss of misses) console.log(`         ${miss.replaceAll("\n", " ")}`);
}

async function measure(file, read) {
  const path = join(flags.folder, file);
  const { items, skipped, rules } = importFile(path);
  const measures = {
    creatures: { label: "right hit points, defences and an attack", target: 0.98 },
    actions: { label: "attack and save actions in full", target: 0.9 },
    fights: { label: "1,000 combats without an error", target: 1 },
    averages: { label: "printed averages that the imported dice agree with", target: 1 },
  };
  for (const each of Object.values(measures)) Object.assign(each, { all: 0, misses: [] });
  const count = (name, what, fault) => {
    measures[name].all++;
    if (fault) measures[name].misses.push(`${what}: ${fault}`);
  };
  const misprints = [];
  const waiting = [...items];
  for (const expected of read(readFileSync(path, "utf8"))) {
    const item = takeNamed(waiting, expected.name);
    const reason = skipped.find(({ name }) => !item && name === expected.name)?.reason;
    count("creatures", expected.name, reason ?? faultOf(expected, item));
    countActions(expected, item, count, misprints);
  }
  for (const { name, definition } of flags.quick ? [] : items) count("fights", name, await fight(rules, definition));
  console.log(file);
  for (const each of Object.values(measures)) if (each.all > 0) report(each);
  for (const misprint of misprints) console.log(`  Misprinted in the source, and reported by the import: ${misprint}`);
}

for (const [file, read] of BESTIARIES) await measure(file, read);
