import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openScenario } from "../../../src/scenario/load.js";
import { InputError } from "../../../src/scenario/problem.js";
import { errors, HEAD, load, refusal } from "./helpers.js";

const CLEAN = `${HEAD}  orc:\n    hp: 15\n    tempHp: 2\n    powers:\n      Great Axe: {attack: +5, hit: 1d12}\n`;

describe("a file as people save or type it", () => {
  const data = {
    rules: "house.yaml",
    sides: { a: { orc: 1 } },
    creatures: { orc: { hp: 15, tempHp: 2, powers: { "Great Axe": { attack: 5, hit: "1d12" } } } },
  };

  test("a quoted text in a list may leave a bracket open", () => {
    const orc = { hp: 15, unmodelled: ["Roar (once …", "Howl"] };
    expect(load(JSON.stringify({ ...data, creatures: { orc } })).creatures).toEqual({ orc });
  });

  test("a clean one keeps what was written", () => {
    expect(load(CLEAN).creatures).toEqual(data.creatures);
  });

  test.each([
    ["a byte order mark", `\uFEFF${CLEAN}`],
    ["Windows line ends", CLEAN.replaceAll("\n", "\r\n")],
    ["old Mac line ends", CLEAN.replaceAll("\n", "\r")],
    ["document markers", `---\n${CLEAN}---\n`],
    ["JSON", JSON.stringify(data)],
    ["JSON indented with tabs", JSON.stringify({ $schema: "scenario.schema.json", ...data }, null, "\t")],
    ["keys in other spellings", CLEAN.replace("hp:", "HP:").replace("tempHp", "temp-hp").replace("attack", "Attack")],
    ["keys with spaces", CLEAN.replace("tempHp", "Temp HP").replace("creatures", "CREATURES")],
  ])("%s", (_, text) => {
    expect(load(text)).toEqual(load(CLEAN));
  });

  test("keys are respelt inside steps, lists and unions, and names are not", () => {
    const { orc } = load(
      `${HEAD}  orc: {Stats: {Max Rounds: 1}, Powers: {HP: {Hit: [{Temp HP: 3}]}}, Modifiers: {Add: {At Least: 1, TO: ac}}}`,
    ).creatures;
    expect(orc).toEqual({
      stats: { "Max Rounds": 1 },
      powers: { HP: { hit: [{ tempHp: 3 }] } },
      modifiers: { Add: { atLeast: 1, to: "ac" } },
    });
  });

  test("aliases and merge keys copy, and a map's own keys win", () => {
    const { creatures } = load(`${HEAD}  orc: &orc {hp: 15, ac: 13}\n  twin: *orc\n  chief: {hp: 40, <<: *orc}`);
    expect(creatures.twin).toEqual({ hp: 15, ac: 13 });
    expect(creatures.chief).toEqual({ hp: 40, ac: 13 });
  });

  test.each(["constructor", "toString", "a.b", "1.10", "Ünï"])("%s is a name like any other", (name) => {
    const { creatures } = load(`${HEAD}  ${name}: {hp: 3}\n  orc: {extends: "${name}"}`);
    expect(Object.entries(creatures)).toEqual([
      [name, { hp: 3 }],
      ["orc", { hp: 3 }],
    ]);
  });
});

