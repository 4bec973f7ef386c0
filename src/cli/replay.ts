import { type Command, Option } from "commander";
import { optionWords } from "../api/question.js";
import { host } from "../node/host.js";
import { commandText } from "../report/command.js";
import { plain } from "../report/escape.js";
import { parseCount } from "./numbers.js";
import { combatsOption, type ScenarioFlags, withScenarioOptions, workersOption } from "./options.js";
import { fitted, jsonText, print, screen } from "./output.js";
import { sayUnmodelled } from "./reports.js";
import { watched } from "./watch.js";

interface ReplayFlags extends ScenarioFlags {
  combat: number;
  find?: string;
  combats?: number;
  workers?: number;
  map?: boolean;
}

/** The command that replays a combat of this run, given its number. */
export function replayCommand(file: string, { seed, set = [] }: ScenarioFlags): string {
  const seeded = seed === undefined ? [] : optionWords("seed", seed);
  return commandText(["replay", file, ...seeded, ...set.flatMap((change) => optionWords("set", change)), "--combat"]);
}

export function addReplay(program: Command): void {
  const kinds = "typical, longest, draw, SIDE.won, SIDE.lost, NAME.died or NAME.dropped";
  withScenarioOptions(program.command("replay").description("what happened in one combat, roll by roll?"))
    .option("--combat <n>", "which combat of the run", parseCount, 1)
    .addOption(new Option("--find <what>", `look for the combat: ${kinds}`).conflicts("combat"))
    .addOption(combatsOption("with --find, how many to look through (default: as for run)"))
    .addOption(workersOption("with --find, how many threads play"))
    .option("--json", "print JSON")
    .addOption(new Option("--map", "draw the map at each round").conflicts("json"))
    .action(async (file: string, flags: ReplayFlags, command: Command) => {
      const { find } = flags;
      if (find === undefined && (flags.combats ?? flags.workers) !== undefined)
        command.error("error: -n and --workers go with --find. To choose a combat by its number, use --combat.");
      const { findCombat, replay } = await import("../api/replay.js");
      const { replayText } = await import("../report/replay.js");
      const found =
        find === undefined ? undefined : await watched((watch) => findCombat(host, file, find, { ...flags, ...watch }));
      const log = replay(host, file, { ...flags, combat: found?.combat ?? flags.combat });
      if (found?.partial) console.error("PARTIAL RESULT: the search was interrupted.");
      if (found && !flags.json) print(await fitted(`Found combat ${found.combat}: ${plain(found.label)}.\n\n`));
      print(flags.json ? jsonText({ ...log, found }) : await fitted(replayText(log, { ...screen(), map: flags.map })));
      await sayUnmodelled([log], flags);
    });
}
