// How one side stands on an open field.
import type { GroupPlan } from "../../engine/program.js";

/** The fewest squares that a rank may be wide before a second one forms. */
const LEAST_FRONT = 6;
/** The empty squares between neighbours in loose order. */
export const LOOSE_GAP = 3;
/** A crowd closes up to keep its ranks within this many squares, so that its wings are still in the fight. */
const MOST_LOOSE_FRONT = 32;

/** The most squares away that a creature of the front rank fights from. */
export const MELEE = 2;

const keepsBack = ({ standOff }: GroupPlan): number => Number(standOff > MELEE);

/** Melee first, then the larger. Names settle the rest, so that the order of a file does not. */
export const frontFirst = (a: GroupPlan, b: GroupPlan): number =>
  keepsBack(a) - keepsBack(b) || b.squares - a.squares || (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1);

export interface Post {
  group: GroupPlan;
  /** Squares behind the front, and from the middle of the rank. */
  back: number;
  across: number;
}

const widthOf = (rank: GroupPlan[], gap = 0): number => rank.reduce((sum, { squares }) => sum + squares + gap, -gap);

function ranksOf(creatures: GroupPlan[], front: number): GroupPlan[][] {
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

/** A rank filled from its middle. In loose order the first of it holds the centre, so the sides start no further apart. */
function lineUp(rank: GroupPlan[], gap: number): number[] {
  const indices = [...rank.keys()];
  const line = [...indices.filter((index) => index % 2 === 1).reverse(), ...indices.filter((index) => index % 2 === 0)];
  const places: number[] = [];
  let across = 0;
  for (const index of line) {
    places[index] = across;
    across += rank[index].squares + gap;
  }
  const middle = gap > 0 ? places[0] + Math.floor(rank[0].squares / 2) : Math.floor(across / 2);
  return places.map((place) => place - middle);
}

/**
 * Ranks about twice as wide as they are deep, with up to `mostGap` empty squares between neighbours.
 * `creatures` has one entry for each copy.
 */
export function formUp(creatures: GroupPlan[], mostGap: number): Post[] {
  const area = creatures.reduce((sum, { squares }) => sum + squares * squares, 0);
  const front = Math.max(LEAST_FRONT, Math.ceil(Math.sqrt(2 * area)));
  const ranks = ranksOf(creatures.toSorted(frontFirst), front);
  let gap = mostGap;
  while (gap > 0 && ranks.some((rank) => widthOf(rank, gap) > MOST_LOOSE_FRONT)) gap--;
  let depth = 0;
  return ranks.flatMap((rank, index) => {
    // A short rank straight behind another would share one blast with it, so it stands on that one's wings.
    const ahead = gap > 0 && index > 0 && widthOf([...ranks[index - 1], ...rank]) <= front ? ranks[index - 1] : [];
    const places = lineUp([...ahead, ...rank], gap).slice(ahead.length);
    const back = depth;
    depth += rank[0].squares + gap;
    return rank.map((group, i) => ({ group, back, across: places[i] })).sort((a, b) => a.across - b.across);
  });
}
