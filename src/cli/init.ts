import type { Command } from "commander";
import { host } from "../node/host.js";
import { commandText } from "../report/command.js";
import { plain } from "../report/escape.js";
import { print } from "./output.js";

export function addInit(program: Command): void {
  program
    .command("init")
    .description("write a starter scenario")
    .argument("[file]", "the new file", "scenario.yaml")
    .action(async (file: string) => {
      (await import("../api/init.js")).init(host, file);
      print(`Wrote ${plain(file)}. Play it with: ${commandText(["run", file])}\n`);
    });
}
