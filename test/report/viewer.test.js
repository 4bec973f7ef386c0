import { expect, test } from "vitest";
import { run } from "../../src/index.js";
import { scriptJson } from "../../src/report/escape.js";
import { viewerSection } from "../../src/report/viewer/section.js";

const striker = (hp, initiative, effect) => ({
  hp,
  ac: 10,
  initiative,
  powers: { blow: { effect } },
  tactics: [{ use: "blow" }],
});
const duel = (hero, rat, more, detail = true) => {
  const data = { rules: "5e", creatures: { hero, rat }, sides: { party: { hero: 1 }, vermin: { rat: 1 } }, ...more };
  return run({ data }, { combats: 2, workers: 1, detail });
};

/** Each different value that one field of a creature takes, in order. */
const history = ({ steps, creatures }, name, field) =>
  steps
    .flatMap(({ set = [] }) => set.filter(([who]) => creatures[who].name === name).map((change) => change[field]))
    .filter((value, i, all) => value !== all[i - 1]);

test("steps follow hit points, conditions and the fall", async () => {
  const hero = striker(20, 100, ["5", { apply: "poisoned", until: "end of its next turn" }]);
  const [combat, ...others] = viewerSection(await duel(hero, striker(10, 0, "3"))).widget.data;
  expect([combat.title, combat.cut, others]).toEqual([expect.stringMatching(/^Combat 1: typical, longest/), false, []]);
  expect(history(combat, "hero", 2)).toEqual([20, 17]);
  expect(history(combat, "rat", 2)).toEqual([10, 5, 0]);
  expect(history(combat, "rat", 4)).toEqual(["up", "down"]);
  expect(history(combat, "rat", 5)).toEqual(["", "poisoned", "", "dead"]);
  expect(combat.steps.filter(({ set }) => set?.[0][5] === "poisoned").map(({ is }) => is)).toEqual(["gains"]);
  expect(combat.steps.find(({ is }) => is === "ends").set[0][5]).toBe("");
});

test("the data stays under 600 KB, and the note says what is missing", async () => {
  const result = await duel(striker(5000, 100, "1"), striker(1000, 0, "1"), { maxRounds: 2000 });
  const numbers = [1, 2, 3, 4, 5];
  const { note, widget } = viewerSection({
    ...result,
    notable: numbers.map((combat) => ({ combat })),
    replays: numbers.map(() => result.replays[0]),
  });
  expect(Buffer.byteLength(scriptJson(widget.data))).toBeLessThanOrEqual(600_000);
  expect(widget.data.map(({ cut }) => cut)).toEqual([true, true, true]);
  expect(note).toContain("3 combats are cut short and 2 notable combats are left out");
});

test("an area covers its squares, and its zone keeps them until it ends", async () => {
  const fog = {
    range: "close burst 5 ft",
    effect: ["1", { zone: { startOfTurn: "1" }, until: "end of your next turn" }],
  };
  const hero = {
    hp: 20,
    ac: 10,
    initiative: 100,
    powers: { fog: { ...fog, usage: "encounter" } },
    tactics: [{ use: "fog" }],
  };
  const sides = { party: { hero: { at: "H" } }, vermin: { rat: { at: "R" } } };
  const result = await duel(hero, striker(10, 0, "1"), { map: "....\n..HR\n....\n....", sides, maxRounds: 3 });
  const { steps } = viewerSection(result).widget.data[0];
  const squares = [0, 1, 2].map((y) => [1, y, 3]);
  expect(steps.filter(({ area }) => area)).toMatchObject([{ is: "use", who: 0, area: squares }]);
  expect(steps.filter(({ zones }) => zones)).toMatchObject([
    { is: "gains", zones: [{ name: "fog", who: 0, squares }] },
    { is: "ends", zones: [] },
  ]);
});

test("a plain run has no viewer", async () => {
  expect(viewerSection(await duel(striker(5, 100, "5"), striker(5, 0, "1"), {}, false))).toBeNull();
});
