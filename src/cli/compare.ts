import type { Command } from "commander";
import { optimiseOnlyHotCode } from "../node/jit.js";
import { warnings } from "../report/headline.js";
import { type SharedFlags, variantOption, withSharedOptions } from "./options.js";
import { printResult, screen } from "./output.js";
import { reported } from "./reports.js";
import { watched } from "./watch.js";

interface CompareFlags extends SharedFlags {
  variant?: string[];
  figure?: string;
}

const MANY_VARIANTS = 8;

function tuneFor(variants: number): void {
  if (variants >= MANY_VARIANTS) optimiseOnlyHotCode();
}

export function addCompare(program: Command): void {
  const command = program.command("compare").description("what does each variant change, and is that more than noise?");
  withSharedOptions(command)
    .addOption(variantOption())
    .option(
      "--figure <path>",
      "what verdicts and --precision are about, such as rounds (default: the heroes' win rate)",
    )
    .action((file: string, flags: CompareFlags) =>
      reported("compare", [file], flags, async () => {
        const { compare } = await import("../node/compare.js");
        const comparison = await watched((watch) => compare(file, { ...flags, ...watch }, tuneFor));
        await printResult(comparison, flags, {
          text: async () => (await import("../report/compare.js")).comparisonText(comparison, screen()),
          csv: async () => (await import("../report/compare-csv.js")).comparisonCsv(comparison),
          warnings: () => warnings(comparison.baseline),
        });
        return comparison;
      }),
    );
}
