import { expect, test } from "vitest";
import { distribution } from "../../src/dice/distribution.js";
import { facesFor } from "../../src/dice/faces.js";
import { chiScore, dice, stream } from "./support.js";

const sum = (values) => values.reduce((total, value) => total + value, 0);
const within = (faces, low, high) => faces.every((face) => face >= low && face <= high);

test.each([
  ["8d6", (faces) => faces.length === 8 && within(faces, 1, 6) && sum(faces)],
  ["40d6 + 2", (faces) => faces.length === 40 && within(faces, 1, 6) && sum(faces) + 2],
  ["(1d8 - 1d4) / 2", ([a, b]) => a <= 8 && b <= 4 && Math.floor((a - b) / 2)],
  ["max(1d6, 1d8) * 2", ([a, b]) => Math.max(a, b) * 2],
  ["(1d4)d6", ([count, ...faces]) => faces.length === count && sum(faces)],
  ["12d6kh3", (faces, out) => out.length === 9 && within(out, 1, Math.min(...faces)) && sum(faces)],
  ["2d20kl1", ([face], [out]) => out >= face && face],
  ["2d6ro<=2", (faces, out) => within(out, 1, 2) && out.length >= faces.filter((f) => f <= 2).length && sum(faces)],
  ["2d8r=1", (faces, out) => within(faces, 2, 8) && within(out, 1, 1) && sum(faces)],
  ["2d6min3", (faces, out) => within(faces, 3, 6) && within(out, 1, 2) && sum(faces)],
  ["1d6!", (faces) => within(faces.slice(0, -1), 6, 6) && faces.at(-1) < 6 && sum(faces)],
])("every total of %s gets faces that give it", (text, totalOf) => {
  const source = stream();
  for (const total of distribution(dice(text)).values) {
    const { faces, discarded } = facesFor(dice(text), total, source);
    expect(totalOf(faces, discarded)).toBe(total);
  }
});

test.each([
  ["3d6", 6, ({ faces }) => faces[0] - 1, [4, 3, 2, 1]],
  ["1d4 + 2d4", 6, ({ faces }) => faces[0] - 1, [4, 3, 2, 1]],
  ["2d6kh1", 3, ({ discarded }) => discarded[0] - 1, [2, 2, 1]],
  ["1d6ro<=2", 5, ({ discarded }) => discarded[0] ?? 0, [6, 1, 1]],
])("the faces of %s = %d are as likely as on the table", (text, total, cell, ways) => {
  const [formula, source] = [dice(text), stream()];
  const counts = ways.map(() => 0);
  for (let roll = 0; roll < 2000; roll++) counts[cell(facesFor(formula, total, source))]++;
  const chances = ways.map((count) => count / sum(ways));
  expect(chiScore(counts, chances)).toBeLessThan(4);
});

test("an impossible total is refused", () => expect(() => facesFor(dice("2d6"), 13, stream())).toThrow(/cannot roll/));
