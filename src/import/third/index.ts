// Stat blocks of 3e, 3.5 and Pathfinder 1.
import { type Skipped, tryBlock, Unreadable } from "../block.js";
import type { Read, Readings } from "../formats.js";
import { checkBlocks } from "../limits.js";
import type { Shelves } from "../shelves.js";
import { Attacks } from "./attacks.js";
import { Creature } from "./creature.js";
import { readFeats } from "./feats.js";
import { readNumbers } from "./numbers.js";
import { passagesOf } from "./page.js";
import { isHarmless, qualitiesIn, readDefence, readImmunities, readResistances } from "./qualities.js";
import { type Sheet, sheetsOf } from "./sheets.js";
import { nameAndFigures, readSpecials, shortened } from "./specials/index.js";
import { isCasting, readSpells } from "./spells.js";
import { readType } from "./types.js";
import { partsOf, plain } from "./words.js";

const MOST_SPECIALS = 60;
const PATHFINDER =
  "Pathfinder blocks are played by the rules of 3.5: its feats and spells, and opposed checks in place of CMD.";

/** Saves with signs, and Hit Dice or a flat-footed AC. The other editions' blocks have no such pair. */
export function isThird(text: string): boolean {
  const bare = text.replace(/<[^<>]{1,200}>|[*_|]/g, " ");
  return /\bFort(?:itude)?[:\s]{1,4}[-+–−]\d/.test(bare) && /\bHit Dice\b|\bflat-\s?footed:?\s{1,4}\d/i.test(bare);
}

/** Reads the defences, and gives all else that its lines name. */
function readQualities(creature: Creature): string[] {
  const { fields } = creature.sheet;
  readImmunities(creature, plain(fields.immune ?? ""));
  readResistances(creature, plain(fields.resist ?? ""));
  const qualities = [
    ...partsOf(fields.reduction ?? "", /[,;]/g).map((each) => `DR ${each.replace(/^DR /, "")}`),
    ...(fields.spellResistance ? [`SR ${fields.spellResistance}`] : []),
    ...partsOf(fields.hp ?? "", /[,;]/g)
      .slice(1)
      .filter((each) => /^\D/.test(each)),
    ...[fields.qualities, fields.weaknesses].flatMap((list) => qualitiesIn(list ?? "")),
  ];
  // "Cold" is a weakness only where weaknesses are listed.
  const isWeakness = (each: string) =>
    /\s/.test(each) || !/^(?:acid|cold|fire|electricity|sonic)$/i.test(each) || fields.weaknesses?.includes(each);
  const attacks = [fields.options, fields.aura].flatMap((list) => partsOf(list ?? "", /[,;]/g));
  return [...attacks, ...qualities.filter((each) => !(isWeakness(each) && readDefence(creature, each)))].filter(
    (each) => !isHarmless(each),
  );
}

/** What the lines name, and what only an attack or a paragraph of its own does. */
function specialsOf({ sheet }: Creature, attacks: Attacks, listed: string[]): string[] {
  const feats = plain(sheet.fields.feats ?? "");
  const riders = [...attacks.blows.values()].flatMap(({ riders }) =>
    riders.filter((rider) => /^(?!or |as )[a-z]/.test(rider)),
  );
  const lines = plain(Object.values(sheet.fields).join(" "));
  const told = sheet.notes.flatMap(({ title, scope, nature }) =>
    scope === "own" && nature && !lines.includes(plain(title).replace(/^immunity to /, "")) ? [title] : [],
  );
  const byName = new Map<string, string>();
  for (const each of [...listed, ...riders, ...told.filter((title) => !isHarmless(title) && !isCasting(title))]) {
    const [name] = nameAndFigures(each);
    const isKnown =
      byName.has(name) || (!listed.includes(each) && [...byName.keys()].some((other) => other.endsWith(` ${name}`)));
    // The later layout of 3.5 repeats feats among the attack options.
    const isFeat = partsOf(feats, /,/g).includes(name);
    if (!isKnown && !isFeat && !/^rock throwing$/.test(name)) byName.set(name, each);
  }
  if (byName.size > MOST_SPECIALS)
    throw new Unreadable(`It has more than ${MOST_SPECIALS} special abilities, which is the limit`);
  return [...byName.values()];
}

function readOf(sheet: Sheet, shelves: Shelves, refused: string[] = []): Read & { isPathfinder: boolean } {
  const creature = new Creature(sheet, shelves);
  readNumbers(creature);
  readType(creature);
  const listed = readQualities(creature);
  const attacks = new Attacks(creature);
  const specials = readSpecials(
    creature,
    attacks,
    specialsOf(
      creature,
      attacks,
      listed.filter((each) => !isCasting(each)),
    ),
    refused,
  );
  const special = [...creature.powers];
  creature.powers.clear();
  attacks.write();
  const plainAttacks = [...creature.powers.keys()];
  for (const [key, power] of special) creature.powers.set(key, power);
  for (const { weapon, riders, hit } of attacks.blows.values()) {
    const unnamed = riders.filter(
      (rider) => !specials.some(({ name, isFull }) => !isFull && plain(name).includes(rider)),
    );
    if (hit.length === 0) creature.unmodelled.add(`Attack: its ${weapon}`);
    else if (unnamed.length > 0) creature.unmodelled.add(`Attack: "${unnamed.join(", ")}" with its ${weapon}`);
  }
  // Rules in the paragraphs that come before any ability's name.
  const own = sheet.notes.filter(({ scope }) => scope !== "family");
  for (const { text } of own.slice(0, own.some(({ title }) => title) ? own.findIndex(({ title }) => title) : undefined))
    if (/\dd\d|\bDC \d+ (?:Fort|Ref|Will)/.test(text)) creature.unmodelled.add(shortened(text));
  readSpells(creature, listed.filter(isCasting));
  readFeats(creature);
  const { gear, speed = "" } = sheet.fields;
  for (const line of sheet.strays) creature.unmodelled.add(shortened(line));
  if (gear) creature.unmodelled.add(`Combat gear: ${gear}`);
  const strikesFromAfar =
    Object.keys(creature.spells).length > 0 ||
    [...creature.powers.values()].some(({ range }) => /^(?:ranged|cone|line)/.test(String(range)));
  if (/\bfly\b/i.test(speed) && strikesFromAfar)
    creature.unmodelled.add("Flight: it fights on the ground, unless you give it the trait flying");
  return {
    name: sheet.name,
    line: sheet.line,
    data: creature.written(),
    actions: [
      ...plainAttacks.map((name) => ({
        name,
        kind: "attack" as const,
        isFull: !attacks.blows.get(name)?.riders.length,
      })),
      ...specials.map((each) => ({ ...each, kind: "other" as const })),
    ],
    averages: [],
    isPathfinder: creature.isPathfinder,
    without: (power) =>
      plainAttacks.includes(power) || refused.includes(power) ? undefined : readOf(sheet, shelves, [...refused, power]),
  };
}

export function readThird(text: string, file: string, shelves: Shelves): Readings {
  const skipped: Skipped[] = [];
  const sheets = sheetsOf(passagesOf(text), skipped);
  checkBlocks(sheets.length + skipped.length, file);
  const items = sheets.flatMap((sheet) => tryBlock(sheet.name, sheet.line, skipped, () => readOf(sheet, shelves)));
  return { items, skipped, notes: items.some(({ isPathfinder }) => isPathfinder) ? [PATHFINDER] : [] };
}
