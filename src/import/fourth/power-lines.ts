// The lines of one printed power, each under its label and in the order in which they happen.
import { sentencesOf } from "../prose/sentences.js";

export interface PowerLine {
  /** In lower case, such as `hit` or `sustain minor`; `range` for a range, and "" for none. */
  label: string;
  text: string;
  /** As the book has it. */
  printed: string;
}

const NAME =
  "(?:(?:Primary|Secondary|Tertiary) )?(?:Attack|Targets?|Effect)|Hit|Miss|Trigger|Requirements?|Prerequisites?|Special|(?:Sustain|Maintain) \\w+|Boost(?: \\(?Level \\d+\\)?)?";
/** Orcus prints a label in bold, with no colon. */
const BARE_LABEL = new RegExp(`^(${NAME}) (?!range\\b)(.*)`);
const LABEL = /^(?:[●•] ?)?([a-z][\w ]{1,30}(?: \([\w ]+\))?): ?(.*)/i;
const RANGE = /^(?:melee|ranged|near|close|far|area|self|personal|special range)\b/i;
/** A range, and the targets that Orcus prints after it. */
const RANGE_AND_TARGET = /^((?:[^,()]|\([^()]*\))*), (?!within|range )(.*)/;
const BEFORE =
  /^before (?:or after )?(?:your|the|this) attacks?, (.*)|^(.*) before (?:or after )?(?:your|the|this) attacks?\.?$/i;
/** Each sentence of these is about something else. */
const LISTS = /^(?:special|requirements?)$/;

export const lineOf = (label: string, text: string, printed = `${label}: ${text}`): PowerLine => ({
  label: label.toLowerCase().replace(/^primary (?=attack|target)|(?<=^target|^requirement|^prerequisite)s$/g, ""),
  text,
  printed,
});

function rangeLines(printed: string): PowerLine[] {
  const [, range = printed, target] = RANGE_AND_TARGET.exec(printed) ?? [];
  const [, bare = range, weapon] = /^(.* weapon) \((?!unarmed)([a-z ]+)\)$/i.exec(range) ?? [];
  return [
    lineOf("range", bare, bare),
    ...(weapon ? [lineOf("requirement", `you must be wielding ${weapon}`, range)] : []),
    ...(target ? [lineOf("Target", target)] : []),
  ];
}

/** A line with no label was only wrapped. */
export function labelled(texts: string[]): PowerLine[] {
  const lines: PowerLine[] = [];
  for (const text of texts) {
    const last = lines.at(-1);
    const [, label, rest] = BARE_LABEL.exec(text) ?? LABEL.exec(text) ?? [];
    if (RANGE.test(text) && lines.every(({ label }) => /^(?:trigger|requirement|prerequisite|special)$/.test(label)))
      lines.push(lineOf("range", text, text));
    else if (label) lines.push(lineOf(label, rest));
    else if (!last) lines.push(lineOf("", text, text));
    else
      Object.assign(last, {
        text: last.text ? `${last.text} ${text}` : text,
        printed: `${last.printed}${last.text && " "}${text}`,
      });
  }
  return lines.flatMap((line) => {
    if (line.label === "range") return rangeLines(line.text);
    const label = line.printed.split(":")[0];
    return LISTS.test(line.label) ? sentencesOf(line.text).map((sentence) => lineOf(label, sentence)) : [line];
  });
}

/** The lines that say when a power can be used and on whom, in the order that each needs the one before. */
const HEAD = ["", "range", "trigger", "target", "requirement", "prerequisite", "first"];

/** What its user does before the attack is printed after it. */
function withFirstSteps(line: PowerLine): PowerLine[] {
  if (line.label !== "effect" && line.label !== "special") return [line];
  const [sentence = "", ...more] = sentencesOf(line.text);
  const [, leading, trailing] = BEFORE.exec(sentence) ?? [];
  if (!leading && !trailing) return [line];
  const label = line.printed.split(":")[0];
  const first = lineOf("first", leading ?? trailing, `${label}: ${sentence}`);
  return more.length > 0 ? [first, lineOf(label, more.join(" "))] : [first];
}

/** A secondary attack's lines go straight after the line that calls for it, and the first attack keeps its Miss. */
function withSecondaryInPlace(lines: PowerLine[]): PowerLine[] {
  const from = lines.findIndex(({ label }) => /^secondary (?:target|attack)/.test(label));
  if (from < 0) return lines;
  const isWhole = lines.some(({ label, text }) => label === "secondary attack" && /; ./.test(text));
  const isOwn = ({ label, text }: PowerLine) =>
    /^secondary (?:target|attack|hit|miss)/.test(label) ||
    (!isWhole && /^(?:hit|miss)$/.test(label) && !/\bno secondary\b/i.test(text));
  const length = lines.slice(from).findIndex((line) => !isOwn(line));
  const group = lines.slice(from, length < 0 ? undefined : from + length);
  const rest = lines.filter((line) => !group.includes(line));
  const calls = rest.flatMap(({ text }, at) => (/(?<!\bno )\bsecondary attack/i.test(text) ? [at] : []));
  const after = calls.length > 0 ? calls[0] + 1 : from;
  const later = rest.slice(after).map((line) => (line.label === "miss" ? { ...line, label: "primary miss" } : line));
  return [...rest.slice(0, after), ...group, ...later];
}

export function inOrder(printed: PowerLine[]): { head: PowerLine[]; body: PowerLine[] } {
  const lines = printed.some(({ label }) => label === "attack") ? printed.flatMap(withFirstSteps) : printed;
  const rolls = lines.findIndex(({ label }) => /^(?:attack|hit)$/.test(label));
  // A target that is printed after a roll is that of another attack.
  const isHead = ({ label }: PowerLine, at: number) =>
    HEAD.includes(label) && (label !== "target" || rolls < 0 || at <= rolls + 1);
  const body = lines.filter((line, at) => !isHead(line, at));
  const isSpecial = ({ label, text }: PowerLine) => label === "special" && !/^level \d/i.test(text);
  return {
    head: lines.filter(isHead).sort((a, b) => HEAD.indexOf(a.label) - HEAD.indexOf(b.label)),
    body: [...withSecondaryInPlace(body.filter((line) => !isSpecial(line))), ...body.filter(isSpecial)],
  };
}

/** The line as the reader of prose takes it. */
export const wordingOf = ({ label, text }: PowerLine): string =>
  label === "" || label === "range" ? text : `${label.replace(/\b[a-z]/g, (letter) => letter.toUpperCase())}: ${text}`;
