import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { importFile } from "../../src/index.js";

const sample = (name: string) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8");
const definitions = (text: string) => importFile({ text }).items.map(({ definition }) => definition);

describe.each(["fifth.txt", "fourth-monster.txt", "fourth-power.txt"])("%s", (name) => {
  const clean = sample(name);

  test.each([
    ["a byte-order mark and CRLF", `\uFEFF${clean.replaceAll("\n", "\r\n")}`],
    ["non-breaking spaces", clean.replaceAll(" ", "\u00a0")],
    ["doubled spaces and blank lines", clean.replaceAll(" ", "  ").replaceAll("\n", " \n\n  ")],
    ["en dashes", clean.replace(/-(?=\d)/g, "–")],
    ["minus signs", clean.replace(/-(?=\d)/g, "−")],
    ["capitals only", clean.toUpperCase()],
    ["no capitals", clean.toLowerCase()],
    ["non-breaking hyphens", clean.replaceAll("-", "\u2011")],
  ])("%s: nothing changes", (_, text) => {
    expect(definitions(text)).toEqual(definitions(clean));
  });
});

test("JSON may come in the fence of a code block", () => {
  expect(definitions(`\`\`\`json\n${sample("fifth.json")}\n\`\`\`\n`)).toEqual(definitions(sample("fifth.json")));
});

test.each([
  ["an empty file", " \n", /This is empty/],
  ["a comment in JSON", `// monsters\n${sample("fifth.json")}`, /not valid JSON/],
  [
    "a number in quotes",
    sample("fifth.json").replace(/"hit_points": (\d+)/, '"hit_points": "$1"'),
    /hit_points .* without quotes/,
  ],
])("%s is refused by its cause", (_, text, message) => {
  expect(() => definitions(text)).toThrow(message);
});

test("an encounter power stays one", () => {
  expect(definitions(sample("fourth-power.txt"))).toMatchObject([{ usage: "encounter" }]);
});

test("a block may have 200 traits and actions, and no more", () => {
  const withMore = (count: number) => sample("fifth.txt") + "Gurgle. The lurker gurgles.\n".repeat(count);
  expect(definitions(withMore(197))).toHaveLength(1);
  expect(() => definitions(withMore(198))).toThrow(/text:1:1: This block has more than 200 traits and actions/);
});

test.each(["toUpperCase", "toLowerCase"] as const)("the sentences of a 2024 action survive %s", (change) => {
  const text = `${sample("fifth.txt")}Slam. Melee Attack Roll: +6, reach 5 ft. Hit: 7 (1d6 + 4) Bludgeoning damage.
Spit (Recharge 6). Dexterity Saving Throw: DC 12, one creature the lurker can see within 30 feet. Failure: 7 (2d6) Acid
damage. Success: Half damage.`;
  expect(definitions(text[change]())[0].powers).toMatchObject({
    slam: { attack: "+6", hit: "1d6+4 bludgeoning" },
    spit: { usage: "recharge 6", save: "dex vs 12", fail: "2d6 acid", success: "half" },
  });
});
