// All that a creature casts. Its entries share one set of stats and slots, so they are read together.
import { remember } from "../../../../util/remember.js";
import { type Data, type Entry, keyOf } from "../../../block.js";
import { Keys } from "../../../keys.js";
import type { Shelved } from "../../../shelves.js";
import { type Context, type EntryReading, unread } from "../../draft.js";
import { NEVER } from "../../words.js";
import { headingOf } from "../heading.js";
import type { SpellName } from "./names.js";
import { challengeOf, renumbered, type SpellStats, statsOf } from "./numbers.js";
import { castingOf, type PrintedCasting, type SpellGroup } from "./wording.js";

/** A spell on one of its lists. */
export interface ListedSpell {
  /** Its key in the creature. */
  key: string;
  spell: Shelved;
  /** What the creature changes in it. */
  own: Data;
}

export interface SpellBook {
  readings: Map<Entry, EntryReading>;
  stats: SpellStats;
  listed: ListedSpell[];
  /** How each listed spell is paid for, by the key of its name, whether or not a shelf has it. */
  prices: Map<string, Data>;
  /** The levels of which it has slots, from the lowest. */
  slots: number[];
}

interface Reader extends SpellBook {
  context: Context;
  keys: Keys;
  /** The keys of the spells that have an entry of their own. */
  spelledOut: Set<string>;
}

/** The bracket of `Fireball (3rd-Level; V, S, M)`. */
export const SPELL_HEADING = / ?\((?:cantrip|(\d)(?:st|nd|rd|th)[ -]level)((?:[;,] ?(?:[VSM]|concentration)\b)*)\)?/i;

const BEFORE_THE_FIGHT = { action: "none", trigger: "start of combat" };

/** The keys for what its brackets and its entry say of a spell, or `undefined` if it cannot be played so. */
function changesOf(name: SpellName, casting: PrintedCasting, entry: Entry, reader: Reader): Data | undefined {
  const { context, stats } = reader;
  if (!name.spell || name.isChanged) return undefined;
  const { definition } = name.spell;
  const own = renumbered(definition, statsOf(casting, context.block), stats, context.shelves);
  if (!own || (name.slot ?? 9) < Number(definition.level)) return undefined;
  if (name.slot !== undefined && name.slot !== definition.level) own.slot = name.slot;
  const isEarly = name.isStarred && casting.isPrepared;
  if ((name.isSelfOnly || isEarly) && definition.range !== "personal") {
    // The shelf has such a spell as it is cast at an enemy.
    if (definition.save || definition.attack) return undefined;
    Object.assign(own, { range: "personal", target: "self" });
  }
  if (isEarly) return definition.trigger ? own : { ...own, ...BEFORE_THE_FIGHT };
  // Whether it has had warning of the fight is not known.
  if (definition.trigger === BEFORE_THE_FIGHT.trigger) return undefined;
  if (entry.section === "trait") return own;
  if (entry.section === "reaction") return definition.action === "reaction" ? own : undefined;
  if (definition.trigger) return casting.hasList ? own : undefined;
  const action = headingOf(entry, context).power.action ?? "action";
  return action === (definition.action ?? "action") ? own : { ...own, action };
}

/** The keys that pay for a spell of a group that takes slots. */
function slotPrice({ spell, slot }: SpellName, [low, high]: [number, number], highest: number): Data | undefined {
  const level = Number(spell?.definition.level ?? low);
  if (Math.max(level, low, slot ?? 0) > highest || level > high) return undefined;
  return level < low ? { slot: low } : {};
}

