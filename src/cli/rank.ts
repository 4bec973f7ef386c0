import type { Command } from "commander";
import { optimiseOnlyHotCode } from "../node/jit.js";
import type { RankOptions } from "../node/rank.js";
import { sourceOf, withSourceOptions } from "./import.js";
import { parseCount } from "./numbers.js";
import { combatsOption, type SharedFlags, seedOption, withOutputOptions, workersOption } from "./options.js";
import { printResult, screen } from "./output.js";
import { reported } from "./reports.js";
import { watched } from "./watch.js";

export function addRank(program: Command): void {
  withOutputOptions(withSourceOptions(program.command("rank"), "imported YAML, or anything that import reads"))
    .description("which creatures of a bestiary are the most dangerous?")
    .option("--level <n>", "the party's level (default: 5)", parseCount)
    .addOption(combatsOption("how many each creature plays (default: 1,000)"))
    .addOption(seedOption())
    .addOption(workersOption())
    .action((file: string, flags: SharedFlags & RankOptions) =>
      reported("rank", [file], flags, async () => {
        optimiseOnlyHotCode();
        const { rank } = await import("../node/rank.js");
        const { rankCsv, rankText, rankWarnings } = await import("../report/rank.js");
        const source = await sourceOf(file);
        const ranking = await watched((watch) => rank(source, { ...flags, ...watch }));
        await printResult(ranking, flags, {
          text: () => rankText(ranking, screen()),
          csv: () => rankCsv(ranking),
          warnings: () => rankWarnings(ranking),
        });
        return ranking;
      }),
    );
}
