import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { type Job, type Played, type Player, playTimed } from "../run/player.js";
import { checkCount } from "../run/settings.js";
import type { Pool } from "./pool.js";

const MOST_WORKERS = 256;
/** Starting workers and warming their JIT costs about this long, so less work than this is not worth a pool. */
const POOL_AFTER_MS = 200;
/** A fight on a map runs several times as much code, which each worker has to compile again. */
const POOL_AFTER_MS_ON_A_MAP = 1000;

const poolAfter = ({ programs }: Job): number =>
  programs.some(({ encounters }) => encounters.some(({ map }) => map !== null))
    ? POOL_AFTER_MS_ON_A_MAP
    : POOL_AFTER_MS;

/** Plays on this thread until there has been enough work to repay a pool, and from then on in the pool. */
class GrowingPlayer implements Player {
  private readonly workers: number;
  private spent = 0;
  private started: Promise<Pool> | null = null;
  private pool: Player | null = null;

  constructor(workers: number) {
    this.workers = workers;
  }

  get lanes(): number {
    return this.pool?.lanes ?? 1;
  }

  async relieve(): Promise<void> {
    if (this.workers > 1) this.pool = await this.newPool();
  }

  private newPool(): Promise<Pool> {
    this.started ??= import("./pool.js").then(({ Pool }) => new Pool(this.workers));
    return this.started;
  }

  async play(job: Job, first: number, count: number): Promise<Played> {
    if (this.workers > 1 && this.started === null && this.spent > poolAfter(job)) await this.startPool();
    // Lets signals and messages in between shards.
    await setImmediate();
    if (this.pool) return this.pool.play(job, first, count);
    const played = playTimed(job, first, count);
    this.spent += played.milliseconds;
    return played;
  }

  private async startPool(): Promise<void> {
    const pool = await this.newPool();
    const handOver = () => {
      this.pool = pool;
    };
    // This thread plays on meanwhile. A pool that cannot start says so when it is given a shard.
    pool.ready().then(handOver, handOver);
  }
}

const players = new Map<number, Player>();

/** The process's one player for this many workers, so that they stay warm from job to job. */
export function playerFor(workers = Math.min(availableParallelism(), MOST_WORKERS)): Player {
  const player = players.get(workers) ?? new GrowingPlayer(checkCount("The number of workers", workers, MOST_WORKERS));
  players.set(workers, player);
  return player;
}
