import { type Command, Option } from "commander";
import type { OddsOptions } from "../node/odds.js";
import type { ReportOptions } from "../node/reports.js";
import { fitted, jsonText, print, screen } from "./output.js";
import { reported, withReportOptions } from "./reports.js";

export function addOdds(program: Command): void {
  withReportOptions(program.command("odds"))
    .description("what are the exact odds of some dice, or of one use of a power?")
    .argument("<formula or file>", 'dice such as "2d6+3", or a scenario together with --power')
    .option("--power <creature.power>", "the power whose damage is wanted")
    .option("--target <creature>", "whom it is used on (default: the first enemy)")
    .option("--against <range>", "also try these values of the defence or save that it tests, such as 10..25")
    .option<string[]>(
      "--set <path=value>",
      "change one value of the scenario, or give a name in the formula its value; may be repeated",
      (text, earlier = []) => [...earlier, text],
    )
    .option("--json", "print JSON")
    .addOption(new Option("--csv", "print CSV").conflicts("json"))
    .action((source: string, flags: OddsOptions & ReportOptions & { json?: boolean; csv?: boolean }) =>
      reported("odds", [source], flags, async () => {
        const result = (await import("../node/odds.js")).odds(source, flags);
        if (flags.json) print(jsonText(result));
        else if (flags.csv) print((await import("../report/odds-csv.js")).oddsCsv(result));
        else print(await fitted((await import("../report/odds.js")).oddsText(result, screen())));
        return result;
      }),
    );
}
