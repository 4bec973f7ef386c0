import type { Command } from "commander";
import { host } from "../node/host.js";
import { jsonText, print } from "./output.js";

export function addShow(program: Command): void {
  program
    .command("show")
    .description("find a ready-made creature, spell or feat, and print it to copy")
    .argument("<word>", "a name or part of one; or creatures, spells, feats, weapons or armour, for a list")
    .option("--rules <name>", "the rule system to look in (default: all, 5e first)")
    .option("--json", "print JSON")
    .action(async (word: string, { rules, json }: { rules?: string; json?: boolean }) => {
      const { show } = await import("../api/show.js");
      const { showText } = await import("../report/show.js");
      const shown = show(host, word, { rules });
      print(json ? jsonText(shown) : showText(shown));
    });
}
