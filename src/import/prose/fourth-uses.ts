import { type Block, type Data, type Entry, keyOf } from "../block.js";
import { addStep, type Clause, type Context, clause, type Draft } from "./draft.js";
import { follow } from "./fourth-attacks.js";
import { COUNT, countOf, isSelf, NAME } from "./fourth-words.js";
import { readEntry } from "./index.js";

const known = new WeakMap<Entry, Data | undefined>();

/** The power of an entry that rolls an attack. It is read alone, so that two entries cannot chase each other. */
function attackOf(entry: Entry, block: Block): Data | undefined {
  if (!known.has(entry)) known.set(entry, readEntry(entry, { block: { ...block, entries: [] } }).power);
  const power = known.get(entry);
  return power?.attack ? power : undefined;
}

/** The attack that the words name. A basic attack is the first at-will one of its kind. */
export function find(words: string, { block }: Context): { key: string; power: Data } | undefined {
  const basic = /^(?:basic(?: (melee|ranged))?|(melee|ranged) basic)$/.exec(words);
  const isRanged = basic?.includes("ranged") ?? false;
  const entry = block.entries.find(({ name, text, tags }) =>
    basic
      ? / vs/.test(text) &&
        /^at-will$/i.test(tags.usage ?? "") &&
        (tags.range === "ranged" || /\branged \d/i.test(text)) === isRanged
      : keyOf(name) === keyOf(words) || keyOf(name) === `${keyOf(words)}s`,
  );
  const power = entry && attackOf(entry, block);
  return entry && power && { key: keyOf(entry.name), power };
}

function use(draft: Draft, context: Context, words: string, times: number, target?: string): boolean {
  const found = find(words, context);
  if (!found || found.key === draft.key || draft.notes.who !== "self") return false;
  const { range } = found.power;
  if (!draft.power.attack && range && !draft.power.range) draft.power.range = range;
  draft.notes.used = {
    step: addStep(draft, { use: found.key, ...(times > 1 && { times }), ...(target && { target }) }),
    ...found,
  };
  return true;
}

/** Powers made of a creature's other attacks. */
export const useClauses: Clause[] = [
  clause(
    `(?:(?:can|may) )?(?:makes?|gets) (?:up to )?${COUNT} ([a-z' -]+?)(?: attacks?)?(?: and ${COUNT} ([a-z' -]+?))? attacks?(?: in (?:either|any) order)?` +
      "(,? each against a different target| against (?:all|each) (?:adjacent enem(?:y|ies)|enem(?:y|ies) (?:with)?in reach))?(?: as a free action)?(?:, if available)?",
    ([count = "", name = "", otherCount = "", other = "", whom = ""], draft, context) => {
      draft.notes.who ??= "self";
      if (whom.includes("different")) return !other && use(draft, context, name, 1, `up to ${countOf(count)} enemies`);
      const reach = whom.includes("reach") ? /\d+/.exec(String(find(name, context)?.power.range))?.[0] : undefined;
      const target = whom ? `each enemy within ${reach ?? 1}` : undefined;
      if (!use(draft, context, name, countOf(count), target)) return false;
      if (!other) return true;
      const isUsed = use(draft, context, other, countOf(otherCount), target);
      delete draft.notes.used;
      return isUsed;
    },
  ),
  clause(
    `uses ([a-z' -]+?)(?: (twice)| ${COUNT} times)?(?=$|,| and )`,
    ([name = "", twice, count = ""], draft, context) => use(draft, context, name, twice ? 2 : countOf(count)),
  ),
  // The attack that was just made gains more on a hit, so it becomes a copy with room for that.
  clause("(?:on a hit|if (?:the attack|it) hits),", (_, draft) => {
    const used = draft.notes.used as { step: Data; power: Data } | undefined;
    const steps = draft.current[draft.outcome];
    if (!used || !Array.isArray(steps) || steps.at(-1) !== used.step || used.power.usage) return false;
    steps.pop();
    const { use: _key, ...step } = used.step;
    const { action: _action, ...copy } = structuredClone(used.power);
    follow(draft, "strike", copy, step);
    draft.outcome = "hit";
    draft.notes.who = undefined;
    return true;
  }),
  clause(
    `(?:${NAME}'s? )?([a-z -]+?) (?:refreshes|recharges),? and ${NAME} uses it(?: immediately)?`,
    ([owner = "", name = "", who = ""], draft, context) => {
      const found = find(name, context);
      if (!found || !isSelf(who, context.block) || (owner && !isSelf(owner, context.block))) return false;
      // Recharged and spent at once: the attack itself, without its usage.
      const { usage: _usage, action: _action, ...attack } = structuredClone(found.power);
      return !draft.power.attack && Object.assign(draft.power, attack);
    },
  ),
];
