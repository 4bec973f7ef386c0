/** What a dice term does besides summing its faces. */
export interface DiceRules {
  /** `kh3`, `kl1`, `dl1`, `dh1`. */
  select?: { keep: boolean; highest: boolean; count: number };
  /** `ro<=2` (once) and `r=1` (until not): the faces from `low` to `high` are rolled again. */
  reroll?: { once: boolean; low: number; high: number };
  /** `!`: the highest face is rolled again and added. */
  explode?: boolean;
  /** `min3`: no die counts for less. */
  floor?: number;
}

export type Unary = "negate" | "floor" | "ceil" | "not";
export type Binary = "+" | "-" | "*" | "/" | "min" | "max" | "<" | "<=" | "==" | "!=" | "and" | "or";

/** A formula or a test, whose leaves of type `R` stand for things outside it. Tests give 0 or 1. */
export type Formula<R> =
  | { op: "number"; value: number }
  | { op: "ref"; ref: R }
  | { op: "dice"; count: Formula<R>; sides: Formula<R>; rules: DiceRules }
  | { op: Unary; of: Formula<R> }
  | { op: Binary; left: Formula<R>; right: Formula<R> }
  /** The last row at or below `at`, with rows in rising order; the first row below them all. */
  | { op: "table"; at: Formula<R>; rows: { from: number; formula: Formula<R> }[] };

/** Numbers and dice only. */
export type Dice = Formula<never>;

/** A leaf as the user wrote it, in lower case. `start` is its offset in the text. */
export type Name = Leaf & { start: number };

type Leaf =
  /** `str`, `str.score`, `self.flat-footed`; `by` is the last word of `target.marked by you`. */
  | { is: "name"; path: string[]; by?: string }
  /** A table: `blow(level)`. */
  | { is: "call"; name: string; argument: Formula<Name> }
  /** `count(each ally within 5 ft of target)`, with the selector unparsed. */
  | { is: "count"; selector: string }
  /** `3[W]`, `2W`, `(level/5)[W]`. */
  | { is: "weapon"; count: Formula<Name> }
  /** `target is creator`. */
  | { is: "same"; left: string[]; right: string[] }
  /** `30 ft` or `2 squares`, as a number of feet. */
  | { is: "distance"; feet: number };

export const constant = (value: number): Dice => ({ op: "number", value });

/** Rounds down, forgiving the binary error in a sum such as 1/3 + 2/3 or 0.1 * 30. */
export const roundDown = (value: number): number => Math.floor(value + 1e-9);
