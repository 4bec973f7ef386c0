import type { Command } from "commander";
import { fitted, jsonText, print, screen } from "./output.js";
import { reported } from "./reports.js";
import { type VaryFlags, withVaryOptions } from "./sweep.js";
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
        if (flags.json) print(jsonText(solution));
        else if (flags.csv) print((await import("../report/sweep-csv.js")).solutionCsv(solution));
        else print(await fitted(solutionText(solution, screen())));
        if (flags.json || flags.csv) for (const warning of solutionWarnings(solution)) console.error(warning);
        return solution;
      }),
    );
}
