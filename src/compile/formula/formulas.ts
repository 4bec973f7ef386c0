import { bounds } from "../../dice/distribution.js";
import { hasDice, isDice, substitute } from "../../dice/fold.js";
import { constant, type Formula, type Name, roundDown } from "../../dice/formula.js";
import { LARGEST_AMOUNT } from "../../engine/limit.js";
import type { Expr } from "../../engine/program.js";
import type { KeyPath } from "../../scenario/problem.js";
import type { WrittenAmount } from "../../scenario/schema/index.js";
import type { Catalogue } from "../catalogue.js";
import { atBase, type Scope } from "../scope.js";
import { type At, refuse } from "../written.js";
import { ONE } from "./expr.js";
import { resolve } from "./names.js";
import { readFormula } from "./phrases.js";
import { refusePair, refuseShareOfHp } from "./slips.js";

export type Parsed = Formula<Name>;

const TESTS = new Set(["<", "<=", "==", "!=", "and", "or", "not"]);
const ARITHMETIC = new Set(["+", "-", "*", "/", "dice"]);

export const parse = (catalogue: Catalogue, written: At<WrittenAmount>): Parsed =>
  typeof written.value === "number" ? constant(written.value) : readFormula(catalogue, written);

/** Gives each name of a parsed formula its meaning. */
export const bind = (scope: Scope, formula: Parsed, path: KeyPath): Expr =>
  substitute(formula, (name) => resolve(scope, name, path));

/** Like `bind`, where a number is wanted. A mistake is recorded, and 1 stands in. */
export function bindNumber(scope: Scope, formula: Parsed, path: KeyPath): Expr {
  return scope.build.problems.attempt(path, ONE, () => {
    if (TESTS.has(formula.op))
      refuse(
        path,
        "This is a test, but a number is needed here",
        'Write a number or a formula, and put the test under "if".',
      );
    refusePair({ value: formula, path });
    const expr = bind(scope, formula, path);
    const [low, high] = expr.op === "number" ? [expr.value, expr.value] : isDice(expr) ? bounds(expr) : [0, 0];
    // Exploding dice have no highest roll, and are held to their lowest.
    if (Math.max(Math.abs(low), high === Infinity && hasDice(expr) ? 0 : Math.abs(high)) > LARGEST_AMOUNT)
      refuse(
        path,
        `This passes the limit of ${LARGEST_AMOUNT.toLocaleString("en")} for an amount`,
        "Use a smaller one.",
      );
    return expr;
  });
}

export function number(scope: Scope, { value, path }: At<WrittenAmount>): Expr {
  const { catalogue, problems } = scope.build;
  return problems.attempt(path, ONE, () => bindNumber(scope, parse(catalogue, { value, path }), path));
}

export function test(scope: Scope, written: At<string> | undefined): Expr | null {
  if (!written) return null;
  const { path } = written;
  return scope.build.problems.attempt(path, null, () => {
    const formula = parse(scope.build.catalogue, written);
    if (ARITHMETIC.has(formula.op))
      refuse(path, "This is a number, but a test is needed here", "Compare it with something, as in self.hp < 10.");
    refuseShareOfHp({ value: formula, path });
    return bind(scope, formula, path);
  });
}

/** Whether what this test guards can be left out. What the user wrote is compiled all the same, to be checked. */
export const isNever = ({ build }: Scope, condition: Expr | null, path: KeyPath): boolean =>
  condition?.op === "number" && condition.value === 0 && build.catalogue.loaded.isBuiltIn(path);

function settled(scope: Scope, expr: Expr, path: KeyPath): number {
  if (expr.op === "number") return expr.value;
  scope.build.problems.add(path, "This cannot be left to dice", "Write a number, or a formula without dice.");
  return 1;
}

/** A test that is decided before the fight. */
export function holds(scope: Scope, written: At<string> | undefined): boolean {
  if (!written) return true;
  const expr = test(atBase(scope), written);
  return !expr || settled(scope, expr, written.path) !== 0;
}

/** A number that is known before the fight, not yet rounded. */
export function known(scope: Scope, { value, path }: At<WrittenAmount | Parsed>): number {
  const base = atBase(scope);
  return settled(
    scope,
    typeof value === "object" ? bindNumber(base, value, path) : number(base, { value, path }),
    path,
  );
}

/** A formula rounds down, but a fraction that was written out is a mistake. */
export function whole(
  scope: Scope,
  written: At<WrittenAmount | Parsed>,
  noun: string,
  low: number,
  high = LARGEST_AMOUNT,
): number {
  const value = roundDown(known(scope, written));
  const fraction = typeof written.value === "number" && !Number.isInteger(written.value);
  if (!fraction && value >= low && value <= high) return value;
  scope.build.problems.add(
    written.path,
    `${noun} cannot be ${fraction ? written.value : value}`,
    `Use a whole number from ${low} to ${high.toLocaleString("en")}.`,
  );
  return Math.max(low, 1);
}
