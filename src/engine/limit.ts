export const MOST_STEPS = 10_000;
export const DEEPEST_TRIGGER = 32;
export const MOST_CREATURES = 1000;
export const MOST_EFFECTS = 1000;
export const LARGEST_AMOUNT = 1_000_000;

/** A combat went past one of the engine's limits, or a formula broke while it was played. */
export class LimitError extends Error {
  override name = "LimitError";
}
