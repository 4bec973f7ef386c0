// Spell-like abilities and lists of spells, by name from the shelves.
import type { Data } from "../block.js";
import type { ThirdCreature } from "./creature.js";
import { masked, numberIn, partsOf, plain, unbracketed } from "./words.js";

interface Listed {
  printed: string;
  /** "at will", "3/day" or "constant" for a spell-like ability. */
  often?: string;
  level?: number;
}

const GROUP =
  /(?<=^|[ ;:.,])(?:(at will|constant|always active|\d{1,2}\/(?:day|week|month|year))(?: each)?|(\d)(?:st|nd|rd|th)?(?: level)?) ?(\0*) ?[-:]+ ?(?!level)/g;
const CASTER_LEVEL = /(?:caster level|\bcl) (\d{1,2})|\bas (?:an? |the spells? cast by an? )?(\d{1,2})\w\w-level/;
const NOT_FOR_FIGHTS = new RegExp(
  "^(?:(?:greater |lesser )?(?:detect|discern|read|speak with|create (?:food|water|wine)|purify|locate|comprehend|commune|scrying|know|zone of truth|" +
    "continual flame|light$|dancing lights|mage hand|mending|message|prestidigitation|arcane mark|open/close|ghost sound|tongues|" +
    "identify|alarm|endure elements|sending|divination|augury|legend lore|raise dead|resurrection|remove disease|water (?:breathing|walk)|" +
    "clairaudience|nondetection|undetectable|disguise self|pass without|ventriloquism|guidance$|virtue$|resistance$))",
);

const casterLevelIn = (text: string): number | undefined =>
  Number(CASTER_LEVEL.exec(text)?.slice(1).find(Boolean)) || undefined;

/** The spells of one list, and the slots that its levels print. */
function listedIn(text: string): { spells: Listed[]; slots: Map<number, number> } {
  const groups = [...masked(text).matchAll(GROUP)];
  const slots = new Map<number, number>();
  const spells = groups.flatMap(({ 0: whole, 1: often, 2: digit, index }, at) => {
    const level = digit === undefined ? undefined : Number(digit);
    const daily = numberIn(text.slice(index, index + whole.length), /\((\d{1,2})(?:\/day)?\)/);
    if (level !== undefined && daily) slots.set(level, daily);
    const [list = ""] = partsOf(text.slice(index + whole.length, groups[at + 1]?.index), /[.;]/g);
    const names = partsOf(list, /,(?! (?:greater|lesser|mass)\b(?! \w))| and (?=[a-z]+ ?\0)/g);
    return names.map((printed) => ({ printed: printed.replace(/^and |\*/g, ""), often, level }));
  });
  // The earlier layout prints them all at the start, from the lowest level that it lists.
  const lowest = Math.min(...spells.map(({ level = 9 }) => level));
  const row = /\((\d{1,2}(?:\/\d{1,2}){0,9})[;,)]/.exec(text.slice(0, groups[0]?.index))?.[1].split("/") ?? [];
  for (const [at, count] of row.entries()) slots.set(lowest + at, Number(count));
  return { spells, slots };
}

/** Whether a power, or one that it uses, reads the caster's DC. */
function readsDc(creature: ThirdCreature, power: Data | undefined, depth = 3): boolean {
  if (!power || depth === 0) return false;
  const written = JSON.stringify(power);
  const used = [...written.matchAll(/"use":"([^"]+)"/g)].map(([, key]) => creature.shelves("powers", key)?.definition);
  return written.includes("castingDc") || used.some((each) => readsDc(creature, each, depth - 1));
}

/** The DC that the block prints takes the place of the one that the rules would work out. */
function withDc(creature: ThirdCreature, key: string, { save, ...rest }: Data, dc: number | undefined): Data {
  if (dc === undefined) return {};
  if (readsDc(creature, rest)) creature.modifiers[`${key}-dc`] = { set: dc, to: "castingDc", if: `event.${key}` };
  return typeof save === "string" ? { save: save.replace("castingDc", String(dc)) } : {};
}

