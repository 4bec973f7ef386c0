import type { DiceRules } from "./formula.js";
import { checkCount, checkDie, isRerolled, keepsHighest, keptCount, MAX_DICE } from "./rules.js";

export interface DieSource {
  die(sides: number): number;
}

function rollFace(source: DieSource, sides: number, rules: DiceRules): number {
  let face = source.die(sides);
  while (isRerolled(face, rules)) {
    face = source.die(sides);
    if (rules.reroll?.once) break;
  }
  return face;
}

/** What one die counts for. Its explosions are part of it, and each of them is rerolled as the first roll is. */
export function rollDie(source: DieSource, sides: number, rules: DiceRules): number {
  let face = rollFace(source, sides, rules);
  let total = face;
  while (rules.explode && face === sides) {
    face = rollFace(source, sides, rules);
    total += face;
  }
  return Math.max(total, rules.floor ?? 0);
}

const rising = new Int32Array(MAX_DICE);

/** Rolls dice one by one. `count` and `sides` are whole; no dice, or fewer, give 0. */
export function rollDice(source: DieSource, count: number, sides: number, rules: DiceRules): number {
  if (count <= 0) return 0;
  checkCount(count);
  checkDie(sides, rules);
  let total = 0;
  if (rules.select === undefined) {
    for (let die = 0; die < count; die++) total += rollDie(source, sides, rules);
    return total;
  }
  for (let die = 0; die < count; die++) {
    const value = rollDie(source, sides, rules);
    let place = die;
    for (; place > 0 && rising[place - 1] > value; place--) rising[place] = rising[place - 1];
    rising[place] = value;
  }
  const kept = keptCount(count, rules);
  const first = keepsHighest(rules) ? count - kept : 0;
  for (let place = first; place < first + kept; place++) total += rising[place];
  return total;
}
