// Entries and sentences are found by their capitals, so a block typed all in one case gets those back.

const NAME = /^(\p{L}[\p{L}'’/-]*(?:,? [\p{L}'’/-]+){0,4})(?=(?: \([^()]{1,80}\))?[.!] \S)/u;
/** Words that a short sentence has and a name has not. */
const SENTENCE = /^(?:the|an?|if|on|in|each|this|that|otherwise)\b|\b(?:it|its|they|is|are|has|can|must|damage)\b/i;
/** The stop of `ft.` ends a sentence only before some words. */
const AFTER_STOP = /(?<=(?<!\b(?:ft|vs))[.!?]["”)]? )\p{Ll}|(?<=\bft\. )(?=(?:hit|failure):|(?:the|if|each) )\p{Ll}/gu;
const LABELLED = /^\w+(?: \w+)?:/;

const upper = (letter: string) => letter.toUpperCase();
export const titleCase = (name: string) => name.replace(/(?<=^| )\p{Ll}/gu, upper);

export function isInOneCase(lines: string[]): boolean {
  return [/\p{Lu}/u, /\p{Ll}/u].some((letter) => !lines.some((line) => letter.test(line)));
}

/** A line that only carries on the sentence before it starts with no capital. */
export function sentenceCase(line: string, before = "."): string {
  const text = line.toLowerCase().replace(AFTER_STOP, upper);
  return /[.!?)]$/.test(before) || LABELLED.test(text) ? text.replace(/^\p{Ll}/u, upper) : text;
}

/** `Marsh gas (recharge 6). The` gets the capitals of a 5e entry's name. */
export const withName = (line: string) => line.replace(NAME, (name) => (SENTENCE.test(name) ? name : titleCase(name)));
