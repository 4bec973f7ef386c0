// Entries that offer a choice: of named powers, such as breaths, or of a grapple in place of damage.
import { type Data, type Entry, keyOf } from "../../block.js";
import type { Context, EntryReading } from "../draft.js";
import { inFull, readClauses, readEither } from "../entry.js";
import { sentencesOf } from "../sentences.js";
import { inOwnWords, stemOf } from "./features.js";

const OFFER =
  /^(?:[\w' -]{1,40}? )?(?:uses|shoots|fires|chooses) one of the following(?: [a-z]+){0,3}?(?: at (one [^.:]+))?[.:]\s*/i;
const TITLE = /^(?:[A-Z][\w'-]* ?){1,4}\.$/;

/** The options pay from one resource, which comes back as the action's usage says. */
function shareUses(key: string, usage: string, reading: EntryReading & { powers: Record<string, Data> }): void {
  const uses = `${key}-uses`;
  for (const power of Object.values(reading.powers)) {
    if (power.usage !== usage) continue;
    delete power.usage;
    power.cost = { [uses]: 1 };
  }
  const recharge = /^recharge (\d)/.exec(usage)?.[1];
  reading.trait = { ...reading.trait, resources: { [uses]: recharge ? "1/encounter" : usage } };
  if (!recharge) return;
  reading.powers[`${key}-recharge`] = {
    action: "none",
    trigger: "start of your turn",
    range: "personal",
    requires: `self.${uses} < 1`,
    effect: { gain: { [uses]: 1 }, if: `1d6 >= ${recharge}` },
  };
}

export function readOptions(entry: Entry, context: Context): EntryReading | undefined {
  const offer = OFFER.exec(entry.text);
  if (!offer) return undefined;
  const aim = offer[1] ? `You target ${offer[1]}. ` : "";
  const options: { name: string; text: string }[] = [];
  for (const sentence of sentencesOf(entry.text.replace(OFFER, ""))) {
    const last = options.at(-1);
    if (TITLE.test(sentence)) options.push({ name: sentence.slice(0, -1), text: "" });
    else if (last) last.text += `${sentence} `;
    else return undefined;
  }
  if (options.length === 0) return undefined;
  const brackets = entry.name.match(/\([^()]*\)/g)?.join("") ?? "";
  const powers: Record<string, Data> = {};
  const all: EntryReading & { powers: typeof powers } = { powers, unmodelled: [], averages: [] };
  let usage: unknown;
  for (const { name, text } of options) {
    const reading = readClauses({ ...entry, name: name + brackets, text: aim + text.trim() }, context);
    if (reading.power) powers[keyOf(name)] = reading.power;
    usage ??= reading.power?.usage;
    Object.assign(powers, reading.powers);
    if (reading.trait) all.trait = { ...all.trait, ...reading.trait };
    all.unmodelled.push(...reading.unmodelled.map((words) => `${name}. ${words.replace(aim, "")}`));
    all.averages.push(...reading.averages);
  }
  if (typeof usage === "string") shareUses(keyOf(entry.name), usage, all);
  return all;
}

const BORROWS =
  /^(?:it )?(?:attacks|makes (?:an|one) attack) with (?:its|their) ([a-z ]+)$|^(?:it )?makes (?:an?|one) ([a-z ]+) attack$/;

/** "It attacks with its shield. On a hit, ..." is that attack with more to it. */
export function readBorrowedAttack(entry: Entry, context: Context): EntryReading | undefined {
  const [first, ...rest] = sentencesOf(entry.text);
  if (entry.section === "trait" || !/^On a hit\b/.test(rest[0] ?? "")) return undefined;
  const name = BORROWS.exec(inOwnWords(first, context))?.slice(1).join("");
  const attack = context.block.entries.find((each) => name && each !== entry && stemOf(each.name) === stemOf(name));
  if (!attack || attack.name.includes("(")) return undefined;
  return inFull(readClauses({ ...entry, text: [attack.text, ...rest].join("\n") }, context));
}

const GRAPPLE =
  /^(.{1,200}?Hit: )([^.]+ damage\.) Instead of dealing damage, the [\w' -]+ can grapple the target (\(escape DC \d+\))\.?$/;

export function readGrappleOption(entry: Entry, context: Context): EntryReading | undefined {
  const [, roll, damage, dc] = (entry.text.includes("Instead") && GRAPPLE.exec(entry.text)) || [];
  return roll
    ? readEither(entry, [roll + damage, `${roll}The target is grappled ${dc}.`], "grapple", context)
    : undefined;
}
