import type { Command } from "commander";
import { optimiseOnlyHotCode } from "../node/jit.js";
import type { Sweep } from "../stats/swept.js";
import { type SharedFlags, withSharedOptions } from "./options.js";
import { fitted, jsonText, print, screen } from "./output.js";
import { reported } from "./reports.js";
import { withVariantOption } from "./variant.js";
import { watched } from "./watch.js";

export interface VaryFlags extends SharedFlags {
  vary: string[];
  variant?: string[];
}

export function withVaryOptions(command: Command, description: string): Command {
  return withVariantOption(withSharedOptions(command)).requiredOption<string[]>(
    "--vary <path=values>",
    description,
    (text, earlier = []) => [...earlier, text],
  );
}

/** A point to a line, since all of them together may be more than one string can hold. */
function printJson({ points, ...rest }: Sweep): void {
  print(`${jsonText(rest).slice(0, -"\n}\n".length)},\n  "points": [`);
  for (const [index, point] of points.entries()) print(`${index > 0 ? "," : ""}\n    ${JSON.stringify(point)}`);
  print("\n  ]\n}\n");
}

export function addSweep(program: Command): void {
  const command = program.command("sweep").description("how does it go across a range, or a grid of two?");
  withVaryOptions(command, 'a path and its values: 1..20, "0..1 by 0.25" or a,b,c; twice for a grid')
    .option(
      "--figure <path>",
      "what the table and --precision are about, such as rounds (default: the heroes' win rate)",
    )
    .action((file: string, flags: VaryFlags & { figure?: string }) =>
      reported("sweep", [file], flags, async () => {
        optimiseOnlyHotCode();
        const { sweep } = await import("../node/sweep.js");
        const { sweepText, sweepWarnings } = await import("../report/sweep.js");
        const swept = await watched((watch) => sweep(file, { ...flags, ...watch, onWarning: console.error }));
        if (flags.json) printJson(swept);
        else
          print(
            flags.csv
              ? (await import("../report/sweep-csv.js")).sweepCsv(swept)
              : await fitted(sweepText(swept, screen())),
          );
        if (flags.json || flags.csv) for (const warning of sweepWarnings(swept)) console.error(warning);
        return swept;
      }),
    );
}
