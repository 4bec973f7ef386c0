import { FormulaError } from "../dice/errors.js";
import type { Key } from "../dice/stream.js";
import { Battle } from "./battle.js";
import { columnsOf } from "./counts/columns.js";
import type { Layout } from "./counts/layout.js";
import { spotterOf } from "./counts/notable.js";
import { BLOCK, Block, type Cross, Pairing } from "./counts/pairing.js";
import type { Tally } from "./counts/tally.js";
import { LimitError } from "./limit.js";
import type { Program } from "./program.js";
import { playOn, startCombat } from "./turns/combat.js";
import { walk } from "./walk.js";

export type { Key };

const linked = new WeakMap<Program, Battle>();

export const layoutOf = (program: Program): Layout => columnsOf(program).layout;

/** A combat that throws leaves its battle in the middle of things, so one is put back only after a whole shard. */
const borrow = (program: Program): Battle => {
  const b = linked.get(program) ?? link(program);
  linked.delete(program);
  return b;
};

/** Work that pauses now and then, so that its thread can attend to other things or give it up. */
export type Pausing<T> = Generator<void, T, void>;

export function finish<T>(work: Pausing<T>): T {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

/** Plays `count` combats from number `first` on, and gives each one's row to the battle's tally and to `keeper`. */
export function* playCombats(b: Battle, key: Key, first: number, count: number, keeper: Keeper): Pausing<void> {
  const at = { combat: first, isPaused: false };
  try {
    while (!playToPause(b, key, at, first + count, keeper)) yield;
  } catch (error) {
    throw located(error, b, at.combat);
  }
}

interface Keeper {
  see(row: Float64Array, combat: number): void;
}

/** The loop is apart from the generator, in which V8 would compile it less well. */
const playToPause = (b: Battle, key: Key, at: { combat: number; isPaused: boolean }, end: number, keeper: Keeper) => {
  for (; at.combat < end; at.combat++) {
    if (at.isPaused === false) startCombat(b, key, at.combat);
    at.isPaused = !playOn(b);
    if (at.isPaused === true) return false;
    b.tallier.add(b.row);
    keeper.see(b.row, at.combat);
  }
  return true;
};

/** Plays each program on the same combats. */
export function* playEach(programs: Program[], key: Key, first: number, count: number): Pausing<Tally[]> {
  const tallies: Tally[] = [];
  for (const program of programs) {
    const b = borrow(program);
    const spotter = spotterOf(b);
    yield* playCombats(b, key, first, count, spotter);
    linked.set(program, b);
    tallies.push({ ...b.tallier.finish(), marks: spotter.finish() });
  }
  return tallies;
}

export const playShard = (programs: Program[], key: Key, first: number, count: number): Tally[] =>
  finish(playEach(programs, key, first, count));

const pair = (crosses: Cross[][]) => {
  const baseline = new Block(crosses.flat().map(([column]) => column));
  return { baseline, pairings: crosses.map((own) => new Pairing(baseline, own)) };
};

const paired = new WeakMap<Cross[][], ReturnType<typeof pair>>();

/** The same, and sums each variant's `crosses` with the first program, which is the baseline. */
export function* playPaired(
  programs: Program[],
  crosses: Cross[][],
  key: Key,
  first: number,
  count: number,
): Pausing<Tally[]> {
  const battles = programs.map(borrow);
  const { baseline, pairings } = paired.get(crosses) ?? pair(crosses);
  paired.delete(crosses);
  for (let done = 0; done < count; done += BLOCK) {
    const size = Math.min(BLOCK, count - done);
    yield* playBlock(battles[0], baseline, key, first + done, size);
    for (const [i, pairing] of pairings.entries()) {
      yield* playBlock(battles[i + 1], pairing.block, key, first + done, size);
      pairing.add(size);
    }
  }
  paired.set(crosses, { baseline, pairings });
  return battles.map((b, i) => {
    linked.set(programs[i], b);
    return i === 0 ? b.tallier.finish() : { ...b.tallier.finish(), crosses: pairings[i - 1].finish() };
  });
}

const playBlock = (b: Battle, block: Block, key: Key, first: number, count: number): Pausing<void> =>
  playCombats(b, key, first, count, { see: (row, combat) => block.keep(row, combat - first) });

export const link = (program: Program, log: Battle["log"] = null): Battle => {
  try {
    return new Battle(tidy(program), log);
  } catch (error) {
    throw error instanceof FormulaError ? new LimitError(error.message) : error;
  }
};

/**
 * A copy that V8 reads quickly. Objects made by spreading each have a shape of their own, where cloned ones share
 * theirs; and words from a file or another thread compare letter by letter, where interned ones compare as pointers.
 */
const tidy = (program: Program): Program => {
  const copy = structuredClone(program);
  walk(copy, (node) => {
    for (const key in node) if (typeof node[key] === "string") node[key] = Symbol.keyFor(Symbol.for(node[key]));
  });
  return copy;
};

/** Names the combat and the power in which a limit was passed. */
export const located = (error: unknown, b: Battle, combat: number): unknown => {
  if (!(error instanceof LimitError || error instanceof FormulaError)) return error;
  const actor = b.order.items.find((f) => f.id === b.active);
  const power = b.using?.plan.name;
  const when = actor === undefined ? "" : `, on the turn of ${actor.troop.plan.name}`;
  return new LimitError(`In combat ${combat}${when}${power === undefined ? "" : `, using ${power}`}: ${error.message}`);
};
