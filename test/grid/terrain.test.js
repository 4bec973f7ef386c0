import fc from "fast-check";
import { expect, it } from "vitest";
import { UNREACHABLE } from "../../src/space/flood.js";
import { Goal } from "../../src/space/goal.js";
import { Terrain } from "../../src/space/terrain.js";
import * as grid from "./geometry.js";

const terrainOf = (rows, diagonals = "even") =>
  new Terrain(
    { width: rows[0].length, height: rows.length, ground: [...rows.join("")].map((ground) => ".~#".indexOf(ground)) },
    diagonals === "alternating",
  );
/** The engine counts from the ring of wall that it adds. */
const inside = ({ x, y, size = 1 }) => ({ x: x + 1, y: y + 1, size });
const coverOf = (terrain, from, to) => terrain.sight.cover(from.x + 1, from.y + 1, from.size ?? 1, inside(to));
const standing = (rows, size) =>
  grid
    .everySquare(rows)
    .map((square) => ({ ...square, size }))
    .filter((space) => grid.fits(rows, space));
const twoSpaces = grid.layouts(8, 7, fc.tuple(grid.anySize, grid.anySize));

it.each([
  ["an open floor", "A..B", 0],
  ["a corridor", "#### A..B ####", 0],
  ["difficult terrain", "A~~B", 0],
  ["a wall straight between", "A#B", 3],
  ["two walls that meet at a corner", "A# #B", 3],
  ["one corner between diagonal neighbours", "A# .B", 0],
  ["a pillar that hides half of the target", "A.... ..#.B", 1],
  ["a pillar whose edge two lines only graze", "A... ..#B", 1],
  ["a wall's face that the lines run along", "A..B .##.", 0],
])("finds the cover given by %s", (_, picture, expected) => {
  const drawn = picture.split(" ");
  const [from, to] = ["A", "B"].map((letter) => grid.everySquare(drawn).find(({ x, y }) => drawn[y][x] === letter));
  const rows = drawn.map((row) => row.replace(/[AB]/g, "."));
  expect([coverOf(terrainOf(rows), from, to), grid.cover(rows, from, to)]).toEqual([expected, expected]);
});

it("gives the cover that exact geometry gives, and line of effect both ways or neither", () => {
  const seen = new Set();
  fc.assert(
    fc.property(twoSpaces, ({ rows, spaces: [from, { size }] }) => {
      const terrain = terrainOf(rows);
      for (const to of standing(rows, size)) {
        const cover = coverOf(terrain, from, to);
        seen.add(cover);
        expect(cover, JSON.stringify(to)).toBe(grid.cover(rows, from, to));
        expect(coverOf(terrain, to, from) === 3, JSON.stringify(to)).toBe(cover === 3);
      }
    }),
    grid.cases(40),
  );
  expect(seen.size).toBe(4);
});

it("knows what it costs to come within reach, from every square", () => {
  fc.assert(
    fc.property(twoSpaces, grid.diagonalRules, fc.constantFrom(1, 2, 3, 5), (layout, diagonals, reach) => {
      const { rows, spaces } = layout;
      const [mover, target] = spaces;
      const places = standing(rows, mover.size);
      const name = ({ x, y }) => `${x},${y}`;
      const isThere = (space) => grid.isWithin(space, target, reach, diagonals) && grid.sees(rows, space, target);
      const costs = Object.fromEntries(places.map((space) => [name(space), isThere(space) ? 0 : Infinity]));
      for (let isSettled = false; !isSettled; ) {
        isSettled = true;
        for (const from of places)
          for (const to of grid.neighbours(from)) {
            const cost = grid.stepCost(rows, from, to, diagonals) + costs[name(to)];
            if (!(cost < costs[name(from)])) continue;
            costs[name(from)] = cost;
            isSettled = false;
          }
      }
      const terrain = terrainOf(rows, diagonals);
      const goal = new Goal(terrain);
      for (const from of places) {
        goal.set(inside(from), inside(target), reach, 0);
        const halves = goal.estimate((from.y + 1) * terrain.width + from.x + 1);
        const cost = costs[name(from)];
        // Over open ground a long range is estimated, and may be half a square short.
        const allowed = diagonals === "alternating" && reach > 2 && cost > 0 ? [cost, cost - 0.5] : [cost];
        expect(allowed, name(from)).toContain(halves === UNREACHABLE ? Infinity : halves / 2);
      }
    }),
    grid.cases(40),
  );
});
