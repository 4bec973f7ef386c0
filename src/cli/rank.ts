import type { Command } from "commander";
import type { RankOptions } from "../api/rank.js";
import { suitManyFights } from "../node/jit.js";
import { sourceOf, withSourceOptions } from "./import.js";
import { parseCount } from "./numbers.js";
import { combatsOption, type SharedFlags, seedOption, withOutputOptions, workersOption } from "./options.js";
import { reported } from "./reports.js";
import { played } from "./watch.js";

export function addRank(program: Command): void {
  withOutputOptions(withSourceOptions(program.command("rank"), "imported YAML, or anything that import reads"))
    .description("which creatures of a bestiary are the most dangerous?")
    .option("--level <n>", "the party's level (default: 5)", parseCount)
    .addOption(combatsOption("how many each creature plays (default: 1,000)"))
    .addOption(seedOption())
    .addOption(workersOption())
    .action(async (file: string, flags: SharedFlags & RankOptions) => {
      suitManyFights();
      const { rankCsv: csv, rankText: text, rankWarnings: warnings } = await import("../report/rank.js");
      const answer = async () => played((await import("../api/rank.js")).rank, await sourceOf(file), flags);
      await reported("rank", [file], flags, { answer, text, csv, warnings });
    });
}
