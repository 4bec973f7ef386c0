import type { Command } from "commander";
import type { OddsOptions } from "../api/odds.js";
import type { ReportOptions } from "../api/question.js";
import { host } from "../node/host.js";
import { plain } from "../report/escape.js";
import type { Odds } from "../stats/odds.js";
import { setOption, withOutputOptions } from "./options.js";
import type { OutputFlags } from "./output.js";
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
    .action(async (source: string, flags: OddsOptions & ReportOptions & OutputFlags) => {
      await reported("odds", [source], flags, {
        answer: async () => (await import("../api/odds.js")).odds(host, source, flags),
        text: async (odds, screen) => (await import("../report/odds.js")).oddsText(odds, screen),
        csv: async (odds) => (await import("../report/odds-csv.js")).oddsCsv(odds),
        warnings: notCounted,
      });
    });
}
