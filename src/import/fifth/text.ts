import { keepStrayLines } from "../audit.js";
import type { Adapter, Block, Skipped } from "../block.js";
import { tryBlock } from "../block.js";
import { isInOneCase, sentenceCase, titleCase, withName } from "../capitals.js";
import { CREATURE_TYPE, DAMAGE_TYPE, SIZE } from "../prose/words.js";
import { openingOf, readEntries, sectionOf } from "./entries.js";
import { type Field, LABELS, type Printed, readHead } from "./head.js";
import { type FifthLine, linesOf } from "./lines.js";

const KIND = new RegExp(`^(?:${SIZE})(?: or (?:${SIZE}))? (?!or (?:small|larg)er|creature)[a-z][^.]{2,100}$`, "i");
const ALIGNED =
  /^[^.]{2,100}, (?:typically )?(?:unaligned|any\b[^.]*|(?:lawful|chaotic|neutral)(?: good| neutral| evil)?)$/i;
const TYPED = new RegExp(`^\\S+ ${CREATURE_TYPE}(?: \\([^()]*\\))?$`);
const DEFENCE = new RegExp(`\\b(?:damage|${DAMAGE_TYPE})\\b`, "i");

function fieldOf(line: FifthLine | undefined): { field: Field | "harmless"; value: string } | undefined {
  for (const [label, field] of LABELS) {
    const match = line && label.exec(line.text);
    if (match) return { field, value: line.text.slice(match[0].length).replace(/^[:. ]+/, "") };
  }
  return undefined;
}

/** Whether this is the line of a block's Armor Class or hit points, and not a sentence that wrapped there. */
function isVital(line: FifthLine | undefined): boolean {
  const { field, value = "" } = fieldOf(line) ?? {};
  return (field === "ac" || field === "hp") && /^\d/.test(value) && !/[.;]/.test(value);
}

/** Whether this is the line of size and type, even with a size that the rules do not have. */
function isKind(lines: FifthLine[], index: number): boolean {
  const { text = "", isHeading = false } = lines[index] ?? {};
  const isBelowName = !isHeading && /[^.]$/.test(lines[index - 1]?.text ?? "");
  return KIND.test(text) || (isBelowName && (ALIGNED.test(text) || TYPED.test(text)));
}

/** Where each block's head starts: at its size and type, or failing that at its first number. */
function startsOf(lines: FifthLine[]): number[] {
  const starts: number[] = [];
  for (const [index, line] of lines.entries()) {
    const following = lines.slice(index + 1, index + 4);
    const isStart = isKind(lines, index)
      ? following.slice(0, 2).some((each) => isVital(each) || /^speed\W*(?:[a-z]+ )?\d/i.test(each.text)) &&
        !isKind(lines, index + 1)
      : isVital(line) && following.some(isVital) && index - (starts.at(-1) ?? -9) > 3;
    if (isStart) starts.push(index);
  }
  return starts;
}

function withCapitals(lines: FifthLine[]): FifthLine[] {
  if (!isInOneCase(lines.map(({ text }) => text))) return lines;
  return lines.map((line, index) => ({
    ...line,
    text: withName(sentenceCase(line.text, lines[index - 1]?.text)),
    bold: titleCase(line.bold.toLowerCase()),
  }));
}

function blockOf(name: string, line: number, lines: FifthLine[]): Block {
  const printed: Printed = {};
  let field: Field | "harmless" = "kind";
  let end = 0;
  const unknown: string[] = [];
  for (const each of lines) {
    // A list of saves may wrap before "Cha +11".
    const isWrapped: boolean = field === "saves" && /^[a-z]+:? ?[-+−–] ?\d+(?:,|$)/i.test(each.text);
    const labelled: ReturnType<typeof fieldOf> =
      isWrapped && fieldOf(each)?.field === "abilities" ? undefined : fieldOf(each);
    const isOver = printed.challenge !== undefined;
    // "Speed Burst." is a trait, but "Speed. 30 ft." and a wrapped "Swim 30 ft." are not.
    const opening = openingOf(each);
    const isEntry = opening && (!labelled?.value.startsWith(opening.text) || opening.text === "");
    if (end > 0 && (sectionOf(each) || (isEntry && !(labelled && opening.text === "")))) break;
    const isAside = field === "harmless" || field === "senses";
    if (!labelled && isOver && /[a-z]{3}/i.test(each.text) && !isAside) break;
    if (!labelled && isOver && each.text.endsWith(".")) break;
    field = labelled?.field ?? field;
    end++;
    if (isAside && !labelled && DEFENCE.test(each.text)) unknown.push(each.text);
    if (field === "harmless") continue;
    const joint = labelled && field === "immune" ? "; " : " ";
    const value = labelled?.value ?? each.text;
    printed[field] = printed[field] ? `${printed[field]}${joint}${value}` : value;
  }
  const [ac = "", initiative] = (printed.ac ?? "").split(/initiative:? ?/i);
  const block: Block = {
    name,
    line,
    system: "5e",
    entries: [],
    ...readHead({ ...printed, ac, ...(initiative ? { initiative } : {}) }),
  };
  block.unmodelled.push(...unknown);
  readEntries(lines.slice(end), block);
  keepStrayLines(
    block,
    // The head has weighed the hit dice itself.
    lines.filter((each, index) => index >= end || fieldOf(each)?.field !== "hp").map(({ text }) => text),
  );
  return block;
}

/** Reads 2014 and 2024 stat blocks from plain text, Markdown or HTML. */
export const readFifthText: Adapter = (text) => {
  const lines = linesOf(text);
  const starts = startsOf(lines);
  const skipped: Skipped[] = [];
  const blocks = starts.flatMap((start, index) => {
    const title = lines[start - 1];
    const name = title?.text ?? "Unnamed";
    const line = (title ?? lines[start])?.number ?? 1;
    const end = (starts[index + 1] ?? lines.length + 1) - 1;
    return tryBlock(name, line, skipped, () => blockOf(name, line, withCapitals(lines.slice(start, end))));
  });
  return { blocks, skipped };
};