/** Whether the spell is played. */
function addSpell(
  creature: ThirdCreature,
  { printed, often, level }: Listed,
  list: { isKnown: boolean; base?: number },
): boolean {
  const shelved = creature.shelves("spells", unbracketed(printed));
  const remarks = partsOf(/\((.*)\)/.exec(printed)?.[1] ?? "", /[,;]|\) ?\(/g);
  const isPlain = remarks.every((remark) => /^(?:\d{1,2}|dc \d{1,2}|self only|[+-]\d+ \w+ touch)$/.test(remark));
  if (!shelved || !isPlain || /constant|always/.test(often ?? "")) return false;
  const { key, definition } = shelved;
  const dc = numberIn(printed, /\bdc (\d{1,2})/) ?? (level === undefined || !list.base ? undefined : list.base + level);
  const prepared = list.isKnown ? undefined : `${remarks.find((remark) => /^\d+$/.test(remark)) ?? 1}/day`;
  const isFree = often === "at will" || (level === 0 && creature.isPathfinder);
  if (list.isKnown && !often && !isFree && !creature.resources[`slot${level}`]) return false;
  let own = key;
  for (let copy = 2; Object.hasOwn(creature.spells, own) || creature.powers.has(own); copy++) own = `${key}-${copy}`;
  creature.spells[own] = {
    extends: key,
    level: level === definition.level ? undefined : level,
    usage: isFree ? "at-will" : (often?.replace(/\/.*/, "/day") ?? prepared),
    keywords: often && [definition.keywords ?? [], "spell-like"].flat(),
    ...(remarks.includes("self only") && { range: "personal", target: "self" }),
    ...withDc(creature, own, definition, dc),
  };
  return true;
}

/** Whether any spell of it is played. */
function readList(creature: ThirdCreature, title: string, printed: string): boolean {
  // A raised D marks a domain spell.
  const text = plain(printed.replace(/(?<=\p{Ll})[DBS]\b/gu, ""));
  const { spells, slots } = listedIn(text);
  const list = { isKnown: /^[a-z ]*spells known/.test(text), base: numberIn(text, /dc (\d{1,2}) ?\+ ?spell level/) };
  const before = Object.keys(creature.spells).length;
  if (list.base) creature.stats.spellAbility = list.base - 10;
  if (list.isKnown) for (const [level, count] of slots) creature.resources[`slot${level}`] = count;
  const left = spells.filter(
    (spell) => !NOT_FOR_FIGHTS.test(unbracketed(spell.printed)) && !addSpell(creature, spell, list),
  );
  if (left.length > 0)
    creature.unmodelled.add(`${title}: ${[...new Set(left.map((spell) => spell.printed))].join(", ")}`);
  return Object.keys(creature.spells).length > before;
}

const IS_LIST = /^(?:spells|(?:other )?spell-like abilities|psionics)$/i;
export const isCasting = (name: string): boolean => IS_LIST.test(unbracketed(name));

/** `named` are the kinds of casting that its own lines name: a table's paragraphs may be for another creature. */
export function readSpells(creature: ThirdCreature, named: string[]): void {
  const { sheet, stats } = creature;
  const lists = sheet.casting.map((text) => ({
    title: /^[^(]*like/i.test(text) ? "Spell-like abilities" : "Spells",
    text,
  }));
  const isNamed = (title: string) => named.some((name) => plain(name) === plain(title));
  const notes = sheet.notes.filter(
    ({ title, scope }) => isCasting(title) && (scope === "own" || (scope === "shared" && isNamed(title))),
  );
  const isOwn = (title: string) =>
    notes.some((note) => note.title === title && note.scope === "own" && hasSpells(note.text));
  const told = notes.filter(({ title, scope }) => scope === "own" || !isOwn(title));
  const all = [...lists, ...told];
  const played = new Set(all.flatMap(({ title, text }) => (readList(creature, title, text) ? [title] : [])));
  for (const name of named)
    if (!all.some(({ title, text }) => plain(title) === plain(name) && hasSpells(text)))
      creature.unmodelled.add(`${name}: no list of them was read`);
  if (Object.keys(creature.spells).length === 0) return;
  if (
    sheet.kin[0] !== sheet &&
    told.some(
      ({ scope, title }) =>
        scope === "shared" && sheet.kin[0].fields.options?.toLowerCase().includes(title.toLowerCase()),
    )
  )
    creature.unmodelled.add(`Spells: some are played with the figures of ${sheet.kin[0].name}`);
  const levels = [
    ...new Set(all.flatMap(({ title, text }) => (played.has(title) && casterLevelIn(plain(text))) || [])),
  ];
  stats.casterLevel = levels[0] ?? numberIn(sheet.name, /(\d{1,2})\w\w-level/i);
  if (levels.length > 1)
    creature.unmodelled.add(`Caster level: ${levels.join(" and ")} are all played as ${levels[0]}`);
  if (!stats.casterLevel) creature.unmodelled.add("Caster level: none was found, so it is its Hit Dice");
  if (!played.has("Spells")) stats.spellAbility = "cha";
  stats.concentration = numberIn(
    plain(`${sheet.fields.skills} ${sheet.casting.join(" ")}`),
    /concentration ([+-]\d{1,2})/,
  );
}

const hasSpells = (text: string): boolean => listedIn(plain(text)).spells.length > 0;
