import { MAX_TEXT } from "./limits.js";
import { InputError, type Place } from "./problem.js";
import { type Node, textOf } from "./tree.js";

/** Keys, or a variant's paths, whose text is drawn or shown but never parsed. */
const FREE_TEXT = /(?:^|\.)(?:description|unmodelled|map)$/i;

function refuse(what: string, place: Place | null): never {
  const message = `This ${what} is longer than ${MAX_TEXT.toLocaleString("en")} characters, which is the limit`;
  throw new InputError([{ place, message, fix: "Shorten it, or look for a quotation mark that is closed too late" }]);
}

/** Checked once here, so that no later pattern has to be quick on a text of any length. */
export function refuseLongText(node: Node, key = ""): void {
  if (node.kind === "list") for (const item of node.items) refuseLongText(item, key);
  else if (node.kind === "map") {
    for (const [name, below] of node.entries) {
      if (name.length > MAX_TEXT) refuse("name", below.origin("key"));
      refuseLongText(below, name);
    }
  } else if ((textOf(node)?.length ?? 0) > MAX_TEXT && !FREE_TEXT.test(key)) refuse("value", node.origin("value"));
}
