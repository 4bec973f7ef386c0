// What an entry says of its spells: the numbers that they go by, and each list with what pays for it.
import type { Entry } from "../../../block.js";
import type { Context } from "../../draft.js";
import { plain, sentencesOf } from "../../sentences.js";
import { whole } from "../../words.js";
import { NTH, type SpellName, spellNames } from "./names.js";

export interface SpellGroup {
  names: SpellName[];
  /** Without this or a level, the entry's heading gives the uses. */
  usage?: string;
  /** The uses are for all its spells together. */
  isShared?: boolean;
  /** The lowest and highest level of its spells, which take slots. */
  levels?: [number, number];
  slots?: { level: number; count: number };
}

export interface PrintedCasting {
  ability?: string;
  dc?: number;
  attack?: number;
  casterLevel?: number;
  groups: SpellGroup[];
  /** It lists its spells under labels such as "At will". */
  hasList: boolean;
  /** A short rest brings its slots back. */
  isPact?: boolean;
  isWarlock?: boolean;
  /** It has cast the spells with a star on itself before the fight. */
  isPrepared?: boolean;
  isOnceARound?: boolean;
  /** The sentences that were not understood. */
  left: string[];
}

const LONGEST = 4000;
const SLOTS = "\\((\\d) (?:(\\d)\\w\\w[ -]level )?(?:spell )?slots?\\)";
const LABEL = new RegExp(
  `(?:(cantrips?(?: ?\\(at[ -]will\\))?|\\(?at[ -]will\\)?)|(constant)|(\\d\\d?) ?/ ?(day|week|month|year|(?:short |long )?rest)( each| ea\\.?)?|${NTH}(?: ?[-–] ?${NTH})?(?:[ -]level(?: ?${SLOTS})?| ${SLOTS}))(?: ?:|(?<=slots?\\)))`,
  "gi",
);
/** Where a list gives way to sentences. */
const AFTER_LIST =
  /(?<=\s)\* ?(?=\p{L})|(?<=[^\s\d]{3}\.)\s+(?=\p{Lu})|\s(?=(?:The|This|These|If|When|While|It) \p{Ll})/u;
const NAMED =
  /\bcasts? (?!(?:one of )?the following|(?:these|its|his|her|their) spells|spells|with\b)(.{3,200}?)( on (?:it|him|her)self)?(?: (at will)| (?:(once|twice)|(\d) times) (?:per|a|each) day| (\d)\/day( each)?)?(?=,? (?:requiring|using|without|with no|and has|in response|innately)\b|$)/;
/** Words that no spell has in its name. */
const NO_NAME =
  /\b(?:if|when|while|only|but|unless|it|its|an?|one|which|that|must|can|as|at|to|in|twice|then|makes?)\b/;
