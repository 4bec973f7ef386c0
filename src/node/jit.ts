import { setFlagsFromString } from "node:v8";

/** Settings that hold for the whole process, so only the command line makes them. */
export function tuneV8(): void {
  // A whole turn is compiled as one function, which plays about a fifth faster.
  setFlagsFromString("--max-inlined-bytecode-size=2000");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=4000");
  // With fewer collections while a fight is linked, what belongs together stays together in memory.
  setFlagsFromString("--semi-space-growth-factor=16");
}

/**
 * Hundreds of points make V8 optimise the whole compiler, which costs more than it saves. This leaves that to what is
 * as hot as the engine. It holds for the whole process, so only the command line does it. Later V8s lack the flag.
 */
export function optimiseOnlyHotCode(): void {
  if (process.versions.v8.startsWith("11.3.")) setFlagsFromString("--interrupt-budget=1200000");
}
