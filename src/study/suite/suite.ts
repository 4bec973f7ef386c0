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
  /** Monsters whose numbers are typical of whatever `level` they are given, one for each role. */
  scaled: string[];
  map: object;
  /** The definitions that the level's day needs. */
  creatures(level: number): Record<string, object>;
  day(level: number): SuiteEncounter[];
}

interface WrittenSuite extends Pick<Suite, "classes" | "parties" | "ratedBy" | "scaled" | "map"> {
  /** By the shape of the fight that it follows. */
  rests: Record<string, string>;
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

function read({ rests, twists = {}, days, ...facts }: WrittenSuite, system: string): Suite {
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
    return base ? [[nameOf(monster), { extends: base, level: Number(level), ...twists[twist] }]] : [];
  };
  return {
    ...facts,
    levels,
    creatures: (level) => Object.fromEntries(Object.values(fightsAt(level)).flatMap(Object.keys).flatMap(definitionOf)),
    day: (level) =>
      Object.entries(fightsAt(level)).map(([name, monsters]) => ({
        name,
        sides: { monsters: Object.fromEntries(Object.entries(monsters).map(([each, count]) => [nameOf(each), count])) },
        ...(rests[name] && { rest: rests[name] }),
      })),
  };
}

/** The suite of the nearest system that has one. */
export function suiteOf(lineage: string[]): Suite {
  for (const system of lineage) {
    const file = suites.get(system);
    if (file) return read(JSON.parse(file.json), system);
  }
  return refuseAt(
    null,
    "These rules have no standard suite, since they have the ready-made creatures of no built-in system",
    `Start them with "extends: NAME", and keep its abilityScores. The systems are ${[...suites.keys()].join(", ")}`,
  );
}
