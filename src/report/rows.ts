// A result's nested figures as flat lists, with names that are safe to show.
import type { CreatureResult, EncounterResult, Figure, Figures, PowerResult, RunFigures } from "../stats/result.js";
import { plain } from "./escape.js";

export interface OutcomeRow {
  label: string;
  /** The side's place in the result, which fixes its colour; null for a draw. */
  sideIndex: number | null;
  share: Figure;
}

export interface CreatureRow {
  side: string;
  sideIndex: number;
  name: string;
  figures: CreatureResult;
}

export interface PowerRow {
  creature: CreatureRow;
  name: string;
  figures: PowerResult;
}

export interface EncounterRow {
  name: string;
  figures: EncounterResult;
}

/** The figure at a path of a result or a difference, or null where it has none. */
export function valueIn(figures: object, path: string[]): Figure | null {
  const step = (branch: unknown, key: string) => Object.getOwnPropertyDescriptor(branch ?? {}, key)?.value;
  return (path.reduce<unknown>(step, figures) ?? null) as Figure | null;
}

/** What one combat of the run is called. */
export const unitOf = ({ encounters }: RunFigures): string => (encounters ? "day" : "combat");

/** The same, in a sentence. */
export const spanOf = ({ encounters }: RunFigures): string => (encounters ? "day" : "fight");

/** In the order of play; none outside a day. */
export function encounterRows({ encounters = {} }: RunFigures): EncounterRow[] {
  return Object.entries(encounters)
    .map(([name, figures]) => ({ name: plain(name), figures }))
    .sort((a, b) => a.figures.number - b.figures.number);
}

export function outcomeRows(result: Figures): OutcomeRow[] {
  const wins = Object.entries(result.sides).map(([side, { win }], sideIndex) => ({
    label: `Win for ${plain(side)}`,
    sideIndex,
    share: win,
  }));
  return [...wins, { label: "Draw", sideIndex: null, share: result.draw }];
}

export function creatureRows(result: Figures): CreatureRow[] {
  return Object.entries(result.sides).flatMap(([side, { creatures }], sideIndex) =>
    Object.entries(creatures).map(([name, figures]) => ({ side: plain(side), sideIndex, name: plain(name), figures })),
  );
}

export function powerRows(result: Figures): PowerRow[] {
  return creatureRows(result).flatMap((creature) =>
    Object.entries(creature.figures.powers).map(([name, figures]) => ({ creature, name: plain(name), figures })),
  );
}

/** `raider ×8`, where its side is known. */
export const groupLabel = ({ name, figures }: CreatureRow): string =>
  figures.count > 1 ? `${name} ×${figures.count}` : name;

/** `raider ×8 (monsters)` */
export const creatureLabel = (creature: CreatureRow): string => `${groupLabel(creature)} (${creature.side})`;

/** Roughly the damage that it deals; one that deals none counts by its uses. */
export const powerWeight = ({ creature, figures }: PowerRow): number =>
  figures.uses.mean * Math.max(1, figures.damage?.mean ?? 0) * Math.max(1, creature.figures.count);

/** The `count` rows that matter most, in their own order. */
export function heaviest<Row>(rows: Row[], count: number, weight: (row: Row) => number): Row[] {
  const kept = new Set(rows.toSorted((a, b) => weight(b) - weight(a)).slice(0, count));
  return rows.filter((row) => kept.has(row));
}

/** What a creature's figures are counted over. */
export const countedOver = (result: RunFigures): string =>
  result.encounters ? "day, or in one fight for those that are met on the way" : "fight";
