// Where an area goes, against a trial of every placement.
import fc from "fast-check";
import { expect, it } from "vitest";
import { watch } from "../support/battle.js";
import { field, using } from "../support/field.js";
import * as grid from "./geometry.js";

const RANGE = 4;
const centreOf = ({ x, y, size = 1 }) => ({ x: x + size / 2, y: y + size / 2 });

/** The top-left squares of the spaces of this size that touch `space` grown by `margin`, without overlapping it. */
function around(space, size, margin = 0) {
  const grown = { x: space.x - margin, y: space.y - margin, size: space.size + 2 * margin };
  const near = grid.squaresOf({ x: grown.x - size, y: grown.y - size, size: grown.size + size + 1 });
  return near.map((square) => ({ ...square, size })).filter((other) => grid.distance(other, grown) === 1);
}

const burst =
  ({ rows, diagonals, extent }, origin) =>
  (square) =>
    grid.distance(origin, square, diagonals) <= extent && grid.sees(rows, origin, square);

function spread({ rows, diagonals, extent }, starts, cost = 0) {
  const level = rows.map((row) => row.replaceAll("~", "."));
  const ways = starts.map((at) => ({ at, cost }));
  for (const { at, cost } of ways)
    for (const to of grid.neighbours(at)) {
      const total = cost + grid.stepCost(level, at, to, diagonals);
      const isKnown = ways.some((way) => way.at.x === to.x && way.at.y === to.y && way.cost <= total);
      if (Math.floor(total) <= extent && !isKnown) ways.push({ at: to, cost: total });
    }
  return (square) => ways.some(({ at }) => at.x === square.x && at.y === square.y);
}

/** Aimed at the centre of any square on the rim. `isNarrowEnough` is given a square's place along the aim and aside. */
const aimed = (isNarrowEnough) => (fight) =>
  around(fight.user, 1, fight.extent - 1).map((rim) => (square) => {
    const [from, aim, point] = [fight.user, rim, square].map(centreOf);
    const turn = Math.atan2(point.y - from.y, point.x - from.x) - Math.atan2(aim.y - from.y, aim.x - from.x);
    const length = Math.hypot(point.x - from.x, point.y - from.y);
    const [along, aside] = [length * Math.cos(turn), Math.abs(length * Math.sin(turn))];
    return along > 1e-9 && isNarrowEnough(along, aside - 1e-9) && burst(fight, fight.user)(square);
  });

const origins = ({ rows, user, diagonals }) =>
  grid
    .everySquare(rows)
    .filter((at) => grid.fits(rows, at) && grid.isWithin(user, at, RANGE, diagonals) && grid.sees(rows, user, at));

/** The crossings of grid lines in range, with the open squares around each, unless those touch only there. */
function corners(fight) {
  const { rows } = fight;
  const inRange = origins(fight);
  return grid
    .range(0, rows.length)
    .flatMap((y) => grid.range(0, rows[0].length).map((x) => ({ x, y })))
    .map(({ x, y }) => ({
      x,
      y,
      open: grid.squaresOf({ x: x - 1, y: y - 1, size: 2 }).filter((at) => grid.fits(rows, at)),
    }))
    .filter(({ open }) => open.length !== 2 || open[0].x === open[1].x || open[0].y === open[1].y)
    .filter(({ open }) => open.some((at) => inRange.some((other) => grid.overlap(at, other))));
}

const burstFromCorner =
  ({ rows, diagonals, extent }, { x, y, open }) =>
  (square) => {
    const farCorner = { x: square.x < x ? square.x : square.x + 1, y: square.y < y ? square.y : square.y + 1 };
    return grid.distance({ x, y }, farCorner, diagonals) <= extent && open.some((at) => grid.sees(rows, at, square));
  };

function walls(fight) {
  const ends = origins(fight);
  return ends
    .flatMap(({ x, y }) =>
      [0, 1].map((down) => grid.range(0, fight.extent - 1).map((i) => ({ x: x + i * (1 - down), y: y + i * down }))),
    )
    .filter(
      (wall) => wall.every((at) => grid.fits(fight.rows, at)) && ends.some((end) => grid.overlap(end, wall.at(-1))),
    )
    .map((wall) => (square) => wall.some((at) => grid.overlap(at, square)));
}

