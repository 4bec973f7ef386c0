import type { Command } from "commander";
import { EXIT_FAILED } from "./exit.js";
import { combatsOption, type SharedFlags, seedOption, setOption, withOutputOptions, workersOption } from "./options.js";
import { printResult, screen } from "./output.js";
import { reported } from "./reports.js";
import { watched } from "./watch.js";

export function addCheck(program: Command): void {
  withOutputOptions(program.command("check"))
    .description("do the expect ranges still hold?")
    .argument("<files...>", "scenarios with ranges under expect")
    .addOption(seedOption())
    .addOption(setOption("change one value of each scenario"))
    .addOption(combatsOption("the most to play for each file (default: the file's, or 1M)"))
    .addOption(workersOption())
    .action((files: string[], flags: SharedFlags) =>
      reported("check", files, flags, async () => {
        const { check } = await import("../node/check.js");
        const checked = await watched((watch) => check(files, { ...flags, ...watch }));
        const { checkCsv, checkText } = await import("../report/check.js");
        await printResult(checked, flags, {
          text: () => checkText(checked, screen()),
          csv: () => checkCsv(checked),
          warnings: () => (checked.partial ? ["PARTIAL RESULT: the check was interrupted."] : []),
        });
        // An interruption has its own code.
        if (!checked.holds) process.exitCode ??= EXIT_FAILED;
        return checked;
      }),
    );
}
