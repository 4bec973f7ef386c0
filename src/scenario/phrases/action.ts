import { MAX_POOL } from "../limits.js";
import { Reader } from "./reader.js";

export interface ActionPhrase {
  /** Null for the rule system's default action, as in `2 actions`. */
  name: string | null;
  count: number;
}

const HELP = "Write one of the rule system's actions, with any number of them: `bonus`, `2 actions`, `legendary 2`.";

/** `bonus`, `bonus action`, `2`, `2 actions`, `legendary 2`, `immediate interrupt`. */
export function parseAction(text: string | number): ActionPhrase {
  const reader = new Reader(text, "action", HELP);
  if (reader.skip("no action")) return reader.end({ name: "none", count: 1 });
  const leading = reader.whole();
  if (leading !== null) reader.skip("-");
  const written = reader.skip("immediate interrupt|immediate reaction") ? "immediate" : reader.name("action|actions");
  const saidAction = reader.skip("action|actions");
  const name = written ?? (leading === null ? reader.need(saidAction ? "action" : null) : null);
  const count = leading ?? reader.whole() ?? 1;
  if (count < 1 || count > MAX_POOL)
    reader.fail(`A power takes from 1 to ${MAX_POOL} actions`, "Write `free` for one that takes none.", 0);
  return reader.end({ name, count });
}
