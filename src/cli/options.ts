import { type Command, Option } from "commander";
import type { ReportOptions } from "../api/question.js";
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

/** For an option that may be repeated. */
export const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export const seedOption = () => new Option("--seed <text>", "any text; the same seed gives the same combats");

export const setOption = (does = "change one value of the scenario") =>
  new Option("--set <path=value>", `${does}; may be repeated`).argParser(collect);

export const combatsOption = (description: string) =>
  new Option("-n, --combats <n>", description).argParser(parseCount);

export const workersOption = (description = "how many threads play") =>
  new Option("--workers <n>", `${description} (default: one for each core)`).argParser(parseCount);

export const variantOption = () =>
  new Option(
    "--variant <name:path=value>",
    "try a variant without editing the file; may be repeated, also for one name",
  ).argParser(collect);

/** What every command with a page and a table takes. */
export function withOutputOptions(command: Command): Command {
  command.option("--json", "print JSON").addOption(new Option("--csv", "print CSV").conflicts("json"));
  return withReportOptions(command);
}

/** What every command that reads one scenario takes. */
export function withScenarioOptions(command: Command): Command {
  return command.argument("<file>", "a scenario, in YAML or JSON").addOption(seedOption()).addOption(setOption());
}

/** What every command that plays many combats of one takes. */
export function withSharedOptions(command: Command): Command {
  return withOutputOptions(withScenarioOptions(command))
    .addOption(combatsOption("how many to play, such as 50000 or 1M (default: the file's, or 100,000)"))
    .option(
      "--precision <percent>",
      "play until win rates are this exact, such as 0.2%; -n is then the most",
      parsePrecision,
    )
    .addOption(workersOption());
}

export interface VaryFlags extends SharedFlags {
  vary: string[];
  variant?: string[];
}

export function withVaryOptions(command: Command, description: string): Command {
  return withSharedOptions(command)
    .addOption(variantOption())
    .requiredOption<string[]>("--vary <path=values>", description, collect);
}
