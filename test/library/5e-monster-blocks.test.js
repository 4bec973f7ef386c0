// Holds the sizes, speeds, defences, ranges, uses and slots that are written for each monster to the books.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { duel, watch } from "../support/battle.js";

const TRAITS = ["flying", "hovering-flight", "legendary-resistance", "magic-resistance", "pack-tactics"];
const FILLERS = ["and", "from", "attacks", "that", "aren't", "spells"];
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

function monstersOf(rules) {
  const folder = `../../src/library/shelves/${rules}/monsters/`;
  const files = readdirSync(new URL(folder, import.meta.url));
  return Object.assign({}, ...files.map((file) => parse(read(folder + file)).creatures));
}

/** What the monster has under this key, as the book's file words it. */
function written(monster, key) {
  const [power, field] = key.split(".");
  if (field) return monster.powers[power][field];
  if (key === "size") return monster.size ?? "medium";
  if (key === "speed") return monster.speed ?? 30;
  if (key === "traits") return TRAITS.filter((trait) => monster.traits.includes(trait)).join(" ");
  if (key.startsWith("slot")) return monster.resources[key];
  const words = monster[key].join(" ").replace("silvered", "silver").split(" ");
  return [...new Set(words.filter((word) => !FILLERS.includes(word)))].sort().join(" ");
}

describe.each(["5e", "5e-2024"])("the monsters of %s", (rules) => {
  const monsters = monstersOf(rules);
  const book = read(`${rules}-monsters.blocks.txt`)
    .split("\n")
    .filter((line) => /^[a-z]/.test(line))
    .map((line) => line.split(" | "));

  it("are written as the book prints them", () => {
    const wrong = book.flatMap(([name, ...figures]) =>
      figures.flatMap((figure) => {
        const [key] = figure.split(" ");
        const found = `${key} ${written(monsters[name], key)}`;
        return found === figure ? [] : [`${name}: ${found}, not ${figure}`];
      }),
    );
    expect(book.length).toBeGreaterThanOrEqual(330);
    expect(wrong).toEqual([]);
  });
});

const uses = (...names) => names.map((use) => ({ use }));
const SURE = { sure: { succeed: "attack" } };
const FAILS = { fails: { fail: "saves" } };

it("gives an archmage no more cones of cold than its six slots of level 5 and above", () => {
  const log = watch(duel("5e", { extends: "archmage", tactics: uses("cone-of-cold") }, { hp: 5000 }, { maxRounds: 9 }));
  expect(log.uses("attacker").filter((power) => power.startsWith("cone-of-cold"))).toHaveLength(6);
});

it("keeps a stirge within reach while it drinks", () => {
  const stirge = { extends: "stirge", modifiers: SURE, tactics: uses("blood-drain") };
  const victim = { powers: { swat: { attack: 0, hit: 1 } }, tactics: uses("swat") };
  const log = watch(duel("5e", stirge, victim, { maxRounds: 3 }));
  expect(log.uses("target")).toEqual(["swat", "swat", "swat"]);
});

it.each([
  ["drow", false],
  ["goblin", true],
])("lets sleep take a %s: %s", (name, sleeps) => {
  const caster = { resources: { slot9: 1 }, spells: ["sleep"], tactics: uses("sleep") };
  const log = watch(duel("5e", caster, { extends: name, hp: 5 }));
  expect(log.gains("target").includes("magical-slumber")).toBe(sleeps);
});

it.each(["5e", "5e-2024"])("turns magic missiles from the tarrasque of %s", (rules) => {
  const caster = { resources: { slot1: 1 }, spells: ["magic-missile"], tactics: uses("magic-missile") };
  const log = watch(duel(rules, caster, { extends: "tarrasque" }));
  expect(log.uses("attacker")).toContain("magic-missile");
  expect(log.hp("target")).toBe(500);
});

it("leaves the charm of a 2024 vampire unbroken by its bite", () => {
  const vampire = { extends: "vampire", stats: { legendary: 0 }, tactics: uses("charm-person", "bite") };
  const log = watch(duel("5e-2024", vampire, { keywords: "humanoid", modifiers: FAILS }));
  expect(log.uses("attacker")).toContain("bite");
  expect(log.gains("target")).toContain("charmed");
  expect(log.ends("target")).not.toContain("charmed");
});

it("ends a 2024 dryad's charm when it charms another", () => {
  const tactics = [{ use: "charm-monster", if: "not target.charmed" }];
  const sides = { a: { attacker: 1 }, b: { target: 2 } };
  const log = watch(duel("5e-2024", { extends: "dryad", tactics }, { modifiers: FAILS }, { maxRounds: 2, sides }));
  expect(log.gains()).toEqual(["charmed", "charmed"]);
  expect(log.ends()).toEqual(["charmed"]);
});
