import { plain } from "./escape.js";

/** No shell reads anything into these. PowerShell takes a comma for a list, and splits `-a.b` at the dot. */
const BARE = /^(?:[\w./][\w./:=%+-]*|--?\w[\w-]*)$/;
/** What ends double quotes or stays live in them. PowerShell counts curly quotes as quotes. */
const LIVE = /["“”„$`!]|\\(\\|$)/;
const APOSTROPHES = /(['‘’‚‛]+)/;

/** So that a POSIX shell and PowerShell both read it as one word. */
function quoted(word: string): string {
  if (BARE.test(word)) return word;
  if (!LIVE.test(word)) return `"${word}"`;
  if (!APOSTROPHES.test(word)) return `'${word}'`;
  // The two escape a quote differently, but both join quoted pieces onto a word that starts bare.
  const [start] = /^[\w./]*/.exec(word) ?? [""];
  const pieces = word.slice(start.length).split(APOSTROPHES);
  return start + pieces.map((piece, index) => piece && (index % 2 ? `"${piece}"` : `'${piece}'`)).join("");
}

/** A command as it would be typed, to be shown to the user. */
export function commandText(words: string[]): string {
  return plain(["critlab", ...words].map(quoted).join(" "));
}
