import type { Command } from "commander";
import { type VaryFlags, withVaryOptions } from "./options.js";
import { printResult, screen } from "./output.js";
import { reported } from "./reports.js";
import { watched } from "./watch.js";

export function addSolve(program: Command): void {
  const command = program.command("solve").description("which value hits my target, or where is the crossover?");
  withVaryOptions(command, 'the path and where to look: 20..200, or "0..1 by 0.05"')
    .requiredOption("--for <figure=target>", "such as sides.heroes.win=80%; or a variant's name, for its crossover")
    .action((file: string, flags: VaryFlags & { for: string }) =>
      reported("solve", [file], flags, async () => {
        const { solve } = await import("../node/solve.js");
        const { solutionText, solutionWarnings } = await import("../report/solve.js");
        const solution = await watched((watch) => solve(file, { ...flags, ...watch }));
        await printResult(solution, flags, {
          text: () => solutionText(solution, screen()),
          csv: async () => (await import("../report/sweep-csv.js")).solutionCsv(solution),
          warnings: () => solutionWarnings(solution),
        });
        return solution;
      }),
    );
}
