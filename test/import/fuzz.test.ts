import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { assemble } from "../../src/import/assemble.js";
import { readFifthJson } from "../../src/import/fifth/json/index.js";
import { readFifthText } from "../../src/import/fifth/text.js";
import { readFourthMonsters } from "../../src/import/fourth/monsters.js";
import { readFourthPowers } from "../../src/import/fourth/powers.js";
import { roster } from "../../src/import/roster/index.js";
import { readThird } from "../../src/import/third/index.js";
import { InputError } from "../../src/scenario/problem.js";
import { shelvesOf } from "./support.js";

const SHELVES = shelvesOf("5e");

const sample = (name: string) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8");

const THIRD_SHELVES = shelvesOf("3e");

const creaturesBy = (adapter) => (text) => {
  const { blocks, skipped } = adapter(text);
  return { found: blocks.map((block) => assemble(block, SHELVES)), skipped };
};

function powers(text) {
  const { powers, skipped } = readFourthPowers(text);
  return { found: Object.values(powers), skipped };
}

function third(text) {
  const { items, skipped } = readThird(text, "block.txt", THIRD_SHELVES);
  return { found: items.map(({ data }) => data), skipped };
}

const MARKS = [...'()[]{}.,:;+-*|#>"\n ', "", "0", "null", "999999999", "constructor", "__proto__", "İ", "😀"];

/** The text of these words, with a few of them cut or replaced. */
function damaged(words) {
  const edit = fc.tuple(fc.nat(words.length), fc.nat(3), fc.constantFrom(...MARKS, ...words));
  const edits = fc.array(edit, { minLength: 1, maxLength: 3 });
  return edits.map((each) => each.reduce((all, [at, cut, put]) => all.toSpliced(at, cut, put), words).join(""));
}

function expectSound(read) {
  try {
    const { found, skipped } = read();
    const written = JSON.stringify(found, (_, value) => (typeof value === "number" ? String(value) : value));
    expect(written).not.toMatch(/NaN|undefined|\[object|native code/);
    for (const { line } of skipped) expect(line).toBeGreaterThan(0);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const { place } of error.problems) expect(place?.line).toBeGreaterThan(0);
  }
}

describe.each([
  ["fifth.txt", creaturesBy(readFifthText)],
  ["fifth-caster.txt", creaturesBy(readFifthText)],
  ["fifth-abridged.txt", creaturesBy(readFifthText)],
  ["fifth.json", creaturesBy(readFifthJson)],
  ["homebrewery-2024.md", creaturesBy(readFifthText)],
  ["fifth.html", creaturesBy(readFifthText)],
  ["open5e.json", creaturesBy(readFifthJson)],
  ["open5e-v2.json", creaturesBy(readFifthJson)],
  ["5etools.json", creaturesBy(readFifthJson)],
  ["fourth-monster.txt", creaturesBy(readFourthMonsters)],
  ["fourth-power.txt", powers],
  ["orcus-power.md", powers],
  ["orcus-answer.md", powers],
  ["third.txt", third],
  ["third-pathfinder.txt", third],
  ["third-table.md", third],
  ["fourth-clauses.txt", powers],
  ["fourth-actions.txt", powers],
])("%s", (name, read) => {
  const clean = sample(name);
  const words = clean.split(/\b/);

  test("is read when whole", () => {
    expect(read(clean).found).toHaveLength(1);
  });

  test("when damaged, gives sound numbers or names a line", () => {
    const property = fc.property(damaged(words), (text) => expectSound(() => read(text)));
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe("a roster", () => {
  const HEADER = [
    "Name",
    "HP",
    "AC",
    "CR",
    "Str",
    "Saves",
    "Speed",
    "Resist",
    "Attack",
    "Damage",
    "Attacks",
    "Actions",
  ];
  const BITE = "Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage.";
  const ROW = ["Orc", "15", "13", "1/2", "16", "Dex +2", "30 ft", "fire", "+5", "1d12+3", "2", BITE];
  const read = (text) => roster(text, "roster.csv", { system: "5e", defenses: [], stats: [] });
  const line = (cells, delimiter) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(delimiter);
  const delimiter = fc.constantFrom(",", ";", "\t");

  test("is read alike whatever its delimiter, and the order of its columns", () => {
    const creatureOf = (text) => assemble(read(text).blocks[0]).creature;
    const clean = creatureOf([HEADER, ROW].map((cells) => line(cells, ",")).join("\n"));
    expect(clean).toMatchObject({ hp: 15, powers: { attack: { times: 2 }, bite: { hit: "1d6+2 piercing" } } });
    const order = fc.shuffledSubarray([...HEADER.keys()], { minLength: HEADER.length });
    const property = fc.property(delimiter, order, (mark, columns) => {
      const rows = [HEADER, ROW].map((cells) =>
        line(
          columns.map((at) => cells[at]),
          mark,
        ),
      );
      expect(creatureOf(rows.join("\n"))).toEqual(clean);
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test("with any cells, gives each row as a creature or names its line", () => {
    const piece = fc.constantFrom(...MARKS, ...ROW, "1,5", "1.000", "–3", "n/a");
    const cell = fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join(""));
    const edits = fc.array(fc.tuple(fc.nat(ROW.length - 1), cell), { maxLength: 4 });
    const property = fc.property(delimiter, edits, (mark, changes) => {
      const cells = changes.reduce((all, [at, put]) => all.with(at, put), ROW);
      const { blocks, skipped } = read([HEADER, cells].map((each) => line(each, mark)).join("\n"));
      expect(blocks.length + skipped.length).toBe(1);
      expectSound(() => ({ found: blocks.map((block) => assemble(block)), skipped }));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test("when damaged, gives sound numbers or names a line", () => {
    const words = [HEADER.join(","), `${ROW.slice(0, -1).join(",")},"${BITE}"`].join("\n").split(/\b/);
    const property = fc.property(damaged(words), (text) => expectSound(() => creaturesBy(read)(text)));
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
