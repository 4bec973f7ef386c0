// What `sweep` and `solve` report, as `--json` prints it.
import type { Heading } from "./about.js";
import type { Comparison, Difference, Figure, Result, Unit } from "./result.js";

export interface SweepPoint {
  /** By path, as given to `--vary`. */
  values: Record<string, unknown>;
  /** The sweep's figure, which is null where the point has none. */
  figure: Figure | null;
  result: Result;
  /** Only with variants. */
  variants?: Record<string, { figure: Figure | null; change: Figure | null; result: Result; difference: Difference }>;
}

/** Between two values of one path, a variant's difference goes from clearly one sign to clearly the other. */
export interface SignChange {
  variant: string;
  path: string;
  from: unknown;
  to: unknown;
  /** Whether the difference goes from below 0 to above. */
  rising: boolean;
  /** The value of the other path, if there is one. */
  where: Record<string, unknown>;
}

export interface Sweep extends Heading {
  unit: Unit;
  /** The most that any point played. */
  combats: number;
  /** True where the sweep was interrupted: it then has only the finished points. */
  partial: boolean;
  figure: Comparison["figure"];
  vary: { path: string; values: unknown[] }[];
  variants: string[];
  signChanges: SignChange[];
  /** The last path changes fastest. */
  points: SweepPoint[];
}

export interface Trial {
  value: unknown;
  figure: Figure;
  combats: number;
}

export interface Solution extends Heading {
  unit: Unit;
  /** How many the best value's `result` is of. */
  combats: number;
  /** True where the search was interrupted: `value` is then only the nearest so far. */
  partial: boolean;
  path: string;
  figure: Comparison["figure"];
  /** Only where the figure is a variant's: its own, or with `difference` its own minus the baseline's. */
  variant?: string;
  target: number;
  /** The value whose figure is nearest the target. */
  value: unknown;
  /** Its figure, on fresh combats. */
  estimate: Figure;
  /** The neighbouring values that the search ended at, on fresh combats. */
  bracket: Trial[];
  /** Whether the bracket's two intervals lie on opposite sides of the target. */
  sure: boolean;
  /** The nearest values played that are clearly on each side of the target; null where none is. */
  within: { from: unknown; to: unknown };
  /** Every stretch of the scan over which the figure clearly crosses the target. The first is the one solved. */
  crossings: { from: unknown; to: unknown }[];
  /** Every value of the scan and the bisection, in the order of the range. */
  points: Trial[];
  /** At `value`, on the fresh combats. Where the figure is a difference, the baseline's. */
  result: Result;
  /** Only where the figure is a difference. */
  difference?: Difference;
}
