import { expect, test } from "vitest";
import { parseOverride } from "../../../src/scenario/load.js";
import { errors, HEAD, load, open, refusal } from "./helpers.js";

const TEXT = `${HEAD}  orc: {hp: 15, ac: 13, powers: {axe: {attack: [6, 1], hit: 1d12}}}
  chief: {extends: orc, ac: 16}
  Mr. Bones: {powers: [shove, bite]}
params: {raiders: 2}
include: party.yaml
`;
const FILES = {
  "party.yaml": "creatures: {elf: {hp: 9, ac: 15}}\npowers: {bite: {attack: 2}}",
  "other.yaml": "creatures: {dwarf: {hp: 20}}\npowers: {bite: {attack: 3}}",
  "plain.yaml": "name: Plain\npowers: {shove: {}}",
};
const set = (...changes: string[]) => load(TEXT, FILES, changes);

test("children inherit a change to their parent, and not the other way round", () => {
  expect(set("creatures.orc.hp=30").creatures.chief.hp).toBe(30);
  const { orc, chief } = set("creatures.chief.powers.axe.hit=2d6 + 1").creatures;
  expect(chief.powers).toEqual({ axe: { attack: [6, 1], hit: "2d6 + 1" } });
  expect(orc.powers).toEqual({ axe: { attack: [6, 1], hit: "1d12" } });
});

test.each(["attack.1", "attack[1]"])("%s reaches into an inherited list", (path) => {
  const { orc, chief } = set(`creatures.chief.powers.axe.${path}=+3`).creatures;
  expect([orc.powers, chief.powers]).toMatchObject([{ axe: { attack: [6, 1] } }, { axe: { attack: [6, 3] } }]);
});

test("a path reaches included files, shared powers, names with dots and any letter case", () => {
  const { creatures } = set(
    "Creatures.ELF.Temp HP=4",
    "creatures.mr. bones.powers.shove.attack=8",
    "powers.bite.attack=4",
  );
  expect(creatures.elf).toEqual({ hp: 9, ac: 15, tempHp: 4 });
  expect(creatures["Mr. Bones"].powers).toEqual({ shove: { attack: 8, hit: { push: 5 } }, bite: { attack: 4 } });
});

test("a path reaches into a rule system that is only named", () => {
  const { rules, creatures } = set("rules.d20=2d10", "rules.powers.shove.attack=7");
  expect(rules).toMatchObject({ name: "House", d20: "2d10" });
  expect(creatures["Mr. Bones"].powers).toMatchObject({ shove: { attack: 7 } });
});

test("the rule system and the included files can be swapped, in any order with other changes", () => {
  const { rules, creatures } = set("rules.d20=3d6", "creatures.dwarf.hp=1", "rules=plain.yaml", "include=other.yaml");
  expect(rules).toMatchObject({ name: "Plain", d20: "3d6" });
  expect([creatures.dwarf, creatures.elf]).toEqual([{ hp: 1 }, undefined]);
});

test("what a house rule extends can be changed", () => {
  const text = TEXT.replace("rules: house.yaml", "rules: {Extends: house.yaml, d20: 3d6}");
  expect(load(text, FILES, ["rules.extends=plain.yaml"]).rules).toMatchObject({ name: "Plain", d20: "3d6" });
});

test("null removes what is written, inherited, or both", () => {
  const { orc, chief } = set(
    "creatures.chief.ac=null",
    "creatures.chief.hp=null",
    "creatures.orc.powers.axe=null",
  ).creatures;
  expect(orc).toEqual({ hp: 15, ac: 13, powers: {} });
  expect(chief).toEqual({ powers: {} });
  expect(set("creatures.chief.extends=null").creatures.chief).toEqual({ ac: 16 });
});

test("a map merges into what is there", () => {
  expect(set("sides.a={orc: null, elf: 2}").sides).toEqual({ a: { elf: 2 } });
  expect(set("creatures.elf={HP: 1}").creatures.elf).toEqual({ hp: 1, ac: 15 });
});

test("a new entry is a whole definition, or refers to something", () => {
  const scenario = set(
    "creatures.imp={extends: elf}",
    "creatures.imp.saves.dex=2",
    "creatures.imp.stats.speed=5",
    "creatures.imp.powers.nip=bite",
    "sides.a.imp=3",
    "params.luck=2",
  );
  const powers = { nip: { attack: 2 } };
  expect(scenario.creatures.imp).toEqual({ hp: 9, ac: 15, saves: { dex: 2 }, stats: { speed: 5 }, powers });
  expect([scenario.sides.a, scenario.params]).toEqual([
    { orc: 1, imp: 3 },
    { raiders: 2, luck: 2 },
  ]);
});

test.each([
  ["creatures.ork.hp=3", /no "ork" in "creatures". Did you mean "orc"/],
  ["creatures.chief.powers.axx.hit=3", /Did you mean "axe"/],
  ["params.raider=3", /Did you mean "raiders"/],
  ["creatures.orc.hpp=3", /Did you mean "hp"/],
  ["creatures.orc.stats.sped=3", /no "sped"/],
  ["rules.d2O=3d6", /Did you mean "d20"/],
  ["rules.stats.sped=3", /Did you mean "speed"/],
  ["creatures.orc.powers.axe.attack.2=3", /position from 0 to 1/],
  ["rules.d20.sides=6", /single value/],
  ["creatures.orc.speed=null", /no "creatures.orc.speed" to remove/],
  ["creatures.orc.hero=maybe", /"hero" cannot be "maybe"/],
  ["creatures.__proto__={hp: 1}", /no "__proto__"/],
  ["creatures.orc={attack:+5}", /no space/],
])("refuses %s", (change, message) => {
  const [line, ...rest] = errors(TEXT, FILES, [change]);
  expect(line).toMatch(message);
  expect(line.startsWith(`--set ${change.split("=")[0]}: `)).toBe(true);
  expect(rest).toEqual([]);
});

test("an override is located where it was written, and leaves no trace on the next resolve", () => {
  const source = open(TEXT, FILES);
  const origin = { file: "main.yaml", line: 40, column: 3 };
  const changed = source.resolve([{ path: "creatures.orc.hp", value: 1, origin }]);
  expect(changed.locate(["creatures", "chief", "hp"])).toEqual(origin);
  const plain = source.resolve();
  expect(plain.scenario.creatures.chief.hp).toBe(15);
  expect(plain.scenario.rules).toBe(changed.scenario.rules);
});

test.each([
  ["a=+2", 2],
  ["a = -1.5", -1.5],
  ["a=5e", "5e"],
  ["a=true", true],
  ["a=null", null],
  ["a=2[W] + max(str, dex)", "2[W] + max(str, dex)"],
  ["a=Fight #2: the road", "Fight #2: the road"],
  ["a=2d6ro<=2", "2d6ro<=2"],
  ["a=[fire, cold]", ["fire", "cold"]],
  ['a="12"', "12"],
])("%s is read as %j", (text, value) => {
  expect(parseOverride(text)).toEqual({ path: "a", value });
});

test.each(["a", "a=", "=3"])("%s is not an override", (text) => {
  expect(refusal(() => parseOverride(text))[0]).toMatch(/PATH=VALUE/);
});

test.each([
  ["criticalDamage=none", "rules.criticalDamage"],
  ["orc.hp=30", "creatures.orc.hp"],
  ["raiders=3", "params.raiders"],
  ["luck=3", "rules.params.luck"],
])("%s is told its full path", (change, path) => {
  expect(errors(TEXT, FILES, [change])).toEqual([expect.stringContaining(`Did you mean "${path}"?`)]);
});
