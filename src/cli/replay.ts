import { type Command, Option } from "commander";
import { parseCount } from "./numbers.js";
import { type ScenarioFlags, withScenarioOptions } from "./options.js";
import { jsonText, print, screen } from "./output.js";

export function addReplay(program: Command): void {
  withScenarioOptions(program.command("replay").description("what happened in one combat, roll by roll?"))
    .option("--combat <n>", "which combat of the run", parseCount, 1)
    .addOption(new Option("--map", "draw the map at each round").conflicts("json"))
    .action(async (file: string, flags: ScenarioFlags & { combat: number; map?: boolean }) => {
      const { replay } = await import("../node/replay.js");
      const { replayText } = await import("../report/replay.js");
      const log = replay(file, flags);
      print(flags.json ? jsonText(log) : replayText(log, { ...screen(), map: flags.map }));
    });
}
