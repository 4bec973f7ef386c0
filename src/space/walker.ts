import type { Orientation } from "./orientation.js";
import type { Space } from "./terrain.js";

/** One bit each in a way's risks. */
export const MOST_THREATS = 29;

export type SquareTest = (square: number) => boolean;

/** All that a search needs to know of whoever moves, and of what is in its way. */
export interface Walker {
  readonly mover: Space & { square: number };
  readonly orientation: Orientation;
  /** By square and direction: what the terrain makes a step cost it. */
  readonly steps: Uint8Array;
  /** 1 where `hindered` may change the cost of a step. */
  readonly isHindered: number;
  /** For `clearSteps` steps nothing threatens or bars the mover. `at` gives what threatens a square, as bits. */
  readonly threats: { clearSteps: number; at(square: number): number };
  /** What a step costs, or 0 where it cannot be taken. */
  stepCost(from: number, direction: number): number;
  hindered(from: number, to: number, plain: number): number;
  /** What a step runs into, as bits, and what every way to the goal does. */
  risksOf(threatened: number, from: number, to: number): number;
  unavoidable(): number;
  /** Whether the mover could end a move on a square, pass through it, or would meet anyone there. */
  isFree(square: number): boolean;
  isPassable(square: number): boolean;
  isCrowded(square: number): boolean;
  /** Whether something there makes a square difficult. */
  isSqueeze(square: number): boolean;
  /** False where no square that the mover could end on meets the goal. */
  hasRoom(budget: number, accepts: SquareTest | null): boolean;
}

export const countRisks = (risks: number): number => {
  let count = 0;
  for (let left = risks; left !== 0; left &= left - 1) count++;
  return count;
};
