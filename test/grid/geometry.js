// The rules of the grid, stated slowly and apart from the engine. A space is {x, y, size}, counted from 0.
import fc from "fast-check";

/** PROPERTY_CASES and PROPERTY_SEED widen the search. */
export const cases = (usual) => ({
  seed: Number(process.env.PROPERTY_SEED ?? 1),
  numRuns: Number(process.env.PROPERTY_CASES ?? usual),
  endOnFailure: true,
});

export const range = (from, to) => Array.from({ length: Math.max(0, to - from + 1) }, (_, i) => from + i);
export const squaresOf = ({ x, y, size = 1 }) =>
  range(y, y + size - 1).flatMap((row) => range(x, x + size - 1).map((column) => ({ x: column, y: row })));
export const everySquare = (rows) => rows.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
export const groundAt = (rows, { x, y }) => rows[y]?.[x] ?? "#";
export const fits = (rows, space) => squaresOf(space).every((square) => groundAt(rows, square) !== "#");
const pairs = (a, b) => squaresOf(a).flatMap((one) => squaresOf(b).map((other) => [one, other]));
export const overlap = (a, b) => pairs(a, b).some(([p, q]) => p.x === q.x && p.y === q.y);

export function distance(a, b, diagonals = "even") {
  const lengths = pairs(a, b).map(([p, q]) => {
    const [short, long] = [Math.abs(p.x - q.x), Math.abs(p.y - q.y)].sort((m, n) => m - n);
    return diagonals === "even" ? long : long - short + Math.floor(short * 1.5);
  });
  return Math.min(...lengths);
}

/** A reach of two squares takes in the second diagonal. */
export const isWithin = (a, b, reach, diagonals) => distance(a, b, reach <= 2 ? "even" : diagonals) <= reach;

/** Fractions are [numerator, positive denominator]. */
const compare = ([a, b], [c, d]) => a * d - c * b;

/** The stretch of a segment, as fractions of its length, that lies in a square 16 units wide; null for none. */
function clip(from, to, square) {
  let [enter, leave] = [
    [0, 1],
    [1, 1],
  ];
  for (const axis of ["x", "y"]) {
    const run = to[axis] - from[axis];
    const edges = [0, 16].map((edge) => 16 * square[axis] + edge - from[axis]);
    if (run === 0 && edges[0] * edges[1] > 0) return null;
    if (run === 0) continue;
    const [near, far] = edges.map((edge) => [edge * Math.sign(run), Math.abs(run)]).sort(compare);
    if (compare(near, enter) > 0) enter = near;
    if (compare(far, leave) < 0) leave = far;
  }
  return compare(enter, leave) > 0 ? null : { enter, leave };
}

/** It enters a wall, or grazes two at one point. */
function isBlocked(walls, from, to) {
  const met = walls.map((wall) => clip(from, to, wall)).filter(Boolean);
  return met.some(
    (one) =>
      compare(one.enter, one.leave) < 0 || met.some((other) => other !== one && compare(one.enter, other.enter) === 0),
  );
}

const cornersOf = ({ x, y }, inset) =>
  [inset, 16 - inset].flatMap((dx) => [inset, 16 - inset].map((dy) => ({ x: 16 * x + dx, y: 16 * y + dy })));
const wallsOf = (rows) => everySquare(rows).filter((square) => groundAt(rows, square) === "#");

/** Between true corners of the squares p and q: it enters a wall, or runs or slips between two. */
function givesCover(walls, p, from, q, to) {
  if (from.x === to.x && from.y === to.y) return false;
  const met = walls.map((wall) => ({ wall, ...clip(from, to, wall) })).filter(({ enter }) => enter);
  const along = met.filter(({ enter, leave }) => compare(enter, leave) < 0);
  if (from.x !== to.x && from.y !== to.y && along.length > 0) return true;
  if (along.some((one) => along.some((other) => other !== one && compare(one.enter, other.enter) === 0))) return true;
  const crosses = (square) => {
    const stretch = clip(from, to, square);
    return compare(stretch.enter, stretch.leave) < 0;
  };
  const areDiagonal = (a, b) => Math.abs(a.x - b.x) === 1 && Math.abs(a.y - b.y) === 1;
  return met.some((one) =>
    met.some((other) => {
      if (!areDiagonal(one.wall, other.wall) || compare(one.leave, other.enter) !== 0) return false;
      if (compare(one.leave, [0, 1]) === 0) return !crosses(p);
      return compare(one.leave, [1, 1]) < 0 || !crosses(q);
    }),
  );
}

