// The tables that the terminal and the page share. Columns are in order of importance.
import { amountText, shareText } from "./numbers.js";
import { type CreatureRow, creatureLabel, type PowerRow } from "./rows.js";

/** The first column is the name. */
export interface TextTable {
  head: string[];
  rows: string[][];
}

export function creatureTable(creatures: CreatureRow[]): TextTable {
  return {
    head: ["Each creature", "Drops", "Damage dealt", "Hp left", "Dies", "Damage taken", "Damage a round"],
    rows: creatures.map((creature) => {
      const { dropped, damageDealt, hpLeft, died, damageTaken, damagePerRound } = creature.figures;
      return [
        creatureLabel(creature),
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

export function powerTable(powers: PowerRow[]): TextTable {
  // The side is worth its room only where two sides field the same creature.
  const isShared = ({ name, side }: CreatureRow) =>
    powers.some(({ creature }) => creature.name === name && creature.side !== side);
  return {
    head: ["Each power", "Hits", "Damage a try", "Uses", "Crits"],
    rows: powers.map(({ creature, name, figures }) => [
      `${name} (${isShared(creature) ? `${creature.side}: ` : ""}${creature.name})`,
      shareText(figures.hitRate),
      amountText(figures.damage),
      amountText(figures.uses),
      shareText(figures.critRate),
    ]),
  };
}