/** For each range, every placement, as a test of whether it covers a square. */
const SHAPES = {
  "close burst N": (fight) => [burst(fight, fight.user)],
  "close blast N": ({ rows, user, extent }) =>
    around(user, extent).map((blast) => (square) => grid.overlap(blast, square) && grid.sees(rows, user, square)),
  "cone N": aimed((along, aside) => aside <= along / 2),
  "line N": aimed((_, aside) => aside <= 0.5),
  "line N by 10 ft": aimed((_, aside) => aside < 1 - 1e-9),
  "burst N within R": (fight) => origins(fight).map((origin) => burst(fight, origin)),
  "spread N within R": (fight) => origins(fight).map((origin) => spread(fight, [origin])),
  "burst N within R, from a corner": (fight) => corners(fight).map((corner) => burstFromCorner(fight, corner)),
  "spread N within R, from a corner": (fight) =>
    corners(fight).map(({ open }) => spread(fight, open, fight.diagonals === "even" ? 1 : 1.5)),
  "wall N within R": walls,
};

const fights = fc.noBias(
  fc.record({
    layout: grid.layouts(8, 7, fc.tuple(grid.anySize, grid.anySize, ...Array(7).fill(fc.constant(1))), ".......~#"),
    diagonals: grid.diagonalRules,
    extent: fc.integer({ min: 1, max: 4 }),
    combat: fc.integer({ min: 1, max: 99 }),
  }),
);

const NAMES = [..."abcdefghi"];
const ALLIES = [..."acde"];
const tally = (caught) => {
  const allies = caught.filter((name) => ALLIES.includes(name)).length;
  return { net: caught.length - 2 * allies, allies };
};

it.each(Object.entries(SHAPES))(
  "places a %s for the most enemies net of allies, then the fewest allies",
  (words, placements) => {
    let hits = 0;
    fc.assert(
      fc.property(fights, ({ layout: { rows, drawn, spaces }, diagonals, extent, combat }) => {
        const catches = placements({ rows, user: spaces[0], diagonals, extent })
          .map((covers) =>
            NAMES.filter((name, i) => (name !== "a" || words.includes("R")) && grid.squaresOf(spaces[i]).some(covers)),
          )
          .filter((caught) => caught.some((name) => !ALLIES.includes(name)));
        const [best] = catches.map(tally).sort((a, b) => b.net - a.net || a.allies - b.allies);

        const [shape, fromCorner] = words.split(", ");
        const burstOrigin = fromCorner ? "corner" : "square";
        const range = shape.replace("N", `${5 * extent} ft`).replace("R", `${5 * RANGE} ft`);
        const [size, other] = spaces.map((space) => grid.SIZE_NAMES[space.size]);
        const a = { a: using({ range, effect: "1 fire" }, { size, speed: 0 }), c: {}, d: {}, e: {} };
        const b = { b: { size: other }, f: {}, g: {}, h: {}, i: {} };
        const log = watch(field(drawn, a, b, { rules: { diagonals, burstOrigin } }), combat);
        const caught = NAMES.filter((name) => log.damage(name).length > 0);
        if (best === undefined) return void expect(log.uses("a")).toEqual([]);
        hits++;
        expect(catches).toContainEqual(caught);
        expect(tally(caught)).toEqual(best);
      }),
      grid.cases(15),
    );
    expect(hits).toBeGreaterThan(0);
  },
);

it.each([15, 16, 17, 32, 33])("tells a crowd of %i from one that is smaller by one, with an ally in each", (size) => {
  // The ally stands second in the top row, so that sparing it would spare six enemies.
  const crowd = (count, ally) => `B${ally}${"B".repeat(count - 1)}`.padEnd(49, ".").match(/.{7}/g);
  const [smaller, larger] = [crowd(size - 1, "C"), crowd(size, "D")];
  const rows = smaller.map((row, y) => `${row}....${y === 0 ? "A" : "."}....${larger[y]}`);
  const a = { a: using({ range: "burst 15 ft within 150 ft", effect: "1 fire" }, { speed: 0 }), c: {}, d: {} };
  for (let combat = 1; combat <= 4; combat++) {
    const log = watch(field(rows, a, { b: {} }, { rules: { burstOrigin: "square" } }), combat);
    expect([log.damage("c").length, log.damage("d").length]).toEqual([0, 1]);
  }
});

