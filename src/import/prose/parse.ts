import type { Clause, Context, Draft } from "./draft.js";
import { plain } from "./sentences.js";

const JOINER = /[,;:.]? ?(?:(?:and|then) )*/y;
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
  return readFrom(0, { ...before, tests: [] });
}
