// Entries that are another shape around plain attacks: a flyby, a rider on a charge, a choice of effects.
import { type Entry, keyOf } from "../../block.js";
import { type Clause, clause } from "../clause.js";
import { otherDamage } from "../clauses/damage.js";
import type { Context, EntryReader } from "../draft.js";
import { inFull, readEither, readEntry } from "../entry.js";
import { sentencesOf } from "../sentences.js";
import { AMOUNT, DAMAGE, FOURTH_CONDITION } from "../words.js";
import { headingOnly } from "./heading.js";
import { find } from "./uses.js";

const STRIKE = "(?:a|one) ([a-z ]+?) attack";
const DURING = "(?:at (?:any|one) point )?during (?:the|that|this|its) (?:move(?:ment)?|flight)";
const FLYBY = new RegExp(
  "^you (?:can )?(?:fl(?:y|ies)|moves?|swims?) (?:up to )?(?:(\\d+)(?: squares)?|its (?:[a-z]+ )?speed)" +
    `(?: and makes? ${STRIKE} ${DURING}|\\. ${DURING}, (?:it|you) (?:can make|makes) ${STRIKE})` +
    "(?: without provoking (?:an )?opportunity attacks? from the target" +
    "|\\. moving away from the target(?: of the attack)? doesn't provoke opportunity attacks" +
    "|\\. (?:it|you) doesn't provoke opportunity attacks when moving away from the target(?: of the attack)?)$",
);

function flybyIn({ text, section }: Entry, { spell }: Context): RegExpExecArray | null {
  return section !== "trait" && /opportunity/i.test(text) ? FLYBY.exec(sentencesOf(text).map(spell).join(". ")) : null;
}

/** It strikes as its flight begins, and the target gets no swing at it as it leaves. */
export const readFlyby: EntryReader = (entry, context) => {
  const [flyby, far, name, otherName] = flybyIn(entry, context) ?? [];
  const found = flyby ? find(name ?? otherName, context) : undefined;
  const power = found && headingOnly(entry, context);
  if (!found || !power) return undefined;
  const effect = [
    { apply: { name: "flying-by" }, target: "self", until: "end of turn" },
    { use: found.key },
    { remove: "flying-by", target: "self" },
    { apply: { name: "passed-by", cannot: ["react"] }, until: "end of turn", if: "map" },
    { move: far ? Number(far) : "speed", direction: "away", target: "self", if: "map" },
    { remove: "passed-by", if: "map" },
  ];
  const { range } = found.power;
  return { power: { ...power, ...(range ? { range } : {}), effect }, unmodelled: [], averages: [] };
};

/** The test for being part of a charge or of a flyby. */
function within(charge: string, name: string, context: Context): string | undefined {
  const other = context.block.entries.find((entry) => keyOf(entry.name) === keyOf(name));
  return charge || (other && flybyIn(other, context)) ? `self.affected.${charge ? "charge" : keyOf(name)}` : undefined;
}

export const withinClause: Clause = clause(
  `(?:\\(?or |\\()(${DAMAGE}|${AMOUNT}) (?:(on a charge|(?:when|while|if) charging)|with ([a-z ]+))`,
  ([words, charge, name], draft, context) => otherDamage(draft, words, within(charge, name, context)),
);

const ON_CHARGE =
  /^On a charge, if the (?:basic melee |melee basic )?attack hits, make a secondary attack\.\s+Secondary Attack:? /i;

export const readOnCharge: EntryReader = (entry, context) => {
  if (entry.section !== "trait" || !ON_CHARGE.test(entry.text)) return undefined;
  const attack: Entry = { ...entry, section: "action", text: entry.text.replace(ON_CHARGE, "") };
  const reading = inFull(readEntry(attack, context));
  if (!reading?.power || reading.power.requires) return undefined;
  const requires = `self.affected.charge and event.melee and not using.${keyOf(entry.name)}`;
  // The bonus of a charge is for its first attack alone.
  const modifiers = [{ add: -1, to: "attack" }];
  return { ...reading, power: { action: "none", trigger: "you hit", requires, modifiers, ...reading.power } };
};

const OPTION = `(?:(?:pushed|pulled|shunted|slid) \\d+(?: squares?)?|knocked prone|grappled|grabbed|immobile|${FOURTH_CONDITION})`;
const CHOICE = new RegExp(
  `((?:and|;) the target is )(?:either )?(${OPTION}) or (${OPTION})(?: \\([\\w'’ ]+ choice\\))?(?=\\.?$)`,
  "i",
);

export const readChoice: EntryReader = (entry, context) => {
  const second = CHOICE.exec(entry.text)?.[3];
  if (!second) return undefined;
  return readEither(entry, [entry.text.replace(CHOICE, "$1$2"), entry.text.replace(CHOICE, "$1$3")], second, context);
};