const CORNER = { rules: { burstOrigin: "corner" } };
const caster = (range) => ({ a: using({ range, usage: "encounter", effect: "1 fire" }, { speed: 0 }) });
const countHurt = (log) => log.damage().length;

// A quarter of the alternating template has rows of 2 + 1 squares at 10 ft, 3 + 2 + 1 at 15 and 4 + 3 + 3 + 1 at 20.
it.each([
  ["burst 0 ft", "corner", "even", 1],
  ["burst 5 ft", "corner", "even", 4],
  ["burst 5 ft", "corner", "alternating", 4],
  ["burst 10 ft", "corner", "alternating", 12],
  ["burst 15 ft", "corner", "alternating", 24],
  ["burst 20 ft", "corner", "alternating", 44],
  ["spread 20 ft", "corner", "alternating", 44],
  ["burst 20 ft", "corner", "even", 64],
  ["burst 20 ft", "square", "alternating", 61],
  ["burst 20 ft", "square", "even", 81],
])("a %s from a %s, with %s diagonals, covers %i squares", (area, burstOrigin, diagonals, squares) => {
  const rows = grid.range(0, 8).map((y) => `${y === 0 ? "A" : "."}.${"B".repeat(9)}`);
  const log = watch(field(rows, caster(`${area} within 150 ft`), { b: {} }, { rules: { burstOrigin, diagonals } }));
  expect(countHurt(log)).toBe(squares);
});

it.each([
  ["3e", 1],
  ["5e", 1],
  ["pf2e", 1],
  ["4e", 2],
])("in %s a 20 ft burst catches %i of two that span nine squares", (system, caught) => {
  const scenario = field("A..........B.......B", caster("burst 20 ft within 150 ft"), { b: {} });
  expect(countHurt(watch({ ...scenario, rules: system }))).toBe(caught);
});

it.each(["A.CB ..CC", "BC.A CC..", "..CC A.CB", "CC.. BC.A", "A. .. CC BC", "CB CC .. .A"])(
  "spares allies from a corner on the edge of the map %s",
  (map) => {
    const log = watch(field(map, { ...caster("burst 5 ft within 30 ft"), c: {} }, { b: {} }, CORNER));
    expect([log.damage("b").length, countHurt(log)]).toEqual([1, 1]);
  },
);

it.each([
  ["A.....B", 1],
  ["B.....A", 1],
  ["A......B", 0],
  ["B......A", 0],
])("a 10 ft burst from a corner within 20 ft reaches 30 ft: %s", (map, caught) => {
  expect(countHurt(watch(field(map, caster("burst 10 ft within 20 ft"), { b: {} }, CORNER)))).toBe(caught);
});

it("does not come out behind two walls that meet at its corner", () => {
  expect(countHurt(watch(field("A.# ..# ##B", caster("burst 10 ft within 30 ft"), { b: {} }, CORNER)))).toBe(0);
});

// Sparing C fixes the first corner. The zone kills both Bs; D's nearest corner is then two squares off, or three.
it.each([
  ["A..CB..D ....B...", true],
  ["D..BC..A ...B....", true],
  ["A..CB...D ....B....", false],
  ["D...BC..A ....B....", false],
])("a zone on a corner relocates by 10 ft: %s", (map, isCaught) => {
  const zone = { zone: { startOfTurn: "1 fire" }, until: "sustained" };
  const power = { usage: "encounter", effect: zone, sustain: { action: "bonus", effect: { relocate: "10 ft" } } };
  const a = { a: using({ range: "burst 5 ft within 60 ft", ...power }, { speed: 0 }), c: {} };
  const log = watch(field(map, a, { b: { hp: 1 }, d: {} }, { ...CORNER, maxRounds: 2 }));
  expect([log.damage("d").length, countHurt(log)]).toEqual(isCaught ? [1, 3] : [0, 2]);
});
