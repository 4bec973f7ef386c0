import type { Command } from "commander";
import { warnings } from "../report/headline.js";
import type { Result } from "../stats/result.js";
import { type SharedFlags, withSharedOptions } from "./options.js";
import { jsonText, print } from "./output.js";
import { replayCommand } from "./replay.js";
import { reported } from "./reports.js";
import { played } from "./watch.js";

const brief = ({ course: _course, replays: _replays, ...rest }: Result): Result => rest;

export function addRun(program: Command): void {
  withSharedOptions(program.command("run").description("how does this fight go?"))
    .option("--detail", "with --json, add the round-by-round figures and the replays that the page shows")
    .action(async (file: string, flags: SharedFlags & { detail?: boolean }) => {
      const detail = flags.detail || (flags.report ?? flags.charts) !== undefined;
      // Asking for a page does not change what is printed.
      const shown = (result: Result) => (flags.detail ? result : brief(result));
      const replay = replayCommand(file, flags);
      await reported("run", [file], flags, {
        answer: async () => played((await import("../api/run.js")).run, file, { ...flags, detail }),
        text: async (result, screen) =>
          (await import("../report/terminal.js")).summaryText(shown(result), {
            ...screen,
            height: process.stdout.rows,
            replay,
          }),
        csv: async (result) => (await import("../report/csv.js")).resultCsv(shown(result)),
        printJson: (result) => print(jsonText(shown(result))),
        warnings,
      });
    });
}
