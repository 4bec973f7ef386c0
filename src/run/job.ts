import type { Tally } from "../engine/counts/tally.js";
import type { Program } from "../engine/program.js";
import { merge } from "../stats/merge.js";
import { Pace } from "./pace.js";
import type { Job, Played, Runner } from "./runner.js";

export interface Plan {
  /** The number of the first combat. */
  first: number;
  /** The most to play. */
  combats: number;
  /** Asked at fixed counts of combats, so where it stops a job does not depend on timing. */
  enough?: (tallies: Tally[]) => boolean;
  /** Stops the job early. Where not even its first combat ends soon after, the job rejects with the reason. */
  signal?: AbortSignal;
  onShard?: (tallies: Tally[]) => void;
  pace?: Pace;
}

export interface JobTallies {
  /** One for each program, over an unbroken run of combats from the first. */
  tallies: Tally[];
  interrupted: boolean;
}

const FIRST_CHECK = 1000;
const PATIENCE_MS = 1000;

/** Steps of about a tenth, in whole thousands: a job plays little more than it needs. */
function checkAfter(combats: number): number {
  return combats + FIRST_CHECK * Math.max(1, Math.floor(combats / (10 * FIRST_CHECK)));
}

/** Cuts a job into shards and keeps the runner busy. Shards are taken back in order, so errors too are reproducible. */
export function playJob(job: Job, runner: Runner, plan: Plan): Promise<JobTallies> {
  return playShards(job, runner, plan).finally(() => runner.drop?.(job));
}

async function playShards(job: Job, runner: Runner, plan: Plan): Promise<JobTallies> {
  const { first, combats, enough, signal, onShard, pace = new Pace() } = plan;
  const waiting: { count: number; checked: boolean; played: Promise<Played> }[] = [];
  let handedOut = 0;
  let check = enough ? FIRST_CHECK : Number.POSITIVE_INFINITY;
  let tallies: Tally[] = [];

  for (;;) {
    while (handedOut < combats && waiting.length < runner.lanes) {
      const count = Math.min(pace.size(combats - handedOut, runner.lanes), check - handedOut);
      const played = runner.play(job, first + handedOut, count);
      // Its failure is heard when its turn comes, and does not matter if the job ends first.
      played.catch(() => {});
      handedOut += count;
      waiting.push({ count, checked: handedOut === check, played });
      if (handedOut === check) check = checkAfter(check);
    }
    const shard = waiting.shift();
    if (!shard) return { tallies, interrupted: false };

    const played = await unlessGivenUp(shard.played, signal);
    if (played === null) {
      if (tallies.length === 0) signal?.throwIfAborted();
      return { tallies, interrupted: true };
    }
    checkWhole(played, job, shard.count);
    pace.record(shard.count, played.milliseconds);
    tallies = played.tallies.map((tally, index) => (tallies[index] ? merge(tallies[index], tally) : tally));
    onShard?.(tallies);
    if (tallies[0].combats === combats || (shard.checked && enough?.(tallies))) return { tallies, interrupted: false };
    if (signal?.aborted) return { tallies, interrupted: true };
    // The first shard's time is mostly that of linking. A job that may have enough is sure only of its next check.
    if (tallies[0].combats > shard.count)
      runner.expect?.(((Math.min(combats, check) - tallies[0].combats) * played.milliseconds) / shard.count);
  }
}

/**
 * For a job so short that starting it on a second thread would cost more than it saves: one shard, with a tally for each of
 * so many blocks. Null where it was interrupted.
 */
export async function playInBlocks(
  program: Program,
  runner: Runner,
  {
    key,
    blocks,
    first,
    combats,
    signal,
  }: Pick<Plan, "first" | "combats" | "signal"> & { key: Job["key"]; blocks: number },
): Promise<Tally[] | null> {
  const job: Job = { programs: [program], key, blocks: Math.min(blocks, combats) };
  const played = await unlessGivenUp(runner.play(job, first, combats), signal).finally(() => runner.drop?.(job));
  return played?.tallies ?? null;
}

/** Null where the shard is still not back a moment after an interruption. */
function unlessGivenUp(played: Promise<Played>, signal?: AbortSignal): Promise<Played | null> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise((resolve, reject) => {
    const giveUp = () => {
      timer = setTimeout(resolve, PATIENCE_MS, null);
    };
    if (signal?.aborted) giveUp();
    signal?.addEventListener("abort", giveUp);
    played.then(resolve, reject).finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveUp);
    });
  });
}

function checkWhole({ tallies }: Played, { programs }: Job, count: number): void {
  if (tallies.length !== programs.length || tallies.some(({ combats }) => combats !== count))
    throw new Error(`A shard of ${count} combats came back incomplete.`);
}
