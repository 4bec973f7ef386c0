// Holds the importer to its targets on published books.
// Usage: bestiaries.mjs [--folder DIR] [--part all|aside|rest] [--quick] [-v] [--save DIR] [WORD OF A FILE'S NAME...]
// --quick plays no combats, -v lists every miss, and --save writes the part's text.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { averagesIn, BOOKS, isAction, partOf } from "./books.mjs";

const { values: flags, positionals: only } = parseArgs({
  allowPositionals: true,
  options: {
    part: { type: "string", default: "all" },
    save: { type: "string" },
    quick: { type: "boolean" },
    verbose: { type: "boolean", short: "v" },
    folder: { type: "string", default: "../shared/stat-blocks" },
  },
});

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

/** A table's creatures have no one right name, so such a one is known by its hit points. */
function takeLike(list, expected) {
  const index = list.findIndex((item) => !/^hp/.test(faultOf(expected, item) ?? ""));
  return index < 0 ? undefined : list.splice(index, 1)[0];
}

function faultOf(expected, item) {
  if (!item) return "not imported";
  const { hp, ac, defenses = {}, saves = {}, powers = {} } = item.definition;
  if (floorMean(/\((.*)\)/.exec(hp)?.[1] ?? String(hp)) !== expected.hp && Number.parseInt(hp, 10) !== expected.hp)
    return `hp ${hp}, not ${expected.hp}`;
  if (!expected.ac.includes(Number.parseInt(ac, 10))) return `ac ${ac}, not ${expected.ac}`;
  for (const [name, value] of Object.entries(expected.defenses ?? {}))
    if (Number(defenses[name]) !== value) return `${name} ${defenses[name]}, not ${value}`;
  for (const [name, value] of Object.entries(expected.saves ?? {}))
    if (!Number.isNaN(value) && Number(saves[name]) !== value) return `${name} ${saves[name]}, not ${value}`;
  const attacks = Object.values(powers).some((power) => power.attack !== undefined || power.save);
  return attacks || !(expected.isArmed ?? expected.actions.some(({ text }) => isAction(text)))
    ? undefined
    : "no attack";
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

/** The error of some combats against a party, if there is one. */
function fight(rules, tested) {
  const data = {
    rules,
    params: { level: 5 },
    creatures: { tested },
    sides: { heroes: "party", monsters: { tested: 1 } },
  };
  return run({ data }, { combats: 20, workers: 1 }).then(() => undefined, String);
}

function report({ label, target, all, misses }) {
  const share = 1 - misses.length / all;
  if (share < target) process.exitCode = 1;
  const goal = target === undefined ? "" : `, target ${target * 100}%`;
  console.log(
    `  ${share < target ? "MISS" : "ok  "} ${all - misses.length}/${all} (${(share * 100).toFixed(1)}%${goal}) ${label}`,
  );
  if (flags.verbose) for (const miss of misses) console.log(`         ${miss.replaceAll("\n", " ")}`);
}

function routineFault({ name, text }, item) {
  const keys = Object.keys(item?.definition.powers ?? {});
  return keys.some((key) => bare(key).startsWith(bare(name))) ? undefined : text;
}

async function measure(book) {
  const { file, read, targets } = book;
  const text = partOf(book, readFileSync(join(flags.folder, file), "utf8"), flags.part);
  if (flags.save) return writeFileSync(join(flags.save, file), text);
  const { items, skipped, rules, section } = importFile({ text, name: file }, targets.powers && { from: "4e-powers" });
  const measures = {
    creatures: { label: "right hit points, defences and an attack", target: targets.creatures },
    routines: { label: "multiattacks that are played", target: targets.routines },
    powers: { label: "attack powers in full", target: targets.powers },
    actions: { label: "attack and save actions in full", target: targets.actions },
    fights: { label: "20 combats without an error", target: 1 },
    averages: { label: "printed averages that the imported dice agree with", target: 1 },
  };
  for (const each of Object.values(measures)) Object.assign(each, { all: 0, misses: [] });
  const count = (name, what, fault) => {
    measures[name].all++;
    if (fault) measures[name].misses.push(`${what}: ${fault}`);
  };
  const misprints = [];
  const waiting = [...items];
  for (const expected of read(text)) {
    const item = takeNamed(waiting, expected.name) ?? (expected.byPlace ? takeLike(waiting, expected) : undefined);
    const reason = skipped.find(({ name }) => !item && bare(name) === bare(expected.name))?.reason;
    if (expected.isPower) {
      count("powers", expected.name, reason ?? (item ? item.unmodelled.join(" | ") : "not imported"));
      continue;
    }
    if (expected.routine) count("routines", expected.name, routineFault(expected.routine, item));
    count("creatures", expected.name, reason ?? faultOf(expected, item));
    countActions(expected, item, count, misprints);
  }
  for (const { name, definition } of flags.quick || section !== "creatures" ? [] : items)
    count("fights", name, await fight(rules, definition));
  console.log(file);
  for (const each of Object.values(measures)) if (each.all > 0) report(each);
  for (const misprint of misprints) console.log(`  Misprinted in the source, and reported by the import: ${misprint}`);
}

for (const book of BOOKS) if (only.length === 0 || only.some((word) => book.file.includes(word))) await measure(book);
