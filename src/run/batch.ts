// Many jobs that are alike, such as the points of a sweep. Several play at once, so that one is compiled while others play.
import { Pace } from "./pace.js";
import type { Progress, RunSettings } from "./run.js";
import type { Runner } from "./runner.js";

type Watch = Pick<RunSettings, "signal" | "onProgress">;

/** What one job of a batch must play with. */
export interface Share extends Required<Watch> {
  runner: Runner;
  pace: Pace;
}

/** Compiling this many keeps the calling thread busy for longer than workers take to start. */
const MANY_JOBS = 50;
/** A longer job is worth more than one lane. */
const SHORT_JOB_MS = 500;

/** Call it as soon as the number is known: workers then start while the first jobs are compiled. */
export async function readyFor(jobs: number, runner: Runner): Promise<void> {
  if (jobs >= MANY_JOBS) await runner.relieve?.();
}

/** Takes the jobs that have not begun to be like those that have. */
class BatchProgress {
  private played = 0;
  private expected = 0;
  private begun = 0;

  constructor(
    private left: number,
    private readonly tell: Watch["onProgress"],
  ) {}

  /** For one job. One that ends without a word had nothing to play. */
  follow(): { update(now: Progress): void; end(): void } {
    let before: Progress | undefined;
    return {
      update: (now) => {
        if (!before) [this.begun, this.left] = [this.begun + 1, this.left - 1];
        this.played += now.played - (before?.played ?? 0);
        this.expected += now.total - (before?.total ?? 0);
        before = now;
        this.tell?.({ ...now, played: this.played, total: Math.ceil(this.expected * (1 + this.left / this.begun)) });
      },
      end: () => {
        if (!before) this.left--;
      },
    };
  }
}

/**
 * Short jobs get a lane each, and so are linked on one thread only. Long ones get many, so that they finish one after
 * another and an interruption loses little.
 */
class SharedLanes {
  /** How long the last job played. */
  private milliseconds = Number.POSITIVE_INFINITY;

  constructor(
    private readonly runner: Runner,
    private left: number,
  ) {}

  get jobsAtOnce(): number {
    const { lanes } = this.runner;
    return Math.min(lanes, Math.max(2, Math.ceil((lanes * SHORT_JOB_MS) / this.milliseconds)));
  }

  lend(): { runner: Runner; end(): void } {
    const { runner } = this;
    const share = () => Math.ceil(runner.lanes / Math.min(this.jobsAtOnce, this.left));
    let milliseconds = 0;
    return {
      runner: {
        get lanes() {
          return share();
        },
        async play(job, first, count) {
          const played = await runner.play(job, first, count);
          milliseconds += played.milliseconds;
          return played;
        },
        expect: (left) => runner.expect?.(left),
        drop: (job) => runner.drop?.(job),
      },
      end: () => {
        this.milliseconds = milliseconds;
        this.left--;
      },
    };
  }
}

/** Gives the answers in order; after an interruption, only of the jobs that played a combat. Of several faults, the first job's is thrown. */
export async function playBatch<Item, Answer>(
  items: Item[],
  runner: Runner,
  watch: Watch & { isOneShard?: boolean },
  play: (item: Item, share: Share) => Promise<Answer>,
): Promise<Answer[]> {
  const failed = new AbortController();
  const signal = AbortSignal.any([failed.signal, ...(watch.signal ? [watch.signal] : [])]);
  const pace = new Pace();
  const progress = new BatchProgress(items.length, watch.onProgress);
  const running = new Set<Promise<void>>();
  const answers: Answer[] = [];
  const faults: unknown[] = [];
  let firstUnplayed = items.length;
  const lanes = new SharedLanes(runner, items.length);
  const attempt = async (index: number) => {
    const [followed, lent] = [progress.follow(), lanes.lend()];
    try {
      answers[index] = await play(items[index], { runner: lent.runner, signal, pace, onProgress: followed.update });
    } catch (error) {
      if (signal.aborted && error === signal.reason) firstUnplayed = Math.min(firstUnplayed, index);
      else faults[index] = error;
      failed.abort();
    }
    lent.end();
    followed.end();
  };

  for (let index = 0; index < items.length && !signal.aborted; index++) {
    const work: Promise<void> = attempt(index).finally(() => running.delete(work));
    running.add(work);
    while (running.size >= (watch.isOneShard ? runner.lanes : lanes.jobsAtOnce)) await Promise.race(running);
  }
  await Promise.all(running);
  if (faults.length > 0) throw faults.find(Boolean);
  return answers.slice(0, firstUnplayed);
}
