// The exact odds of a formula on its own.

import { distribution } from "../../dice/distribution.js";
import { FormulaError } from "../../dice/errors.js";
import { binary, hasDice, someNode, substitute, unary } from "../../dice/fold.js";
import type { Dice, Name } from "../../dice/formula.js";
import { parseFormula } from "../../dice/parse.js";
import { openScenario, parseOverride } from "../../scenario/load.js";
import { parseDamage } from "../../scenario/phrases/index.js";
import { refuseAt } from "../../scenario/problem.js";
import { SYSTEM_NAMES } from "../../scenario/systems.js";
import type { Chance, FormulaOdds } from "../../stats/odds.js";
import { exactOdds } from "./figures.js";

/** Exploding dice are listed until what is left at either end is less likely than this. */
const CUT_OFF = 1e-12;

/** Gives a formula's errors the place where it was typed. */
function within<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    refuseAt(file, error.message, error.fix);
  }
}

function readParam(text: string): [string, Dice] {
  const { path, value } = parseOverride(text);
  return within(`--set ${path}`, () => {
    const refuse = (): never => {
      throw new FormulaError(0, "This is not a number", "Write a number, as in --set level=5.");
    };
    const amount = substitute<Name, never>(parseFormula(String(value)), refuse);
    return [path.toLowerCase().replace(/^params\./, ""), hasDice(amount) ? refuse() : amount];
  });
}

/** A word after the dice must be some system's damage type, or `2d` and `1d8 str` would pass for damage. */
function checkType(type: string): void {
  const isKnown = SYSTEM_NAMES.some((rules) => {
    const { scenario } = openScenario({ data: { rules, creatures: {}, sides: {} } }).resolve();
    const { damageTypes, moreDamageTypes, subdualType } = scenario.rules;
    return [damageTypes, moreDamageTypes, subdualType].flat().includes(type);
  });
  if (!isKnown)
    throw new FormulaError(
      0,
      `"${type}" is not a damage type of any built-in system`,
      "Write dice as 2d6, put an operator such as + before a name, or leave the word out.",
    );
}

function readFormula(text: string, params: Map<string, Dice>): Dice {
  const unused = new Set(params.keys());
  const lookUp = (name: Name): Dice => {
    if (name.is !== "name")
      throw new FormulaError(
        0,
        "Weapons, tables, distances and creatures mean something only in a scenario",
        "Write out the dice, or ask about a power: critlab odds FILE --power CREATURE.POWER.",
      );
    const word = name.path.join(".");
    const value = params.get(word);
    if (!value) throw new FormulaError(0, `"${word}" has no value`, `Give it one, as in --set ${word}=3.`);
    unused.delete(word);
    return value;
  };
  const parts = parseDamage(text, (word) => params.has(word));
  for (const { types } of parts) types.forEach(checkType);
  const amounts = parts.map(({ amount }) => substitute(amount, lookUp));
  for (const word of unused)
    throw new FormulaError(0, `--set gives "${word}", which the formula does not use`, "Use it, or leave it out.");
  // Each damage step is rounded down by itself.
  return amounts.reduce((sum, amount) => binary("+", unary("floor", sum), unary("floor", amount)));
}

/** Takes the faintest results off the end of a list, and gives their chance. */
function trim(chances: Chance[]): number {
  let cut = 0;
  while (cut + chances[chances.length - 1].probability < CUT_OFF) cut += chances.pop()?.probability ?? 0;
  return cut;
}

/** `set` gives the formula's names their values, each written `NAME=VALUE`. */
export function formulaOdds(text: string, set: string[] = []): FormulaOdds {
  const params = new Map(set.map(readParam));
  return within(JSON.stringify(text), () => {
    const dice = readFormula(text, params);
    const odds = exactOdds(distribution(dice), 0);
    if (someNode(dice, (node) => node.op === "dice" && node.rules.explode === true)) {
      odds.leftOver = trim(odds.distribution) + trim(odds.distribution.reverse());
      odds.distribution.reverse();
    }
    return { format: 1, name: text, ...odds };
  });
}
