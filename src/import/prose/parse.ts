// Covering sentences with clauses, and going on after one that cannot be covered.
import { type Context, type Draft, newScope } from "./draft.js";
import { settleSentence } from "./lasting.js";
import { sentencesOf } from "./sentences.js";
import { hasRoll } from "./steps.js";
import { DAMAGE, TARGET } from "./words.js";

const JOINER = /\)?[,;:.]? ?(?:-+(?=[a-z]))?(?:(?:and|then|but|also|immediately|instantly) )*/y;
const MOST_SENTENCES = 60;
const LONGEST_SENTENCE = 1000;
/** Bounds the backtracking, so that no sentence can take long. */
const MOST_TRIES = 300;

/** Like `structuredClone`, for plain data, and several times as fast. Parts of a draft point at each other. */
function copyOf<T>(value: T, copies = new Map<unknown, unknown>()): T {
  if (typeof value !== "object" || value === null) return value;
  let copy = copies.get(value) as T | undefined;
  if (copy) return copy;
  copy = (Array.isArray(value) ? [] : {}) as T & object;
  copies.set(value, copy);
  for (const key in value) copy[key] = copyOf(value[key], copies);
  return copy;
}

/** The draft after this sentence, if a chain of clauses covers every word of it. */
function readSentence(text: string, before: Draft, context: Context): Draft | undefined {
  const { clauses, mayEnd } = context.grammar;
  let tries = 0;
  const readFrom = (at: number, draft: Draft): Draft | undefined => {
    if (at >= text.length) return settleSentence(draft) && !draft.scope.isPending && mayEnd(draft) ? draft : undefined;
    for (const clause of clauses)
      for (const { end, apply } of clause(text, at)) {
        if (++tries > MOST_TRIES) return undefined;
        const next = copyOf(draft);
        if (apply(next, context) === false) continue;
        JOINER.lastIndex = end;
        const done = readFrom(end + (JOINER.exec(text)?.[0].length ?? 0), next);
        if (done) return done;
      }
    return undefined;
  };
  const after = readFrom(0, before);
  return after && { ...after, ...after.scope.resume, scope: newScope(after.scope.it) };
}

/** The damage that opens a sentence, where what follows adds to it and does not limit it. */
const BLOW = new RegExp(
  `^(?:(?:hit|miss|failure): |on a (?:failure|failed save), ${TARGET} takes )?${DAMAGE}(?: plus ${DAMAGE})*(?=, and |,? or | and |,? plus |-|, the target | of (?:the )?type|, \\d+ \\(| \\((?!only|if))`,
);
/** An attack roll with a remark in brackets. */
const ROLL = /^([a-z ]+ attack(?: roll)?: \+\d+[^()]*?) \([^()]*\)(.*)/;

/** A hold or the damage of a failed save, where more follows and nothing in the sentence halves it. */
const FIRST_RESULT = new RegExp(
  `^(?:hit: the target is grappled \\(escape dc \\d+\\)|the target must succeed on an? dc \\d+ [a-z]+ saving throw or take ${DAMAGE})(?=,? and (?!.*\\b(?:half|halve[sd]|if|unless|only|instead)\\b))`,
);

/** The part of a sentence that holds whatever the rest of it says. */
const salvage = (text: string): string | undefined =>
  (BLOW.exec(text) ?? FIRST_RESULT.exec(text))?.[0] ?? ROLL.exec(text)?.slice(1).join("");

const ANOTHER_ROLL =
  /\bvs\b|\bversus\b|\b(?:secondary|tertiary)\b|\bDC \d+ \w+ sav|saving throw: DC|attack(?: roll)?:/i;

/** The draft after a whole text, and the sentences that it does not hold in full. */
export function readText(text: string, blank: Draft, context: Context): { draft: Draft; lost: string[] } {
  const { standsAlone, isOpen } = context.grammar;
  const sentences = sentencesOf(text);
  const spelled = (index: number) =>
    sentences[index].length > LONGEST_SENTENCE ? "" : context.spell(sentences[index]);
  const read = (words: string | undefined, before: Draft) => (words ? readSentence(words, before, context) : undefined);
  const lost = new Set<number>();
  let draft = blank;
  let settled = { draft, next: 0 };
  let isAdrift = false;
  // The results that follow a lost roll are not those of the roll before it.
  let hasLostRoll = false;
  for (const [index, sentence] of sentences.entries()) {
    const isTried: boolean = index < MOST_SENTENCES && !hasLostRoll && (!isAdrift || standsAlone.test(sentence));
    const isDoubted = context.doubted?.some((each) => each.includes(sentence));
    const next: Draft | undefined = isTried && !isDoubted ? read(spelled(index), { ...draft, sentence }) : undefined;
    if (next) draft = next;
    else {
      hasLostRoll ||=
        hasRoll(draft.power) && sentences.slice(settled.next, index + 1).some((each) => ANOTHER_ROLL.test(each));
      const from = settled.next;
      draft = settled.draft;
      for (let undone = from; undone <= index; undone++) lost.add(undone);
      if (isTried) draft = read(salvage(spelled(from)), draft) ?? draft;
      // What follows may speak of the sentence that was lost.
      draft = { ...draft, lasting: undefined, notes: { ...draft.notes, hasGap: true } };
    }
    isAdrift = !next;
    if (!next || !isOpen(draft)) settled = { draft, next: index + 1 };
  }
  return {
    draft,
    lost: sentences.filter((sentence, index) => lost.has(index) || draft.notes.setAside?.includes(sentence)),
  };
}
