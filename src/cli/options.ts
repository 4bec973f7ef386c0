import { type Command, Option } from "commander";
import type { ReportOptions } from "../node/reports.js";
import { parseCount, parsePrecision } from "./numbers.js";
import { withReportOptions } from "./reports.js";

export interface ScenarioFlags {
  seed?: string;
  set?: string[];
  json?: boolean;
}

export interface SharedFlags extends ScenarioFlags, ReportOptions {
  combats?: number;
  precision?: number;
  workers?: number;
  csv?: boolean;
}

/** What every command that reads a scenario takes. */
export function withScenarioOptions(command: Command): Command {
  return command
    .argument("<file>", "a scenario, in YAML or JSON")
    .option("--seed <text>", "any text; the same seed gives the same combats")
    .option<string[]>(
      "--set <path=value>",
      "change one value of the scenario; may be repeated",
      (text, earlier = []) => [...earlier, text],
    )
    .option("--json", "print JSON");
}

/** What every command that plays many combats takes. */
export function withSharedOptions(command: Command): Command {
  return withReportOptions(withScenarioOptions(command))
    .addOption(new Option("--csv", "print CSV").conflicts("json"))
    .option("-n, --combats <n>", "how many to play, such as 50000 or 1M (default: the file's, or 100,000)", parseCount)
    .option(
      "--precision <percent>",
      "play until win rates are this exact, such as 0.2%; -n is then the most",
      parsePrecision,
    )
    .option("--workers <n>", "how many threads play (default: one for each core)", parseCount);
}
