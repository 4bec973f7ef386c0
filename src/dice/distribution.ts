import { reserve, track } from "../util/caches.js";
import { remember } from "../util/remember.js";
import { FormulaError } from "./errors.js";
import { DEFAULT_BUDGET, Exact } from "./exact.js";
import { applyBinary, applyUnary, rowAt, show, someNode } from "./fold.js";
import { type Dice, roundDown } from "./formula.js";
import { average, type Distribution } from "./odds.js";
import { dieOdds } from "./pool.js";
import { type DieSource, rollDice } from "./roll.js";
import { Stream } from "./stream.js";
import { DiceTable } from "./table.js";

export { bounds } from "./bounds.js";
export type { Distribution } from "./odds.js";

const MEAN_BUDGET = 5e6;
const MEAN_DRAWS = 200_000;
const MEAN_SAMPLES = 20_000;
const TABLE_BUDGET = 300_000;
const TABLE_WIDTH = 4096;
const TABLE_REACH = 2 ** 30;

/** The exact odds of a formula, rounded down at the end. `budget` counts steps of about one multiplication. */
export const distribution = (dice: Dice, budget = DEFAULT_BUDGET): Distribution => new Exact(budget).whole(dice);

function attempt<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof FormulaError) return null;
    throw error;
  }
}

/** The mean of a sum of whole terms, which needs no distribution however many the dice; otherwise NaN. */
function meanOfSum(dice: Dice): number {
  if (dice.op === "number") return Number.isInteger(dice.value) ? dice.value : Number.NaN;
  if (dice.op === "negate") return 0 - meanOfSum(dice.of);
  if (dice.op === "+" || dice.op === "-" || dice.op === "*")
    return applyBinary(dice.op, meanOfSum(dice.left), meanOfSum(dice.right));
  if (dice.op !== "dice" || dice.count.op !== "number" || dice.sides.op !== "number" || dice.rules.select)
    return Number.NaN;
  const { rules } = dice;
  const sides = roundDown(dice.sides.value);
  const die = rules.reroll || rules.explode || rules.floor ? average(dieOdds(sides, rules)) : (sides + 1) / 2;
  return Math.max(roundDown(dice.count.value), 0) * die;
}

function sample(dice: Dice, source: DieSource): number {
  if (dice.op === "number") return dice.value;
  if (dice.op === "ref") return dice.ref;
  if (dice.op === "table") return sample(rowAt(dice.rows, sample(dice.at, source)).formula, source);
  if (dice.op === "dice")
    return rollDice(source, roundDown(sample(dice.count, source)), roundDown(sample(dice.sides, source)), dice.rules);
  if ("of" in dice) return applyUnary(dice.op, sample(dice.of, source));
  return applyBinary(dice.op, sample(dice.left, source), sample(dice.right, source));
}

/** From a fixed stream, so always the same. Rolls that fail are left out, since the combat will report them. */
function estimate(dice: Dice): number {
  const stream = new Stream();
  stream.open(1, 1, 0);
  let draws = 0;
  const source = {
    die(sides: number): number {
      draws++;
      return stream.die(sides);
    },
  };
  let sum = 0;
  let samples = 0;
  for (let tries = 0; tries < MEAN_SAMPLES && draws < MEAN_DRAWS; tries++) {
    const value = attempt(() => sample(dice, source));
    if (value === null) continue;
    sum += roundDown(value);
    samples++;
  }
  return samples === 0 ? 0 : sum / samples;
}

/** The mean result: exact where that is affordable, and otherwise sampled. */
export function mean(dice: Dice): number {
  const exact = attempt(() => {
    const sum = meanOfSum(dice);
    return Number.isNaN(sum) ? average(distribution(dice, MEAN_BUDGET)) : sum;
  });
  return exact ?? estimate(dice);
}

function buildTable(dice: Dice): DiceTable | null {
  if (someNode(dice, (node) => node.op === "dice" && node.rules.explode === true)) return null;
  const odds = attempt(() => distribution(dice, TABLE_BUDGET));
  if (odds === null || odds.values.length > TABLE_WIDTH) return null;
  if (!odds.values.every((value) => Math.abs(value) < TABLE_REACH)) return null;
  return new DiceTable(dice, new Int32Array(odds.values), new Float64Array(odds.probabilities));
}

const tables = new (class extends Map<string, DiceTable | null> {
  forget = this.clear;
})();
track(tables);

/** A table to roll these dice with one draw, or null where they must be rolled one by one. */
export function tableOf(dice: Dice): DiceTable | null {
  const text = show(dice);
  const known = tables.get(text);
  if (known !== undefined) return known;
  reserve(100 + 2 * text.length);
  return remember(tables, text, buildTable(dice));
}