function readCasting(entry: Entry, casting: PrintedCasting, reader: Reader): EntryReading {
  const { context } = reader;
  const highest = reader.slots.at(-1) ?? 0;
  const heading = headingOf({ ...entry, name: entry.name.replace(/\(psionics?\)/i, "") }, context);
  if (heading.power.for === NEVER) return { unmodelled: [], averages: [] };
  const limit = (heading.power.usage as string | undefined) ?? (casting.isOnceARound ? "1/round" : undefined);
  const isLimitedTwice = (group: SpellGroup) => limit && (group.usage || group.levels);
  // An action may be taken at will, but a trait that gives no uses has lost them.
  const isUnpriced = ({ usage, levels, names }: SpellGroup) =>
    entry.section === "trait" && !(limit || usage || levels) && !names.every(({ isHarmless }) => isHarmless);
  if (heading.unmodelled.length > 0 || casting.groups.some((group) => isLimitedTwice(group) || isUnpriced(group)))
    return unread(entry);
  const isList = casting.hasList || /spellcasting/i.test(entry.name);
  const [resources, spells, powers]: Record<string, Data | string | number>[] = [{}, {}, {}];
  const isPact = casting.isPact || (casting.isWarlock && casting.groups.filter(({ slots }) => slots).length === 1);
  const lacking: string[] = [];
  const isOnly = casting.groups.flatMap(({ names }) => names).length === 1;
  for (const group of casting.groups) {
    const { slots, levels, usage = limit ?? "at-will" } = group;
    if (slots) resources[`slot${slots.level}`] = isPact ? `${slots.count}/short rest` : slots.count;
    const names = group.names.filter(({ isHarmless }) => !isHarmless);
    const isShared = group.isShared && usage !== "at-will" && names.length > 1;
    const pool = isShared ? reader.keys.take(`${keyOf(entry.name)}-uses`) : "";
    for (const name of names) {
      const isFree = name.isAtWill || (!levels && usage === "at-will");
      const byUses = isShared ? { cost: { [pool]: 1 } } : { usage };
      const price = isFree ? { usage: "at-will" } : levels ? slotPrice(name, levels, highest) : byUses;
      const key = keyOf(name.printed);
      if (isList && price) reader.prices.set(key, price);
      const own = price && changesOf(name, casting, entry, reader);
      if (price && "cost" in price && (own || reader.spelledOut.has(key))) resources[pool] = usage;
      if (isList && reader.spelledOut.has(key)) continue;
      if (!own || !name.spell) lacking.push(name.printed);
      else if (isList) {
        const { spell } = name;
        const isCantrip = isFree && spell.definition.level === 0;
        const free = reader.keys.has(spell.key) ? `${keyOf(entry.name)}-${spell.key}` : spell.key;
        const listed = { key: reader.keys.take(free), spell, own: { ...(isCantrip ? {} : price), ...own } };
        spells[listed.key] = listed.key === spell.key ? listed.own : variantOf(spell, listed.own, reader);
        reader.listed.push(listed);
      } else {
        const power = isOnly ? keyOf(entry.name) : `${keyOf(entry.name)}-${name.spell.key}`;
        powers[power] = variantOf(name.spell, { ...price, ...own }, reader);
      }
    }
  }
  if (!isList && lacking.length > 0 && Object.keys(powers).length === 0) return unread(entry);
  const keys = Object.entries({ resources, spells }).filter(([, each]) => Object.keys(each).length > 0);
  const casts = Object.keys({ ...spells, ...powers }).length > 0 || reader.spelledOut.size > 0;
  return {
    powers: powers as Record<string, Data>,
    trait: casts ? { stats: { ...reader.stats }, ...Object.fromEntries(keys) } : undefined,
    unmodelled: [...(lacking.length > 0 ? [lacking.join(", ")] : []), ...casting.left],
    averages: [],
    isAccounted: true,
  };
}

/** A second way to cast a spell. It would inherit what the creature has changed in the first, so that is undone. */
function variantOf({ key, definition }: Shelved, own: Data, { listed }: Reader): Data {
  const changed = Object.keys(listed.find((each) => each.key === key)?.own ?? {});
  return { extends: key, ...Object.fromEntries(changed.map((each) => [each, definition[each] ?? null])), ...own };
}

function readBook(context: Context): SpellBook {
  const { block } = context;
  const rank = ({ casterLevel, hasList }: PrintedCasting) => (casterLevel ? 0 : hasList ? 1 : 2);
  const castings = block.entries
    .flatMap((entry) => {
      const casting = SPELL_HEADING.test(entry.name) ? undefined : castingOf(entry, context);
      return casting ? { entry, casting } : [];
    })
    .sort((a, b) => rank(a.casting) - rank(b.casting));
  const all = castings.map(({ casting }) => casting);
  const stats = all.map((casting) => statsOf(casting, block)).find((each) => each.spellDc) ?? {};
  const isOwnCasting = (entry: Entry) => castings.some((each) => each.entry === entry && each.casting.hasList);
  const reader: Reader = {
    context,
    readings: new Map(),
    listed: [],
    prices: new Map(),
    slots: all.flatMap(({ groups }) => groups.flatMap(({ slots }) => slots?.level ?? [])).sort(),
    stats: { ...stats, casterLevel: all[0]?.casterLevel ?? challengeOf(block.head) },
    keys: new Keys(block.entries.filter((entry) => !isOwnCasting(entry)).map(({ name }) => keyOf(name))),
    spelledOut: new Set(block.entries.filter(({ name }) => SPELL_HEADING.test(name)).map(spellKeyOf)),
  };
  for (const { entry, casting } of castings) reader.readings.set(entry, readCasting(entry, casting, reader));
  return reader;
}

export const spellKeyOf = ({ name }: Entry): string => keyOf(name.replace(SPELL_HEADING, ""));

const books = new WeakMap<Context["readings"], SpellBook>();

export const bookOf = (context: Context): SpellBook =>
  books.get(context.readings) ?? remember(books, context.readings, readBook(context));
