import { type Command, InvalidArgumentError, Option } from "commander";
import type { RateOptions } from "../api/rate.js";
import { suitManyFights } from "../node/jit.js";
import { plain } from "../report/escape.js";
import { sourceOf, withSourceOptions } from "./import.js";
import { combatsOption, type SharedFlags, seedOption, setOption, withOutputOptions, workersOption } from "./options.js";
import { reported } from "./reports.js";
import { played } from "./watch.js";

/** A cantrip's is 0. */
function parseLevel(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, such as 3. For a hero's levels, use --levels.");
}

export function addRate(program: Command): void {
  withOutputOptions(withSourceOptions(program.command("rate"), "YAML, or a pasted stat block or power"))
    .description("is this power, hero or monster in line with the library's?")
    .option("--power <name>", "the power or spell to rate, where the file holds more than one thing")
    .addOption(new Option("--creature <name>", "the hero or monster to rate").conflicts("power"))
    .option("--level <n>", "the level of the powers that a power is compared with (default: its own)", parseLevel)
    .option("--class <name>", "the class that bears a power (default: one that it suits)")
    .option("--levels <levels>", "where a hero is rated, such as 1-10 or 1,5,9 (default: at every level)")
    .option("--out <file>", "also write the fights as a new scenario")
    .addOption(combatsOption("how many the thing itself plays (default: enough for a verdict)"))
    .addOption(seedOption())
    .addOption(setOption("change one value of the file"))
    .addOption(workersOption())
    .action(async (file: string, flags: SharedFlags & RateOptions) => {
      suitManyFights();
      const { rateCsv: csv, rateText: text, rateWarnings } = await import("../report/rate.js");
      await reported("rate", [file], flags, {
        answer: async () => played((await import("../api/rate.js")).rate, await sourceOf(file), flags),
        text,
        csv,
        warnings: (rating) => [...rateWarnings(rating), ...rating.notes.map(plain)],
      });
      if (flags.out !== undefined) console.error(`Fights: ${plain(flags.out)}`);
    });
}
