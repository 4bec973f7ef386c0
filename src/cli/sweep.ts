import type { Command } from "commander";
import { optimiseOnlyHotCode } from "../node/jit.js";
import type { Sweep } from "../stats/swept.js";
import { type VaryFlags, withVaryOptions } from "./options.js";
import { jsonText, print } from "./output.js";
import { reported } from "./reports.js";
import { played } from "./watch.js";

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
      "what the table and --precision are about, such as rounds (default: the heroes' win rate, or a cost if that is near 0 or 100%)",
    )
    .action(async (file: string, flags: VaryFlags & { figure?: string }) => {
      optimiseOnlyHotCode();
      const { sweepText: text, sweepWarnings: warnings } = await import("../report/sweep.js");
      const answer = async () =>
        played((await import("../api/sweep.js")).sweep, file, { ...flags, onWarning: console.error });
      const csv = async (swept: Sweep) => (await import("../report/sweep-csv.js")).sweepCsv(swept);
      await reported("sweep", [file], flags, { answer, text, csv, warnings, printJson });
    });
}
