import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openScenario } from "../../src/scenario/load.js";
import { SYSTEM_NAMES } from "../../src/scenario/systems.js";
import { duel } from "../support/battle.js";

const [table] = /^\| Option \|.*(\n\|.*)+/m.exec(readFileSync("docs/systems.md", "utf8"));
const [[, ...systems], , ...rows] = table
  .replaceAll("`", "")
  .split("\n")
  .map((line) => line.slice(2, -2).split(" | "));

function shown(value) {
  if (typeof value !== "object") return String(value ?? "-");
  const parts = Array.isArray(value) ? value : Object.entries(value).map(([key, part]) => `${key}: ${shown(part)}`);
  return parts.join(", ") || "-";
}

test("the manual's table has every system", () => {
  expect(systems.toSorted()).toEqual(SYSTEM_NAMES.toSorted());
});

test.each(systems)("the manual's table agrees with the rule file of %s", (system) => {
  const { rules } = openScenario({ data: duel(system) }).resolve().scenario;
  const options = { ...rules, actions: Object.keys(rules.actions) };
  const cells = rows.map((row) => [row[0], row[1 + systems.indexOf(system)]]);
  expect(cells).toEqual(rows.map(([option]) => [option, shown(options[option])]));
});
