import { expect, test } from "vitest";
import { resultCsv, resultPage, run, summaryText } from "../../src/index.js";
import { resourceCharts } from "../../src/report/charts/upkeep.js";

// The knight always goes first and kills a rat with each blow. The titan goes before it, and kills it.
const blow = (damage) => ({ blow: { effect: damage } });
const creatures = {
  knight: { hp: 10, ac: 10, initiative: 50, powers: blow(5), tactics: [{ use: "blow" }] },
  rat: { hp: 5, ac: 10, initiative: 0, powers: blow(1), tactics: [{ use: "blow" }] },
  titan: { hp: 99, ac: 10, initiative: 100, powers: blow(99), tactics: [{ use: "blow" }] },
};
const fight = (name, monsters, repeat = 1) => ({ name, sides: { monsters }, repeat });
const day = (encounters) =>
  run({ data: { rules: "5e", creatures, sides: { heroes: { knight: 1 } }, encounters } }, { combats: 100, workers: 1 });
const doomed = () => day([fight("cellar", { rat: 2 }, 3), fight("9", { titan: 1 }), fight("__proto__", { rat: 4 })]);

test("an encounter's figures are per play, and one that is never reached has none", async () => {
  const { encounters, lastingSides, rounds } = await doomed();
  expect(lastingSides).toEqual(["heroes"]);
  expect(rounds.mean).toBe(3 * 2 + 1);
  expect(encounters.cellar).toMatchObject({
    number: 1,
    reached: { mean: 1 },
    played: { mean: 3 },
    rounds: { mean: 2 },
    sides: {
      heroes: { win: { mean: 1 }, creatures: { knight: { hpLeft: { mean: (9 + 8 + 7) / 3 } } } },
      monsters: { creatures: { rat: { count: 2, damageDealt: { mean: 0.5 } } } },
    },
  });
  expect(Object.keys(encounters[9].sides.monsters.creatures)).toEqual(["titan"]);
  const unplayed = { win: null, anyDropped: null, anyDied: null, hpSpent: null, resourcesSpent: null, creatures: {} };
  expect(new Map(Object.entries(encounters)).get("__proto__")).toEqual({
    number: 3,
    reached: expect.objectContaining({ mean: 0 }),
    plays: { 1: expect.objectContaining({ reached: expect.objectContaining({ mean: 0 }) }) },
    rounds: null,
    draw: null,
    sides: { heroes: unplayed, monsters: unplayed },
  });
});

test("every report shows the day, then its encounters in order", async () => {
  const result = await doomed();
  const summary = summaryText(result);
  expect(summary).toMatch(/^The monsters win all 100 days, which last 7 rounds/);
  expect(summary).toMatch(
    /Rounds per day: 7\b.*\n\nEach encounter +Win for heroes.*\ncellar +100%.*\n9 +0%.*\n__proto__ +– +– /,
  );
  expect(summary).toContain("Costliest encounter: 9, at 70% of their hit points.");
  const csv = resultCsv(result);
  expect(csv).toContain("\ncellar,,,,,played,3,");
  expect(csv).toContain("\n__proto__,heroes,,,,win,,,,100,false\n");
  expect(resultPage(result).match(/<h2>Encounter [^<]*/g)).toEqual(["<h2>Encounter 1: cellar", "<h2>Encounter 2: 9"]);
});

test("a long day says how many encounters it left out", async () => {
  const summary = summaryText(await day(Array.from({ length: 30 }, (_, i) => fight(`room ${i}`, { rat: 1 }))));
  const lines = summary.trimEnd().split("\n");
  expect(lines.filter((line) => line.startsWith("room"))).toHaveLength(12);
  expect(summary).toContain(`Not shown: ${30 - lines.filter((line) => line.startsWith("room")).length} encounters`);
});

test("what is left is told from the start, play by play and with the rests, and a lost day keeps its last", async () => {
  const [cellar, lair] = [{ ...fight("cellar", { rat: 2 }, 3), rest: "long" }, fight("lair", { titan: 1 }, 2)];
  const result = await day([cellar, fight("attic", { rat: 2 }), lair]);
  const [{ spec }] = resourceCharts(result);
  expect(spec.data.values[0]).toMatchObject({ reach: 10, text: "0 of 10" });
  expect(spec.data.values[0].columns.map(({ value }) => value)).toEqual([10, 9, 8, 7, 10, 9, 0, 0]);
  expect(summaryText(result)).toContain("hp 10 of 10 → 9 → 8 → 7 → rest 10 → 9 → 0 → 0");
  expect(Object.values(result.encounters.lair.plays).map(({ reached }) => reached.mean)).toEqual([1, 0]);
  const csv = resultCsv(result);
  expect(csv).toContain("\n,heroes,knight,,,maxHp at the start,10,");
  expect(csv).toContain("\ncellar,heroes,knight,,,hpLeft after play 3,7,");
  expect(csv).toContain("\ncellar,heroes,knight,,,hpLeft after the long rest,10,");
});

test("a very long day skips plays, but not its last", async () => {
  const plays = Object.keys((await day([fight("cellar", { rat: 1 }, 250)])).encounters.cellar.plays);
  expect(plays.length).toBeLessThanOrEqual(100);
  expect(plays.at(-1)).toBe("250");
});
