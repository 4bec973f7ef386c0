import { type Command, Option } from "commander";
import { optimiseOnlyHotCode } from "../node/jit.js";
import type { RankOptions } from "../node/rank.js";
import { sourceOf, withSourceOptions } from "./import.js";
import { parseCount } from "./numbers.js";
import type { SharedFlags } from "./options.js";
import { fitted, jsonText, print, screen } from "./output.js";
import { reported, withReportOptions } from "./reports.js";
import { watched } from "./watch.js";

export function addRank(program: Command): void {
  withReportOptions(withSourceOptions(program.command("rank"), "imported YAML, or anything that import reads"))
    .description("which creatures of a bestiary are the most dangerous?")
    .option("--level <n>", "the party's level (default: 5)", parseCount)
    .option("-n, --combats <n>", "how many each creature plays (default: 1,000)", parseCount)
    .option("--seed <text>", "any text; the same seed gives the same combats")
    .option("--workers <n>", "how many threads play (default: one for each core)", parseCount)
    .option("--json", "print JSON")
    .addOption(new Option("--csv", "print CSV").conflicts("json"))
    .action((file: string, flags: SharedFlags & RankOptions) =>
      reported("rank", [file], flags, async () => {
        optimiseOnlyHotCode();
        const { rank } = await import("../node/rank.js");
        const { rankCsv, rankText, rankWarnings } = await import("../report/rank.js");
        const source = await sourceOf(file);
        const ranking = await watched((watch) => rank(source, { ...flags, ...watch }));
        print(
          flags.json ? jsonText(ranking) : flags.csv ? rankCsv(ranking) : await fitted(rankText(ranking, screen())),
        );
        if (flags.json || flags.csv) for (const warning of rankWarnings(ranking)) console.error(warning);
        return ranking;
      }),
    );
}
