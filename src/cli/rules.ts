import type { Command } from "commander";
import { fitted, jsonText, print, screen } from "./output.js";

export function addRules(program: Command): void {
  program
    .command("rules")
    .description("list the rule systems, or show all of one")
    .argument("[name]", "a rule system, or a rule file of your own")
    .option("--json", "print JSON")
    .action(async (name: string | undefined, { json }: { json?: boolean }) => {
      const { rules, systems } = await import("../node/rules.js");
      const { rulesText, systemsText } = await import("../report/rules.js");
      if (name === undefined) print(json ? jsonText(systems()) : await fitted(systemsText(systems(), screen())));
      else print(json ? jsonText(rules(name)) : await fitted(rulesText(rules(name), screen())));
    });
}
