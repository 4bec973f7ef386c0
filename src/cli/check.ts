import type { Command } from "commander";
import { EXIT_FAILED } from "./exit.js";
import { combatsOption, type SharedFlags, seedOption, setOption, withOutputOptions, workersOption } from "./options.js";
import { reported } from "./reports.js";
import { played } from "./watch.js";

export function addCheck(program: Command): void {
  withOutputOptions(program.command("check"))
    .description("do the expect ranges still hold?")
    .argument("<files...>", "scenarios with ranges under expect")
    .addOption(seedOption())
    .addOption(setOption("change one value of each scenario"))
    .addOption(combatsOption("the most to play for each file (default: the file's, or 1M)"))
    .addOption(workersOption())
    .action(async (files: string[], flags: SharedFlags) => {
      const { checkCsv, checkText } = await import("../report/check.js");
      const { holds } = await reported("check", files, flags, {
        answer: async () => played((await import("../api/check.js")).check, files, flags),
        text: checkText,
        csv: checkCsv,
        warnings: ({ partial }) => (partial ? ["PARTIAL RESULT: the check was interrupted."] : []),
      });
      // An interruption has its own code.
      if (!holds) process.exitCode ??= EXIT_FAILED;
    });
}
