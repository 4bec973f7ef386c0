// A run of words and what it means. A sentence is understood when a chain of clauses covers every word of it.
import type { Context, Draft } from "./draft.js";
import { groupsOf } from "./words.js";

/** Changes the draft, or returns `false` if the words make no sense here after all. */
type Read<T> = (words: T, draft: Draft, context: Context) => unknown;

export interface Match {
  end: number;
  apply(draft: Draft, context: Context): unknown;
}

/** Each way in which it can be read from this place of a sentence, the likeliest first. */
export type Clause = (text: string, at: number) => readonly Match[];

const NONE: readonly Match[] = [];
/** Where words of any length may stop. */
const BREAK = /$|[,;:)]|-(?=or |plus )| \(| (?=(?:and|but|until|before|unless|for|instead) )/g;
const MOST_BREAKS = 8;

function matcher(source: string): (text: string, at: number) => RegExpExecArray | null {
  const pattern = new RegExp(source, "y");
  return (text, at) => {
    pattern.lastIndex = at;
    return pattern.exec(text);
  };
}

/** `read` gets the pattern's groups from the first on, with "" for one that took no part. */
export function clause(pattern: string, read: Read<string[]> = () => true): Clause {
  const find = matcher(`(?:${pattern})(?:(?![a-z0-9])|(?<![a-z0-9]))`);
  return (text, at) => {
    const match = find(text, at);
    if (!match?.[0]) return NONE;
    return [{ end: at + match[0].length, apply: (draft, context) => read(groupsOf(match), draft, context) }];
  };
}

export interface Tail<T> {
  groups: string[];
  words: string;
  meaning: T;
}

/** A clause that opens with a pattern and goes on for as many words as `understand` makes sense of. */
export function openEnded<T>(lead: string, understand: (words: string) => T | undefined, read: Read<Tail<T>>): Clause {
  const find = matcher(lead);
  return (text, at) => {
    const match = find(text, at);
    if (!match) return NONE;
    const from = at + match[0].length;
    const tails = [...text.slice(from).matchAll(BREAK)].slice(0, MOST_BREAKS).reverse();
    return tails.flatMap(({ index }): Match[] => {
      const words = text.slice(from, from + index);
      const meaning = words ? understand(words) : undefined;
      if (meaning === undefined) return [];
      const tail = { groups: groupsOf(match), words, meaning };
      return [{ end: from + index, apply: (draft, context) => read(tail, draft, context) }];
    });
  };
}

/** A clause that can only be said of the power's target. */
export const ofTarget = (pattern: string, read: Read<string[]> = () => true): Clause =>
  clause(pattern, (groups, draft, context) => !draft.scope.who && read(groups, draft, context));

/** A clause that can only be said of the power's user. Its steps are for the target unless they say otherwise. */
export const ofUser = (pattern: string, read: Read<string[]> = () => true): Clause =>
  clause(pattern, (groups, draft, context) => {
    if (draft.scope.who !== "self") return false;
    draft.scope.who = undefined;
    const result = read(groups, draft, context);
    draft.scope.who = "self";
    return result;
  });

/** Reports the sentence being read, for a DC or dice that it prints and that are not rolled. */
export function setAside({ notes, sentence = "" }: Draft): void {
  notes.setAside = [...(notes.setAside ?? []), sentence];
}

/** Words that change no fight, whatever leads up to them. */
export const aside = (pattern: string, holds: (draft: Draft) => boolean = () => true): Clause =>
  clause(`(${pattern})`, ([words], draft) => {
    draft.scope.isPending = false;
    if (/\dd\d|\bdc \d/.test(words)) setAside(draft);
    return holds(draft);
  });
