import { deserialize } from "node:v8";
import { LimitError } from "../engine/limit.js";
import { type Job, type Played, playTimed } from "../run/runner.js";

export interface Task {
  id: number;
  /** The job as bytes, which cost next to nothing to send again and are unpacked only once. */
  packed: Uint8Array;
  /** Shared with the caller, who sets it to 1 when the job is over. */
  isDropped: Int32Array;
  first: number;
  count: number;
}

/** An error's class does not survive the way between threads, so a passed limit comes back as data. */
export type Answer = Played | { limit: string };

const JOBS_KEPT = 8;
/** The engine links each program object once, so a job must stay the same object from shard to shard. */
const jobs = new Map<number, Job>();

export function ready(): void {}

export default async function play({ id, packed, isDropped, first, count }: Task): Promise<Answer> {
  const job: Job = jobs.get(id) ?? deserialize(packed);
  jobs.delete(id);
  jobs.set(id, job);
  const [stalest] = jobs.keys();
  if (jobs.size > JOBS_KEPT) jobs.delete(stalest);
  try {
    return await playTimed(job, first, count, {
      throwIfAborted() {
        if (Atomics.load(isDropped, 0) === 1) throw new Error("The job is over.");
      },
    });
  } catch (error) {
    if (error instanceof LimitError) return { limit: error.message };
    throw error;
  }
}
