import type { Command } from "commander";
import { type VaryFlags, withVaryOptions } from "./options.js";
import { reported } from "./reports.js";
import { played } from "./watch.js";

export function addSolve(program: Command): void {
  const command = program.command("solve").description("which value hits my target, or where is the crossover?");
  withVaryOptions(command, 'the path and where to look: 20..200, or "0..1 by 0.05"')
    .requiredOption("--for <figure=target>", "such as sides.heroes.win=80%; or a variant's name, for its crossover")
    .action(async (file: string, flags: VaryFlags & { for: string }) => {
      const { solutionText, solutionWarnings } = await import("../report/solve.js");
      await reported("solve", [file], flags, {
        answer: async () => played((await import("../api/solve.js")).solve, file, flags),
        text: solutionText,
        csv: async (solution) => (await import("../report/sweep-csv.js")).solutionCsv(solution),
        warnings: solutionWarnings,
      });
    });
}
