import type { Command } from "commander";

export function withVariantOption(command: Command): Command {
  return command.option<string[]>(
    "--variant <name:path=value>",
    "try a variant without editing the file; may be repeated, also for one name",
    (text, earlier = []) => [...earlier, text],
  );
}
