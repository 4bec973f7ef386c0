// Shares shards out between the calling thread and its helpers.
import type { Job, Played, Player } from "../../run/player.js";

/** One in play and two in hand, so that a helper does not idle while the calling thread plays, merges or compiles. */
export const SHARDS_A_THREAD = 3;

export interface Helpers {
  threads: number;
  play: Player["play"];
}

interface Shard {
  job: Job;
  first: number;
  count: number;
  answer(played: Played | Promise<Played>): void;
}

/** The calling thread is one of the players: its compiled code is the warmest, and would otherwise go to waste. */
export class Crew implements Player {
  private helpers: Helpers | null = null;
  private queue: Shard[] = [];
  /** How many shards the helpers hold. */
  private held = 0;
  private isTurnDue = false;

  constructor(private readonly playHere: (job: Job, first: number, count: number) => Played) {}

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
  }

  private shareOut(): void {
    const { helpers, queue } = this;
    // The last in the queue is this thread's.
    while (helpers && queue.length > 1 && this.held < SHARDS_A_THREAD * helpers.threads)
      this.handOver(queue.shift() as Shard, helpers);
    if (queue.length === 0 || this.isTurnDue) return;
    this.isTurnDue = true;
    // Lets signals and messages in between shards.
    setImmediate(() => this.takeTurn());
  }

  private handOver({ job, first, count, answer }: Shard, helpers: Helpers): void {
    this.held++;
    answer(
      helpers.play(job, first, count).finally(() => {
        this.held--;
        this.shareOut();
      }),
    );
  }

  private takeTurn(): void {
    this.isTurnDue = false;
    const shard = this.queue.shift();
    try {
      shard?.answer(this.playHere(shard.job, shard.first, shard.count));
    } catch (error) {
      shard?.answer(Promise.reject(error));
    }
    this.shareOut();
  }
}
