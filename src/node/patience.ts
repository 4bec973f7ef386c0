import { setFlagsFromString } from "node:v8";

/**
 * Hundreds of points make V8 optimise the whole compiler, which costs more than it saves. This leaves that to what is
 * as hot as the engine. It holds for the whole process, so only the command line does it. Later V8s lack the flag.
 */
export function optimiseOnlyHotCode(): void {
  if (process.versions.v8.startsWith("11.3.")) setFlagsFromString("--interrupt-budget=1200000");
}
