// Entries that use other actions: a Multiattack, or a legendary action such as "makes one tail attack".
import { type Data, type Entry, keyOf } from "../../block.js";
import { type Context, type EntryReading, unread } from "../draft.js";
import { sentencesOf } from "../sentences.js";
import { allOf } from "../steps.js";
import { affordable, inOwnWords, isMultiattack } from "./features.js";
import { fightingForm, headingOf } from "./heading.js";
import { MOST_ROUTINES, type Routine } from "./routines.js";
import { readSecondHit } from "./second-hits.js";
import { extend } from "./swaps.js";

const LONGEST = 600;
const ONCE_A_ROUND = "it can't take this action again until the start of its next turn";
const MOVES = /^it (?:moves|flies|can fly|can move) up to (half )?its (?:fly )?speed,? and (?:it )?(?=makes)/;
const SPREAD = /^it can't make both attacks against the same target$/;
const APART = / against (?:two )?different targets$/;
const PER_HEAD =
  /as many (.+) attacks as it has heads$|one ([a-z]+) attack (?:per|for each) head|([a-z]+) once with each of its heads/;

function distinct(routines: Routine[]): Routine[] {
  const sorted = (routine: Routine) => routine.map(({ key }) => key).sort();
  return [...new Map(routines.map((routine) => [sorted(routine).join(), routine])).values()];
}

function stepsOf(routine: Routine): Data[] {
  const steps: Data[] = [];
  for (const { key, power } of routine) {
    const last = steps.at(-1);
    // An attack that not everyone can face seeks out someone who can.
    const aim = String(power.requires).includes("target.") ? { target: "one enemy", if: power.requires } : {};
    if (last?.use === key) last.times = Number(last.times ?? 1) + 1;
    else steps.push({ use: key, ...aim });
  }
  return steps;
}

/** A hydra's count of heads is in a trait. Losing and growing them stays with that trait. */
function withHeads(text: string, { block }: Context): string {
  return text.replace(PER_HEAD, (all, ...names) => {
    const heads = block.entries.map((each) => /\bhas (\w+) heads[.,]/.exec(each.text)?.[1]).find(Boolean);
    return heads ? `${heads} ${names.slice(0, 3).join("")} attacks` : all;
  });
}

/** "In bear form, it makes two claw attacks" counts only for the form in which it fights. */
function inItsForm(sentences: string[], { block }: Context): string[] {
  const form = fightingForm(block) ?? "";
  const texts = sentences.map((text) =>
    text.replace(/^(.+); in ([a-z]+) form,? it instead (.+)$/, (_, usual, other, own) =>
      other === form ? `it ${own}` : usual,
    ),
  );
  const parts = texts.map((text) => /^in ([a-z ,]+?) form,? (it .+)$/.exec(text));
  const own = parts.find((part) => part?.[1].split(/,? or |, /).includes(form));
  const likes = /^it can attack like an? ([a-z]+) or an? ([a-z]+)$/.exec(own?.[2] ?? "")?.slice(1) ?? [];
  const chosen = likes.length > 0 ? parts.filter((part) => part && likes.includes(part[1])) : [own];
  if (!own || chosen.length < likes.length) return texts;
  return parts.map((part, index) => {
    if (!part) return texts[index];
    return chosen.includes(part) ? `${part === chosen[0] ? "" : "or "}${part[2]}` : "";
  });
}

/** What the sentences of an entry come to. */
interface Plan {
  power: Data;
  /** Steps before the attacks. */
  before: Data[];
  routines: Routine[];
  /** Dice for the number of attacks. */
  times?: string;
  /** Whether its second attack must go to another target. */
  isSpread?: boolean;
}

function spread(plan: Plan): boolean {
  plan.isSpread = plan.routines.length > 0 && plan.routines.every((routine) => routine.length === 2);
  return plan.isSpread;
}

