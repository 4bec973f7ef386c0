import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";

const SOURCE = join(import.meta.dirname, "../src");
const DECLARED = /^export (?:abstract |const |declare )*(?:class|enum|interface|type) (\w+)/gm;

it("exports no type name from two files", () => {
  const homes = new Map();
  for (const file of readdirSync(SOURCE, { recursive: true }).filter((name) => name.endsWith(".ts"))) {
    for (const [, name] of readFileSync(join(SOURCE, file), "utf8").matchAll(DECLARED))
      homes.set(name, [...(homes.get(name) ?? []), file]);
  }
  expect(homes.get("Battle")).toEqual([join("engine", "battle.ts")]);
  expect([...homes].filter(([, files]) => files.length > 1)).toEqual([]);
});
