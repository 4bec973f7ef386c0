// What a 4e heading says: the action, the uses and the keywords.
import type { Data, Entry } from "../../block.js";
import { type Context, type Draft, newDraft } from "../draft.js";
import { addTest, listAt, mapAt } from "../steps.js";
import { justBefore } from "../triggers.js";
import { awaitsTrigger, readLimits } from "./aims.js";
import { openAura } from "./zones.js";

const ACTIONS: [RegExp, string][] = [
  [/^(?:standard|triggered|standard and move)?$/, "standard"],
  [/^move$/, "move"],
  [/^(?:minor|swift)$/, "minor"],
  [/^free$/, "free"],
  [/^no$/, "none"],
  [/^opportunity$/, "opportunity"],
  [/^(?:immediate(?: action)?(?: \(\w+\))?|(?:immediate )?(?:reaction|interrupt|counter))$/, "immediate"],
];
const DIE_FACES = "⚀⚁⚂⚃⚄⚅";

function readAction(words: string, { power, notes }: Draft): boolean {
  const action = ACTIONS.find(([pattern]) => pattern.test(words.toLowerCase().replace(/ action$/, "")))?.[1];
  if (action && action !== "standard") power.action = action;
  notes.takesMove = / and move/i.test(words);
  notes.interrupts = /interrupt|counter/i.test(words);
  return action !== undefined;
}

/** Returns the parts that are played only in part. */
function readUsage(printed: string, draft: Draft, context: Context): string[] {
  const { power, notes } = draft;
  const left: string[] = [];
  const usage = printed.replace(/[⚀-⚅]/g, (face) => ` ${DIE_FACES.indexOf(face) + 1}`).replace(/(\d), ?(?=\d)/g, "$1 ");
  for (const part of usage.split(/[,;] ?| (?=\(|\d\/round)/)) {
    const words = context.spell(part.replace(/[()]/g, ""));
    const recharge = /^(?:recharge|refresh)(?:e?s)?(?: on)?(?: an?)? ([2-6])(?:[-\d +]|or)*$/.exec(words)?.[1];
    const [, times, per] = /^(once|twice|\d)(?: per |\/)(round|encounter|turn|day)$/.exec(words) ?? [];
    if (recharge) power.usage = `recharge ${recharge}`;
    else if (/^(?:encounter|daily)$/.test(words)) power.usage = words;
    else if (per) power.usage = `${{ once: 1, twice: 2 }[times] ?? times}/${per}`;
    else if (/^(?:recharge|refresh)s? when (?:you is )?first bloodied$/.test(words)) notes.isRenewed = true;
    else if (/^(?:recharge|refresh)/.test(words)) {
      power.usage ??= "encounter";
      left.push(part);
    } else if (!/^(?:at-will)?$/.test(words) && !readLimits(words, draft, context)) notes.isUnusable = true;
  }
  // One resource cannot come back both by a die and by being bloodied.
  if (notes.isRenewed && power.usage && power.usage !== "encounter") left.push(printed);
  notes.isRenewed &&= left.length === 0;
  return left;
}

export function heading({ tags, text }: Entry, draft: Draft, context: Context): string[] {
  // The later layout names a triggered power's action further down.
  const action = /(?:Effect|Attack) \(([\w ]+)\):/i.exec(text)?.[1] ?? tags.action ?? "";
  draft.notes.isUnusable = !readAction(action, draft);
  // A monster's weapon is already in its numbers.
  const keywords = tags.keywords?.filter(
    (word) => !/^(?:weapon|implement)$/.test(word) || context.block.name === "you",
  );
  if (keywords?.length) draft.power.keywords = keywords;
  if (tags.range?.startsWith("aura")) openAura(draft, tags.range.slice(5));
  const left = readUsage(tags.usage ?? "", draft, context);
  return draft.notes.isUnusable ? [...left, `${tags.action}, ${tags.usage}`] : left;
}

/** What the heading asks of a power that has been read. */
export function heedHeading({ power, powers, trait, notes, key }: Draft): void {
  if (notes.interrupts && typeof power.trigger === "string") power.trigger = justBefore(power.trigger);
  if (notes.takesMove) {
    addTest(power, "requires", "self.move > 0");
    listAt(power, "effect").push({ spend: { move: 1 }, target: "self" });
  }
  if (!notes.isRenewed) return;
  const uses = `${key}-uses`;
  delete power.usage;
  power.cost = { [uses]: 1 };
  mapAt(trait, "resources")[uses] = "1/encounter";
  powers[`${key}-returns`] = {
    action: "none",
    usage: "encounter",
    trigger: "you are bloodied",
    range: "personal",
    effect: { gain: { [uses]: 1 }, if: `self.${uses} < 1` },
  };
}

/** The keys that a heading gives a power on its user's own turn, if that is all that it says. */
export function headingOnly(entry: Entry, context: Context): Data | undefined {
  const draft = newDraft("", entry.section);
  const { power, notes } = draft;
  const isPlain = heading(entry, draft, context).length === 0 && !notes.isRenewed && !notes.takesMove;
  return isPlain && !power.trigger && !awaitsTrigger(power) ? power : undefined;
}
