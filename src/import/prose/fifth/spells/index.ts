// Spellcasting: the entries that give spells, and those that cast one from a list.
import { type Data, type Entry, keyOf } from "../../../block.js";
import { type Context, type EntryReading, unread } from "../../draft.js";
import { readEntry } from "../../entry.js";
import { sentencesOf } from "../../sentences.js";
import { inOwnWords, type Usable } from "../features.js";
import { headingOf } from "../heading.js";
import { bookOf, SPELL_HEADING, spellKeyOf } from "./book.js";
import { spellNames } from "./names.js";
import { readSpelledOut } from "./spelled-out.js";
import { ONCE_A_ROUND } from "./wording.js";

const LONGEST = 400;
const ANY_SPELL =
  /^(?:(?:its )?(?:innate )?spellcasting(?: action| trait)?|(?:an?|one) spell(?: from its (?:list of prepared spells|spell list))?(?:,? (?:using|expending) a spell slot as normal)?)$/;
const AT_WILL = /^(?:(?:an?|one) (?:spell from its? at-will list|at-will spell)|one of its at-will spells)$/;
const CANTRIP = /^(?:(?:an?|one) cantrip|one of its cantrips)$/;

/** The spells of its lists that take an action or a bonus action. */
function castable(context: Context): (Usable & { name: string })[] {
  const listed = bookOf(context).listed.map(({ key, spell, own }) => ({
    key,
    name: spell.key,
    power: { ...spell.definition, ...own },
  }));
  const spelledOut = context.block.entries.flatMap((entry) => {
    const power = SPELL_HEADING.test(entry.name) ? readEntry(entry, context).power : undefined;
    return power ? { key: keyOf(entry.name), name: spellKeyOf(entry), power } : [];
  });
  return [...listed, ...spelledOut].filter(({ power }) => !power.trigger);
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
    const isAtSlot = ({ power }: Usable) => slot === undefined || slot === (power.slot ?? power.level);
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
  const casting = (spell: Usable, price: Data) => ({ ...common, ...(usage ? price : {}), effect: { use: spell.key } });
  if (spells.length === 1) return { ...reading, power: casting(spells[0], { usage }) };
  const powers = spells.map((spell) => [`${key}-${spell.key}`, casting(spell, { cost: { [`${key}-uses`]: 1 } })]);
  const trait = usage ? { resources: { [`${key}-uses`]: usage } } : undefined;
  return { ...reading, powers: Object.fromEntries(powers), trait };
}

export const readSpells = (entry: Entry, context: Context): EntryReading | undefined =>
  readSpelledOut(entry, context) ?? readCastFromList(entry, context) ?? bookOf(context).readings.get(entry);
