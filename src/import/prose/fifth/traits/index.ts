// Traits, reactions and the bonus actions that only name built-in ones.
import { type Data, type Entry, keyOf } from "../../../block.js";
import { SECOND_BLOW } from "../../clauses/health.js";
import { type Context, type EntryReading, unread } from "../../draft.js";
import { inFull, readClauses } from "../../entry.js";
import { sentencesOf } from "../../sentences.js";
import { hasRoll } from "../../steps.js";
import { DAMAGE, groupsOf, NEVER, whole } from "../../words.js";
import { headingOf } from "../heading.js";
import { ATTACK_RULES } from "./attacks.js";
import { AURA_RULES } from "./auras.js";
import { DEFENCE_RULES } from "./defences.js";
import { isHarmless } from "./harmless.js";
import { MOVEMENT_RULES } from "./movement.js";
import { REACTION_RULES } from "./reactions.js";
import type { Feature } from "./rule.js";
import { inTraitWords } from "./spelling.js";
import { readTriggered } from "./triggered.js";

const LONGEST = 2000;
const RULES = [...ATTACK_RULES, ...DEFENCE_RULES, ...REACTION_RULES, ...MOVEMENT_RULES, ...AURA_RULES].map(
  ([source, read]) => ({
    pattern: new RegExp(`^(?:${source})(?=\\. |$)`),
    read,
  }),
);
/** A sentence with these words may narrow the ones before it. */
const NARROWS = /this trait|this action|to do so|no longer|otherwise|however/i;
const HAS_ROLL = /\bDC \d+ \w+ saving|Saving Throw: DC|Hit:/;
const BUILT_IN =
  /^(?:on each of its turns, |as a bonus action, )?it (?:takes|can take|can use a bonus action to take) the ((?:dash|disengage|dodge|hide|use an object|,? or |,? )+) action(?: as a bonus action)?(?: on each of its turns)?$/;

/** Nimble Escape and its like. Whether there is anywhere to hide is not known, so hiding stays unmodelled. */
function readBuiltIns(entry: Entry, text: string, usage: unknown): EntryReading | undefined {
  const names = BUILT_IN.exec(text)?.[1].match(/dash|disengage|dodge|hide/g);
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
  };
}

function readRules(sentences: string[], texts: string[], feature: Feature): { trait: Data; left: string[] } {
  const trait: Data = {};
  const left: string[] = [];
  for (let index = 0; index < texts.length; index++) {
    const rest = texts.slice(index).join(". ");
    const isRead = RULES.some(({ pattern, read }) => {
      const match = pattern.exec(rest);
      const keys = match && read(groupsOf(match), feature);
      if (!match || !keys) return false;
      for (const [key, value] of Object.entries(keys))
        trait[key] = Array.isArray(value) ? [trait[key] ?? [], value].flat() : Object.assign({}, trait[key], value);
      index += match[0].split(". ").length - 1;
      return true;
    });
    if (!isRead && !isSettled(texts[index])) left.push(sentences[index]);
  }
  return { trait, left };
}

const MAGIC_WEAPONS = whole(
  `its weapon attacks are magical(?: and (?:deal|do) an extra ${DAMAGE}(?: on a hit)? \\(included in the attacks?\\))?`,
);
const isSettled = (text: string) => isHarmless(text) || MAGIC_WEAPONS.test(text);

/** The Magic Weapons trait is a keyword on each weapon attack. */
export function readMagicWeapon(entry: Entry, context: Context): EntryReading | undefined {
  const { block } = context;
  if (!/^[\w ]+ weapon attack:/i.test(entry.text)) return undefined;
  const said = block.entries.filter(({ section, text }) => section === "trait" && text.includes("are magical"));
  const sentences = said.flatMap(({ text }) => sentencesOf(text));
  if (!sentences.some((sentence) => MAGIC_WEAPONS.test(inTraitWords(sentence, context)))) return undefined;
  const reading = readClauses(entry, context);
  for (const [key, power] of Object.entries({ "": reading.power, ...reading.powers }))
    if (power && (power.attack || key.endsWith(SECOND_BLOW))) power.keywords = [power.keywords ?? [], "magical"].flat();
  return reading;
}

/** Takes every trait and reaction, since one read as an action would be used at will. */
export function readTrait(entry: Entry, context: Context): EntryReading | undefined {
  const isPassive = entry.section === "trait" || entry.section === "reaction";
  if (entry.text.length > LONGEST || (!isPassive && HAS_ROLL.test(entry.text)))
    return isPassive ? unread(entry) : undefined;
  const reaction = entry.section === "reaction" ? inFull(readClauses(entry, context)) : undefined;
  if (reaction?.power && hasRoll(reaction.power)) return reaction;
  const sentences = sentencesOf(entry.text);
  const texts = sentences.map((sentence) => inTraitWords(sentence, context));
  if (texts.length > 0 && !HAS_ROLL.test(entry.text) && texts.every(isSettled)) return { unmodelled: [], averages: [] };
  const heading = headingOf(entry, context);
  const builtIns = readBuiltIns(entry, texts.join(". "), heading.power.usage);
  if (builtIns || !isPassive) return builtIns;
  if (heading.unmodelled.length > 0 || heading.power.for === NEVER) return unread(entry);
  const triggered = entry.section === "trait" ? readTriggered(entry, context) : undefined;
  if (triggered) return triggered;
  const feature: Feature = {
    ...context,
    key: keyOf(entry.name),
    isReaction: entry.section === "reaction",
    usage: heading.power.usage,
    averages: [],
  };
  const { trait, left } = readRules(sentences, texts, feature);
  if (feature.usage || Object.keys(trait).length === 0 || left.some((sentence) => NARROWS.test(sentence)))
    return unread(entry);
  return { trait, unmodelled: left, averages: feature.averages };
}
