import { plain } from "../report/escape.js";

/** What to do about the parser's errors that do not say so themselves. */
const FIXES: [RegExp, string][] = [
  [/^error: too many arguments/, 'Put quotes around anything with a space in it, as in "Ash Hound.txt".'],
  [/^error: required option '--vary/, "Say what to vary and how far, as in --vary creatures.ogre.hp=20..100."],
  [/^error: required option '--for/, "Say what to aim for, as in --for 50% for the heroes' win rate."],
];

/** An error in the command line, which may quote what was typed. */
export function usageText(error: string): string {
  const fix = FIXES.find(([pattern]) => pattern.test(error))?.[1];
  return error.split("\n").map(plain).join("\n") + (fix ? `${fix}\n` : "");
}
