import { type Command, InvalidArgumentError } from "commander";
import { optimiseOnlyHotCode } from "../node/jit.js";
import type { WeighOptions } from "../node/weigh.js";
import { type SharedFlags, variantOption, withSharedOptions } from "./options.js";
import { printResult, screen } from "./output.js";
import { reported } from "./reports.js";
import { watched } from "./watch.js";

type Flags = SharedFlags & Pick<WeighOptions, "creature" | "figure" | "vary" | "variant">;

function once(text: string, earlier?: string): string {
  if (earlier !== undefined) throw new InvalidArgumentError("weigh takes only one.");
  return text;
}

export function addWeigh(program: Command): void {
  const command = program
    .command("weigh")
    .description("what is each of a creature's powers, and +1 to each stat, worth?")
    .requiredOption("--creature <name>", "whom to weigh; SIDE.NAME where the name is on two sides", once)
    .option("--figure <figure>", "what to weigh on (default: its side's win rate)", once)
    .option("--vary <path=values>", "weigh at each value, such as creatures.ogre.ac=12..20", once)
    .addOption(variantOption());
  withSharedOptions(command).action((file: string, flags: Flags) =>
    reported("weigh", [file], flags, async () => {
      optimiseOnlyHotCode();
      const { weigh } = await import("../node/weigh.js");
      const weighing = await watched((watch) => weigh(file, { ...flags, ...watch }));
      const { weighText, weighWarnings } = await import("../report/weigh.js");
      await printResult(weighing, flags, {
        text: () => weighText(weighing, screen()),
        csv: async () => (await import("../report/weigh-csv.js")).weighCsv(weighing),
        warnings: () => weighWarnings(weighing),
      });
      return weighing;
    }),
  );
}
