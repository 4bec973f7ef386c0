import { describe, expect, it } from "vitest";
import { playJob } from "../../src/run/job.js";
import { layoutWith, tallyOf } from "../stats/rows.js";

const layout = layoutWith({});
const job = { programs: [{}], key: [0, 0] };

/** Each combat's row is its own number, so a sum shows whether any was missed or played twice. */
function counting(lanes, msPerCombat, msPerShard = 0) {
  const shards = [];
  const play = async (_, first, count) => {
    shards.push(count);
    // Later shards often finish first.
    for (let tick = first % 7; tick > 0; tick--) await null;
    const rows = Array.from({ length: count }, (_, index) => [first + index, 0]);
    return { tallies: [tallyOf(layout, rows)], milliseconds: msPerShard + count * msPerCombat };
  };
  return { lanes, shards, play };
}

const sumTo = (last) => BigInt((last * (last + 1)) / 2);
const RUNNERS = [
  [1, 0],
  [1, 0.01],
  [4, 0.003],
  [16, 0.7],
];

describe.each(RUNNERS)("on %d lanes at %d ms a combat", (lanes, ms) => {
  it.each([1, 2, 12_345])("plays each of %d combats once", async (combats) => {
    const { tallies, interrupted } = await playJob(job, counting(lanes, ms), { first: 1, combats });
    expect([tallies[0].combats, tallies[0].columns[0].sum, interrupted]).toEqual([combats, sumTo(combats), false]);
  });

  it("stops at the first check that finds enough", async () => {
    const enough = ([tally]) => tally.combats >= 4321;
    const { tallies } = await playJob(job, counting(lanes, ms), { first: 1, combats: 1e12, enough });
    expect(tallies[0].columns[0].sum).toBe(sumTo(5000));
  });

  it("gives an unbroken run of combats when it is aborted", async () => {
    const stop = new AbortController();
    const onShard = ([tally]) => tally.combats > 500 && stop.abort();
    const plan = { first: 1, combats: 1e12, signal: stop.signal, onShard };
    const { tallies, interrupted } = await playJob(job, counting(lanes, ms), plan);
    expect([tallies[0].columns[0].sum, interrupted]).toEqual([sumTo(tallies[0].combats), true]);
  });
});

it("spends most of its time on combats where a shard of one is already slow", async () => {
  const runner = counting(2, 1, 150);
  await playJob(job, runner, { first: 1, combats: 10_000 });
  expect(runner.shards.length * 150).toBeLessThan(10_000 / 3);
});

it("sizes shards at 100 ms, and at two combats where one takes seconds", async () => {
  const [quick, slow] = [counting(2, 0.125), counting(2, 2048)];
  await playJob(job, quick, { first: 1, combats: 5000 });
  await playJob(job, slow, { first: 1, combats: 20 });
  expect([Math.max(...quick.shards), Math.max(...slow.shards)]).toEqual([800, 2]);
});

it("refuses a short shard", async () => {
  const runner = counting(1, 1);
  const play = (job, first, count) => runner.play(job, first, Math.min(count, 3));
  await expect(playJob(job, { lanes: 1, play }, { first: 1, combats: 100 })).rejects.toThrow("incomplete");
});

it("reports the earliest combat's failure, whichever comes first", async () => {
  const play = async (_, first) => {
    if (first === 1) await new Promise(setImmediate);
    throw new Error(`combat ${first}`);
  };
  await expect(playJob(job, { lanes: 4, play }, { first: 1, combats: 100 })).rejects.toThrow(/^combat 1$/);
});

it("gives up a combat that does not end after an interruption", async () => {
  const stop = new AbortController();
  const { play } = counting(1, 1);
  const stalls = {
    lanes: 1,
    play: (job, first, count) => (first === 1 ? play(job, first, count) : new Promise(() => {})),
  };
  setTimeout(() => stop.abort());
  const [some, none] = await Promise.allSettled(
    [1, 2].map((first) => playJob(job, stalls, { first, combats: 9, signal: stop.signal })),
  );
  expect([some.value.tallies[0].combats, some.value.interrupted, none.reason]).toEqual([1, true, stop.signal.reason]);
});
