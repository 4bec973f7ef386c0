import type { Command } from "commander";
import { host } from "../node/host.js";
import { fitted, jsonText, print, screen } from "./output.js";

export function addRules(program: Command): void {
  program
    .command("rules")
    .description("list the rule systems, or show all of one")
    .argument("[name]", "a rule system, or a rule file of your own")
    .option("--json", "print JSON")
    .action(async (name: string | undefined, { json }: { json?: boolean }) => {
      const { rules, systems } = await import("../api/rules.js");
      const { rulesText, systemsText } = await import("../report/rules.js");
      if (name === undefined)
        print(json ? jsonText(systems(host)) : await fitted(systemsText(systems(host), screen())));
      else print(json ? jsonText(rules(host, name)) : await fitted(rulesText(rules(host, name), screen())));
    });
}
