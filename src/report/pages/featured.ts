// The part of a large cast that a page has room for.
import type { Figures, Result } from "../../stats/result.js";
import { spread } from "../charts/measure.js";
import { sideRows } from "../charts/sides.js";
import { plain } from "../escape.js";
import { wholeText } from "../numbers.js";
import {
  type CreatureRow,
  creatureRows,
  encounterRows,
  heaviest,
  type PowerRow,
  powerRows,
  powerWeight,
} from "../rows.js";

/** A side or an encounter brings several charts of its own, so it costs about as much as this many creatures. */
const CHARTS_EACH = 5;
const POWERS_EACH = 2;

/** Says what is left out, or nothing where that is nothing. */
export function shownText(shown: number, all: number, noun: string, which: string): string {
  return shown < all ? `Only ${wholeText(shown)} of the ${wholeText(all)} ${noun} are shown: ${which}.` : "";
}

const partOf = ({ figures: { count, damageDealt, damageTaken, healing } }: CreatureRow) =>
  Math.max(1, count) * (damageDealt.mean + damageTaken.mean + healing.mean);

/** Sides take turns to pick, so that a party is not lost in a horde. */
function leadingCreatures(result: Figures, sides: string[], most: number): CreatureRow[] {
  const names = Object.keys(result.sides);
  const ranked = sideRows(result)
    .filter(({ sideIndex }) => sides.includes(names[sideIndex]))
    .flatMap(({ creatures }) =>
      creatures.sort((a, b) => partOf(b) - partOf(a)).map((creature, rank) => ({ creature, rank })),
    );
  return heaviest(ranked, most, ({ rank }) => -rank).map(({ creature }) => creature);
}

const keyOf = ({ sideIndex, name }: Pick<CreatureRow, "sideIndex" | "name">, power = "") =>
  `${sideIndex}\n${name}\n${power}`;

/** Every side stays, if empty, since its place gives it its colour. */
function sidesWith({ sides }: Figures, creatures: CreatureRow[], powers: PowerRow[]): Figures["sides"] {
  const keptCreatures = new Set(creatures.map((creature) => keyOf(creature)));
  const keptPowers = new Set(powers.map(({ creature, name }) => keyOf(creature, name)));
  const thinned = Object.entries(sides).map(([sideName, side], sideIndex) => {
    const kept = Object.entries(side.creatures).flatMap(([name, creature]) => {
      const owner = { sideIndex, name: plain(name) };
      if (!keptCreatures.has(keyOf(owner))) return [];
      const own = Object.entries(creature.powers).filter(([power]) => keptPowers.has(keyOf(owner, plain(power))));
      return [[name, { ...creature, powers: Object.fromEntries(own) }] as const];
    });
    return [sideName, { ...side, creatures: Object.fromEntries(kept) }] as const;
  });
  return Object.fromEntries(thinned);
}

/** With at most `most` creatures. `sides` are those that they are picked from. */
export function featuredCast<Whole extends Figures>(whole: Whole, most: number) {
  const allSides = Object.entries(whole.sides);
  const sides = heaviest(allSides, Math.max(2, most / CHARTS_EACH), ([, { win }]) => win.mean).map(([name]) => name);
  const creatures = leadingCreatures(whole, sides, most);
  const keys = new Set(creatures.map((creature) => keyOf(creature)));
  const allPowers = powerRows(whole);
  const theirs = allPowers.filter(({ creature }) => keys.has(keyOf(creature)));
  const powers = heaviest(theirs, POWERS_EACH * most, powerWeight);
  const leading = "on each side, those that deal, take and heal the most";
  return {
    shown: { ...whole, sides: sidesWith(whole, creatures, powers) },
    sides,
    omitted: {
      sides: shownText(sides.length, allSides.length, "sides", "those that win most often"),
      creatures: shownText(creatures.length, creatureRows(whole).length, "kinds of creature", leading),
      powers: shownText(powers.length, allPowers.length, "powers", "those that deal the most, of the creatures shown"),
    },
  };
}

/** As `featuredCast`, and with only some of a long day's encounters in detail. */
export function featured(result: Result, most: number) {
  const { shown, sides, omitted } = featuredCast(result, most);
  const played = encounterRows(result).filter(({ figures }) => figures.rounds !== null);
  const encounters = spread(played, Math.max(2, Math.floor(most / CHARTS_EACH)));
  const numbers = encounters.map(({ figures }) => figures.number);
  const course = result.course && {
    ...result.course,
    encounters: result.course.encounters
      .filter(({ name }) => name === null || numbers.includes(result.encounters?.[name].number ?? 0))
      .map((each) => ({ ...each, sides: each.sides.filter(({ name }) => sides.includes(name)) }))
      .filter((each) => each.sides.length > 0),
  };
  const detail = shownText(encounters.length, played.length, "encounters", "evenly spread through the day");
  return { shown: { ...shown, course }, sides, encounters, omitted: { ...omitted, encounters: detail } };
}

export type Featured = ReturnType<typeof featured>;
