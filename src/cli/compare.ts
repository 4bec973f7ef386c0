import type { Command } from "commander";
import { warnings } from "../report/headline.js";
import type { Comparison } from "../stats/result.js";
import { type SharedFlags, withSharedOptions } from "./options.js";
import { fitted, jsonText, print, screen } from "./output.js";
import { reported } from "./reports.js";
import { withVariantOption } from "./variant.js";
import { watched } from "./watch.js";

interface CompareFlags extends SharedFlags {
  variant?: string[];
  figure?: string;
}

async function textOf(comparison: Comparison, { json, csv }: CompareFlags): Promise<string> {
  if (json) return jsonText(comparison);
  if (csv) return (await import("../report/compare-csv.js")).comparisonCsv(comparison);
  return fitted((await import("../report/compare.js")).comparisonText(comparison, screen()));
}

export function addCompare(program: Command): void {
  const command = program.command("compare").description("what does each variant change, and is that more than noise?");
  withVariantOption(withSharedOptions(command))
    .option(
      "--figure <path>",
      "what verdicts and --precision are about, such as rounds (default: the heroes' win rate)",
    )
    .action((file: string, flags: CompareFlags) =>
      reported("compare", [file], flags, async () => {
        const { compare } = await import("../node/compare.js");
        const comparison = await watched((watch) => compare(file, { ...flags, ...watch }));
        print(await textOf(comparison, flags));
        if (flags.json || flags.csv) for (const warning of warnings(comparison.baseline)) console.error(warning);
        return comparison;
      }),
    );
}
