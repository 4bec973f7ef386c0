// Stat blocks of 3e, 3.5 and Pathfinder 1.
import { type Skipped, tryBlock } from "../block.js";
import type { Read, Readings } from "../formats.js";
import { checkBlocks } from "../limits.js";
import type { Shelves } from "../shelves.js";
import { Attacks } from "./attacks.js";
import { ThirdCreature } from "./creature.js";
import { readFeats } from "./feats.js";
import { readQualities, specialsOf } from "./listed.js";
import { readNumbers } from "./numbers.js";
import { passagesOf } from "./page.js";
import { listLooseRules } from "./paragraphs.js";
import { type PrintedBlock, sheetsOf } from "./sheets.js";
import { readSpecials, shortened } from "./specials/index.js";
import { isCasting, readSpells } from "./spells.js";
import { readType } from "./types.js";
import { plain } from "./words.js";

const PATHFINDER =
  "Pathfinder blocks are played by the rules of 3.5: its feats and spells, and opposed checks in place of CMD.";

/** Saves with signs, and Hit Dice or a flat-footed AC. The other editions' blocks have no such pair. */
export function isThird(text: string): boolean {
  const bare = text.replace(/<[^<>]{1,200}>|[*_|]/g, " ");
  return /\bFort(?:itude)?[:\s]{1,4}[-+–−]\d/.test(bare) && /\bHit Dice\b|\bflat-\s?footed:?\s{1,4}\d/i.test(bare);
}

function readOf(sheet: PrintedBlock, shelves: Shelves, refused: string[] = []): Read & { isPathfinder: boolean } {
  const creature = new ThirdCreature(sheet, shelves);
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
    if (hit.length === 0)
      creature.unmodelled.add(`Attack: its ${weapon}${riders.length > 0 ? ` (${riders.join(", ")})` : ""}`);
    else if (unnamed.length > 0) creature.unmodelled.add(`Attack: "${unnamed.join(", ")}" with its ${weapon}`);
  }
  listLooseRules(creature);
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
        isFull: attacks.isWhole(name),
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
