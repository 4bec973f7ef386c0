// What a 5e heading says: the action, the uses and the forms that a power needs.
import type { Block, Data, Entry } from "../../block.js";
import type { Context } from "../draft.js";
import { plain } from "../sentences.js";
import { addTest, append } from "../steps.js";
import { NEVER } from "../words.js";

const OTHER_NAME = /^[a-z]+ in [a-z]+ form$/;
const FORMS = /^(?:in )?([a-z ,]+?) forms?(?: only)?$/;
/** Between two tags, whose comma may be lost. A list of forms is one tag. */
const BETWEEN = /;|(?<=\/day|rest|\d|actions|gaze|bloodied), (?!or )|(?<=only|form),? (?=recharge)/i;

function tagsOf({ name, tags }: Entry): string[] {
  const bracketed = [...name.matchAll(/\(([^()]*)\)/g)].flatMap(([, words]) => words.split(BETWEEN));
  return [...bracketed, tags.usage ?? "", tags.action ?? ""].map((tag) => tag.trim()).filter((tag) => tag !== "");
}

const formsIn = (tag: string): string[] =>
  OTHER_NAME.test(plain(tag)) ? [] : (FORMS.exec(plain(tag))?.[1].split(/,? or |, /) ?? []);

const CRAMPED = /\bin ([a-z]+) form,? (?:it|the [a-z]+) can (?:attack only|only attack)\b/g;

/** A shapechanger fights in the form that has the most actions, which is not one that bars its other attacks. */
export function fightingForm({ entries }: Block): string | undefined {
  const counts = new Map([["hybrid", 0.5]]);
  const actions = entries.filter(({ section }) => section !== "trait");
  for (const form of actions.flatMap(tagsOf).flatMap(formsIn)) counts.set(form, (counts.get(form) ?? 0) + 1);
  for (const { text } of entries)
    for (const [, form] of text.toLowerCase().replaceAll("  ", " ").matchAll(CRAMPED))
      if (form !== "hybrid") counts.delete(form);
  return [...counts].sort((a, b) => b[1] - a[1])[0][0];
}

function usageOf(tag: string): string | undefined {
  const recharge = /^recharges? ([1-6])(?: ?- ?6)?$/.exec(tag);
  if (recharge) return `recharge ${recharge[1]}`;
  if (/^recharges?(?: after a|:) short(?: or |\/)long rest$/.test(tag)) return "1/short rest";
  if (/^recharges? after a long rest$/.test(tag)) return "1/day";
  return /^(\d+\/(?:day|turn|round|short rest))(?:,? or \d+\/day in lair)?$/.exec(tag)?.[1];
}

/** The keys that an entry's heading gives its power, and the tags that were not understood. */
export function headingOf(entry: Entry, { block }: Context): { power: Data; unmodelled: string[] } {
  const power: Data = {};
  if (entry.section !== "action" && entry.section !== "trait") power.action = entry.section;
  const unmodelled = tagsOf(entry).filter((written) => {
    const tag = plain(written);
    const usage = usageOf(tag);
    const cost = /^(?:costs )?(\d)(?: actions)?$/.exec(tag)?.[1];
    const forms = formsIn(tag);
    if (usage) power.usage = usage;
    else if (cost && entry.section === "legendary") power.action = `legendary ${cost}`;
    else if (/^(?:while )?bloodied(?: only)?$/.test(tag)) addTest(power, "requires", "self.bloodied");
    else if (tag === "gaze") append(power, "keywords", "gaze");
    else if (forms.length === 0) return !OTHER_NAME.test(tag);
    else if (!forms.includes(fightingForm(block) ?? "")) Object.assign(power, { description: written, for: NEVER });
    return false;
  });
  return { power, unmodelled };
}
