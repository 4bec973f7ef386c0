import type { Runner } from "../run/runner.js";
import type { Files } from "../scenario/load.js";
import type { Keeper } from "../study/sweep.js";

/** All that a command needs from the place where it runs: Node, or a browser. */
export interface Host {
  files: Files;
  /** Writes a new file, and never replaces one. */
  create(path: string, text: string): void;
  /** What plays shards, on this many threads or on as many as the host sees fit. */
  runnerFor(workers?: number): Promise<Runner>;
  /** Where the finished points of this sweep are kept. `warn` is told if they cannot be. */
  keeperFor(sweep: unknown, warn?: (message: string) => void): Promise<Keeper>;
  /** The browser builds of these packages, for a page to embed, and their licences. */
  embedded(packages: string[]): { scripts: string[]; notices: string };
  /** Where an editor finds the JSON Schema of a scenario. */
  schemaUrl: string;
}
