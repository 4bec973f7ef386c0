import { type Command, InvalidArgumentError } from "commander";
import type { BenchOptions } from "../node/bench/bench.js";
import { plain } from "../report/escape.js";
import { EXIT_FAILED } from "./exit.js";
import { parseCount } from "./numbers.js";
import { seedOption, setOption } from "./options.js";
import { fitted, jsonText, print, screen } from "./output.js";
import { withReportOptions } from "./reports.js";
import { watched } from "./watch.js";

function parseSeconds(text: string): number {
  const [, digits] = /^(\d+\.?\d*|\.\d+) ?s?$/.exec(text.trim()) ?? [];
  if (digits === undefined) throw new InvalidArgumentError("Give a number of seconds, such as 5 or 0.5.");
  return Number(digits);
}

function onWorkload(name: string, number: number, total: number): void {
  if (process.stderr.isTTY) console.error(`Timing ${plain(name)} (${number} of ${total})`);
}

/** Also aborts when this process is told to end, so that the one being timed ends first. */
function orKilled(signal?: AbortSignal): AbortSignal {
  const stop = new AbortController();
  signal?.addEventListener("abort", () => stop.abort());
  for (const name of ["SIGTERM", "SIGHUP"])
    process.once(name, () => {
      stop.abort();
      process.kill(process.pid, name);
    });
  return stop.signal;
}

export function addBench(program: Command): void {
  withReportOptions(program.command("bench"))
    .description("how fast does the engine play?")
    .argument("[files...]", "scenarios to time (default: the bundled workloads)")
    .option("--time <seconds>", "for each file on each number of workers (default: 4)", parseSeconds)
    .option("--repeats <n>", "how many timed repeats follow the warm-up (default: 5)", parseCount)
    .option("--workers <list>", "the numbers of workers to time, such as 1,2,4 (default: 1 and every core)", (text) =>
      text.split(",").map(parseCount),
    )
    .addOption(seedOption())
    .addOption(setOption("change one value of each scenario"))
    .option("--save <file.json>", "keep the result")
    .option("--against <file.json>", "compare with a saved result, and exit with 1 if clearly slower")
    .option("--json", "print JSON")
    .action(async (files: string[], flags: BenchOptions & { json?: boolean }) => {
      const { measure, writeBenchmark } = await import("../node/bench/bench.js");
      const { benchText, benchWarnings } = await import("../report/bench.js");
      const benchmark = await watched(({ signal }) =>
        measure(files, { ...flags, signal: orKilled(signal), onWorkload }),
      );
      print(flags.json ? jsonText(benchmark) : await fitted(benchText(benchmark, screen())));
      if (flags.json) for (const warning of benchWarnings(benchmark)) console.error(warning);
      await writeBenchmark(benchmark, files, flags);
      const written = { Saved: !benchmark.partial && flags.save, Report: flags.report, Charts: flags.charts };
      for (const [what, path] of Object.entries(written)) if (path) console.error(`${what}: ${plain(path)}`);
      // An interruption has its own code.
      if (benchmark.against?.slower) process.exitCode ??= EXIT_FAILED;
    });

  // What `bench` starts for each timing.
  program.command("bench-timing <request>", { hidden: true }).action(async (request: string) => {
    // The pipe closes however the process that waits for this timing ends.
    process.stdin.on("end", () => process.exit(EXIT_FAILED)).resume();
    const { timeWorkload } = await import("../node/bench/timing.js");
    print(jsonText(await timeWorkload(JSON.parse(request))));
  });
}
