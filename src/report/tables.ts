// The tables that the terminal and the page share. Columns are in order of importance.
import type { Costs, Figure } from "../stats/result.js";
import { plain } from "./escape.js";
import { amountText, roughText, shareText } from "./numbers.js";
import { type CreatureRow, creatureLabel, type EncounterRow, type PowerRow } from "./rows.js";

const NONE = "–";

/** The first column is the name. */
export interface TextTable {
  head: string[];
  rows: string[][];
}

export const COST_LABELS: Record<keyof Costs, string> = {
  anyDropped: "Someone drops",
  anyDied: "Someone dies",
  hpSpent: "Hit points spent",
  resourcesSpent: "Resources spent",
};

/** Null where the encounter was never played. */
export function figureIn({ figures: { sides } }: EncounterRow, side: string, key: "win" | keyof Costs): Figure | null {
  return Object.hasOwn(sides, side) ? (sides[side][key] ?? null) : null;
}

/** `sides` are those whose win rates are shown. The costs are the `party`'s. A column with nothing in it is left out. */
export function encounterTable(encounters: EncounterRow[], party: string, sides: string[] = []): TextTable {
  type Column = [string, (encounter: EncounterRow) => string];
  const share = (head: string, side: string, key: "win" | keyof Costs): Column => [
    head,
    (encounter) => shareText(figureIn(encounter, side, key)),
  ];
  const cost = (key: keyof Costs) => share(COST_LABELS[key], party, key);
  const all: Column[] = [
    ...sides.map((side) => share(`Win for ${plain(side)}`, side, "win")),
    ["How hard", ({ figures }) => figures.difficulty?.word ?? NONE],
    cost("hpSpent"),
    cost("resourcesSpent"),
    ["Rounds", ({ figures }) => amountText(figures.rounds)],
    ["Reached", ({ figures }) => shareText(figures.reached)],
    cost("anyDropped"),
    ["By the budget", ({ figures }) => plain(figures.difficulty?.budget?.word ?? NONE)],
    ["Played", ({ figures }) => amountText(figures.played ?? null)],
    ["Draw", ({ figures: { draw } }) => shareText(draw?.mean ? draw : null)],
  ];
  const shown = all.filter(([, cell]) => encounters.some((encounter) => cell(encounter) !== NONE));
  return {
    head: ["Each encounter", ...shown.map(([head]) => head)],
    rows: encounters.map((encounter) => [encounter.name, ...shown.map(([, cell]) => cell(encounter))]),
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
      ...(span ? [total ? roughText(total, "mean") : NONE] : []),
      shareText(figures.hitRate),
      // A cure or a shield has targets too, but an interval around its 0 would suggest that it can do harm.
      amountText(figures.hitRate || figures.damage?.mean ? figures.damage : null),
      amountText(figures.uses),
      shareText(figures.critRate),
    ]),
  };
}
