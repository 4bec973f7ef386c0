// One printed power. A line that is not understood is named, and the others are played.
import { keepStrayLines } from "../audit.js";
import type { Block, Data, Entry, Tags } from "../block.js";
import { newDraft } from "../prose/draft.js";
import { contextOf, type EntryReading, readEntry } from "../prose/index.js";
import { readText } from "../prose/parse.js";
import { addTest } from "../prose/steps.js";
import { NEVER } from "../prose/words.js";
import { inOrder, type PowerLine, wordingOf } from "./power-lines.js";

export interface PrintedPower {
  name: string;
  tags: Tags;
  lines: PowerLine[];
}

/** Each is tried with all before it. */
const MOST_HEAD_LINES = 12;
const FREE_OF_TURNS = /immediate|reaction|interrupt|counter|opportunity|^no /i;

function blockOf(name: string, tags: Tags, lines: PowerLine[]): Block {
  const entry: Entry = { name, section: "action", text: lines.map(wordingOf).join("\n"), tags };
  return { name: "you", line: 0, system: "4e", head: {}, entries: [entry], unmodelled: [] };
}

function lostIn(tags: Tags, lines: PowerLine[]): string[] {
  const context = contextOf(blockOf("", tags, lines));
  const [entry] = context.block.entries;
  const draft = newDraft("", entry.section);
  context.grammar.heading(entry, draft, context);
  return readText(entry.text, draft, context).lost;
}

/** Orcus prints "Self" over many a power that is aimed at whoever set it off, or that makes an attack. */
function withoutFalseSelf(lines: PowerLine[]): PowerLine[] {
  const reachesOut = lines.some(
    ({ label, text }) =>
      label === "attack" || (label === "effect" && /\bthe target\b|\btriggering (?:enemy|creature)\b/i.test(text)),
  );
  const isTriggered = lines.some(({ label }) => label === "trigger");
  return lines.filter(({ label, text }) => !(reachesOut && isTriggered && label === "range" && /^self$/i.test(text)));
}

const UNARMED = /^melee weapon \(unarmed\)$/i;

/** A bare hand is a d4, and has no weapon's bonuses. */
function bareHanded(power: PrintedPower): PrintedPower {
  if (!power.lines.some(({ text }) => UNARMED.test(text))) return power;
  const keywords = power.tags.keywords?.filter((word) => word !== "weapon");
  const lines = power.lines.map((line) => ({
    ...line,
    text: line.text.replace(UNARMED, "Melee touch").replace(/(?<=\d)(?:dW\b| ?\[W\])/gi, "d4"),
  }));
  return { ...power, tags: { ...power.tags, keywords }, lines };
}

const COUNTED = /^((?:two|three|four|five) attacks(?: per target)?)[.;] /i;
const ON_TARGET = /^(?!.*\b(?:hit|miss))(?:until [a-z ]{1,40}, )?the target (?:is|takes|suffers) /i;
const IN_REACH = /^The target must be within (?:Melee )?reach of you(?:,? or (?:of )?your [a-z ]{0,20}companion)?\. /i;

/** Orcus prints some things under a label that cannot be theirs. */
function underOwnLabels(lines: PowerLine[]): PowerLine[] {
  const find = (name: string) => lines.find(({ label }) => label === name);
  const [attack, hit, effect] = [find("attack"), find("hit"), find("effect")];
  const count = attack && COUNTED.exec(hit?.text ?? "");
  const isMelee = /^special range$/i.test(find("range")?.text ?? "") && IN_REACH.test(effect?.text ?? "");
  // Otherwise the roll would decide nothing.
  const isHit =
    attack &&
    !hit &&
    !find("miss") &&
    lines[lines.indexOf(attack) + 1] === effect &&
    ON_TARGET.test(effect?.text ?? "");
  return lines.map((line) => {
    if (isHit && line === effect) return { ...line, label: "hit" };
    if (count && line === attack) return { ...line, text: `${line.text}, ${count[1]}` };
    if (count && line === hit) return { ...line, text: line.text.replace(COUNTED, "") };
    if (isMelee) return { ...line, text: line.text.replace(IN_REACH, "").replace(/^special range/i, "Melee touch") };
    const isMiss = line === effect && hit && !find("miss") && /^half damage\b/i.test(line.text);
    return isMiss ? { ...line, label: "miss" } : line;
  });
}

const FOR_BOTH = / (?:with|for|on) (?:each|either|both) attacks?(?=\.?$)/i;

/** One Miss line may speak for the secondary attack too. */
function withEachMiss(lines: PowerLine[]): PowerLine[] {
  const miss = lines.find(({ label, text }) => label === "miss" && FOR_BOTH.test(text));
  if (!miss || !lines.at(-1)?.label.startsWith("secondary attack")) return lines;
  const text = miss.text.replace(FOR_BOTH, "");
  return [
    ...lines.map((line) => (line === miss ? { ...miss, text } : line)),
    { ...miss, label: "secondary miss", text },
  ];
}

export function readPower(printed: PrintedPower): Omit<EntryReading, "averages"> {
  const { name, tags: printedTags, lines } = bareHanded(printed);
  const { head, body } = inOrder(withEachMiss(underOwnLabels(withoutFalseSelf(lines))));
  const kept: PowerLine[] = [];
  const lost: PowerLine[] = [];
  for (const [at, line] of head.entries())
    (at < MOST_HEAD_LINES && lostIn(printedTags, [...kept, line]).length === 0 ? kept : lost).push(line);
  const unmodelled = lost.map(({ printed }) => printed);
  // What is meant for a friend or a thing must not fall to an enemy.
  if (lost.some(({ label, text }) => label === "target" && !/creature|enem|target/i.test(text))) return { unmodelled };
  const isTriggered = FREE_OF_TURNS.test(printedTags.action ?? "") || head.some(({ label }) => label === "trigger");
  const isIdle = isTriggered && !kept.some(({ label }) => label === "trigger");
  const tags = isIdle ? { ...printedTags, action: "free" } : printedTags;
  const block = blockOf(name, tags, [...kept, ...body]);
  const { power, powers, unmodelled: left } = readEntry(block.entries[0], contextOf(block));
  // Where nothing is played, the reader gives up the whole text, and the lines at fault say more.
  const faults = power ? [] : lostIn(tags, [...kept, ...body]);
  unmodelled.push(...(faults.length > 0 ? faults : left));
  block.unmodelled = unmodelled;
  keepStrayLines(block, lines.map(wordingOf));
  if (!power) return { unmodelled };
  if (!power.attack && tags.keywords?.includes("reliable"))
    unmodelled.push("Reliable: its use is spent even on a miss, as its attack is a power of its own.");
  if (isIdle) {
    addTest(power, "requires", NEVER);
    unmodelled.push(`It is never used, until you write its trigger and action and remove the test ${NEVER}.`);
  }
  const own: Data = { ...power, ...(unmodelled.length > 0 && { unmodelled }) };
  return { power: own, powers, unmodelled };
}
