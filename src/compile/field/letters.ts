// Creatures on a drawn map: how many there are, and which starts where.
import type { GroupPlan } from "../../engine/program.js";
import type { Problems } from "../problems.js";
import type { Member } from "../sides.js";
import { refuse } from "../written.js";
import { type Drawing, letterOn, spot, WALL } from "./drawing.js";
import { frontFirst } from "./formation.js";

/** The members that start on each letter. One that gives no count takes it from the map. */
export function claimLetters(problems: Problems, drawing: Drawing, members: Member[]): Map<string, Member[]> {
  const claims = new Map<string, Member[]>();
  problems.each(members, (member) => {
    if (!member.letter && member.count === 0) return;
    if (!member.letter)
      refuse(
        member.path,
        `${member.name} has no place on the map`,
        `Draw a letter for each, and name it: ${member.name}: {at: ${member.name[0].toUpperCase()}}.`,
      );
    const letter = letterOn(drawing, member.letter);
    claims.set(letter, [...(claims.get(letter) ?? []), member]);
  });
  for (const [letter, sharers] of claims) {
    const drawn = drawing.letters.get(letter)?.length ?? 0;
    const names = sharers.map(({ name }) => name).join(", ");
    if (sharers.length === 1) sharers[0].count ??= drawn;
    const unsure = sharers.find(({ count }) => count === undefined);
    const total = sharers.reduce((sum, { count }) => sum + (count ?? 0), 0);
    if (sharers.some(({ side }) => side !== sharers[0].side))
      problems.add(sharers[0].path, `Two sides start at ${letter}`, "Give each side letters of its own.");
    else if (unsure)
      problems.add(
        unsure.path,
        `Several kinds start at ${letter}: ${names}`,
        "Give each a count, or a letter of its own.",
      );
    else if (total !== drawn)
      problems.add(
        sharers[0].isLasting ? drawing.path : sharers[0].path,
        `The map has ${drawn} of ${letter}, but ${total} must start there: ${names}`,
        `Draw one ${letter} for each creature, or change the count.`,
      );
  }
  return claims;
}

/** Of kinds that share a letter, those that fight in melee take the squares nearest the enemy. */
function shareOut(drawing: Drawing, claims: Map<string, Member[]>, groups: GroupPlan[]): Map<Member, number[]> {
  const { width } = drawing.field;
  const squaresOf = (letter: string) => drawing.letters.get(letter) ?? [];
  const between = (a: number, b: number) =>
    Math.hypot((a % width) - (b % width), Math.floor(a / width) - Math.floor(b / width));
  const starts = new Map<Member, number[]>();
  for (const [letter, sharers] of claims) {
    const squares = [...squaresOf(letter)];
    if (sharers.length > 1) {
      const enemies = [...claims].flatMap(([other, [{ side }]]) => (side === sharers[0].side ? [] : squaresOf(other)));
      const gaps = new Map(
        squares.map((square) => [square, Math.min(...enemies.map((enemy) => between(square, enemy)))]),
      );
      squares.sort((a, b) => (gaps.get(a) ?? 0) - (gaps.get(b) ?? 0));
    }
    const present = sharers.filter(({ count }) => count).sort((a, b) => frontFirst(groups[a.group], groups[b.group]));
    for (const member of present) starts.set(member, squares.splice(0, member.count));
  }
  return starts;
}

/** Each member's top-left squares. */
export function placeOnLetters(
  drawing: Drawing,
  claims: Map<string, Member[]>,
  groups: GroupPlan[],
): Map<Member, number[]> {
  const { field, path } = drawing;
  const starts = shareOut(drawing, claims, groups);
  const taken = new Map<number, string>();
  for (const [{ group }, corners] of starts) {
    const { name, squares: size } = groups[group];
    for (const corner of corners) {
      const who = `${name} at ${spot(field, corner)}`;
      const misfit = (cause: string) =>
        refuse(
          path,
          `The ${who} of this map ${cause}`,
          `A letter marks the top-left square of a large creature. Move it, or make room.`,
        );
      if ((corner % field.width) + size > field.width || Math.floor(corner / field.width) + size > field.height)
        misfit(`takes ${size} by ${size} squares, and runs off the edge`);
      for (let part = 0; part < size * size; part++) {
        const square = corner + Math.floor(part / size) * field.width + (part % size);
        if (field.ground[square] === WALL) misfit(`takes ${size} by ${size} squares, and runs into a wall`);
        if (taken.has(square)) misfit(`overlaps the ${taken.get(square)}`);
        taken.set(square, who);
      }
    }
  }
  return starts;
}
