// How one side stands on an open field.
import type { GroupPlan } from "../../engine/program.js";

/** The fewest squares that a rank may be wide before a second one forms. */
const LEAST_FRONT = 6;

const keepsBack = ({ standOff }: GroupPlan): number => Number(standOff > 2);

/** Melee first, then the larger. Names settle the rest, so that the order of a file does not. */
export const frontFirst = (a: GroupPlan, b: GroupPlan): number =>
  keepsBack(a) - keepsBack(b) || b.squares - a.squares || (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1);

export interface Post {
  group: GroupPlan;
  /** Squares behind the front, and from the middle of the rank. */
  back: number;
  across: number;
}

function ranksOf(creatures: GroupPlan[]): GroupPlan[][] {
  const area = creatures.reduce((sum, { squares }) => sum + squares * squares, 0);
  const front = Math.max(LEAST_FRONT, Math.ceil(Math.sqrt(2 * area)));
  const ranks: GroupPlan[][] = [];
  let room = 0;
  for (const creature of creatures) {
    if (creature.squares > room || keepsBack(creature) !== keepsBack(ranks[ranks.length - 1][0])) {
      ranks.push([]);
      room = front;
    }
    ranks[ranks.length - 1].push(creature);
    room -= creature.squares;
  }
  return ranks;
}

/** Ranks about twice as wide as they are deep, each filled from its middle. `creatures` has one entry for each copy. */
export function formUp(creatures: GroupPlan[]): Post[] {
  const posts: Post[] = [];
  let back = 0;
  for (const rank of ranksOf(creatures.toSorted(frontFirst))) {
    const line = [
      ...rank.filter((_, index) => index % 2 === 1).reverse(),
      ...rank.filter((_, index) => index % 2 === 0),
    ];
    let across = -Math.floor(rank.reduce((width, { squares }) => width + squares, 0) / 2);
    for (const group of line) {
      posts.push({ group, back, across });
      across += group.squares;
    }
    back += rank[0].squares;
  }
  return posts;
}
