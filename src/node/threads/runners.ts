import { availableParallelism } from "node:os";
import { type Job, type Played, playTimed, type Runner } from "../../run/runner.js";
import { checkCount } from "../../run/settings.js";
import { suitV8 } from "../jit.js";
import { Crew } from "./crew.js";
import type { Pool } from "./pool.js";

const MOST_WORKERS = 256;
/** Starting a thread and warming its JIT costs about this long, so less work than this is not worth a pool. */
const WARM_UP_MS = 200;
/** A fight on a map runs several times as much code, which each thread has to compile again. */
const WARM_UP_MS_ON_A_MAP = 1000;

const warmUpOf = ({ programs }: Job): number =>
  programs.some(({ encounters }) => encounters.some(({ map }) => map !== null)) ? WARM_UP_MS_ON_A_MAP : WARM_UP_MS;

/** Cold code is hundreds of times slower than it will be, so what it says of the work `left` counts for little at first. */
export const repaysPool = (spent: number, left: number, warmUp: number): boolean =>
  spent + left * (spent / warmUp) ** 4 > warmUp;

/** Plays on this thread alone until there is enough work to repay a pool, and from then on together with one. */
class GrowingRunner implements Runner {
  private readonly crew = new Crew((...shard) => this.playHere(...shard));
  private spent = 0;
  /** What the job under way has left, in milliseconds. */
  private left = 0;
  private pool: Promise<Pool> | null = null;

  constructor(private readonly workers: number) {}

  get lanes(): number {
    return this.crew.lanes;
  }

  expect(milliseconds: number): void {
    this.left = milliseconds;
  }

  drop(job: Job): void {
    this.left = 0;
    this.crew.drop(job);
    this.pool?.then(
      (pool) => pool.drop(job),
      () => {},
    );
  }

  async relieve(): Promise<void> {
    if (this.workers > 1) this.join(await this.startPool());
  }

  async play(job: Job, first: number, count: number): Promise<Played> {
    suitV8(job.programs[0]);
    if (this.workers > 1 && this.pool === null && repaysPool(this.spent, this.left, warmUpOf(job))) {
      const pool = await this.startPool();
      const join = () => this.join(pool);
      // This thread plays on meanwhile. A pool that cannot start says so when it is given a shard.
      pool.ready().then(join, join);
    }
    return this.crew.play(job, first, count);
  }

  private async playHere(job: Job, first: number, count: number, signal: AbortSignal): Promise<Played> {
    const played = await playTimed(job, first, count, signal);
    this.spent += played.milliseconds;
    return played;
  }

  private startPool(): Promise<Pool> {
    this.pool ??= import("./pool.js").then(({ Pool }) => new Pool(this.workers - 1));
    return this.pool;
  }

  private join(pool: Pool): void {
    this.crew.join({ threads: this.workers - 1, play: (job, first, count) => pool.play(job, first, count) });
  }
}

const runners = new Map<number, Runner>();

/** The process's one runner for this many workers, so that they stay warm from job to job. */
export function runnerFor(workers = Math.min(availableParallelism(), MOST_WORKERS)): Runner {
  const runner = runners.get(workers) ?? new GrowingRunner(checkCount("The number of workers", workers, MOST_WORKERS));
  runners.set(workers, runner);
  return runner;
}
