import type { Key } from "../dice/stream.js";
import type { Battle } from "../engine/battle.js";
import { spotterOf } from "../engine/counts/notable.js";
import { BLOCK, type Cross, Pairing, RowBlock } from "../engine/counts/pairing.js";
import type { Pausing } from "../engine/counts/play.js";
import { finish, playCombats } from "../engine/counts/play.js";
import type { Tally } from "../engine/counts/tally.js";
import { link } from "../engine/link.js";
import type { Program } from "../engine/program.js";
import { PLAY } from "../play/policy.js";
import { emptyCaches, shareAmong } from "../util/caches.js";

/** A party's whole day fills the caches of several plain fights. */
const LONE_SHARES = 8;

const linked = new WeakMap<Program, Battle>();

/** A combat that throws leaves its battle in the middle of things, so one is put back only after a whole shard. */
const borrow = (program: Program): Battle => {
  const b = linked.get(program) ?? link(program, PLAY);
  linked.delete(program);
  return b;
};

/** Plays each program on the same combats. */
export function* playEach(programs: Program[], key: Key, first: number, count: number): Pausing<Tally[]> {
  shareAmong(programs.length);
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

/** Plays one program, and tallies each of so many even blocks apart. It is not kept linked, since this is all of its job. */
export function* playBlocks(
  program: Program,
  blocks: number,
  key: Key,
  first: number,
  count: number,
): Pausing<Tally[]> {
  // What the last program left would otherwise count against this one.
  emptyCaches();
  shareAmong(LONE_SHARES);
  const b = borrow(program);
  const tallies: Tally[] = [];
  const startOf = (block: number) => Math.floor((block * count) / blocks);
  for (let block = 0; block < blocks; block++) {
    yield* playCombats(b, key, first + startOf(block), startOf(block + 1) - startOf(block), { see() {} });
    tallies.push(b.tallier.finish());
  }
  return tallies;
}

export const playShard = (programs: Program[], key: Key, first: number, count: number): Tally[] =>
  finish(playEach(programs, key, first, count));

const pair = (crosses: Cross[][]) => {
  const baseline = new RowBlock(crosses.flat().map(([column]) => column));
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
  shareAmong(programs.length);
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

const playBlock = (b: Battle, block: RowBlock, key: Key, first: number, count: number): Pausing<void> =>
  playCombats(b, key, first, count, { see: (row, combat) => block.keep(row, combat - first) });
