// V8's settings hold for the whole process, so only the command line makes them.
import { setFlagsFromString } from "node:v8";
import type { Program } from "../engine/program.js";

/** With more lines of tactics than this, a fight on a map runs most of the engine. */
const MANY_LINES = 25;
/** V8's own `--interrupt-budget`. */
const USUAL_WORK = 67_584;

let isWaitingForFight = false;

export function tuneV8(): void {
  // With fewer collections while a fight is linked, what belongs together stays together in memory.
  setFlagsFromString("--semi-space-growth-factor=16");
  // Emptied caches would otherwise pile up to four times what is live.
  setFlagsFromString("--heap-growing-percent=60");
  isWaitingForFight = true;
}

/** After `tuneV8`, suits the compiler to the first fight that is played. */
export function suitV8({ groups, encounters }: Program): void {
  if (!isWaitingForFight) return;
  isWaitingForFight = false;
  const lines = groups.reduce((sum, { tactics, player }) => sum + tactics.length + (player?.choices.length ?? 0), 0);
  // Such a fight has so much code to warm up that whatever delays that costs more than it gains.
  if (lines > MANY_LINES && encounters.some(({ map }) => map !== null)) setWorkBeforeOptimising(USUAL_WORK);
  else inlineWidely();
}

/** A whole turn is then compiled as one function, which plays about a fifth faster. */
export function inlineWidely(): void {
  setFlagsFromString("--max-inlined-bytecode-size=2000");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=4000");
  setFlagsFromString("--max-inlined-bytecode-size-small=100");
}

/** Hundreds of points make V8 optimise all of `compile/`, which costs more than it saves. The engine is far hotter. */
export function optimiseOnlyHotCode(): void {
  setWorkBeforeOptimising(18 * USUAL_WORK);
}

/** Hundreds of large fights, each played briefly, have more code than is worth optimising, and leave much garbage. */
export function suitManyFights(): void {
  isWaitingForFight = false;
  setWorkBeforeOptimising(12 * USUAL_WORK);
  setFlagsFromString("--max-semi-space-size=64");
  setFlagsFromString("--min-semi-space-size=64");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
  setFlagsFromString("--heap-growing-percent=150");
}

/** Later V8s lack the flag. */
function setWorkBeforeOptimising(budget: number): void {
  if (process.versions.v8.startsWith("11.3.")) setFlagsFromString(`--interrupt-budget=${budget}`);
}
