import { describe, expect, test } from "vitest";
import { errors, HEAD, load, open } from "./helpers.js";

describe("extends", () => {
  const ORC = `${HEAD}  orc: {hp: 15, ac: 13, immune: [fire, cold], powers: {axe: {attack: 5, hit: 1d12}, bow: {attack: 3}}}\n`;

  test("maps merge, lists replace and null removes, through a chain in any order and letter case", () => {
    const { king } = load(
      `${ORC}  king: {extends: Chief, hp: 90}\n  chief: {extends: orc, ac: null, immune: [cold], powers: {AXE: {attack: 7}, bow: null}}`,
    ).creatures;
    expect(king).toEqual({ hp: 90, immune: ["cold"], powers: { axe: { attack: 7, hit: "1d12" } } });
  });

  test("a key removed from an inherited power stays removed", () => {
    const { chief } = load(`${ORC}  chief: {extends: orc, powers: {axe: {hit: null}}}`).creatures;
    expect(chief.powers).toEqual({ axe: { attack: 5 }, bow: { attack: 3 } });
  });

  test("a list of shared powers adds to the inherited ones", () => {
    const { chief } = load(`${ORC}  chief: {extends: orc, powers: [bite]}\npowers: {bite: {attack: 2}}`).creatures;
    expect(Object.keys(chief.powers ?? {})).toEqual(["axe", "bow", "bite"]);
  });

  test("a power extends a shared one, the system's, or another of its creature's", () => {
    const powers =
      "{axe: {extends: bite}, ram: {extends: shove, attack: 9}, volley: {extends: bow, times: 2}, nip: bite}";
    const { chief } = load(`${ORC}  chief: {extends: orc, powers: ${powers}}\npowers: {bite: {attack: 2}}`).creatures;
    expect(chief.powers).toEqual({
      axe: { attack: 2 },
      bow: { attack: 3 },
      ram: { attack: 9, hit: { push: 5 } },
      volley: { attack: 3, times: 2 },
      nip: { attack: 2 },
    });
  });

  test("traits and conditions extend too, and hold shared powers", () => {
    const scenario = load(`${HEAD}  orc: {traits: "tough, bully"}
traits: {bully: {extends: tough, powers: [shove]}}
conditions: {dazed: {cannot: react}, stunned: {extends: dazed, stacks: true}}`);
    const tough = { modifiers: [{ add: 1, to: "ac" }] };
    const bully = { ...tough, powers: { shove: { attack: 1, hit: { push: 5 } } } };
    expect(scenario.creatures.orc.traits).toEqual({ tough, bully });
    expect(scenario.conditions.stunned).toEqual({ cannot: "react", stacks: true });
  });

  test.each([
    ["  chief: {extends: ork, ac: null}", /^main.yaml:5:20: There is no creature "ork".*Did you mean "orc"/],
    ["  chief: {powers: [shov]}", /^main.yaml:5:20: There is no shared power "shov".*Did you mean "shove"/],
    ["  a: {extends: b}\n  b: {extends: a}", /^main.yaml:6:16: .*circle: a -> b -> a/],
    ["  a: {extends: a}", /^main.yaml:5:16: .*cannot extend itself/],
    ["  a: {extends: [orc, orc]}", /^main.yaml:5:7: "extends" takes the name of one creature/],
    ["  a: {extends: orc, powers: {ax: null}}", /^main.yaml:5:34: "ax" is null, but nothing/],
    ["  a: {powers: [{attack: 5}]}", /^main.yaml:5:16: A list here can only name shared/],
    ["  a: {powers: [shove, Shove]}", /^main.yaml:5:23: "Shove" is listed twice/],
  ])("refuses %j", (text, message) => {
    expect(errors(ORC + text)).toEqual([expect.stringMatching(message)]);
  });
});

