import type { Command } from "commander";
import { checkWritable, writeWhole } from "../node/write.js";
import { warnings } from "../report/headline.js";
import type { Result } from "../stats/result.js";
import { type SharedFlags, withReportOption, withSharedOptions } from "./options.js";
import { commandText, jsonText, print, screen } from "./output.js";
import { replayCommand } from "./replay.js";
import { watched } from "./watch.js";

async function textOf(result: Result, { json, csv }: SharedFlags, replay: string): Promise<string> {
  if (json) return jsonText(result);
  if (csv) return (await import("../report/csv.js")).resultCsv(result);
  return (await import("../report/terminal.js")).summaryText(result, { ...screen(), replay });
}

export function addRun(program: Command): void {
  withReportOption(withSharedOptions(program.command("run").description("how does this fight go?"))).action(
    async (file: string, flags: SharedFlags & { report?: string }) => {
      if (flags.report) checkWritable(flags.report);
      const { run } = await import("../node/run.js");
      const result = await watched((watch) => run(file, { ...flags, ...watch }));
      print(await textOf(result, flags, replayCommand(file, flags)));
      // The summary carries its warnings itself.
      if (flags.json || flags.csv) for (const warning of warnings(result)) console.error(warning);
      if (flags.report) {
        const { resultPage } = await import("../node/page.js");
        writeWhole(flags.report, resultPage(result, commandText(process.argv.slice(2))));
        console.error(`Report: ${flags.report}`);
      }
    },
  );
}
