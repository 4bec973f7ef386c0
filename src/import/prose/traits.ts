// Traits, reactions and the bonus actions that only name built-in ones.
import { type Data, type Entry, keyOf } from "../block.js";
import type { Context, Reading } from "./draft.js";
import { headingOf, inOwnWords } from "./features.js";
import { isHarmless } from "./harmless.js";
import { readClauses } from "./index.js";
import { sentencesOf } from "./sentences.js";
import { type Feature, TRAIT_RULES } from "./trait-rules.js";
import { NEVER } from "./words.js";

const LONGEST = 2000;
const RULES = TRAIT_RULES.map(([source, read]) => ({ pattern: new RegExp(`^(?:${source})(?=\\. |$)`), read }));
/** A sentence with these words may narrow the ones before it. */
const NARROWS = /this trait|this action|to do so|no longer|otherwise|however/i;
const BUILT_IN =
  /^(?:on each of its turns, )?it (?:takes|can take|can use a bonus action to take) the ((?:dash|disengage|dodge|hide|,? or |, )+) action(?: as a bonus action)?(?: on each of its turns)?$/;

/** Saves that an event forces. Each pattern leaves the words that the clause reader takes, as of an action. */
const TRIGGERED: { pattern: RegExp; text: string; keys: (groups: string[]) => Data }[] = [
  {
    pattern:
      /^When [^,]+ dies, it explodes[^.]*?(?:\. E|, and e)ach creature within (\d+) (?:ft\.?|feet) of it must (?:then )?(.*)$/s,
    text: "Each creature within $1 feet of it must $2",
    keys: () => ({ action: "none", trigger: "you drop" }),
  },
  {
    pattern: /^[^.]+ explodes when it dies\. (.*)$/s,
    text: "$1",
    keys: () => ({ action: "none", trigger: "you drop" }),
  },
  {
    pattern: /^(?:Any|Each|A) creature that starts its turn within (\d+) (?:ft\.?|feet) of the [a-z -]+? must (.*)$/s,
    text: "Each creature within $1 feet of it must $2",
    keys: ([feet]) => aura(feet),
  },
  {
    pattern:
      /^(\w+ Saving Throw: DC \d+), any creature that starts its turn in a (\d+)-foot Emanation originating from the [a-z -]+\. (.*)$/s,
    text: "$1, one creature within $2 feet. $3",
    keys: ([, feet]) => aura(feet),
  },
];

function aura(feet: string): Data {
  // Without a map, no area catches allies.
  const requires = "self.standing and (map or not target.ally)";
  return { action: "none", trigger: "start of another creature's turn", requires, range: `melee ${feet} ft` };
}

function readTriggered(entry: Entry, context: Context): Reading | undefined {
  for (const { pattern, text, keys } of TRIGGERED) {
    const match = pattern.exec(entry.text);
    if (!match) continue;
    const reading = readClauses({ ...entry, section: "action", text: entry.text.replace(pattern, text) }, context);
    const { power } = reading;
    if (!power?.save) return undefined;
    const own = keys(match.slice(1));
    if (own.requires && power.requires) own.requires = `${own.requires} and (${power.requires})`;
    if (own.range) delete power.target;
    const lost = reading.unmodelled.filter((sentence) => !isHarmless(inOwnWords(sentence, context.block)));
    const unmodelled = lost.every((sentence) => entry.text.includes(sentence)) ? lost : [entry.text];
    return { ...reading, power: { ...power, ...own }, unmodelled, kind: "other" };
  }
  return undefined;
}

