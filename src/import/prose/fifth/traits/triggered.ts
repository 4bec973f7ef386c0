// Traits that force a save when something happens: a death burst, a stench.
import type { Data, Entry } from "../../../block.js";
import type { Context, EntryReading } from "../../draft.js";
import { readClauses } from "../../entry.js";
import { allOf } from "../../steps.js";
import { FLAVOUR } from "../../words.js";
import { isHarmless } from "./harmless.js";
import { inTraitWords } from "./spelling.js";

const NAME = "[a-z-]+(?: (?!and |that |while |in )[a-z-]+){0,2}?";
const opening = (pattern: string) => new RegExp(`^${pattern}(.*)$`, "is");

/** Each pattern leaves the words that the clause reader takes, as of an action. */
const TRIGGERED: { pattern: RegExp; text: string; keys: (groups: string[]) => Data }[] = [
  {
    pattern: opening(
      `When ${FLAVOUR} dies, it explodes(?: ${FLAVOUR})?(?:\\.|, and) each creature within (\\d+) (?:ft\\.?|feet) (?:of it )?(?:must (?:then )?|(?=makes ))`,
    ),
    text: "Each creature within $1 feet of it must $2",
    keys: () => ({ action: "none", trigger: "you drop" }),
  },
  {
    pattern: opening(`${FLAVOUR} explodes when it dies\\. `),
    text: "$1",
    keys: () => ({ action: "none", trigger: "you drop" }),
  },
  {
    pattern: opening(`(?:Any|Each|A) creature that starts its turn within (\\d+) (?:ft\\.?|feet) of the ${NAME} must `),
    text: "One creature within $1 feet of it must $2",
    keys: ([feet]) => aura(feet),
  },
  {
    pattern: opening(
      `(\\w+ Saving Throw: DC \\d+), any creature that starts its turn in a (\\d+)-foot Emanation originating from the ${NAME}\\. `,
    ),
    text: "$1, one creature within $2 feet. $3",
    keys: ([, feet]) => aura(feet),
  },
];

function aura(feet: string): Data {
  // Without a map, no area catches allies.
  const requires = "self.standing and (map or not target.ally)";
  return { action: "none", trigger: "start of another creature's turn", requires, range: `melee ${feet} ft` };
}

export function readTriggered(entry: Entry, context: Context): EntryReading | undefined {
  for (const { pattern, text, keys } of TRIGGERED) {
    const match = pattern.exec(entry.text);
    if (!match) continue;
    const reading = readClauses(
      { ...entry, section: "action", text: entry.text.replace(pattern, text).replace("must makes", "must make") },
      context,
    );
    const { power } = reading;
    if (!power?.save) return undefined;
    const own = keys(match.slice(1));
    if (own.requires) own.requires = allOf([own.requires, power.requires]);
    const lost = reading.unmodelled.filter((sentence) => !isHarmless(inTraitWords(sentence, context)));
    const unmodelled = lost.every((sentence) => entry.text.includes(sentence)) ? lost : [entry.text];
    return { ...reading, power: { ...power, ...own }, unmodelled };
  }
  return undefined;
}
