import { expect, test } from "vitest";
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
