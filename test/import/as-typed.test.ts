import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { importFile } from "../../src/node/import.js";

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
    ["non-breaking hyphens", clean.replaceAll("-", "\u2011")],
  ])("%s: nothing changes", (_, text) => {
    expect(definitions(text)).toEqual(definitions(clean));
  });
});

test("an encounter power stays one", () => {
  expect(definitions(sample("fourth-power.txt"))).toMatchObject([{ usage: "encounter" }]);
});