const joins = (walls, p, q) =>
  cornersOf(p, 1).some((from) => cornersOf(q, 1).some((to) => !isBlocked(walls, from, to)));
const COVER_BY_BLOCKED_LINES = [0, 1, 1, 2, 2];

/** 0 for none, 1 for cover, 2 for superior cover, 3 without line of effect. */
export function cover(rows, attacker, target) {
  const walls = wallsOf(rows);
  const degrees = pairs(attacker, target)
    .filter(([p, q]) => joins(walls, p, q))
    .flatMap(([p, q]) =>
      cornersOf(p, 0).map(
        (from) => COVER_BY_BLOCKED_LINES[cornersOf(q, 0).filter((to) => givesCover(walls, p, from, q, to)).length],
      ),
    );
  return Math.min(3, ...degrees);
}

export function sees(rows, a, b) {
  const walls = wallsOf(rows);
  return pairs(a, b).some(([p, q]) => joins(walls, p, q));
}

export const neighbours = (space) =>
  range(-1, 1).flatMap((dy) =>
    range(-1, 1).flatMap((dx) => (dx || dy ? [{ ...space, x: space.x + dx, y: space.y + dy }] : [])),
  );

/** In squares, with 1.5 for an alternating diagonal; Infinity through a wall or across its corner. */
export function stepCost(rows, from, to, diagonals) {
  if (![to, { ...from, x: to.x }, { ...from, y: to.y }].every((space) => fits(rows, space))) return Infinity;
  const length = from.x !== to.x && from.y !== to.y && diagonals === "alternating" ? 1.5 : 1;
  return squaresOf(to).some((square) => groundAt(rows, square) === "~") ? 2 * length : length;
}

export const diagonalRules = fc.constantFrom("even", "alternating");

/** Without the usual leaning towards the first choices. */
const evenly = (arbitrary) => fc.noBias(arbitrary);

export const terrains = (width, height, grounds = "......~##") =>
  evenly(
    fc.array(fc.string({ unit: fc.constantFrom(...grounds), minLength: width, maxLength: width }), {
      minLength: height,
      maxLength: height,
    }),
  );

/** A terrain with a space for each of these sizes, cleared of walls. `drawn` has the letters A, B... on them. */
export function layouts(width, height, sizes, grounds) {
  const shuffled = fc.shuffledSubarray(range(0, width * height - 1), { minLength: width * height });
  return fc.tuple(terrains(width, height, grounds), evenly(shuffled), sizes).map(([terrain, order, wanted]) => {
    const spaces = [];
    for (const size of wanted) {
      const isOpen = (space) =>
        space.x + size <= width && space.y + size <= height && !spaces.some((other) => overlap(space, other));
      spaces.push(order.map((i) => ({ x: i % width, y: Math.floor(i / width), size })).find(isOpen));
    }
    const redraw = (rows, mark) => rows.map((row, y) => [...row].map((ground, x) => mark(x, y) ?? ground).join(""));
    const rows = redraw(terrain, (x, y) => (spaces.some((space) => overlap(space, { x, y })) ? "." : null));
    const drawn = redraw(rows, (x, y) => "ABCDEFGHIJKL"[spaces.findIndex((space) => space.x === x && space.y === y)]);
    return { rows, drawn, spaces };
  });
}

export const SIZE_NAMES = { 1: "medium", 2: "large", 3: "huge" };
export const anySize = evenly(fc.constantFrom(1, 1, 1, 2));
