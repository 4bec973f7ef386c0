// A map as it is drawn: its ground, and where its letters stand.

import { MAX_MAP_SIDE } from "../../scenario/limits.js";
import type { KeyPath } from "../../scenario/problem.js";
import type { Battlefield } from "../../space/terrain.js";
import { type At, refuse } from "../written.js";

export const WALL = 2;

const GROUND = new Map([
  [".", 0],
  ["~", 1],
  ["#", WALL],
]);

const LEGEND =
  "Draw one character to a square, with no spaces: . floor, # wall, ~ difficult, and letters for starting squares. For an open field write map: {apart: 60 ft}.";

export interface Drawing {
  field: Battlefield;
  /** The squares of each letter, in reading order. */
  letters: Map<string, number[]>;
  path: KeyPath;
}

export const spot = ({ width }: Battlefield, square: number): string =>
  `row ${Math.floor(square / width) + 1}, column ${(square % width) + 1}`;

function rowsOf({ value, path }: At<string>): string[][] {
  const lines = value.trim().split("\n");
  if (lines.length > MAX_MAP_SIDE || lines.some((line) => line.trim().length > MAX_MAP_SIDE))
    refuse(path, `This map passes the limit of ${MAX_MAP_SIDE} by ${MAX_MAP_SIDE} squares`, "Draw a smaller one.");
  return lines.map((line) => [...line.trim().normalize()]);
}

function checkRows(rows: string[][], path: KeyPath): void {
  rows.forEach((row, y) => {
    const x = row.findIndex((character) => !GROUND.has(character) && !/\p{L}/u.test(character));
    if (x >= 0) refuse(path, `Unknown character "${row[x]}" in row ${y + 1}, column ${x + 1} of this map`, LEGEND);
  });
  const share = (width: number) => rows.filter(({ length }) => length === width).length;
  const usual = rows.map(({ length }) => length).reduce((a, b) => (share(b) > share(a) ? b : a));
  const odd = rows.findIndex(({ length }) => length !== usual);
  if (odd >= 0)
    refuse(
      path,
      `Row ${odd + 1} of this map is ${rows[odd].length} squares long, but row ${rows.findIndex(({ length }) => length === usual) + 1} is ${usual}`,
      "Make all rows equally long, filling up with . for floor or # for wall.",
    );
  if (usual === 0) refuse(path, "This map is empty", LEGEND);
}

export function readDrawing(written: At<string>): Drawing {
  const rows = rowsOf(written);
  checkRows(rows, written.path);
  const letters = new Map<string, number[]>();
  const ground = rows.flat().map((character, square) => {
    if (!GROUND.has(character) && !letters.get(character)?.push(square)) letters.set(character, [square]);
    return GROUND.get(character) ?? 0;
  });
  return { field: { width: rows[0].length, height: rows.length, ground }, letters, path: written.path };
}

/** Letter case matters only where the map has both. */
export function letterOn({ letters }: Drawing, { value, path }: At<string>): string {
  const letter = value.trim().normalize();
  if ([...letter].length !== 1)
    refuse(path, `"${value}" is not one letter`, "Write, say, at: G, and draw a G for each.");
  const found = [letter, letter.toUpperCase(), letter.toLowerCase()].find((each) => letters.has(each));
  const others = letters.size > 0 ? `, or use one of ${[...letters.keys()].sort().join(", ")}` : "";
  return found ?? refuse(path, `There is no ${letter} on the map`, `Draw one for each creature${others}.`);
}
