import { FormulaError } from "./errors.js";
import { Exact } from "./exact.js";
import { applyBinary, applyUnary, type DiceTerm, rowAt, show } from "./fold.js";
import { type Dice, type DiceRules, roundDown } from "./formula.js";
import { certain, convolve, type Distribution } from "./odds.js";
import { dieOdds, faceChance, poolOdds, rolledOdds } from "./pool.js";
import { type DieSource, rollDie } from "./roll.js";
import { isRerolled, keepsHighest, keptCount, rerolledFaces } from "./rules.js";
import { DRAW_BITS } from "./table.js";

export interface Faces {
  /** What counts, term by term from the left. A die raised by `min` shows what it counts for. */
  faces: number[];
  /** What was dropped, rerolled or raised. */
  discarded: number[];
}

type Source = DieSource & { draw(): number };

/** How many dice to roll in search of a pool whose kept dice give the total. */
const SEARCH_DICE = 50_000;

const chanceOf = (odds: Distribution, value: number): number => odds.probabilities[odds.values.indexOf(value)] ?? 0;

/** Works back from a result to its dice, choosing at each step by how likely each way there is. */
class Explainer {
  readonly found: Faces = { faces: [], discarded: [] };
  readonly exact = new Exact();

  constructor(private readonly source: Source) {}

  /** A value of `odds`, given evidence that each value would produce with this `likelihood`. */
  pick(odds: Distribution, likelihood: (value: number) => number | boolean): number {
    const weights = odds.values.map((value, index) => odds.probabilities[index] * Number(likelihood(value)));
    let left = this.uniform() * weights.reduce((sum, weight) => sum + weight);
    const last = weights.findLastIndex((weight) => weight > 0);
    let index = 0;
    for (; index < last && left >= weights[index]; index++) left -= weights[index];
    return odds.values[index];
  }

  explain(dice: Dice, value: number): void {
    const { exact } = this;
    if (dice.op === "dice") this.term(dice, value);
    else if (dice.op === "table") {
      const row = (at: number) => rowAt(dice.rows, at).formula;
      const at = this.pick(exact.of(dice.at), (at) => chanceOf(exact.of(row(at)), value));
      this.explain(dice.at, at);
      this.explain(row(at), value);
    } else if ("of" in dice) this.explainAny(dice.of, (x) => applyUnary(dice.op, x) === value);
    else if ("left" in dice) {
      const { values, probabilities } = exact.of(dice.right);
      const fits = (x: number, y: number) => applyBinary(dice.op, x, y) === value;
      const x = this.explainAny(dice.left, (x) =>
        values.reduce((sum, y, index) => (fits(x, y) ? sum + probabilities[index] : sum), 0),
      );
      this.explainAny(dice.right, (y) => fits(x, y));
    }
  }

  explainAny(dice: Dice, likelihood: (value: number) => number | boolean): number {
    const value = this.pick(this.exact.of(dice), likelihood);
    this.explain(dice, value);
    return value;
  }

  private uniform(): number {
    return this.source.draw() / 2 ** DRAW_BITS;
  }

  private term({ count: countDice, sides: sidesDice, rules }: DiceTerm<never>, total: number): void {
    const chance = (count: number, sides: number) =>
      chanceOf(poolOdds(roundDown(count), roundDown(sides), rules, this.exact.budget), total);
    const { values, probabilities } = this.exact.of(sidesDice);
    const count = roundDown(
      this.explainAny(countDice, (count) =>
        values.reduce((sum, sides, index) => sum + probabilities[index] * chance(count, sides), 0),
      ),
    );
    const sides = roundDown(this.explainAny(sidesDice, (sides) => chance(count, sides)));
    if (count <= 0) return;
    const { kept, dropped } = this.pool(count, sides, rules, total);
    for (const value of kept) this.die(value, sides, rules, this.found.faces);
    for (const value of dropped) this.die(value, sides, rules, this.found.discarded);
  }

  private pool(count: number, sides: number, rules: DiceRules, total: number): { kept: number[]; dropped: number[] } {
    const keep = keptCount(count, rules);
    const better = (a: number, b: number) => (keepsHighest(rules) ? b - a : a - b);
    for (let rolled = 0; keep < count && rolled < SEARCH_DICE; rolled += count) {
      const kept = Array.from({ length: count }, () => rollDie(this.source, sides, rules)).sort(better);
      const dropped = kept.splice(keep);
      if (kept.reduce((sum, value) => sum + value, 0) === total) return { kept, dropped };
    }
    // Exact when every die is kept. Otherwise the total is a rare one, and any pool that gives it will do.
    const die = dieOdds(sides, rules);
    const kept = this.split(die, keep, total);
    const worst = kept.toSorted(better)[keep - 1];
    const dropped = Array.from({ length: count - keep }, () => this.pick(die, (value) => better(worst, value) <= 0));
    return { kept, dropped };
  }

  /** `count` dice, given their sum. */
  private split(die: Distribution, count: number, total: number): number[] {
    const sums = [certain(0)];
    while (sums.length < count) sums.push(convolve(sums[sums.length - 1], die));
    let left = total;
    return sums.reverse().map((others) => {
      const value = this.pick(die, (value) => chanceOf(others, left - value));
      left -= value;
      return value;
    });
  }

  /** The rolls behind what one die counts for. */
  private die(value: number, sides: number, rules: DiceRules, into: number[]): void {
    let left = value === rules.floor ? this.pick(rolledOdds(sides, rules), (rolled) => rolled <= value) : value;
    const raised = left < value;
    if (raised) into.push(value);
    for (; left > 0; left -= sides) {
      const face = Math.min(left, sides);
      this.rerolls(face, sides, rules);
      (raised ? this.found.discarded : into).push(face);
    }
  }

  /** The rolls thrown away on the way to this face. */
  private rerolls(face: number, sides: number, rules: DiceRules): void {
    const { reroll } = rules;
    if (reroll === undefined) return;
    const rerolled = rerolledFaces(sides, rules);
    const discard = () => this.found.discarded.push(reroll.low - 1 + this.source.die(rerolled));
    if (!reroll.once) while (this.uniform() < rerolled / sides) discard();
    else if (isRerolled(face, rules) || this.uniform() * faceChance(face, sides, rules) < rerolled / sides ** 2)
      discard();
  }
}

/** Faces for a total that was drawn from a table, as a real roll with that total might have shown them. */
export function facesFor(dice: Dice, total: number, source: Source): Faces {
  const explainer = new Explainer(source);
  if (chanceOf(explainer.exact.whole(dice), total) === 0)
    throw new FormulaError(0, `${show(dice)} cannot roll ${total}`, "Give a total that these dice can roll.");
  explainer.explainAny(dice, (value) => roundDown(value) === total);
  return explainer.found;
}
