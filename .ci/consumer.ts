// A user's program, compiled against the installed package.
import { type Figure, type Result, replay, replayText, run, summaryText } from "critlab";

const result: Result = await run("fight.yaml", { combats: 1_000_000, workers: 2, set: ["params.wolves=5"] });
const win: Figure = result.sides.heroes.win;
if (result.combats !== 1_000_000 || !(win.low < win.mean && win.mean < win.high)) throw new Error(summaryText(result));
if (!replayText(replay("fight.yaml", { combat: 3 })).startsWith("Combat 3")) throw new Error("no replay");

// @ts-expect-error If the types were missing or loose, this would be accepted.
export const misuse = () => run("fight.yaml", { combats: "many" });
