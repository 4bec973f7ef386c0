// Each folder here is a group of small scenarios, with their exact answers in answers.json.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { run } from "../../src/index.js";

const COMBATS = 100_000;
const STANDARD_ERRORS = 4.5;
/** The answers are given to a few decimals. */
const ROUNDING = 1e-6;

const groups = readdirSync(import.meta.dirname, { withFileTypes: true }).filter((entry) => entry.isDirectory());

describe.each(groups.map(({ name }) => name))("%s", (group) => {
  const folder = join(import.meta.dirname, group);
  const answers = JSON.parse(readFileSync(join(folder, "answers.json"), "utf8"));

  test("every case has answers", () => {
    const cases = readdirSync(folder).filter((file) => file.endsWith(".yaml"));
    expect(cases.map((file) => basename(file, ".yaml")).sort()).toEqual(Object.keys(answers).sort());
  });

  test.each(Object.keys(answers))("%s", async (name) => {
    const result = await run(join(folder, `${name}.yaml`), { combats: COMBATS, workers: 1 });
    expect.hasAssertions();
    for (const [path, { mean, sd }] of Object.entries(answers[name])) {
      const got = path.split(".").reduce((node, key) => node?.[key], result)?.mean;
      const tolerance = (STANDARD_ERRORS * sd) / Math.sqrt(COMBATS) + ROUNDING;
      expect.soft(Math.abs(got - mean), `${path} is ${got}, not ${mean}`).toBeLessThanOrEqual(tolerance);
    }
  });
});