describe("include", () => {
  const MAIN = `include: [lib/a.yaml, lib/b.yaml]\n${HEAD}  orc: {extends: base}\n`;
  const DIAMOND = {
    "lib/a.yaml": "include: ../base.yaml\nparams: {n: 1}",
    "lib/b.yaml": "Include: [../base.yaml]\npowers: {bite: {attack: 2}}",
    "base.yaml": "creatures:\n  base:\n    hp: 7\n    powers: [bite]",
  };

  test("nests, relative to each file, and reads each file once", () => {
    const reads: string[] = [];
    const source = open(MAIN, DIAMOND, reads);
    source.resolve([{ path: "rules.d20", value: "2d10" }]);
    const { scenario, locate } = source.resolve();
    expect(scenario.creatures.orc).toEqual({ hp: 7, powers: { bite: { attack: 2 } } });
    expect(scenario.params).toEqual({ n: 1 });
    expect(reads.sort()).toEqual(["base.yaml", "house.yaml", "lib/a.yaml", "lib/b.yaml", "main.yaml"]);
    expect(locate(["creatures", "orc", "hp"])).toEqual({ file: "base.yaml", line: 3, column: 9 });
    expect(locate(["creatures", "orc", "powers", "bite", "attack"])).toEqual({
      file: "lib/b.yaml",
      line: 2,
      column: 25,
    });
    expect(locate(["creatures", "orc", "speed"])).toEqual({ file: "main.yaml", line: 5, column: 3 });
  });

  test("a clash between included files is an error, unless the including file settles it", () => {
    const files = { ...DIAMOND, "lib/b.yaml": `${DIAMOND["lib/b.yaml"]}\nparams: {N: 2}` };
    expect(errors(MAIN, files)).toEqual([expect.stringMatching(/^lib\/b.yaml:3:10: .*two included.*lib\/a.yaml:2:10/)]);
    expect(load(`${MAIN}params: {n: 3}`, files).params).toEqual({ n: 3 });
  });

  test.each([
    ["include: main.yaml", /^a.yaml:1:10: .*circle: main.yaml -> a.yaml -> main.yaml/],
    ["include: gone.yaml", /^a.yaml:1:10: Cannot read "gone.yaml": there is no such file/],
    ["sides: {b: {orc: 1}}", /^a.yaml:1:1: "sides" cannot be in an included file. Move it/],
    ["creature: {}", /^a.yaml:1:1: .*Did you mean "creatures"/],
    ["creatures: [orc]", /^a.yaml:1:1: "creatures" must be/],
    ["creatures: {elf: {hpp: 1}}", /^a.yaml:1:19: Unknown key "hpp"/],
  ])("refuses %j", (text, message) => {
    expect(errors(`include: a.yaml\n${HEAD}  orc: {}`, { "a.yaml": text })).toEqual([expect.stringMatching(message)]);
  });
});

describe("rules", () => {
  const REST = "\nsides: {a: {orc: 1}}\ncreatures: {orc: {}}";

  test("chain through files, each relative to the last, and gather damage types", () => {
    const { scenario, locate } = open(`rules: {extends: r/mine.yaml, moreDamageTypes: [void], params: null}${REST}`, {
      "r/mine.yaml": "extends: ../house.yaml\nD20: 2d10\nmore damage types: [sonic]\npowers: {ram: {extends: shove}}",
    }).resolve();
    expect(scenario.rules).toMatchObject({
      name: "House",
      d20: "2d10",
      damageTypes: ["fire", "cold", "sonic", "void"],
    });
    expect(scenario.rules.params).toEqual({});
    expect(scenario.rules.powers.ram).toEqual({ attack: 1, hit: { push: 5 } });
    expect(locate(["rules", "d20"])).toEqual({ file: "r/mine.yaml", line: 2, column: 6 });
  });

  test.each([
    ["rules: 55e", /^main.yaml:1:8: There is no rule system "55e". Did you mean "5e"/],
    ["rules: loop.yaml", /^loop.yaml:1:10: .*circle: loop.yaml -> loop.yaml/],
    ["rules: [5e]", /^main.yaml:1:1: This does not name a rule system/],
    ["name: x", /^main.yaml:1:1: .*does not say which rules/],
    ["rules: {extends: house.yaml, criticalDamage: maximun}", /^main.yaml:1:46: .*Did you mean "maximum"/],
  ])("refuses %j", (text, message) => {
    expect(errors(text + REST, { "loop.yaml": "extends: loop.yaml" })).toEqual([expect.stringMatching(message)]);
  });
});

test("a name is the same whichever way a file stores its accents", () => {
  const files = { "more.yaml": "creatures: {fe\u0301e: {hp: 5}}" };
  const { scenario } = open(
    "rules: 5e\ninclude: more.yaml\nsides: {}\ncreatures: {queen: {extends: f\u00e9e}}",
    files,
  ).resolve();
  expect(scenario.creatures.queen.hp).toBe(5);
});
