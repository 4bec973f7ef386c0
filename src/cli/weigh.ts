import { type Command, InvalidArgumentError } from "commander";
import type { WeighOptions } from "../api/weigh.js";
import { optimiseOnlyHotCode } from "../node/jit.js";
import { type SharedFlags, variantOption, withSharedOptions } from "./options.js";
import { reported } from "./reports.js";
import { played } from "./watch.js";

function once(text: string, earlier?: string): string {
  if (earlier !== undefined) throw new InvalidArgumentError("weigh takes only one.");
  return text;
}

export function addWeigh(program: Command): void {
  const command = program
    .command("weigh")
    .description("what is each of a creature's powers, and +1 to each stat, worth?")
    .requiredOption("--creature <name>", "whom to weigh; SIDE.NAME where the name is on two sides", once)
    .option(
      "--figure <figure>",
      "what to weigh on (default: its side's win rate, or a cost if that is near 0 or 100%)",
      once,
    )
    .option("--vary <path=values>", "weigh at each value, such as creatures.ogre.ac=12..20", once)
    .addOption(variantOption());
  withSharedOptions(command).action(async (file: string, flags: SharedFlags & WeighOptions) => {
    optimiseOnlyHotCode();
    const { weighText, weighWarnings } = await import("../report/weigh.js");
    await reported("weigh", [file], flags, {
      answer: async () => played((await import("../api/weigh.js")).weigh, file, flags),
      text: weighText,
      csv: async (weighing) => (await import("../report/weigh-csv.js")).weighCsv(weighing),
      warnings: weighWarnings,
    });
  });
}
