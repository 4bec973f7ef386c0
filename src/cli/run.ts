import type { Command } from "commander";
import { warnings } from "../report/headline.js";
import { type SharedFlags, withSharedOptions } from "./options.js";
import { printResult, screen } from "./output.js";
import { replayCommand } from "./replay.js";
import { reported } from "./reports.js";
import { watched } from "./watch.js";

export function addRun(program: Command): void {
  withSharedOptions(program.command("run").description("how does this fight go?"))
    .option("--detail", "with --json, add the round-by-round figures and the replays that the page shows")
    .action((file: string, flags: SharedFlags & { detail?: boolean }) =>
      reported("run", [file], flags, async (isReported) => {
        const { run } = await import("../node/run.js");
        const result = await watched((watch) => run(file, { ...flags, ...watch, detail: flags.detail || isReported }));
        // Asking for a page does not change what is printed.
        const { course: _course, replays: _replays, ...brief } = result;
        const shown = flags.detail ? result : brief;
        const replay = replayCommand(file, flags);
        await printResult(shown, flags, {
          text: async () => (await import("../report/terminal.js")).summaryText(shown, { ...screen(), replay }),
          csv: async () => (await import("../report/csv.js")).resultCsv(shown),
          warnings: () => warnings(result),
        });
        return result;
      }),
    );
}
