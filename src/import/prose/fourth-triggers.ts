import type { Block, Data } from "../block.js";
import { addTest } from "./draft.js";
import { isSelf, NAME } from "./fourth-words.js";

const KIND = "(?: (?:by|with) an? (?:enemy's )?(?:(melee|ranged) )?attack)?";
const OWN: [string, string][] = [
  ["(?:first )?(?:staggered|bloodied)(?: for the first time)?", "you are bloodied"],
  ["(?:reduced to|drops? to) 0 (?:hp|hit points)(?: or (?:below|fewer|less))?|killed|dies", "you drop"],
  [`hit${KIND}`, "you are hit"],
  [`missed${KIND}`, "you are missed"],
  ["takes? damage", "you take damage"],
  [`hits${KIND}`, "you hit"],
];

/** Gives the power the trigger that the words state, or returns false. */
export function readTrigger(words: string, power: Data, block: Block): boolean {
  const text = words.replace(/^(?:when|if) /, "");
  const accept = (trigger: string, kind: string | undefined) => {
    power.trigger = trigger;
    if (kind) addTest(power, "requires", `event.${kind}`);
    // The dead take no actions, so a dying blow needs none.
    if (trigger === "you drop") power.action = "none";
    return true;
  };
  for (const [pattern, trigger] of OWN) {
    const match = new RegExp(`^(?:${NAME} )??(?:(?:is|are|becomes?) )?(?:${pattern})$`).exec(text);
    if (match && (!match[1] || isSelf(match[1], block))) return accept(trigger, match[2]);
  }
  const other = new RegExp(
    `^(?:an enemy|a creature|an? (melee|ranged) attack|an attack) (hits|misses) ${NAME}${KIND}$`,
  ).exec(text);
  if (!other || !isSelf(other[3] ?? "", block)) return false;
  return accept(other[2] === "hits" ? "you are hit" : "you are missed", other[1] ?? other[4]);
}
