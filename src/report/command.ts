import { plain } from "./escape.js";

/** Double quotes suit every shell, but leave `$` and the like live. */
function quoted(word: string): string {
  if (/^[\w./:=%+,-]+$/.test(word)) return word;
  return /["$`!]|\\(\\|$)/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

/** A command as it would be typed, to be shown to the user. */
export function commandText(words: string[]): string {
  return plain(["critlab", ...words].map(quoted).join(" "));
}