describe("each trap gets one message, with its place and fix", () => {
  test.each([
    ["  orc: {powers: {axe: {attack:+5}}}", /^main.yaml:4:24: .*no space.*Write "attack: \+5"/],
    ["  orc:\n    hp:15\n    ac: 13", /^main.yaml:5:5: .*no space.*Write "hp: 15"/],
    ["  orc:\n    ac: 13\n    hp:15", /^main.yaml:6:5: .*no space.*Write "hp: 15"/],
    ["  orc: {powers: {axe: {hit: max(str, dex)}}}", /^main.yaml:4:38: .*comma.*"max\(str".*in quotes/],
    ["  orc: {powers: {axe: {hit: [max(str, dex)]}}}", /^main.yaml:4:30: .*comma.*in quotes/],
    ["  orc: {immune: fire, poison}", /^main.yaml:4:23: .*immune: \[fire, poison\]/],
    ["  orc: {hp: 1,000}", /^main.yaml:4:15: .*without a comma/],
    ["  orc: {powers: {axe: {hit: 2[W]}}}", /^main.yaml:4:\d+: .*\[W\].*2W/],
    ["  orc:\n    hp: 1\n    hp: 2", /^main.yaml:6:5: "hp" is given twice, here and on line 5/],
    ["  orc:\n    hp: 1\n    HP: 2", /^main.yaml:6:5: "HP" is given twice/],
    ["  orc: {}\n  Orc: {}", /^main.yaml:5:3: .*letter case/],
    ["  orc: {}\nmap:\n  #####\n  #R.G#\n  #####", /^main.yaml:5:1: .*"map: \|"/],
    ["  orc: {}\nmap:\n  R..G\n  .##.", /^main.yaml:5:1: .*"map: \|"/],
    ["\torc: {}", /^main.yaml:4:1: .*tab.*spaces/],
    ["\u00a0\u00a0orc: {}", /^main.yaml:4:1: .*non-breaking/],
    ["  orc:\n    hp:\n    ac: 3", /^main.yaml:5:5: "hp" has no value/],
    ["  orc: {hp: , ac: 3}", /^main.yaml:4:9: "hp" has no value/],
    ["  orc: {hp: 3\nname: x", /^main.yaml:\d+:\d+: .*never closed.*"}"/],
    ["  orc: {}\nname: Act 1: the road", /^main.yaml:5:7: .*second colon.*quotes/],
    ["  orc:\n    hp: 3\n   ac: 3", /^main.yaml:6:\d+: .*line up/],
    ["  orc:\n    tactics:\n      - use: axe\n        if: !target.prone", /^main.yaml:7:13: .*"not"/],
    ["  orc:\n    hp: 3\n\tac: 3\n  elf: {}", /^main.yaml:6:1: .*tab/],
    ["  orc: {}\n```", /^main.yaml:5:1: .*Markdown/],
    ["  // the foe\n  orc: {}", /^main.yaml:4:1: .*slash.*"#"/],
    ["  orc: *goblin", /^main.yaml:4:8: .*&goblin/],
    ["  orc: &self {stats: *self}", /^main.yaml:4:22: .*&self/],
    ["  orc: {<<: 3}", /^main.yaml:4:9: "<<"/],
    ["  orc: {}\n---\nname: x", /^main.yaml:5:1: A second YAML document/],
    ["  orc: {}\n  __proto__: {hp: 1}", /^main.yaml:5:3: "__proto__" is a reserved name/],
  ])("%j", (text, message) => {
    expect(errors(HEAD + text)).toEqual([expect.stringMatching(message)]);
  });

  test.each(["", "\n\n", "# nothing yet\n", "---\n"])("an empty file %j", (text) => {
    expect(errors(text)).toEqual([expect.stringMatching(/^main.yaml:1:1: This file is empty/)]);
  });

  test("a file that is not a map, or not UTF-8", () => {
    expect(errors("- a\n- b")[0]).toMatch(/This is a list/);
    expect(errors("r\0u\0l\0e\0s\0")[0]).toMatch(/UTF-8/);
  });
});

describe("limits", () => {
  test("10 MB, counted in bytes", () => {
    expect(errors(`${CLEAN}# ${"é".repeat(5_000_000)}`)[0]).toMatch(/larger than 10 MB/);
  });

  test("nesting", () => {
    expect(errors(`a: ${"[".repeat(100_000)}`)[0]).toMatch(/more than 64 levels/);
    expect(errors("- ".repeat(100_000))[0]).toMatch(/more than 64 levels/);
    const aliases = Array.from({ length: 100 }, (_, n) => `k${n + 1}: &k${n + 1} [*k${n}]`);
    expect(errors(`k0: &k0 []\n${aliases.join("\n")}`)[0]).toMatch(/more than 64 levels/);
  });

  test("data that contains itself", () => {
    const data: Record<string, unknown> = {};
    data.creatures = data;
    expect(refusal(() => openScenario({ data }))[0]).toMatch(/more than 64 levels/);
  });

  test("aliases that multiply", () => {
    const lines = Array.from({ length: 20 }, (_, n) => `k${n + 1}: &k${n + 1} [${`*k${n}, `.repeat(9)}]`);
    expect(errors(`k0: &k0 [x]\n${lines.join("\n")}`)[0]).toMatch(/aliases .* more than 200,000 values/);
  });
});

test("a damaged file loads or gets an input error, and never crashes", () => {
  const text = `include: []\n${CLEAN}  chief: {extends: orc, traits: [tough], powers: {s: shove}, tactics: [{use: s}]}\n`;
  const piece = fc.constantFrom(..."{}[]:,-#&*!|>?\"'\n \t", "", "null", ": ", "- ", "<<", "extends: ");
  const edit = fc.tuple(fc.nat(text.length), fc.nat(6), piece);
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const damaged = edits.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), text);
      try {
        load(damaged);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        expect(error.problems.length).toBeGreaterThan(0);
        for (const { place } of error.problems) expect(place?.line).toBeGreaterThan(0);
      }
    }),
    { seed: 1, numRuns: 1500 },
  );
});
