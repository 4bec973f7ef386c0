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
import { playCombat } from "./turns/combat.js";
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

/** Plays each program on the same combats. */
export const playShard = (programs: Program[], key: Key, first: number, count: number): Tally[] => {
  return programs.map((program) => {
    const b = borrow(program);
    const spotter = spotterOf(b);
    let combat = first;
    try {
      for (; combat < first + count; combat++) {
        playCombat(b, key, combat);
        b.tallier.add(b.row);
        spotter.see(b.row, combat);
      }
    } catch (error) {
      throw located(error, b, combat);
    }
    linked.set(program, b);
    return { ...b.tallier.finish(), marks: spotter.finish() };
  });
};

const pair = (crosses: Cross[][]) => {
  const baseline = new Block(crosses.flat().map(([column]) => column));
  return { baseline, pairings: crosses.map((own) => new Pairing(baseline, own)) };
};

const paired = new WeakMap<Cross[][], ReturnType<typeof pair>>();

/** The same, and sums each variant's `crosses` with the first program, which is the baseline. */
export const playPaired = (
  programs: Program[],
  crosses: Cross[][],
  key: Key,
  first: number,
  count: number,
): Tally[] => {
  const battles = programs.map(borrow);
  const { baseline, pairings } = paired.get(crosses) ?? pair(crosses);
  paired.delete(crosses);
  for (let done = 0; done < count; done += BLOCK) {
    const size = Math.min(BLOCK, count - done);
    playBlock(battles[0], baseline, key, first + done, size);
    for (const [i, pairing] of pairings.entries()) {
      playBlock(battles[i + 1], pairing.block, key, first + done, size);
      pairing.add(size);
    }
  }
  paired.set(crosses, { baseline, pairings });
  return battles.map((b, i) => {
    linked.set(programs[i], b);
    return i === 0 ? b.tallier.finish() : { ...b.tallier.finish(), crosses: pairings[i - 1].finish() };
  });
};

const playBlock = (b: Battle, block: Block, key: Key, first: number, count: number): void => {
  let place = 0;
  try {
    for (; place < count; place++) {
      playCombat(b, key, first + place);
      b.tallier.add(b.row);
      block.keep(b.row, place);
    }
  } catch (error) {
    throw located(error, b, first + place);
  }
};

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
