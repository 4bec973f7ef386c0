import { mapDice, refsOf, substitute } from "../../dice/fold.js";
import type { Expr, Ref } from "../../engine/program.js";
import { leaf, recast } from "./expr.js";

const isOfTheMoment = (ref: Ref): boolean =>
  "who" in ref
    ? ref.who !== "self" && ref.who !== "target"
    : ref.is === "event" || ref.is === "tag" || ref.is === "damageType";

/**
 * Moves into `frozen` the parts of a lasting amount that are settled when it is applied: what it reads of its
 * creator and of the event, and its dice unless they are rolled anew with each roll that they join.
 */
export function freeze(amount: Expr, frozen: Expr[], rolledAnew: boolean): Expr {
  const keep = (part: Expr): Expr => {
    const seenByCreator = recast(part, (who) => (who === "creator" ? "self" : who === "self" ? "target" : who));
    return leaf({ is: "frozen", index: frozen.push(seenByCreator) });
  };
  const rolled = rolledAnew ? amount : mapDice(amount, keep);
  return refsOf(rolled).some(isOfTheMoment)
    ? substitute(rolled, (ref) => (isOfTheMoment(ref) ? keep(leaf(ref)) : leaf(ref)))
    : rolled;
}
