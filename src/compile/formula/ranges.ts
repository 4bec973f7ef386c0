import { constant, roundDown } from "../../dice/formula.js";
import type { Expr, PowerRange } from "../../engine/program.js";
import { ANY_DISTANCE } from "../../scenario/limits.js";
import type { Distance, RangePhrase } from "../../scenario/phrases/index.js";
import type { KeyPath } from "../../scenario/problem.js";
import type { WrittenAmount } from "../../scenario/schema/index.js";
import type { Scope } from "../scope.js";
import { type At, at, field } from "../written.js";
import { known, type Parsed, parse } from "./formulas.js";
import { baseStat, statsNamed } from "./stats.js";

export const FEET_PER_SQUARE = 5;

const PERSONAL: PowerRange = { kind: "personal", squares: 0, long: 0, area: null };

/** `close burst 2`, in rules that count feet, would cover nothing. What a stat decides may come to any distance. */
export function checkSquares(scope: Scope, squares: number, { value, path }: At<Parsed>): void {
  if (squares <= 0 || squares >= 1 || statsNamed(scope, value, path).length > 0) return;
  const feet = Number((squares * FEET_PER_SQUARE).toFixed(2));
  const meant = Number.isInteger(feet)
    ? `For ${feet} square${feet > 1 ? "s" : ""}, write ${feet * FEET_PER_SQUARE} ft`
    : "Write 5 ft or more";
  scope.build.problems.add(path, `${feet} ft is less than a square`, `${meant}.`);
}

/** A distance that is walked or pushed, in the system's units. It counts only on a map. */
export function checkMove(scope: Scope, written: At<WrittenAmount> | undefined, distance: Expr): void {
  const { setting, scratch, catalogue } = scope.build;
  if (!written || !setting.map || scratch || distance.op !== "number") return;
  scope.build.problems.attempt(written.path, undefined, () =>
    checkSquares(scope, distance.value / catalogue.square, at(parse(catalogue, written), written.path)),
  );
}

export function inSquares(scope: Scope, { formula, unit }: Distance, path: KeyPath): number {
  const perSquare = unit === null ? scope.build.catalogue.square : unit === "feet" ? FEET_PER_SQUARE : 1;
  const distance = known(scope, at(formula, path));
  if (distance < 0) scope.build.problems.add(path, "A distance cannot be below 0", "Use 0 or more.");
  checkSquares(scope, distance / perSquare, at(formula, path));
  return roundDown(distance / perSquare);
}

export const unitsInSquares = (scope: Scope, written: At<string | number>): number =>
  roundDown(known(scope, written) / scope.build.catalogue.square);

export function sizeOf({ build, sheet }: Scope) {
  const rank = sheet ? baseStat(build, sheet, "size") : constant(0);
  return [...build.catalogue.sizes.values()].find(({ value }) => rank.op === "number" && value.rank === rank.value);
}

function naturalReach(scope: Scope): number {
  const size = sizeOf(scope);
  const reach = size && field(size, "reach");
  return reach ? unitsInSquares(scope, reach) : 1;
}

/** Books print lines and walls that are 1 ft wide, which still fill their squares. */
const isThin = ({ formula, unit }: Distance): boolean =>
  unit === "feet" && formula.op === "number" && formula.value < FEET_PER_SQUARE;

/** `longer` is what the rule system adds to a reach that is not written. */
export function compileRange(scope: Scope, written: At<RangePhrase> | undefined, longer: number): PowerRange {
  const measure = (distance: Distance | null | undefined) =>
    written && distance ? inSquares(scope, distance, written.path) : null;
  const { kind = "melee", distance, long, area } = written?.value ?? {};
  if (kind === "personal") return PERSONAL;
  const squares =
    measure(distance) ?? (kind === "melee" ? naturalReach(scope) + longer : kind === "ranged" ? ANY_DISTANCE : 0);
  return {
    kind,
    squares,
    long: measure(long) ?? squares,
    area: area
      ? {
          shape: area.shape,
          size: measure(area.size) ?? 0,
          ...(area.width && { width: isThin(area.width) ? 1 : Math.max(1, measure(area.width) ?? 1) }),
        }
      : null,
  };
}
