import type { Clause, Context, Draft } from "./draft.js";
import type { Grammar } from "./grammars.js";
import { plain, sentencesOf } from "./sentences.js";

const JOINER = /[,;:.]? ?(?:(?:and|then) )*/y;
const MOST_SENTENCES = 60;
const LONGEST_SENTENCE = 1000;
/** Bounds the backtracking, so that no sentence can take long. */
const MOST_TRIES = 300;

/** The draft after this sentence, if a chain of clauses covers every word of it. */
export function readSentence(sentence: string, before: Draft, clauses: Clause[], context: Context): Draft | undefined {
  if (sentence.length > LONGEST_SENTENCE) return undefined;
  const text = plain(sentence);
  let tries = 0;
  const readFrom = (at: number, draft: Draft): Draft | undefined => {
    if (at >= text.length) return draft.notes.awaits ? undefined : draft;
    for (const { pattern, read } of clauses) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match?.[0]) continue;
      if (++tries > MOST_TRIES) return undefined;
      const next = structuredClone(draft);
      const groups = match.slice(1).map((group) => group ?? "");
      if (read(groups, next, context) === false) continue;
      const end = at + match[0].length;
      JOINER.lastIndex = end;
      const done = readFrom(end + (JOINER.exec(text)?.[0].length ?? 0), next);
      if (done) return done;
    }
    return undefined;
  };
  return readFrom(0, { ...before, tests: [], scope: {} });
}

/** The draft after a whole text, and the sentences that it does not hold in full. */
export function readText(text: string, blank: Draft, { clauses, gaps }: Grammar, context: Context) {
  const sentences = sentencesOf(text);
  const lost = new Set<number>();
  const read = (sentence: string | undefined, before: Draft) =>
    sentence === undefined ? undefined : readSentence(sentence, before, clauses, context);
  let draft = blank;
  let settled = { draft, next: 0 };
  let isAdrift = false;
  for (const [index, sentence] of sentences.entries()) {
    const isTried: boolean = index < MOST_SENTENCES && (!isAdrift || gaps?.standsAlone.test(sentence) !== false);
    const next: Draft | undefined = isTried ? read(sentence, draft) : undefined;
    if (next) draft = next;
    else {
      lost.add(index);
      const from = gaps?.isOpen(draft) ? settled.next : index;
      if (from < index) draft = settled.draft;
      for (let undone = from; undone < index; undone++) lost.add(undone);
      if (isTried) draft = read(gaps?.salvage(sentences[from]), draft) ?? draft;
      // What follows may speak of the sentence that was lost.
      draft = { ...draft, lasting: undefined, notes: { ...draft.notes, hasGap: true } };
    }
    isAdrift = !next;
    if (!gaps?.isOpen(draft)) settled = { draft, next: index + 1 };
  }
  return { draft, lost: sentences.filter((_, index) => lost.has(index)) };
}
