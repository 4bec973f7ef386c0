import { describe, expect, test } from "vitest";
import { nameKey, runKey } from "../../src/dice/key.js";
import { Stream } from "../../src/dice/stream.js";
import { chiScore } from "./support.js";

const SAMPLES = 100_000;
// A sound generator passes each of these checks but once in 150,000.
const LIMIT = 4.5;

const stream = new Stream();
const KEY = runKey("critlab");
const CREATURE = nameKey("heroes", "veteran", "1");
const seeds = Array.from({ length: SAMPLES + 1 }, (_, seed) => runKey(`${seed}`));

function open({ key = KEY, combat = 1, encounter = 0, creature = CREATURE, opened = 0, skip = 0 }) {
  stream.enter(key, combat, encounter);
  stream.open(creature[0], creature[1], opened);
  stream.skip(skip);
  return stream;
}

const fingerprint = (place) => `${open(place).draw()} ${stream.draw()}`;

/** Tests that pairs fill a 16 by 16 grid evenly, by their top bits and by their bottom bits. */
function expectIndependent(pair) {
  const [top, bottom] = [new Array(256).fill(0), new Array(256).fill(0)];
  for (let i = 0; i < SAMPLES; i++) {
    const [a, b] = pair(i);
    top[(a >>> 27) * 16 + (b >>> 27)]++;
    bottom[(a & 15) * 16 + (b & 15)]++;
  }
  expect(Math.abs(chiScore(top))).toBeLessThan(LIMIT);
  expect(Math.abs(chiScore(bottom))).toBeLessThan(LIMIT);
}

describe.each([0, 1, 5])("after %d draws, streams are uniform and independent", (skip) => {
  test.each([
    ["seeds", (i, step) => ({ key: seeds[i - (i % 2) + step], combat: 1 + (i % 2) })],
    ["combats", (i, step) => ({ combat: 2 * i + step })],
    ["combats 2^32 apart", (i, step) => ({ combat: i + step * 2 ** 32 })],
    ["encounters", (i, step) => ({ combat: i, encounter: step })],
    ["copies", (i, step) => ({ combat: i, creature: nameKey("heroes", "veteran", `${step + 1}`) })],
    ["sides", (i, step) => ({ combat: i, creature: nameKey("ab"[step], "veteran", "1") })],
    ["turns", (i, step) => ({ combat: i, opened: step })],
    ["turns of one long combat", (i, step) => ({ opened: 2 * i + step })],
    ["draws", (i, step) => ({ combat: i, skip: skip + step })],
    ["draws of one long turn", (i, step) => ({ skip: skip + 2 * i + step })],
    ["a turn's next draw and the next turn", (i, step) => ({ combat: i, opened: step, skip: skip + 1 - step })],
  ])("across neighbouring %s", (_, place) => {
    expectIndependent((i) => [0, 1].map((step) => open({ skip, ...place(i, step) }).draw()));
  });
});

test("the first d20 of a combat is fair", () => {
  const counts = new Array(20).fill(0);
  for (let combat = 1; combat <= 1_000_000; combat++) counts[open({ combat }).die(20) - 1]++;
  expect(Math.abs(chiScore(counts))).toBeLessThan(LIMIT);
});

test("combat 2^32 + 5 is not combat 5", () => {
  expect(fingerprint({ combat: 2 ** 32 + 5 })).not.toBe(fingerprint({ combat: 5 }));
});

test("neighbouring seeds share no combats", () => {
  const seen = new Set();
  for (const key of seeds.slice(0, 5))
    for (let combat = 1; combat <= 20_000; combat++) seen.add(fingerprint({ key, combat }));
  expect(seen.size).toBe(100_000);
});

test("different seeds have different keys", () => {
  const texts = ["", "a", "aa", "A", "a\0", "ā", "\u0001", "é", "x".repeat(300), "x".repeat(301)];
  expect(new Set([...seeds, ...texts.map(runKey)].map(String)).size).toBe(seeds.length + texts.length);
  expect(runKey("a")).toEqual(runKey("a"));
});

test("a name's key depends on where its parts end", () => {
  const names = [["ab", "c"], ["a", "bc"], ["abc"], ["abc", ""], ["", "abc"], ["c", "ab"], [""], []];
  expect(new Set(names.map((parts) => `${nameKey(...parts)}`)).size).toBe(names.length);
});

test("both words of a name's key are well mixed", () => {
  expectIndependent((i) => nameKey("monsters", "raider", `${i}`).map((word) => word >>> 1));
});
