import type { Command } from "commander";
import { warnings } from "../report/headline.js";
import type { Result } from "../stats/result.js";
import { type SharedFlags, withSharedOptions } from "./options.js";
import { fitted, jsonText, print, screen } from "./output.js";
import { replayCommand } from "./replay.js";
import { reported } from "./reports.js";
import { watched } from "./watch.js";

async function textOf(result: Result, { json, csv }: SharedFlags, replay: string): Promise<string> {
  if (json) return jsonText(result);
  if (csv) return (await import("../report/csv.js")).resultCsv(result);
  return fitted((await import("../report/terminal.js")).summaryText(result, { ...screen(), replay }));
}

export function addRun(program: Command): void {
  withSharedOptions(program.command("run").description("how does this fight go?"))
    .option("--detail", "with --json, add the round-by-round figures and the replays that the page shows")
    .action((file: string, flags: SharedFlags & { detail?: boolean }) =>
      reported("run", [file], flags, async (isReported) => {
        const { run } = await import("../node/run.js");
        const result = await watched((watch) => run(file, { ...flags, ...watch, detail: flags.detail || isReported }));
        // Asking for a page does not change what is printed.
        const { course: _course, replays: _replays, ...brief } = result;
        print(await textOf(flags.detail ? result : brief, flags, replayCommand(file, flags)));
        // The summary carries its warnings itself.
        if (flags.json || flags.csv) for (const warning of warnings(result)) console.error(warning);
        return result;
      }),
    );
}
