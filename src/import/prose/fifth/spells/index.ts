// Spellcasting: the entries that give spells, and those that cast one from a list.
import { remember } from "../../../../util/remember.js";
import { type Data, type Entry, keyOf } from "../../../block.js";
import { type Context, type EntryReading, unread } from "../../draft.js";
import { readEntry } from "../../entry.js";
import { sentencesOf } from "../../sentences.js";
import { affordable, inOwnWords, type Usable } from "../features.js";
import { headingOf } from "../heading.js";
import { bookOf, SPELL_HEADING, type SpellBook, spellKeyOf } from "./book.js";
import { spellNames } from "./names.js";
import { readSpelledOut } from "./spelled-out.js";
import { ONCE_A_ROUND } from "./wording.js";

const LONGEST = 400;
const ANY_SPELL =
  /^(?:(?:its )?(?:innate )?spellcasting(?: action| trait)?|(?:an?|one) spell(?: from its (?:list of prepared spells|spell list))?(?:,? (?:using|expending) a spell slot as normal)?)$/;
const AT_WILL = /^(?:(?:an?|one) (?:spell from its? at-will list|at-will spell)|one of its at-will spells)$/;
const CANTRIP = /^(?:(?:an?|one) cantrip|one of its cantrips)$/;

type Castable = Usable & { name: string };

/** Routines are compared by their actions, so each is made once. */
const castables = new WeakMap<SpellBook, Castable[]>();

/** The spells of its lists that take an action or a bonus action, each with what pays for it. */
function castable(context: Context): Castable[] {
  const book = bookOf(context);
  const known = castables.get(book);
  if (known) return known;
  const listed = book.listed.map(({ key, spell, own }) => ({
    key,
    name: spell.key,
    all: { ...spell.definition, ...own },
  }));
  const spelledOut = context.block.entries.flatMap((entry) => {
    const all = SPELL_HEADING.test(entry.name) ? readEntry(entry, context).power : undefined;
    return all ? { key: keyOf(entry.name), name: spellKeyOf(entry), all } : [];
  });
  const made = [...listed, ...spelledOut].flatMap(
    ({ key, name, all: { trigger, level, slot = level, usage, cost } }) => {
      const lowest = usage || level === 0 ? undefined : book.slots.find((each) => each >= Number(slot));
      const power = { level, slot, usage, cost: cost ?? (lowest && { [`slot${lowest}`]: 1 }) };
      return trigger ? [] : { key, name, power };
    },
  );
  return remember(castables, book, made);
}

/**
 * The spells that words such as "a cantrip", "spellcasting" or "spellcasting to cast fear (level 4 version)" offer.
 * `undefined` where the words are not of its lists.
 */
export function spellsNamed(words: string, context: Context): Usable[] | undefined {
  if (ANY_SPELL.test(words)) return castable(context);
  if (CANTRIP.test(words)) return castable(context).filter(({ power }) => power.level === 0);
  if (AT_WILL.test(words))
    return castable(context).filter(({ power }) => power.level === 0 || power.usage === "at-will");
  const names = spellNames(words.replace(/^(?:its )?spellcasting to cast /, ""), context.shelves);
  const found = names.map(({ printed, spell, slot, isChanged, isSelfOnly }) => {
    const same = castable(context).filter(({ name }) => name === (spell?.key ?? keyOf(printed)));
    const isAtSlot = ({ power }: Usable) => slot === undefined || slot === power.slot;
    return isChanged || isSelfOnly ? undefined : same.find(isAtSlot);
  });
  return found.length > 0 && found.every((each) => each !== undefined) ? found : undefined;
}

/** "It casts a cantrip" is a power for each cantrip, and the built-in player picks among them. */
function readCastFromList(entry: Entry, context: Context): EntryReading | undefined {
  if (entry.section === "trait" || entry.section === "reaction" || entry.text.length > LONGEST) return undefined;
  const [first = "", ...rest] = sentencesOf(entry.text).map((sentence) => inOwnWords(sentence, context));
  const words = /^(?:it )?(?:can )?(?:casts? |uses? (?=(?:its )?(?:innate )?spellcasting))(.+)$/.exec(first)?.[1];
  const spells = words && rest.every((sentence) => ONCE_A_ROUND.test(sentence)) && spellsNamed(words, context);
  if (!spells) return undefined;
  const { power, unmodelled } = headingOf(entry, context);
  if (spells.length === 0 || unmodelled.length > 0 || (rest.length > 0 && power.usage)) return unread(entry);
  const { usage = rest.length > 0 ? "1/round" : undefined, ...common } = power;
  const key = keyOf(entry.name);
  const reading = { unmodelled: [], averages: [] };
  const casting = (spell: Usable, price: Data) => {
    const requires = affordable(spell);
    return { ...common, ...(usage ? price : {}), ...(requires && { requires }), effect: { use: spell.key } };
  };
  if (spells.length === 1) return { ...reading, power: casting(spells[0], { usage }) };
  const powers = spells.map((spell) => [`${key}-${spell.key}`, casting(spell, { cost: { [`${key}-uses`]: 1 } })]);
  const trait = usage ? { resources: { [`${key}-uses`]: usage } } : undefined;
  return { ...reading, powers: Object.fromEntries(powers), trait };
}

export const readSpells = (entry: Entry, context: Context): EntryReading | undefined =>
  readSpelledOut(entry, context) ?? readCastFromList(entry, context) ?? bookOf(context).readings.get(entry);
