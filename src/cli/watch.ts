import type { Host } from "../api/host.js";
import { host } from "../node/host.js";
import type { RunSettings } from "../run/run.js";
import { EXIT_INTERRUPTED } from "./exit.js";
import { ProgressBar } from "./progress.js";

/** Runs long work under a progress bar. The first Ctrl-C asks it to stop. */
export async function watched<T>(work: (watch: Pick<RunSettings, "signal" | "onProgress">) => Promise<T>): Promise<T> {
  const stop = new AbortController();
  const bar = new ProgressBar();
  // `npm start` and npx pass a Ctrl-C on, so one press can come twice: the listener stays until the process ends.
  process.on("SIGINT", () => {
    process.exitCode = EXIT_INTERRUPTED;
    stop.abort();
  });
  try {
    return await work({ signal: stop.signal, onProgress: (progress) => bar.update(progress) });
  } finally {
    bar.clear();
  }
}

/** The same for a command that plays combats, on this computer. */
export const played = <S, O, T>(command: (host: Host, source: S, options: O) => Promise<T>, source: S, options: O) =>
  watched((watch) => command(host, source, { ...options, ...watch }));
