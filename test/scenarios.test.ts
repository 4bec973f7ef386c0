import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { replay, replayText, resultPage, run, summaryText } from "../src/index.js";

const scenariosIn = (folder) =>
  readdirSync(folder, { recursive: true }).flatMap((file) =>
    file.endsWith(".yaml") && !file.startsWith("rules") ? `${folder}/${file}` : [],
  );

describe.each([...scenariosIn("scenarios"), ...scenariosIn("bench"), "src/library/starter.yaml"])("%s", (file) => {
  test("is a fight with a winner who is not certain, and can be reported", async () => {
    const result = await run(file, { combats: 2000, workers: 1 });
    const wins = Object.values(result.sides).map(({ win }) => win.mean);
    expect(wins.reduce((sum, win) => sum + win, result.draw.mean)).toBeCloseTo(1, 12);
    expect(Math.max(...wins)).toBeLessThan(1);
    if (file.startsWith("scenarios/")) expect(result.draw.mean).toBeLessThan(0.01);
    expect(summaryText(result)).not.toMatch(/NaN|undefined|Infinity/);
    expect(resultPage(result)).toContain("How often do attacks hit?");
  });

  test("can be replayed", () => {
    const text = replayText(replay(file), { map: true });
    expect(text).toMatch(/Round 1[\s\S]+(Win for |A draw)/);
    expect(text).not.toMatch(/NaN|undefined/);
  });

  test("runs with each --set that its comments suggest", async () => {
    const suggested = [...readFileSync(file, "utf8").matchAll(/--set (\S+)/g)].map(([, setting]) => setting);
    expect(await run(file, { combats: 10, workers: 1, set: suggested })).toMatchObject({ combats: 10 });
  });
});