/** Nimble Escape and its like. Whether there is anywhere to hide is not known, so hiding stays unmodelled. */
function readBuiltIns(entry: Entry, text: string, usage: unknown): Reading | undefined {
  const names = BUILT_IN.exec(text)?.[1].split(/,? or |, /);
  if (!names || usage || !(entry.section === "bonus" || text.includes("bonus action"))) return undefined;
  const known = names.filter((name) => name !== "hide");
  const powers = known.map((name) => [
    `${keyOf(entry.name)}-${name}`,
    { extends: name, action: "bonus", ...(name === "dodge" ? {} : { requires: "map" }) },
  ]);
  const unmodelled = known.length < names.length ? [entry.text] : [];
  return {
    ...(known.length > 0 ? { trait: { powers: Object.fromEntries(powers) } } : {}),
    unmodelled,
    averages: [],
    kind: "other",
  };
}

function readRules(sentences: string[], texts: string[], feature: Feature): { trait: Data; unread: string[] } {
  const trait: Data = {};
  const unread: string[] = [];
  for (let index = 0; index < texts.length; index++) {
    const rest = texts.slice(index).join(". ");
    const isRead = RULES.some(({ pattern, read }) => {
      const match = pattern.exec(rest);
      const keys =
        match &&
        read(
          match.slice(1).map((group) => group ?? ""),
          feature,
        );
      if (!match || !keys) return false;
      for (const [key, value] of Object.entries(keys))
        trait[key] = Array.isArray(value) ? [trait[key] ?? [], value].flat() : Object.assign({}, trait[key], value);
      index += match[0].split(". ").length - 1;
      return true;
    });
    if (!isRead && !isSettled(texts[index])) unread.push(sentences[index]);
  }
  return { trait, unread };
}

const MAGIC_WEAPONS = /^its weapon attacks are magical(?: and deal an extra [^.]* \(included in the attacks?\))?$/;
const isSettled = (text: string) => isHarmless(text) || MAGIC_WEAPONS.test(text);

/** The Magic Weapons trait is a keyword on each weapon attack. */
export function readMagicWeapon(entry: Entry, context: Context): Reading | undefined {
  const { block } = context;
  if (!/^[\w ]+ weapon attack:/i.test(entry.text)) return undefined;
  const said = block.entries.filter(({ section, text }) => section === "trait" && text.includes("are magical"));
  const sentences = said.flatMap(({ text }) => sentencesOf(text));
  if (!sentences.some((sentence) => MAGIC_WEAPONS.test(inOwnWords(sentence, block)))) return undefined;
  const reading = readClauses(entry, context);
  for (const power of [reading.power, ...Object.values(reading.powers ?? {})])
    if (power?.attack !== undefined) power.keywords = [power.keywords ?? [], "magical"].flat();
  return reading;
}

/** Takes every trait and reaction, since one read as an action would be used at will. */
export function readTrait(entry: Entry, context: Context): Reading | undefined {
  const isPassive = entry.section === "trait" || entry.section === "reaction";
  const whole: Reading = {
    unmodelled: [entry.text],
    averages: [],
    kind: /\bDC \d/.test(entry.text) && entry.section === "reaction" ? "save" : "other",
  };
  if (entry.text.length > LONGEST) return isPassive ? whole : undefined;
  const sentences = sentencesOf(entry.text);
  const texts = sentences.map((sentence) => inOwnWords(sentence, context.block));
  if (texts.length > 0 && !/\bDC \d+ \w+ saving|Hit:/.test(entry.text) && texts.every(isSettled))
    return { ...whole, kind: "other", unmodelled: [] };
  const heading = headingOf(entry, context);
  const builtIns = readBuiltIns(entry, texts.join(". "), heading.power.usage);
  if (builtIns || !isPassive) return builtIns;
  if (heading.unmodelled.length > 0 || heading.power.for === NEVER) return whole;
  const triggered = entry.section === "trait" ? readTriggered(entry, context) : undefined;
  if (triggered) return triggered;
  const feature: Feature = { ...context, key: keyOf(entry.name), usage: heading.power.usage, averages: [] };
  const { trait, unread } = readRules(sentences, texts, feature);
  if (feature.usage || Object.keys(trait).length === 0 || unread.some((sentence) => NARROWS.test(sentence)))
    return whole;
  return { trait, unmodelled: unread, averages: feature.averages, kind: "other" };
}
