// From one trait or action to its powers.
import { type Entry, keyOf } from "../block.js";
import { landSecondBlow } from "./clauses/health.js";
import { type Context, type Kind, newDraft, type Reading, unread } from "./draft.js";
import { settleEffects } from "./lasting.js";
import { readText } from "./parse.js";
import { OUTCOMES, spareOthers, tidy } from "./steps.js";

/** Judged from the words alone, so that an action counts whether or not it was understood. */
export function kindOf({ text, section }: Entry): Kind {
  if (section === "trait") return "other";
  if (/attack(?: roll)?: ?[+−-]?\d|\d vs\.? (?:ac|fort|ref|will)/i.test(text)) return "attack";
  return /DC \d+ \w+ saving throw|saving throw: DC/i.test(text) ? "save" : "other";
}

export function readEntry(entry: Entry, context: Context): Reading {
  const { readings, grammar } = context;
  // An entry that is met while it is being read is one of several that name each other.
  if (readings.has(entry)) return readings.get(entry) ?? unread(entry);
  readings.set(entry, undefined);
  let reading: Reading | undefined;
  for (const reader of grammar.readers) reading ??= reader(entry, context);
  reading ??= readClauses(entry, context);
  readings.set(entry, reading);
  return reading;
}

/** Reads an entry sentence by sentence. An entry reader may call it on a part of its text. */
export function readClauses(entry: Entry, context: Context): Reading {
  const blank = newDraft(keyOf(entry.name), entry.section);
  const tags = context.grammar.heading(entry, blank, context);
  const { draft, lost } = readText(entry.text, blank, context);
  const { power, powers, trait, averages } = draft;
  settleEffects(draft);
  landSecondBlow(draft);
  spareOthers(draft);
  if (!context.grammar.finish(draft, context)) return unread(entry);
  for (const each of [power, ...Object.values(powers)]) tidy(each);
  const reading: Reading = { unmodelled: [...tags, ...lost], averages };
  if (OUTCOMES.some((outcome) => outcome in power)) Object.assign(reading, { power, powers });
  else if (reading.unmodelled.length > 0) return unread(entry);
  if (Object.keys(trait).length > 0) reading.trait = trait;
  return reading;
}

/** The reading, if it is of a power and leaves nothing out. */
export const inFull = (reading: Reading | undefined): Reading | undefined =>
  reading?.power && reading.unmodelled.length === 0 ? reading : undefined;

/** An entry that lets its user choose is a power for each wording, so that the choice falls to the tactics. */
export function readEither(entry: Entry, texts: [string, string], option: string, context: Context) {
  const name = entry.name.replace(/(?= ?\(|$)/, ` ${option}`);
  const one = inFull(readEntry({ ...entry, text: texts[0] }, context));
  const other = inFull(readEntry({ ...entry, name, text: texts[1] }, context));
  // Two powers would have a limit on uses each.
  if (!one || !other?.power || other.power.usage || other.power.cost || other.power.trigger) return undefined;
  const powers = { ...one.powers, ...other.powers, [keyOf(name)]: other.power };
  return { ...one, powers, trait: { ...one.trait, ...other.trait } };
}
