import { expect, test } from "vitest";
import { compare } from "../../src/index.js";
import { comparisonCsv } from "../../src/report/compare-csv.js";
import { resultCsv } from "../../src/report/csv.js";
import { named, result } from "./fixtures.js";

test("every figure is a row, with numbers left as numbers", () => {
  const rows = resultCsv(result({ draw: { mean: 0.25, low: -0.5, high: 1 }, partial: true })).split("\n");
  expect(rows[0]).toBe("encounter,side,creature,power,resource,figure,mean,low,high,combats,partial");
  expect(rows).toContain(",,,,,draw,0.25,-0.5,1,100000,true");
  expect(rows).toContain(",heroes,veteran,,,damagePerRound,,,,100000,true");
  expect(rows).toContain(",heroes,veteran,,slot1,left,1.5,1.49,1.51,100000,true");
  // A head, two wins, the draw, the rounds, and for two creatures 8 figures, a resource and a power's 4.
  expect(rows.filter(Boolean)).toHaveLength(1 + 4 + 2 * 13);
});

test("a name is never a spreadsheet formula, and never splits a row", () => {
  expect(resultCsv(named("=1+1"))).toContain("\n,'=1+1,'=1+1,'=1+1,,uses,3,");
  expect(resultCsv(named('a,"b"'))).toContain('\n,"a,""b""",,,,win,');
});

test("a comparison finds each figure's difference, down to a power in an encounter", async () => {
  const data = {
    rules: "5e",
    creatures: { hero: { hp: 10, ac: 10, powers: { zap: { effect: 5 } } }, post: { hp: 20, ac: 10, tactics: [] } },
    sides: { heroes: { hero: 1 } },
    encounters: [{ name: "gate", sides: { monsters: { post: 1 } } }],
    variants: { thin: { "creatures.post.hp": 10 } },
  };
  const rows = comparisonCsv(await compare({ data }, { combats: 10, workers: 1 })).split("\n");
  // Four zaps of 5 fell the post, and two the thin one.
  const uses = rows.filter((row) => row.includes(",gate,heroes,hero,zap,,uses,")).map((row) => row.split(","));
  expect(uses.map((cells) => [cells[0], cells[7], cells[10]])).toEqual([
    ["baseline", "4", ""],
    ["thin", "2", "-2"],
  ]);
});
