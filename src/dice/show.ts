import type { Binary, DiceRules, Formula } from "./formula.js";
import { MAX_SIDES } from "./rules.js";

const [OR, AND, NOT, COMPARISON, SUM, PRODUCT, SIGN, DICE, ATOM] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const BINDING: Record<Binary, number> = {
  or: OR,
  and: AND,
  "<": COMPARISON,
  "<=": COMPARISON,
  "==": COMPARISON,
  "!=": COMPARISON,
  "+": SUM,
  "-": SUM,
  "*": PRODUCT,
  "/": PRODUCT,
  min: ATOM,
  max: ATOM,
};

function showFaces(low: number, high: number): string {
  if (low === high) return `=${low}`;
  if (low <= 1) return `<=${high}`;
  return high >= MAX_SIDES ? `>=${low}` : `=${low}..${high}`;
}

function showRules({ reroll, explode, floor, select }: DiceRules): string {
  let text = reroll ? `${reroll.once ? "ro" : "r"}${showFaces(reroll.low, reroll.high)}` : "";
  if (explode) text += "!";
  if (floor !== undefined) text += `min${floor}`;
  if (select) text += `${select.keep ? "k" : "d"}${select.highest ? "h" : "l"}${select.count}`;
  return text;
}

/** A formula as text, with no more parentheses than it needs. Dice with the same text have the same odds. */
export function show<R>(formula: Formula<R>, showRef: (ref: R) => string = (ref) => JSON.stringify(ref)): string {
  const inDice = (node: Formula<R>): string =>
    node.op === "number" && Number.isInteger(node.value) && node.value >= 0 ? `${node.value}` : `(${text(node)})`;

  function text(node: Formula<R>, context = OR): string {
    const bound = (binding: number, inner: string) => (binding < context ? `(${inner})` : inner);
    switch (node.op) {
      case "number":
        return `${node.value}`;
      case "ref":
        return showRef(node.ref);
      case "dice":
        return `${inDice(node.count)}d${inDice(node.sides)}${showRules(node.rules)}`;
      case "table":
        return `{${node.rows.map((row) => `${row.from}: ${text(row.formula)}`).join(", ")}}(${text(node.at)})`;
      case "negate":
        return bound(SIGN, `-${text(node.of, DICE)}`);
      case "not":
        return bound(NOT, `not ${text(node.of, NOT)}`);
      case "floor":
      case "ceil":
        return `${node.op}(${text(node.of)})`;
      case "min":
      case "max":
        return `${node.op}(${text(node.left)}, ${text(node.right)})`;
      default: {
        const binding = BINDING[node.op];
        const sign = binding < SUM ? ` ${node.op} ` : node.op;
        const left = text(node.left, binding === COMPARISON ? SUM : binding);
        return bound(binding, left + sign + text(node.right, binding + 1));
      }
    }
  }
  return text(formula);
}
