import { type Data, type Entry, keyOf } from "../block.js";
import type { Context, Draft, Kind, Reading } from "./draft.js";
import { grammarOf } from "./grammars.js";
import { readText } from "./parse.js";

export type { Average, Context, Kind, Reading } from "./draft.js";

const OUTCOMES = ["hit", "miss", "onCrit", "fail", "success", "effect"];

/** Judged from the words alone, so that an action counts whether or not it was understood. */
export function kindOf({ text, section }: Entry): Kind {
  if (section === "trait") return "other";
  if (/attack(?: roll)?: ?[+−-]?\d|\d vs\.? (?:ac|fort|ref|will)/i.test(text)) return "attack";
  return /DC \d+ \w+ saving throw|saving throw: DC/i.test(text) ? "save" : "other";
}

/** Writes steps in their short forms. */
function tidy(power: Data): Data {
  for (const outcome of OUTCOMES) {
    const steps = power[outcome];
    if (!Array.isArray(steps)) continue;
    const short = steps.map((step) => (step.damage && Object.keys(step).length === 1 ? step.damage : step));
    if (short.length === 0) delete power[outcome];
    else power[outcome] = short.length === 1 ? short[0] : short;
  }
  return power;
}

export function readEntry(entry: Entry, context: Context): Reading {
  for (const reader of grammarOf(context.block.system).readers) {
    const reading = reader(entry, context);
    if (reading) return reading;
  }
  return readClauses(entry, context);
}

/** Reads an entry sentence by sentence. An entry reader may call it on a part of its text. */
export function readClauses(entry: Entry, context: Context): Reading {
  const grammar = grammarOf(context.block.system);
  const start: Data = {};
  const blank: Draft = {
    key: keyOf(entry.name),
    power: start,
    powers: {},
    trait: {},
    averages: [],
    current: start,
    outcome: "effect",
    tests: [],
    notes: { section: entry.section },
  };
  const unmodelled = grammar.heading(entry, blank, context);
  const { draft, lost } = readText(entry.text, blank, grammar, context);
  unmodelled.push(...lost);
  if (grammar.finish?.(draft, context) === false)
    return { unmodelled: [entry.text], averages: [], kind: kindOf(entry) };
  const { power, powers, trait, averages } = draft;
  for (const each of [power, ...Object.values(powers)]) tidy(each);
  const reading: Reading = { unmodelled, averages, kind: kindOf(entry) };
  if (OUTCOMES.some((outcome) => outcome in power)) Object.assign(reading, { power, powers });
  else if (unmodelled.length > 0) return { ...reading, unmodelled: [entry.text] };
  if (Object.keys(trait).length > 0) reading.trait = trait;
  return reading;
}
