// A system's standard suite: its classes, and a day of fair encounters at each level.
import { suites } from "../../library/library.generated.js";
import { refuseAt } from "../../scenario/problem.js";

export interface SuiteEncounter {
  /** Its shape: solo, pair, horde, archers or casters. */
  name: string;
  sides: { monsters: Record<string, number> };
  rest?: string;
}

export interface Suite {
  /** Every level that the system's heroes reach. */
  levels: number[];
  classes: string[];
  /** Balanced parties of four that together hold every class. The first is `party`. */
  parties: string[][];
  /** The key by which the system's monsters are printed. */
  ratedBy: "challenge" | "level";
  /** The fight that a monster is rated in. */
  yardstick: {
    /** How many of it meet the party. */
    copies: number;
    /** The rating, for each level of the party, at which that is a fair fight. */
    rating: number;
    /** Other counts, for monsters with these traits. */
    instead?: Record<string, number>;
  };
  /** Monsters whose numbers are typical of whatever `level` they are given, one for each role. */
  scaled: string[];
  /** Each `level` that they can be given, lowest first, and the printed rating that it stands for: 0 may be 1/2. */
  scale: { level: number; rating: number }[];
  map: object;
  /** The definitions that the level's day needs. */
  creatures(level: number): Record<string, object>;
  day(level: number): SuiteEncounter[];
}

interface WrittenSuite extends Pick<Suite, "classes" | "parties" | "ratedBy" | "yardstick" | "scaled" | "map"> {
  /** By the shape of the fight that it follows. */
  rests: Record<string, string>;
  /** The levels of the scaled monsters, and the ratings of those that are not their level. */
  scale?: { from: number; to: number; ratings?: Record<string, string> };
  /** Ready-made monsters with a change, under names of their own. */
  creatures?: Record<string, object>;
  /** What a word before a scaled monster's name changes in it. */
  twists?: Record<string, object>;
  /** By level, shape and monster: how many. */
  days: Record<string, Record<string, Record<string, number>>>;
}

/** A scaled monster is written as its twist if any, its name and its level: "undead brute 7". */
const SCALED = /^(?:(\S+) )?(\S+) (-?\d+)$/;

function nameOf(monster: string): string {
  const [, twist, base, level] = SCALED.exec(monster) ?? [];
  if (!base) return monster;
  return ["level", level.replace("-", "minus-"), twist, base].filter(Boolean).join("-");
}

function scaleOf({ from, to, ratings }: NonNullable<WrittenSuite["scale"]>): Suite["scale"] {
  return Array.from({ length: to - from + 1 }, (_, i) => {
    const level = from + i;
    const [above, below = 1] = (ratings?.[level] ?? `${level}`).split("/").map(Number);
    return { level, rating: above / below };
  });
}

function read({ rests, scale, creatures = {}, twists = {}, days, ...facts }: WrittenSuite, system: string): Suite {
  const levels = Object.keys(days).map(Number);
  const fightsAt = (level: number) =>
    days[level] ??
    refuseAt(
      null,
      `The standard suite of ${system} has no level ${level}`,
      `Choose a level from ${levels[0]} to ${levels.at(-1)}`,
    );
  const definitionOf = (monster: string): [string, object][] => {
    const [, twist, base, level] = SCALED.exec(monster) ?? [];
    if (!base) return creatures[monster] ? [[monster, creatures[monster]]] : [];
    const printed = facts.ratedBy === "challenge" && { challenge: scale?.ratings?.[level] ?? level };
    return [[nameOf(monster), { extends: base, level: Number(level), ...printed, ...twists[twist] }]];
  };
  return {
    ...facts,
    levels,
    scale: scale ? scaleOf(scale) : [],
    creatures: (level) => Object.fromEntries(Object.values(fightsAt(level)).flatMap(Object.keys).flatMap(definitionOf)),
    day: (level) =>
      Object.entries(fightsAt(level)).map(([name, monsters]) => ({
        name,
        sides: { monsters: Object.fromEntries(Object.entries(monsters).map(([each, count]) => [nameOf(each), count])) },
        ...(rests[name] && { rest: rests[name] }),
      })),
  };
}

export const SUITE_NAMES = [...suites.keys()];

/** The suite of the nearest system that has one. */
export function suiteOf(lineage: string[]): Suite {
  for (const system of lineage) {
    const file = suites.get(system);
    if (file) return read(JSON.parse(file.json), system);
  }
  return refuseAt(
    null,
    "These rules have no standard suite, since they have the ready-made creatures of no built-in system",
    `Start them with "extends: NAME", and keep its abilityScores. The systems are ${SUITE_NAMES.join(", ")}`,
  );
}
