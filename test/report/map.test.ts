import { expect, test } from "vitest";
import { markersOf } from "../../src/report/map.js";
import { replayText } from "../../src/report/replay.js";
import { sceneAfter } from "../../src/report/scene.js";

const enter = (who, hp, maxHp, at) => ({ is: "enter", who, hp, maxHp, initiative: null, bonus: 0, at });
const squares = (...numbers) => numbers.flatMap((x, i) => (i % 2 === 0 ? [[x, numbers[i + 1]]] : []));

const log = {
  combat: 2,
  creatures: [
    { name: "knight", side: "a", size: 1 },
    { name: "imp", side: "a", size: 1 },
    { name: "ogre", side: "b", size: 2 },
  ],
  entries: [
    { is: "encounter", name: "gate", map: ["...#..", "...~..", "......"] },
    enter(0, 9, 20, [0, 1]),
    enter(1, 4, 4, [0, 2]),
    enter(2, 30, 30, [4, 1]),
    { is: "round", round: 1 },
    { is: "move", who: 2, how: "walk", from: [4, 1], path: squares(3, 1, 2, 1, 1, 1) },
    { is: "use", who: 2, power: "club", targets: [1], line: 1, why: "its best attack", trigger: null },
    { is: "status", who: 1, status: "dead", hp: 0 },
    { is: "end", winner: "a", rounds: 1, hp: [9, 0, 30] },
    { is: "rest", rest: "short" },
    { is: "heal", who: 0, target: 0, amount: 5, hp: 14 },
    { is: "encounter", name: "hall", map: null },
    enter(0, 14, 20, null),
    enter(1, 0, 4, null),
    { is: "end", winner: "a", rounds: 1, hp: [14, 0, 30] },
  ].map((entry) => ({ depth: 0, rolls: [], ...entry })),
};

test("a scene follows moves and hit points, and the fallen stay down in the next fight", () => {
  expect(sceneAfter(log, 4).tokens.get(2)?.at).toEqual([4, 1]);
  expect(sceneAfter(log, 5).tokens.get(2)?.at).toEqual([1, 1]);
  expect(sceneAfter(log, 10).tokens.get(0)?.hp).toBe(14);
  const { encounter, tokens } = sceneAfter(log, 13);
  expect(encounter).toBe("hall");
  expect([...tokens.values()].map(({ status }) => status)).toEqual(["standing", "dead"]);
});

test("a large creature fills its space on the map, and the fallen are marked", () => {
  const drawing = [
    "  1       5",
    "1 . . . # . .",
    "2 K O O ~ . .",
    "3 i O O . . .",
    "K knight at (1, 2): 9/20 hp",
    "i imp at (1, 3): dead",
    "O ogre at (2, 2): 30/30 hp",
  ];
  expect(replayText(log, { map: true })).toContain(drawing.map((line) => `  ${line}\n`).join(""));
  expect(replayText(log)).not.toContain("K O O");
});

test("a day is told fight by fight, and each fight's end lists only those who were in it", () => {
  const text = replayText(log);
  expect(text).toMatch(/^Day 2\n\nEncounter: gate\n {2}knight fights for a at \(1, 2\): 9 of 20 hp\n/);
  expect(text).toContain("ogre moves 3 squares from (5, 2) to (2, 2)");
  expect(text).toContain("ogre uses club on imp (its best attack)\n    imp dies");
  expect(text).toContain("\nA short rest\n");
  expect(text).toMatch(/knight: 14 hp\n {2}imp: 0 hp\n$/);
});

test("no two of a thousand creatures share a marker, whatever their names", () => {
  const creatures = Array.from({ length: 1000 }, (_, i) => ({ name: ["rat", "#", "ß", "\u001b", ""][i % 5] }));
  const markers = markersOf({ creatures });
  expect(new Set(markers).size).toBe(1000);
  expect(markers.join("")).toMatch(/^R[A-Z]+$/);
});

test("a map that is too wide for the window goes on below", () => {
  const strips = ["    1", "  1 . . .", "  2 K . .", "  3 I . .", "    4 5", "  1 # . .", "  2 ~ O O", "  3 . O O"];
  expect(replayText(log, { map: true, width: 12 })).toContain(strips.join("\n"));
});