export const ONCE_A_ROUND = /can't (?:take|use) this action again until the start of \w+ next turn$/;
const ABILITY = /\b(str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?\b/;

/** Phrases that give a figure, or that ask nothing of a fight. */
const PHRASES: [RegExp, ((groups: string[]) => Partial<PrintedCasting>)?][] = [
  [/\b(\d\d?)(?:st|nd|rd|th)[ -]level (?:spell)?caster\b/, ([level]) => ({ casterLevel: Number(level) })],
  [/\bdc (\d+)/, ([dc]) => ({ dc: Number(dc) })],
  [
    /([+-]\d+) to hit(?: with spell attacks?)?|spell attack(?: bonus| modifier)? ([+-]\d+)/,
    ([one, other]) => ({ attack: Number(one ?? other) }),
  ],
  [ABILITY, ([ability]) => ({ ability })],
  [/regains \w+ (?:expended )?spell slots when \w+ finish(?:es)? a short or long rest/, () => ({ isPact: true })],
  [/\bwarlock(?= spells)/, () => ({ isWarlock: true })],
  [/^the [a-z'-]+ (?=(?:innate )?spellcasting ability is)/],
  [/casts these spells on \w+self before combat/, () => ({ isPrepared: true })],
  [ONCE_A_ROUND, () => ({ isOnceARound: true })],
  [/\bin response to (?:the|that) spell's trigger|using the spell's normal casting time/],
  [/\b(?:no|only|without(?: requiring| providing)?(?: any)?) (?:(?!component)[a-z]+,? ){0,4}components?(?: required)?/],
  [/\bonly [a-z ]{1,30} required/],
];
/** What is left of a sentence that says no more than those phrases. */
const FILLER = whole(
  "the|an?|is|are|as|and|to|of|one|has|have|can|it|its|they|their|you|your|same|following|innate|innately|psionic|psionically|spell|spells|spellcasting|casting|ability|attribute|score|save|cast|casts|prepared|knows?|using|uses|requiring|requires|needs|with|which|bard|cleric|druid|paladin|ranger|sorcerer|wizard|artificer",
);

function groupOf(label: RegExpMatchArray, names: SpellName[]): SpellGroup {
  const [, atWill, constant, uses, period, each, low, high = low, ...slots] = label;
  if (atWill) return { names, usage: "at-will" };
  if (constant)
    return {
      names: names.map((name) => ({ ...name, printed: `${name.printed} (constant)`, isChanged: true })),
      usage: "at-will",
    };
  // No more than a day is ever played.
  if (uses)
    return { names, usage: `${uses}/${/^(?:short )?rest/i.test(period) ? "short rest" : "day"}`, isShared: !each };
  const [count, level = high] = slots[0] ? slots : slots.slice(2);
  const levels: [number, number] = [Number(low), Number(high)];
  return { names, levels, slots: count ? { level: Number(level), count: Number(count) } : undefined };
}

function namedGroup(named: RegExpExecArray, { shelves }: Context): SpellGroup | undefined {
  const [, list, onItself, atWill, word, times, perDay, each] = named;
  const names = spellNames(list, shelves).map((name) => (onItself ? { ...name, isSelfOnly: true } : name));
  if (names.some(({ printed, spell, isHarmless }) => !spell && !isHarmless && NO_NAME.test(printed.split("(")[0])))
    return undefined;
  const uses = word ? (word === "once" ? 1 : 2) : (times ?? perDay);
  return { names, usage: atWill ? "at-will" : uses ? `${uses}/day` : undefined, isShared: !each };
}

/** False, with nothing taken from it, unless every word is understood. */
function readSentence(sentence: string, casting: PrintedCasting, context: Context): boolean {
  let rest = plain(sentence).replace("spell-casting", "spellcasting");
  const named = NAMED.exec(rest);
  const group = named ? namedGroup(named, context) : undefined;
  if (named && group) rest = rest.replace(named[0], "casts");
  const facts: Partial<PrintedCasting> = {};
  for (const [pattern, read] of PHRASES) {
    const match = pattern.exec(rest);
    if (!match) continue;
    Object.assign(facts, read?.(match.slice(1)));
    rest = rest.replace(pattern, " ");
  }
  const title = plain(context.block.name).match(/[\p{L}\d]+/gu) ?? [];
  const isOwn = (word: string) => title.some((each) => [word, word.replace(/s$/, "")].includes(each));
  const words = context.spell(rest).match(/[\p{L}\d]+/gu) ?? [];
  if (!words.every((word) => FILLER.test(word) || isOwn(word) || word === "s")) return false;
  if (facts.dc !== undefined && facts.dc !== (casting.dc ?? facts.dc)) return false;
  // Markdown may have swallowed the stars.
  if (facts.isPrepared && !casting.groups.some(({ names }) => names.some(({ isStarred }) => isStarred))) return false;
  Object.assign(casting, facts);
  if (group) casting.groups.push(group);
  return true;
}

/** A label that was not understood ends a list too, or its spells would get the uses of the one before. */
function endOfList(list: string): number {
  const masked = list.replace(/\([^()]*\)/g, (all) => "_".repeat(all.length));
  const names = masked.slice(0, AFTER_LIST.exec(masked)?.index);
  const label = names.indexOf(":");
  return label < 0 ? names.length : Math.max(0, names.lastIndexOf(",", label), names.lastIndexOf("\n", label));
}

/** The sentences before and after the lists, and the lists. */
function partsOf(text: string, { shelves }: Context): { before: string; after: string[]; groups: SpellGroup[] } {
  const labels = [...text.matchAll(LABEL)];
  const unlabelled = labels.length === 0 ? /following spells?\b[^:.]{0,250}:/.exec(text) : null;
  const starts = unlabelled ? [unlabelled] : labels;
  const after: string[] = [];
  const lists = starts.map((label, index) => {
    const list = text.slice(label.index + label[0].length, starts[index + 1]?.index);
    const end = endOfList(list);
    after.push(list.slice(end).replace(/^[\s*,]+/, ""));
    return list.slice(0, end);
  });
  const isAbridged = !lists.some((list) => /[,\n]/.test(list.replace(/\([^()]*\)/g, "").trim()));
  const groups = lists.map((list, index) => {
    const names = spellNames(list, shelves, isAbridged);
    return unlabelled ? { names, isShared: true } : groupOf(labels[index], names);
  });
  return {
    before: text.slice(0, unlabelled ? unlabelled.index + unlabelled[0].length : labels[0]?.index),
    after,
    groups,
  };
}

/** `undefined` for an entry that names no spells to cast, or sets terms for them that were not understood. */
export function castingOf(entry: Entry, context: Context): PrintedCasting | undefined {
  const isTitled = /spellcasting|psionics/i.test(entry.name);
  if (entry.text.length > LONGEST || !(isTitled || /\bcasts? /i.test(entry.text))) return undefined;
  const { before, after, groups } = partsOf(entry.text, context);
  const casting: PrintedCasting = { groups, hasList: groups.length > 0, left: [] };
  // A line may end in the middle of a bracket.
  const opening = sentencesOf(before.replace(/\s+/g, " ")).filter((sentence) => /\p{L}/u.test(sentence));
  for (const sentence of [...opening, ...after.flatMap(sentencesOf)]) {
    if (readSentence(sentence, casting, context)) continue;
    const setsTerms = sentence === opening.at(-1) || /\bfollowing\b/.test(sentence);
    if (setsTerms || !(casting.hasList || isTitled)) return isIdle(casting) ? { ...casting, left: [] } : undefined;
    casting.left.push(sentence);
  }
  return casting.groups.length > 0 ? casting : undefined;
}

/** On what terms it casts a list of harmless spells does not matter. */
const isIdle = ({ hasList, groups }: PrintedCasting) =>
  hasList && groups.every(({ names }) => names.length > 0 && names.every(({ isHarmless }) => isHarmless));
