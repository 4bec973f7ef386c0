import { setFlagsFromString } from "node:v8";

/**
 * Lets V8 compile a whole turn as one function, which plays about a fifth faster. The setting holds for the whole
 * process, so only the command line makes it.
 */
export function widenInlining(): void {
  setFlagsFromString("--max-inlined-bytecode-size=2000");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=4000");
}
