// Passing any of these is a quick error that names the limit. Those on dice are in dice/rules.ts, and those that
// also hold while a combat is played are in engine/limit.ts.

/** Squares along either edge. */
export const MAX_MAP_SIDE = 200;
/** In squares: farther than any map is wide, however diagonals are counted. */
export const ANY_DISTANCE = 2 * MAX_MAP_SIDE;
/** Actions in one pool. */
export const MAX_POOL = 15;
export const MAX_ENCOUNTERS = 100;
/** In a day, repeats included. */
export const MAX_FIGHTS = 1_000;
export const MAX_ROUNDS = 10_000;
export const MAX_FILE_BYTES = 10_000_000;
/** Lines and YAML's punctuation marks in a file: each can cost the parser a kilobyte. */
export const MAX_FILE_ITEMS = 300_000;
/** Characters of a name or a value, other than a drawn map or text that is only shown. */
export const MAX_TEXT = 5_000;
/** Mistakes reported at once. Looking for more is slow, and nobody reads them. */
export const MAX_PROBLEMS = 100;
/** Of maps and lists in a file, and of chains of `include` or `extends`. */
export const MAX_NESTING = 64;
/** Values that one file's YAML aliases may stand for, all told. */
export const MAX_ALIASED_VALUES = 200_000;
