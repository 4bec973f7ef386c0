import { constant, roundDown } from "../../dice/formula.js";
import type { Range } from "../../engine/program.js";
import { ANY_DISTANCE } from "../../scenario/limits.js";
import type { Distance, RangePhrase } from "../../scenario/phrases/index.js";
import type { Path } from "../../scenario/problem.js";
import { known } from "../formula/formulas.js";
import { baseStat } from "../formula/stats.js";
import type { Scope } from "../scope.js";
import { type At, at, field } from "../written.js";

export const FEET_PER_SQUARE = 5;

const PERSONAL: Range = { kind: "personal", squares: 0, long: 0, area: null };

export function inSquares(scope: Scope, { formula, unit }: Distance, path: Path): number {
  const perSquare = unit === null ? scope.build.catalogue.square : unit === "feet" ? FEET_PER_SQUARE : 1;
  const distance = known(scope, at(formula, path));
  if (distance < 0) scope.build.problems.add(path, "A distance cannot be below 0", "Use 0 or more.");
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

/** `longer` is what the rule system adds to a reach that is not written. */
export function compileRange(scope: Scope, written: At<RangePhrase> | undefined, longer: number): Range {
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
          ...(area.width && { width: Math.max(1, measure(area.width) ?? 1) }),
        }
      : null,
  };
}
