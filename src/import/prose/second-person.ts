// A block calls its creature by any part of its name. Clauses are written for one word: "you".
import type { Block } from "../block.js";
import { plain } from "./sentences.js";
import { DAMAGE_TYPE, STATE, whole } from "./words.js";

/** Words for something else in a fight, whatever the creature is called. */
const OTHERS = whole(
  "target|creature|humanoid|attacker|ally|enemy|victim|rider|mount|master|attack|weapon|damage|effect|save|area|zone|aura|burst|first|same|next|start|end|the|an?|of|that|and|to",
);
/** In "Fire Giant", "the fire" is not the creature. */
const MATTER = whole(
  `${DAMAGE_TYPE}|${STATE}|air|earth|water|ice|stone|flame|web|chain|vine|curse|disease|spores?|gas|cloud`,
);
const LINK = /^(?:[ -]|'-| (?:of|that) (?:the )?)$/;
/** Places where only the creature itself can be meant, so that a name which its title lacks is known too. */
const ALIAS =
  /\bthe ((?:[a-z]+ )?[a-z]+)(?:'s next turn| can see | exhales )|originating from the ([a-z]+)\.|\bin the (swarm)'?s space/g;
const BARE_AFTER =
  /^(?:of|by|from|towards?|if|and|or|until|see|hear|ends|that|creature|target|in|damage|restrained|to|when|against)$/;
const BARE_BEFORE =
  /^(?:$|[,:;]|'s$| \(| (?:is|has|can|must|hits|gains|regains|takes|scores|uses|moved|doesn|isn|and|that|until|for)$)/;
/** Copies lose apostrophes: "the hags next turn". */
const OWNED = /\b(\p{L}+?)s (?=next turn|turn\b|choice|space)/gu;
const ROUTINE = /^the ((?:[a-z]+[ -]){0,2}?[a-z]+) (?:makes|can|attacks|uses) /;

const wordsIn = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];

function aliasesIn({ entries }: Block): string[] {
  const said = entries.flatMap(({ name, text }) => {
    const words = text.slice(0, 2000).toLowerCase().replaceAll("’", "'");
    const routine = /^multiattack/i.test(name) ? ROUTINE.exec(words)?.[1] : undefined;
    return [routine ?? "", ...[...words.matchAll(ALIAS)].map(([, ...names]) => names.join(""))];
  });
  return said.flatMap((alias) => (wordsIn(alias).some((word) => OTHERS.test(word)) ? [] : wordsIn(alias)));
}

const withoutGender = (text: string): string =>
  text
    .replace(/\b(he|his|him)(self)? or (?:she|her)(?:self)?\b/g, "$1$2")
    .replace(/\b(?:he|she|him)\b|(?<=\b(?:of|by|from|toward) )her\b(?! [a-z]+ (?:next|turn)| choice| turns?)/g, "it")
    .replace(/\b(?:his|her)\b/g, "its")
    .replace(/\b(?:him|her)self\b/g, "itself");

/** A function that puts a sentence in `plain` spelling, with "you" and "your" wherever it names this creature. */
export function secondPerson(block: Block): (sentence: string) => string {
  const title = wordsIn(plain(block.name.slice(0, 100))).filter((word) => !OTHERS.test(word));
  const kinds = [block.head.keywords ?? []].flat().map(String);
  const known = new Set([...title, ...kinds, ...aliasesIn(block), "monster"]);
  // An androsphinx is "the sphinx".
  const isOwn = (word = "") =>
    !OTHERS.test(word) && (known.has(word) || (word.length > 3 && title.some((each) => each.endsWith(word))));

  /** Where the name that starts at this word ends, or -1. Words are at the odd places of `parts`. */
  function endOfName(parts: string[], from: number): number {
    if (!isOwn(parts[from])) return -1;
    const said = [parts[from]];
    let end = from;
    for (let next = from + 2; next <= end + 6 && next < parts.length; next += 2) {
      if (!isOwn(parts[next]) || !LINK.test(parts.slice(end + 1, next).join(""))) continue;
      said.push(parts[next]);
      end = next;
    }
    const goesOn = /^(?: damage| condition|-(?!or$|plus$)\p{L})/u.test(parts[end + 1] + (parts[end + 2] ?? ""));
    return goesOn || said.every((word) => MATTER.test(word) && word !== title.at(-1)) ? -1 : end;
  }

  function endOfMention(parts: string[], at: number): number {
    const [word, before] = [parts[at], parts[at - 2] ?? ""];
    if (word === "the" || word === "this") return endOfName(parts, at + 2);
    // "A wolf gains" opens many a trait, and a proper name has no article.
    if (word === "a" || word === "an")
      return /^(?:|by|if|when|while)$/.test(before) && title.includes(parts[at + 2]) ? endOfName(parts, at + 2) : -1;
    const end = word === title[0] || (at === 1 && title.includes(word)) ? endOfName(parts, at) : -1;
    const isProper = end >= 0 && /^(?:of|by|from|toward|on|and)$/.test(before) && parts[end] === title.at(-1);
    if (at === 1 || isProper || block.system === "4e") return at === 1 || isProper ? end : -1;
    // Abridged books drop "the".
    const isBare = BARE_AFTER.test(before) || /^[,:;] $/.test(parts[at - 1]);
    const last = isBare && title.includes(word) ? endOfName(parts, at) : -1;
    return last >= 0 && BARE_BEFORE.test(parts.slice(last + 1, last + 3).join("")) ? last : -1;
  }

  return (sentence) => {
    const parts = withoutGender(plain(sentence))
      .replace(OWNED, (all, word) => (isOwn(word) ? `${word}'s ` : all))
      .split(/(\p{L}+)/u);
    for (let at = 1; at < parts.length; at += 2) {
      const end = endOfMention(parts, at);
      if (end >= 0) parts.splice(at, end - at + 1, "you");
    }
    return parts.join("").replace(/\byou's?(?![a-z])/g, "your");
  };
}
