// From one trait or action to its powers.
import { unaccounted } from "../audit.js";
import { type Entry, keyOf } from "../block.js";
import { landSecondBlow } from "./clauses/health.js";
import { type Context, type EntryKind, type EntryReading, newDraft, unread } from "./draft.js";
import { settleEffects } from "./lasting.js";
import { readText } from "./parse.js";
import { settlePicks } from "./picks.js";
import { sentencesOf } from "./sentences.js";
import { aimBenefits, OUTCOMES, spareOthers, tidy } from "./steps.js";

/** Judged from the words alone, so that an action counts whether or not it was understood. */
export function kindOf({ text, section }: Entry): EntryKind {
  if (section === "trait") return "other";
  if (/attack(?: roll)?: ?[+−-]?\d|\d vs\.? (?:ac|fort|ref|will)/i.test(text)) return "attack";
  return /DC \d+ \w+ saving throw|saving throw: DC/i.test(text) ? "save" : "other";
}

const INCLUDED = /\((?:already )?included (?:in (?:the|its) attacks?|above|below)\)$/;

/** The sentences that a reading claims to hold, and whose DC, die or condition it lacks. */
function audit(entry: Entry, { power, powers, trait, unmodelled }: EntryReading, { block, spell }: Context): string[] {
  if (unmodelled.some((text) => text.includes(entry.text))) return [];
  const left = unmodelled.join(" ").replaceAll(/\s+/g, " ");
  // A part of a sentence that is left over is still accounted for.
  const claimed = sentencesOf(entry.text).filter((sentence) => !left.includes(sentence));
  const parts = claimed.map((sentence) => unmodelled.reduce((rest, text) => rest.replace(text, ""), sentence));
  const spelled = parts.map(spell);
  const others = block.entries.filter((other) => other !== entry && spelled.some((each) => INCLUDED.test(each)));
  const result = [power, powers, trait, others.map(({ text }) => text)];
  return unaccounted(spelled, result).map((index) => claimed[index]);
}

function readOnce(entry: Entry, context: Context): EntryReading {
  let reading: EntryReading | undefined;
  for (const reader of context.grammar.readers) reading ??= reader(entry, context);
  return reading ?? readClauses(entry, context);
}

/** Every entry is read here, so that no reader can lose a DC, a die or a condition unseen. */
export function readEntry(entry: Entry, outer: Context): EntryReading {
  const context = { ...outer, doubted: [] };
  const { readings } = context;
  // An entry that is met while it is being read is one of several that name each other.
  if (readings.has(entry)) return readings.get(entry) ?? unread(entry);
  readings.set(entry, undefined);
  let reading = readOnce(entry, context);
  const doubted = reading.isAccounted ? [] : audit(entry, reading, context);
  if (doubted.length > 0) {
    reading = readOnce(entry, { ...context, doubted });
    if (audit(entry, reading, context).length > 0) reading = unread(entry);
  }
  readings.set(entry, reading);
  return reading;
}

/** Reads an entry sentence by sentence. An entry reader may call it on a part of its text. */
export function readClauses(entry: Entry, context: Context): EntryReading {
  const blank = newDraft(keyOf(entry.name), entry.section);
  blank.notes.addressesUser = context.block.name === "you";
  const tags = context.grammar.heading(entry, blank, context);
  const { draft, lost } = readText(entry.text, blank, context);
  const { power, powers, trait, averages } = draft;
  settleEffects(draft);
  landSecondBlow(draft);
  spareOthers(draft);
  if (!context.grammar.finish(draft, context)) return unread(entry);
  // No duration is made up, and "for ever" would be one.
  const endless = draft.effects.filter(({ step, host }) => !host && !step.until).map(({ sentence = "" }) => sentence);
  if (endless.length > 0) {
    const { doubted = [] } = context;
    if (endless.every((sentence) => doubted.includes(sentence))) return unread(entry);
    return readClauses(entry, { ...context, doubted: [...doubted, ...endless] });
  }
  settlePicks(draft);
  for (const each of [power, ...Object.values(powers)]) {
    aimBenefits(each);
    tidy(each);
  }
  const reading: EntryReading = { unmodelled: [...tags, ...lost], averages };
  if (OUTCOMES.some((outcome) => outcome in power)) Object.assign(reading, { power, powers });
  else if (reading.unmodelled.length > 0) return unread(entry);
  if (Object.keys(trait).length > 0) reading.trait = trait;
  return reading;
}

/** The reading, if it is of a power and leaves nothing out. */
export const inFull = (reading: EntryReading | undefined): EntryReading | undefined =>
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
