// Shares shards out between the calling thread and its helpers.
import type { Job, Played, Runner } from "../../run/runner.js";

/** One in play and two in hand, so that a helper does not idle while the calling thread plays, merges or compiles. */
export const SHARDS_A_THREAD = 3;

export interface Helpers {
  threads: number;
  play: Runner["play"];
}

interface Shard {
  job: Job;
  first: number;
  count: number;
  answer(played: Played | Promise<Played>): void;
}

const combatsIn = (shards: Shard[]): number => shards.reduce((sum, { count }) => sum + count, 0);

/** The calling thread is one of the runners: its compiled code is the warmest, and would otherwise go to waste. */
export class Crew implements Runner {
  private helpers: Helpers | null = null;
  private queue: Shard[] = [];
  /** The shards that the helpers hold. */
  private readonly held = new Set<Shard>();
  /** Whether this thread is about to play a shard, or is in the middle of one. */
  private isTurnDue = false;
  private playing: { job: Job; stop: AbortController } | null = null;

  constructor(
    private readonly playHere: (job: Job, first: number, count: number, signal: AbortSignal) => Promise<Played>,
  ) {}

  get lanes(): number {
    return this.helpers ? SHARDS_A_THREAD * (1 + this.helpers.threads) : 1;
  }

  join(helpers: Helpers): void {
    this.helpers = helpers;
  }

  play(job: Job, first: number, count: number): Promise<Played> {
    return new Promise((answer) => {
      this.queue.push({ job, first, count, answer });
      this.shareOut();
    });
  }

  drop(job: Job): void {
    this.queue = this.queue.filter((shard) => shard.job !== job);
    if (this.playing?.job === job) this.playing.stop.abort();
  }

  private shareOut(): void {
    const { helpers, queue } = this;
    while (helpers && this.isForHelpers(helpers)) this.handOver(queue.shift() as Shard, helpers);
    if (queue.length === 0 || this.isTurnDue) return;
    this.isTurnDue = true;
    // Lets signals and messages in between shards.
    setImmediate(() => this.takeTurn());
  }

  /** Whether the first in the queue goes to the helpers. */
  private isForHelpers({ threads }: Helpers): boolean {
    const [[next, ...rest], held] = [this.queue, [...this.held]];
    if (!next || held.length >= SHARDS_A_THREAD * threads) return false;
    // With several jobs under way, this thread has the next one to compile.
    if (held.some(({ job }) => job !== next.job)) return true;
    // With one, all should finish together. A helper is about halfway through its first shard.
    return rest.length > 0 && combatsIn(held) / threads - next.count / 2 < combatsIn(rest);
  }

  private handOver(shard: Shard, helpers: Helpers): void {
    const { job, first, count, answer } = shard;
    this.held.add(shard);
    answer(
      helpers.play(job, first, count).finally(() => {
        this.held.delete(shard);
        this.shareOut();
      }),
    );
  }

  private async takeTurn(): Promise<void> {
    const shard = this.queue.shift();
    if (shard) {
      this.playing = { job: shard.job, stop: new AbortController() };
      const played = this.playHere(shard.job, shard.first, shard.count, this.playing.stop.signal);
      shard.answer(played);
      await Promise.allSettled([played]);
    }
    this.playing = null;
    this.isTurnDue = false;
    this.shareOut();
  }
}
