import type { Command } from "commander";
import type { OddsOptions } from "../node/odds.js";
import type { ReportOptions } from "../node/reports.js";
import { plain } from "../report/escape.js";
import type { Odds } from "../stats/odds.js";
import { setOption, withOutputOptions } from "./options.js";
import { type OutputFlags, printResult, screen } from "./output.js";
import { reported } from "./reports.js";

const notCounted = (odds: Odds): string[] =>
  "leftOut" in odds ? odds.leftOut.map((what) => `Not counted: ${plain(what)}.`) : [];

export function addOdds(program: Command): void {
  withOutputOptions(program.command("odds"))
    .description("what are the exact odds of some dice, or of one use of a power?")
    .argument("<formula or file>", 'dice such as "2d6+3", or a scenario together with --power')
    .option("--power <creature.power>", "the power whose damage is wanted")
    .option("--target <creature>", "whom it is used on (default: the first enemy)")
    .option("--against <range>", "also try these values of the defence or save that it tests, such as 10..25")
    .addOption(setOption("change one value of the scenario, or give a name in the formula its value"))
    .action((source: string, flags: OddsOptions & ReportOptions & OutputFlags) =>
      reported("odds", [source], flags, async () => {
        const result = (await import("../node/odds.js")).odds(source, flags);
        await printResult(result, flags, {
          text: async () => (await import("../report/odds.js")).oddsText(result, screen()),
          csv: async () => (await import("../report/odds-csv.js")).oddsCsv(result),
          warnings: () => notCounted(result),
        });
        return result;
      }),
    );
}
