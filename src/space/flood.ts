// What it costs to walk to some squares from all the others, over the terrain alone.
import { Squares } from "./squares.js";
import type { Terrain } from "./terrain.js";

export const UNREACHABLE = 0xffff;

/** No step costs this much, so the squares that wait their turn need only this many queues, used round and round. */
const QUEUES = 8;
const queues = Array.from({ length: QUEUES }, () => new Squares());
/** By direction. */
const OPPOSITE = [2, 3, 0, 1, 6, 7, 4, 5];

/**
 * Fills `costs` outward from `ends`, for a creature of this size. Gives how far they hold: `radius`, or `UNREACHABLE`
 * where all squares were settled. Where the ground `isEven`, difficult terrain counts as floor.
 */
export const flood = (
  terrain: Terrain,
  costs: Uint16Array,
  ends: number[],
  size: number,
  radius: number,
  isEven: boolean,
): number => {
  const steps = terrain.stepsFor(size);
  costs.fill(UNREACHABLE);
  for (const queue of queues) queue.size = 0;
  for (const end of ends) {
    costs[end] = 0;
    queues[0].add(end);
  }
  for (let cost = 0, waiting = ends.length; waiting > 0; cost++) {
    if (cost > radius) return radius;
    const queue = queues[cost % QUEUES];
    for (let i = 0; i < queue.size; i++) {
      const to = queue.items[i];
      for (let direction = 0; direction < 8 && costs[to] === cost; direction++) {
        const from = terrain.next(to, direction);
        let step = steps[(from << 3) | OPPOSITE[direction]];
        if (isEven && step > terrain.diagonal) step >>= 1;
        if (step === 0 || cost + step >= costs[from]) continue;
        costs[from] = cost + step;
        queues[(cost + step) % QUEUES].add(from);
        waiting++;
      }
    }
    waiting -= queue.size;
    queue.size = 0;
  }
  return UNREACHABLE;
};
