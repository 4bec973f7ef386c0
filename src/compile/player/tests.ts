// The words that the player writes its tests in.
import { binary, unary } from "../../dice/fold.js";
import { constant } from "../../dice/formula.js";
import type { EventFact, Expr, Ref, Selector, State, Who } from "../../engine/program.js";
import { both, leaf } from "../formula/expr.js";
import { ONE_ENEMY } from "../formula/selectors.js";

type Term = Expr | number;
type Test = Expr | null;

const term = (value: Term): Expr => (typeof value === "number" ? constant(value) : value);

export const atLeast = (left: Term, right: Term): Expr => binary("<=", term(right), term(left));
export const below = (left: Term, right: Term): Expr => binary("<", term(left), term(right));
export const minus = (left: Term, right: Term): Expr => binary("-", term(left), term(right));
export const times = (left: Term, right: Term): Expr => binary("*", term(left), term(right));
export const not = (test: Expr): Expr => unary("not", test);
export const all = (...tests: Test[]): Test => tests.reduce(both, null);

export const state = (who: Who, name: State): Expr => leaf({ is: "state", who, state: name });
export const battle = (what: Extract<Ref, { is: "battle" }>["what"]): Expr => leaf({ is: "battle", what });
export const event = (what: EventFact): Expr => leaf({ is: "event", what });
export const bears = (who: Who, bundle: number): Expr => leaf({ is: "bundle", who, bundle, by: null });
export const left = (who: Who, counter: number): Expr => leaf({ is: "counter", who, counter });
export const inPool = (pool: number): Expr => leaf({ is: "pool", who: "self", pool });

export const DYING_ALLY: Selector = { ...ONE_ENEMY, enemies: false, allies: true, pick: "dying" };
export const THREATENED = state("self", "threatened");
export const ALLIES_DOWN = leaf({ is: "count", selector: { ...DYING_ALLY, most: 0 } });
export const ALLIES_AT_TARGET = leaf({
  is: "count",
  selector: { ...DYING_ALLY, pick: null, most: 0, within: 1, of: "target" },
});
export const IS_ANOTHER = not(leaf({ is: "same", who: "target", other: "self" }));
export const tagged = (tag: number): Expr => leaf({ is: "tag", tag });
