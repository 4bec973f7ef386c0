import { FormulaError } from "../dice/errors.js";
import type { Loaded } from "../scenario/load.js";
import { formatProblem, InputError, type KeyPath, type Problem, stopIfTooMany } from "../scenario/problem.js";
import { type At, type Index, type Named, Refusal, refuse } from "./written.js";

export const MOST_DEPTH = 64;

/** Gathers every mistake, so that one run reports them all. */
export class Problems {
  private readonly found: Problem[] = [];
  private readonly lines = new Set<string>();
  private readonly open: Named<unknown>[] = [];

  constructor(private readonly locate: Loaded["locate"]) {}

  get any(): boolean {
    return this.found.length > 0;
  }

  add(path: KeyPath, message: string, fix?: string): void {
    const problem = { place: this.locate(path), message, fix };
    // What many creatures share is met once for each of them.
    const line = formatProblem(problem);
    if (this.lines.has(line)) return;
    this.lines.add(line);
    this.found.push(problem);
    stopIfTooMany(this.found);
  }

  /** For a mistake that makes going on too slow. */
  stop(path: KeyPath, message: string, fix: string): never {
    this.add(path, message, fix);
    throw new InputError(this.found);
  }

  /** `fallback` stands in for a value that is refused, and should be one that causes no further complaint. */
  attempt<T>(path: KeyPath, fallback: T, work: () => T): T {
    try {
      return work();
    } catch (error) {
      this.record(error, path);
      return fallback;
    }
  }

  /** Works on each item, leaving out those that are refused. */
  each<W extends At<unknown>, T>(list: readonly W[], work: (item: W) => T | T[]): T[] {
    const results: T[] = [];
    for (const item of list) {
      try {
        const result = work(item);
        if (Array.isArray(result)) for (const each of result) results.push(each);
        else results.push(result);
      } catch (error) {
        this.record(error, item.path);
      }
    }
    return results;
  }

  private record(error: unknown, path: KeyPath): void {
    if (error instanceof Refusal) this.add(error.path, error.message, error.fix);
    else if (error instanceof FormulaError) this.add(path, error.message, error.fix);
    else throw error;
  }

  /** Works on a definition that may lead to others, but must not lead back to itself. */
  inside<T>(definition: Named<unknown>, work: () => T): T {
    const start = this.open.indexOf(definition);
    if (start >= 0) {
      // Told from the same member wherever the circle was entered, so that it is one problem.
      const circle = this.open.slice(start);
      const first = circle.reduce((a, b) => (b.key < a.key ? b : a));
      const turn = circle.indexOf(first);
      const names = [...circle.slice(turn), ...circle.slice(0, turn + 1)].map(({ name }) => name);
      refuse(first.path, `"${first.name}" depends on itself: ${names.join(" -> ")}`, "Break the circle.");
    }
    if (this.open.length === MOST_DEPTH)
      this.stop(this.open[0].path, `This leads through more than ${MOST_DEPTH} definitions`, "Shorten the chain.");
    this.open.push(definition);
    try {
      return work();
    } finally {
      this.open.pop();
    }
  }

  /** Later layers replace earlier ones; within a layer, two spellings of one name are a mistake. */
  index<T>(...layers: Named<T>[][]): Index<T> {
    const index: Index<T> = new Map();
    for (const layer of layers) {
      for (const entry of layer) {
        const twin = index.get(entry.key);
        if (twin && layer.includes(twin))
          this.add(entry.path, `"${entry.name}" and "${twin.name}" are the same name`, "Rename or remove one of them.");
        index.set(entry.key, entry);
      }
    }
    return index;
  }

  throwIfAny(): void {
    if (this.any) throw new InputError(this.found);
  }
}
