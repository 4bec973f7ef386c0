import { serialize } from "node:v8";
import { Piscina } from "piscina";
import { LimitError } from "../../engine/limit.js";
import type { Job, Played } from "../../run/runner.js";
import type { Answer, Task } from "../worker.js";
import { SHARDS_A_THREAD } from "./crew.js";

const ATTEMPTS = 3;

/** Worker threads that stay warm between jobs. Idle ones do not keep the process alive. */
export class Pool {
  private readonly piscina: Piscina<Task | null, Answer>;
  private readonly packed = new WeakMap<Job, Pick<Task, "id" | "packed" | "isDropped">>();
  private readonly waiting = new Set<(error: unknown) => void>();
  private jobs = 0;

  constructor(workers: number, file = new URL("./worker.cjs", import.meta.url)) {
    this.piscina = new Piscina({
      filename: file.href,
      minThreads: workers,
      maxThreads: workers,
      // The next shards wait in the worker, which need not then wait for this thread to hand them over.
      concurrentTasksPerWorker: SHARDS_A_THREAD,
      recordTiming: false,
      // Below 2 GB, V8 lets garbage grow to twice what is live, and not to four times.
      resourceLimits: { maxOldGenerationSizeMb: 1500 },
      // The host's flags are for its own script, and some (--input-type) stop a worker from starting.
      execArgv: [],
    });
    // piscina fails the task of a worker that dies at work, but leaves tasks queued for ever when one cannot start.
    this.piscina.on("error", (error) => {
      for (const fail of this.waiting) fail(error);
    });
  }

  /** Settles once a worker has loaded the engine. */
  async ready(): Promise<void> {
    await this.send(null, "ready");
  }

  async play(job: Job, first: number, count: number): Promise<Played> {
    const packed = this.packed.get(job) ?? {
      id: this.jobs++,
      packed: serialize(job),
      isDropped: new Int32Array(new SharedArrayBuffer(4)),
    };
    this.packed.set(job, packed);
    const answer = await this.attempt({ ...packed, first, count }, ATTEMPTS);
    if ("limit" in answer) throw new LimitError(answer.limit);
    return answer;
  }

  drop(job: Job): void {
    const packed = this.packed.get(job);
    if (packed) Atomics.store(packed.isDropped, 0, 1);
    this.packed.delete(job);
  }

  private send(task: Task | null, name: string): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      this.piscina
        .run(task, { name })
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  private async attempt(task: Task, attempts: number): Promise<Answer> {
    try {
      return await this.send(task, "default");
    } catch (cause) {
      if (attempts > 1 && Atomics.load(task.isDropped, 0) === 0) return this.attempt(task, attempts - 1);
      const combats = `combats ${task.first} to ${task.first + task.count - 1}`;
      throw new Error(`A worker failed ${ATTEMPTS} times on ${combats}, so there is no result.`, { cause });
    }
  }
}
