// The tables that the terminal and the page share. Columns are in order of importance.
import type { Figure } from "../stats/result.js";
import { plain } from "./escape.js";
import { amountText, roughText, shareText } from "./numbers.js";
import { type CreatureRow, creatureLabel, type EncounterRow, type PowerRow } from "./rows.js";

/** The first column is the name. */
export interface TextTable {
  head: string[];
  rows: string[][];
}

/** Null where the encounter was never played. */
export function winIn({ figures: { sides } }: EncounterRow, side: string): Figure | null {
  return Object.hasOwn(sides, side) ? sides[side].win : null;
}

/** `sides` are those whose win rates are shown. */
export function encounterTable(encounters: EncounterRow[], sides: string[] = []): TextTable {
  const repeats = encounters.some(({ figures }) => figures.played);
  const wins = sides.map((side) => `Win for ${plain(side)}`);
  return {
    head: ["Each encounter", ...wins, "Reached", "Rounds", ...(repeats ? ["Played"] : []), "Draw"],
    rows: encounters.map((encounter) => {
      const { reached, played, rounds, draw } = encounter.figures;
      return [
        encounter.name,
        ...sides.map((side) => shareText(winIn(encounter, side))),
        shareText(reached),
        amountText(rounds),
        ...(repeats ? [amountText(played ?? null)] : []),
        shareText(draw),
      ];
    }),
  };
}

export function creatureTable(creatures: CreatureRow[], labelOf = creatureLabel): TextTable {
  return {
    head: ["Each creature", "Drops", "Damage dealt", "Hp left", "Dies", "Damage taken", "Damage a round"],
    rows: creatures.map((creature) => {
      const { dropped, damageDealt, hpLeft, died, damageTaken, damagePerRound } = creature.figures;
      return [
        labelOf(creature),
        shareText(dropped),
        amountText(damageDealt),
        amountText(hpLeft),
        shareText(died),
        amountText(damageTaken),
        amountText(damagePerRound),
      ];
    }),
  };
}

/** With a `span`, it starts with the damage that each deals in all in one. */
export function powerTable(powers: (PowerRow & { total?: number })[], span?: string): TextTable {
  // The side is worth its room only where two sides field the same creature.
  const isShared = ({ name, side }: CreatureRow) =>
    powers.some(({ creature }) => creature.name === name && creature.side !== side);
  return {
    head: ["Each power", ...(span ? [`Damage a ${span}`] : []), "Hits", "Per target", "Uses", "Crits"],
    rows: powers.map(({ creature, name, figures, total }) => [
      `${name} (${isShared(creature) ? `${creature.side}: ` : ""}${creature.name})`,
      ...(span ? [total ? roughText(total, "mean") : "–"] : []),
      shareText(figures.hitRate),
      // A cure or a shield has targets too, but an interval around its 0 would suggest that it can do harm.
      amountText(figures.hitRate || figures.damage?.mean ? figures.damage : null),
      amountText(figures.uses),
      shareText(figures.critRate),
    ]),
  };
}
