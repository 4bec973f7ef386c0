import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { replay, replayText, resultPage, run, summaryText } from "../src/index.js";

const scenariosIn = (folder) =>
  readdirSync(folder).flatMap((file) => (file.endsWith(".yaml") ? `${folder}/${file}` : []));

describe.each([...scenariosIn("scenarios"), ...scenariosIn("bench"), "src/library/starter.yaml"])("%s", (file) => {
  test("is a fight that either side can win, and can be reported", async () => {
    const result = await run(file, { combats: 2000, workers: 1 });
    const wins = Object.values(result.sides).map(({ win }) => win.mean);
    expect(wins.reduce((sum, win) => sum + win, result.draw.mean)).toBeCloseTo(1, 12);
    expect(Math.min(...wins)).toBeGreaterThan(0);
    expect(summaryText(result)).not.toMatch(/NaN|undefined|Infinity/);
    expect(resultPage(result)).toContain("How often do attacks hit?");
  });

  test("can be replayed", () => {
    const text = replayText(replay(file));
    expect(text).toMatch(/Round 1[\s\S]+Win for /);
    expect(text).not.toMatch(/NaN|undefined/);
  });

  test("runs with each --set that its comments suggest", async () => {
    const suggested = [...readFileSync(file, "utf8").matchAll(/--set (\S+)/g)].map(([, setting]) => setting);
    expect(await run(file, { combats: 10, workers: 1, set: suggested })).toMatchObject({ combats: 10 });
  });
});
