import { type Command, Option } from "commander";
import { EXIT_FAILED } from "./exit.js";
import { parseCount } from "./numbers.js";
import type { SharedFlags } from "./options.js";
import { fitted, jsonText, print, screen } from "./output.js";
import { reported, withReportOptions } from "./reports.js";
import { watched } from "./watch.js";

export function addCheck(program: Command): void {
  withReportOptions(program.command("check"))
    .description("do the expect ranges still hold?")
    .argument("<files...>", "scenarios with ranges under expect")
    .option("--seed <text>", "any text; the same seed gives the same combats")
    .option<string[]>(
      "--set <path=value>",
      "change one value of each scenario; may be repeated",
      (text, earlier = []) => [...earlier, text],
    )
    .option("--json", "print JSON")
    .addOption(new Option("--csv", "print CSV").conflicts("json"))
    .option("-n, --combats <n>", "the most to play for each file (default: the file's, or 1M)", parseCount)
    .option("--workers <n>", "how many threads play (default: one for each core)", parseCount)
    .action((files: string[], flags: SharedFlags) =>
      reported("check", files, flags, async () => {
        const { check } = await import("../node/check.js");
        const checked = await watched((watch) => check(files, { ...flags, ...watch }));
        const { checkCsv, checkText } = await import("../report/check.js");
        print(
          flags.json ? jsonText(checked) : flags.csv ? checkCsv(checked) : await fitted(checkText(checked, screen())),
        );
        // An interruption has its own code.
        if (!checked.holds) process.exitCode ??= EXIT_FAILED;
        return checked;
      }),
    );
}