/** False if the sentence is not understood, or only in part. */
function readSentence(sentence: string, plan: Plan, context: Context): boolean {
  if (sentence === "") return true;
  if (sentence === ONCE_A_ROUND && !plan.power.usage) return Boolean(Object.assign(plan.power, { usage: "1/round" }));
  if (SPREAD.test(sentence)) return spread(plan);
  if (APART.test(sentence)) return readSentence(sentence.replace(APART, ""), plan, context) && spread(plan);
  const isFirst = plan.routines.length === 0;
  const moves = isFirst ? MOVES.exec(sentence) : null;
  const times = isFirst ? /^it makes (\d+d\d+(?: ?\+ ?\d)?) [a-z ]+ attacks$/.exec(sentence)?.[1] : undefined;
  const text = withHeads(sentence.replace(moves?.[0] ?? /^$/, "it ").replace(times ?? /^$/, "one"), context);
  const search = { ...context, isPartial: false };
  // With a second weapon to hand, it has drawn it.
  const next = plan.times
    ? undefined
    : extend(text.replace(/^if it has an? [a-z]+ drawn, /, ""), plan.routines, search);
  if (!next) return false;
  if (moves) plan.before.push({ move: moves[1] ? "speed / 2" : "speed", direction: "toward", target: "self" });
  const routines = distinct(next);
  Object.assign(plan, { times, routines: routines.slice(0, MOST_ROUTINES) });
  return !search.isPartial && routines.length <= MOST_ROUTINES;
}

function powersOf({ power, before, routines, times, isSpread }: Plan): Data[] {
  return routines
    .filter((routine) => routine.length > 0)
    .map((routine) => {
      const steps = isSpread
        ? [{ use: routine[0].key }, { use: routine[1].key, target: "another enemy" }]
        : stepsOf(routine).map((step) => (times ? { ...step, times } : step));
      const reach = /^melee (\d+) ft/.exec(String(routine[0].power.range))?.[1];
      const range = reach && before.length > 0 ? { range: `melee ${reach} + ${before[0].move}` } : {};
      // A limited action that every choice has beside others is simply left out when it is spent.
      const optional = routine.filter((part) => routine.length === 1 || routines.some((way) => !way.includes(part)));
      const tests = [...new Set(optional.flatMap((part) => affordable(part) ?? []))];
      const requires = tests.length > 0 ? { requires: allOf([power.requires, ...tests]) } : {};
      return { ...power, ...range, ...requires, effect: [...before, ...steps] };
    });
}

/** Each choice becomes a power of its own, and the built-in player picks among them. */
export function readMultiattack(entry: Entry, context: Context): EntryReading | undefined {
  const isOwn = isMultiattack(entry);
  const isOther = entry.section === "trait" || entry.section === "reaction" || /\bDC \d|Hit:/.test(entry.text);
  const failed = isOwn ? unread(entry) : undefined;
  if ((isOther && !isOwn) || entry.text.length > LONGEST) return failed;
  const { power, unmodelled } = headingOf(entry, context);
  const plan: Plan = { power, before: [], routines: [] };
  const sentences = sentencesOf(entry.text);
  const texts = sentences.map((sentence) =>
    inOwnWords(sentence, context).replace(/^the (?:creature|monster) (?=makes|attacks|can|uses)/, "it "),
  );
  let rider: EntryReading | undefined;
  for (const [index, text] of inItsForm(texts, context).entries()) {
    const { routines } = plan;
    rider = isOwn ? readSecondHit(entry, sentences.slice(index), routines, context) : undefined;
    if (rider) break;
    if (readSentence(text, plan, context)) continue;
    // Outside a Multiattack, a sentence that was not understood may be a limit on the rest.
    if (!isOwn && plan.routines === routines) return undefined;
    unmodelled.push(sentences[index]);
  }
  const [first, ...others] = powersOf(plan);
  if (!first) return failed;
  // A limit on uses is one for all the choices.
  if (power.usage && others.length > 0) return { ...unread(entry), power: first };
  const powers = Object.fromEntries(others.map((other, index) => [`${keyOf(entry.name)}-option-${index + 2}`, other]));
  return { averages: [], ...rider, power: first, powers: { ...powers, ...rider?.powers }, unmodelled };
}
