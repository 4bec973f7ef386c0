// A spell that is printed as an action of its own: "Fireball (3rd-Level; V, S, M)".
import { type Data, type Entry, keyOf } from "../../../block.js";
import { type Context, type EntryReading, unread } from "../../draft.js";
import { readEntry } from "../../entry.js";
import { stepsIn } from "../../steps.js";
import { bookOf, SPELL_HEADING, spellKeyOf } from "./book.js";

/** False if nothing in it lasts. */
function concentrate(powers: Data[]): boolean {
  const steps = powers.flatMap((power) => ["hit", "fail", "effect"].flatMap((outcome) => stepsIn(power, outcome)));
  const lasting = steps.filter(({ until }) => until);
  for (const step of lasting) step.until = [step.until, "concentration"].flat();
  return lasting.length > 0;
}

/** Its own text rules, since its book may have changed the spell. */
export function readSpelledOut(entry: Entry, context: Context): EntryReading | undefined {
  const heading = SPELL_HEADING.exec(entry.name);
  if (!heading) return undefined;
  const level = Number(heading[1] ?? 0);
  const { prices, slots } = bookOf(context);
  const name = entry.name.replace(SPELL_HEADING, "");
  const reading = readEntry({ ...entry, name }, context);
  const { power, powers = {}, trait, unmodelled } = reading;
  const price = power?.usage ? {} : (prices.get(spellKeyOf(entry)) ?? (level <= (slots.at(-1) ?? 0) ? {} : undefined));
  if (!price) return unread(entry);
  if (!power) return trait || unmodelled.length > 0 ? fromShelf(entry, level, price, context) : reading;
  const isLost = /concentration/i.test(heading[2]) && !concentrate([power, ...Object.values(powers)]);
  const ways = [power, powers[`${keyOf(name)}-ranged`] ?? {}];
  for (const way of ways) Object.assign(way, { level }, price);
  return { ...reading, unmodelled: isLost ? [...unmodelled, "Concentration"] : unmodelled, isAccounted: true };
}

/** Where the text was not understood and gives no figure of its own, the shelf's spell is played, with a warning. */
function fromShelf(entry: Entry, level: number, price: Data, context: Context): EntryReading {
  const spell = context.shelves("spells", spellKeyOf(entry));
  const { level: own, action = "action" } = spell?.definition ?? {};
  const dcs = [...entry.text.matchAll(/\bDC (\d+)/g)].map(([, dc]) => Number(dc));
  const isAtOdds = /\dd\d/.test(entry.text) || dcs.some((dc) => dc !== bookOf(context).stats.spellDc);
  if (!spell || own !== level || action !== entry.section || isAtOdds) return unread(entry);
  const unmodelled = [`Played as the rules' own spell, whatever this changes: ${entry.text}`];
  return { trait: { spells: { [spell.key]: price } }, unmodelled, averages: [] };
}
