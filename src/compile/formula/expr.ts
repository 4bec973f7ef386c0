import { binary, substitute } from "../../dice/fold.js";
import { constant } from "../../dice/formula.js";
import type { Expr, Ref, Who } from "../../engine/program.js";
import type { Build } from "../build.js";

export const ZERO: Expr = constant(0);
export const ONE: Expr = constant(1);

export const leaf = (ref: Ref): Expr => ({ op: "ref", ref });

/** Null is a test that always holds. */
export const both = (a: Expr | null, b: Expr | null): Expr | null => (a && b ? binary("and", a, b) : (a ?? b));

export const either = (tests: Expr[]): Expr => tests.reduce((a, b) => binary("or", a, b));

/** The same formula, asked about other creatures. */
export const recast = (expr: Expr, cast: (who: Who) => Who): Expr =>
  substitute(expr, (ref) => leaf("who" in ref ? { ...ref, who: cast(ref.who) } : ref));

export const onMap = ({ setting }: Build): Expr =>
  setting.map ? (setting.noMap ? leaf({ is: "battle", what: "map" }) : ONE) : ZERO;
