import { expect, test } from "vitest";
import { replay, run } from "../../src/index.js";
import { sceneAfter } from "../../src/report/scene.js";

const striker = (hp, initiative, damage) => ({
  hp,
  ac: 10,
  initiative,
  powers: { blow: { effect: damage } },
  tactics: [{ use: "blow" }],
});
const duel = (hero, rat, more) => ({
  rules: "5e",
  creatures: { hero, rat },
  sides: { party: { hero: 1 }, vermin: { rat: 1 } },
  ...more,
});
const detailed = (source, combats) =>
  run(typeof source === "string" ? source : { data: source }, { combats, workers: 1, detail: true });
const hpOf = ({ sides }, name, key = "p50") => sides.find((side) => side.name === name).hp.map((hp) => hp[key]);

test("without dice, hit points fall by the damage of each round", async () => {
  const { course } = await detailed(duel(striker(20, 100, "5"), striker(15, 0, "3")), 7);
  const [fight] = course.encounters;
  expect([course.combats, fight.fights, fight.terrain]).toEqual([7, 7, null]);
  expect([fight.rounds, fight.going]).toEqual([
    [0, 1, 2, 3],
    [1, 1, 1, 0],
  ]);
  expect([hpOf(fight, "party"), hpOf(fight, "vermin")]).toEqual([
    [20, 17, 14, 14],
    [15, 10, 5, 0],
  ]);
});

test("a finished fight keeps its last value", async () => {
  // 1d3 drops 2 hit points at once two times in three; the rest cost the hero one bite.
  const { course } = await detailed(duel(striker(20, 100, "1d3"), striker(2, 0, "3")), 6000);
  const [fight] = course.encounters;
  expect(course.combats).toBe(5000);
  expect(Math.abs(fight.going[1] - 1 / 3)).toBeLessThan(0.025);
  expect([hpOf(fight, "party", "p25"), hpOf(fight, "party")]).toEqual([
    [20, 17, 17],
    [20, 20, 20],
  ]);
});

test("a long fight is thinned, rests on fewer combats, and its replay is cut", async () => {
  const { course, replays } = await detailed(
    duel(striker(5000, 100, "1"), striker(1000, 0, "1"), { maxRounds: 2000 }),
    100,
  );
  const [fight] = course.encounters;
  // 1,999 turns a combat.
  expect(course.combats).toBe(Math.ceil(150_000 / 1999));
  expect([fight.rounds.length, ...fight.rounds.slice(0, 4), fight.rounds.at(-1)]).toEqual([61, 0, 1, 2, 3, 1000]);
  expect(hpOf(fight, "vermin")).toEqual(fight.rounds.map((round) => 1000 - round));
  expect(replays[0].cut).toBe(true);
});

test("a day's encounters each have their own course", async () => {
  const encounters = ["first", "second"].map((name) => ({ name, rest: "none", sides: { vermin: { rat: 1 } } }));
  const { course } = await detailed(
    duel(striker(20, 100, "5"), striker(10, 0, "3"), { sides: { party: { hero: 1 } }, encounters }),
    3,
  );
  expect(course.encounters.map((fight) => [fight.name, hpOf(fight, "party")])).toEqual([
    ["first", [20, 17, 17]],
    ["second", [17, 14, 14]],
  ]);
});

test("on a map it agrees with the replays, and changes no other figure", async () => {
  const source = "bench/battle.yaml";
  const { course, replays, ...rest } = await detailed(source, 21);
  expect(rest).toEqual(await run(source, { combats: 21, workers: 1 }));
  const logs = Array.from({ length: 21 }, (_, i) => replay(source, { combat: i + 1 }));
  for (const { log } of replays) expect(logs[log.combat - 1]).toMatchObject(log);
  const [fight] = course.encounters;
  for (const { name, hp, falls } of fight.sides) {
    const totals = (round) =>
      logs
        .map((log) => {
          const at = log.entries.findIndex(
            (entry) => entry.is === "end" || (entry.is === "round" && entry.round > round),
          );
          const own = [...sceneAfter(log, at).tokens].filter(([who]) => log.creatures[who].side === name);
          return own.reduce((sum, [, token]) => sum + Math.max(0, token.hp), 0);
        })
        .sort((a, b) => a - b);
    expect(hp.map(Object.values)).toEqual(
      fight.rounds.map(totals).map((sorted) => [1, 5, 10, 15, 19].map((i) => sorted[i])),
    );
    const squares = logs.flatMap((log) =>
      log.creatures.flatMap(({ side }, who) => {
        const at = log.entries.findIndex(
          (entry) => entry.is === "status" && entry.who === who && entry.status !== "gone",
        );
        return side === name && at >= 0 ? String(sceneAfter(log, at).tokens.get(who).at) : [];
      }),
    );
    expect(squares.length).toBeGreaterThan(0);
    expect(falls.flatMap(({ x, y, count }) => Array(count).fill(`${x},${y}`)).sort()).toEqual(squares.sort());
  }
});
