import type { Command } from "commander";
import type { ImportOptions } from "../api/import.js";
import { standardInput } from "../node/files.js";
import { host } from "../node/host.js";
import { plain } from "../report/escape.js";
import type { Imported } from "../stats/imported.js";
import { fitted, print } from "./output.js";

export function withSourceOptions(command: Command, what: string): Command {
  return command
    .argument("<file>", `${what}; - reads standard input`)
    .option("--from <format>", "5e, 5e-json, 4e, 4e-powers, 3e or csv (default: told from the content)")
    .option("--rules <name>", "the system or rule file that it is for (default: the format's own; 5e for a roster)");
}

export async function sourceOf(file: string) {
  return file === "-" ? standardInput() : file;
}

/** The file and its names are not a fight yet, and the names are not spelled as they were printed. */
function useText(out: string, { section, items: [{ key }] }: Imported): string {
  const use = section === "creatures" ? `put {${key}: 1} on a side` : `give a creature "powers: [${key}]"`;
  return `${plain(`Wrote ${out}. In a scenario, name that file under "include", and ${use}.`)}\n`;
}

export function addImport(program: Command): void {
  withSourceOptions(program.command("import"), "stat blocks, 4e powers or a CSV roster")
    .description("turn stat blocks, powers or a roster into YAML")
    .option("--out <file>", "write a new file in place of printing")
    .action(async (file: string, flags: ImportOptions) => {
      const imported = (await import("../api/import.js")).importFile(host, await sourceOf(file), flags);
      if (flags.out === undefined) print(imported.yaml);
      process.stderr.write((await import("../report/imported.js")).importSummary(imported));
      if (flags.out !== undefined) print(await fitted(useText(flags.out, imported)));
    });
}
