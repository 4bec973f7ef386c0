import type { Command } from "commander";
import type { CompareOptions } from "../api/compare.js";
import { host } from "../node/host.js";
import { optimiseOnlyHotCode } from "../node/jit.js";
import { warnings } from "../report/headline.js";
import { type SharedFlags, variantOption, withSharedOptions } from "./options.js";
import { reported } from "./reports.js";
import { watched } from "./watch.js";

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
      "what verdicts and --precision are about, such as rounds (default: the heroes' win rate, or a cost if that is near 0 or 100%)",
    )
    .option("--suite [levels]", "try the variants on the system's standard fights, at levels such as 5, 1-10 or 1,5,11")
    .action(async (file: string, flags: SharedFlags & CompareOptions & { suite?: string | true }) => {
      if (flags.suite !== undefined)
        return (await import("./compare-suite.js")).onSuite(file, { ...flags, suite: flags.suite });
      const { compare } = await import("../api/compare.js");
      await reported("compare", [file], flags, {
        answer: () => watched((watch) => compare(host, file, { ...flags, ...watch }, tuneFor)),
        text: async (comparison, screen) => (await import("../report/compare.js")).comparisonText(comparison, screen),
        csv: async (comparison) => (await import("../report/compare-csv.js")).comparisonCsv(comparison),
        warnings: ({ baseline }) => warnings(baseline),
      });
    });
}
