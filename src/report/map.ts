// A scene drawn in characters, with its legend.
import type { CombatLog, Square } from "../engine/replay/log.js";
import type { Scene, Token } from "./scene.js";

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** `(3, 7)`: the column and the row, counted from 1 as the drawn map numbers them. */
export const squareText = ([x, y]: Square): string => `(${x + 1}, ${y + 1})`;

/** A capital for each creature, its own initial where that is free; two or more once the alphabet runs out. */
export function markersOf({ creatures }: CombatLog): string[] {
  const initials = creatures.map(({ name }) => name.charAt(0).toUpperCase());
  const spare = ALPHABET.filter((letter) => !initials.includes(letter));
  let overflow = ALPHABET.length;
  return initials.map((initial, who) =>
    ALPHABET.includes(initial) && initials.indexOf(initial) === who ? initial : (spare.shift() ?? letters(overflow++)),
  );
}

/** As a spreadsheet names its columns. */
function letters(index: number): string {
  const { length } = ALPHABET;
  return (index < length ? "" : letters(Math.floor(index / length) - 1)) + ALPHABET[index % length];
}

export const isFallen = ({ status }: Token) => status !== "standing" && status !== "disabled";

/** Nothing for a fight without a map. One wider than `width` is drawn in strips, from left to right. */
export function mapLines(
  scene: Scene,
  log: CombatLog,
  markers: string[],
  name: (who: number) => string,
  width = Infinity,
): string[] {
  if (scene.map === null) return [];
  const tokens = [...scene.tokens]
    .filter(([, { status }]) => status !== "gone")
    .map(([who, token]) => ({ who, token, marker: isFallen(token) ? markers[who].toLowerCase() : markers[who] }))
    .sort((a, b) => a.who - b.who);

  const cells = scene.map.map((row) => [...row]);
  // The fallen go first, so that whoever stands over one is seen.
  for (const { who, token, marker } of tokens.toSorted((a, b) => +isFallen(b.token) - +isFallen(a.token))) {
    if (token.at === null) continue;
    const [[x, y], { size }] = [token.at, log.creatures[who]];
    for (const row of cells.slice(y, y + size)) row.fill(marker, x, x + size);
  }

  const room = Math.max(...tokens.map(({ marker }) => marker.length), 1);
  const margin = String(cells.length).length;
  const line = (label: string, row: string[]) =>
    [label.padStart(margin), ...row.map((cell) => cell.padEnd(room))].join(" ").trimEnd();
  // The ruler's last number may reach two cells past its square.
  const across = Math.max(1, Math.min(cells[0].length, Math.floor((width - margin - 2) / (room + 1))));
  const strips = Array.from({ length: Math.ceil(cells[0].length / across) }, (_, strip) => {
    const from = strip * across;
    const rows = cells.map((row) => row.slice(from, from + across));
    const ruler = rows[0].reduce((text, _, x) => {
      const column = margin + 1 + x * (room + 1);
      const isNumbered = (x === 0 || (from + x) % 5 === 4) && text.length < column;
      return isNumbered ? text.padEnd(column) + (from + x + 1) : text;
    }, "");
    return [ruler, ...rows.map((row, y) => line(String(y + 1), row))];
  });
  const legend = tokens.map(({ who, token, marker }) => {
    const { at, hp, maxHp, status } = token;
    const state = status === "dead" ? status : `${hp}/${maxHp} hp${status === "standing" ? "" : `, ${status}`}`;
    return `${marker.padEnd(room)} ${name(who)}${at ? ` at ${squareText(at)}` : ""}: ${state}`;
  });
  return [...strips.flat(), ...legend];
}

export const MAP_KEY = "On the map, # is a wall, ~ is difficult ground, and the fallen are in small letters.";
