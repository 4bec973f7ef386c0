import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { assemble } from "../../src/import/assemble.js";
import { readFifthJson } from "../../src/import/fifth/json.js";
import { readFifthText } from "../../src/import/fifth/text.js";
import { readFourthMonsters } from "../../src/import/fourth/monsters.js";
import { readFourthPowers } from "../../src/import/fourth/powers.js";
import { InputError } from "../../src/scenario/problem.js";

const sample = (name: string) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8");

const creaturesBy = (adapter) => (text) => {
  const { blocks, skipped } = adapter(text);
  return { found: blocks.map(assemble), skipped };
};

function powers(text) {
  const { powers, skipped } = readFourthPowers(text);
  return { found: Object.values(powers), skipped };
}

const MARKS = [...'()[]{}.,:;+-*|#>"\n ', "", "0", "null", "999999999", "constructor", "__proto__", "İ", "😀"];

describe.each([
  ["fifth.txt", creaturesBy(readFifthText)],
  ["fifth.json", creaturesBy(readFifthJson)],
  ["fourth-monster.txt", creaturesBy(readFourthMonsters)],
  ["fourth-power.txt", powers],
])("%s", (name, read) => {
  const clean = sample(name);
  const words = clean.split(/\b/);

  test("is read when whole", () => {
    expect(read(clean).found).toHaveLength(1);
  });

  test("when damaged, gives sound numbers or names a line", () => {
    const edit = fc.tuple(fc.nat(words.length), fc.nat(3), fc.constantFrom(...MARKS, ...words));
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const text = edits.reduce((all, [at, cut, put]) => all.toSpliced(at, cut, put), words).join("");
      try {
        const { found, skipped } = read(text);
        const written = JSON.stringify(found, (_, value) => (typeof value === "number" ? String(value) : value));
        expect(written).not.toMatch(/NaN|undefined|\[object|native code/);
        for (const { line } of skipped) expect(line).toBeGreaterThan(0);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        for (const { place } of error.problems) expect(place?.line).toBeGreaterThan(0);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
