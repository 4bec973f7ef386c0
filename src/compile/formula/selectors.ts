import { MOST_CREATURES } from "../../engine/limit.js";
import type { PowerRange, Selector } from "../../engine/program.js";
import { SELF } from "../../engine/sheets/blank.js";
import type { Scope } from "../scope.js";
import { type At, at, refuse } from "../written.js";
import { whole } from "./formulas.js";
import { readSelector } from "./phrases.js";
import { inSquares } from "./ranges.js";

export const ONE_ENEMY: Selector = { ...SELF, only: null, enemies: true, self: false };
export { SELF };
export const YOU_OR_ONE_ALLY: Selector = { ...ONE_ENEMY, enemies: false, allies: true, self: true };
export const EACH_CREATURE: Selector = { ...ONE_ENEMY, allies: true, self: true, most: 0 };

const SQUARES_PER_ENEMY = 9;
const SQUARES_PER_ENEMY_IN_A_LINE = 6;

/**
 * How many enemies an area catches when there is no map: one for each 9 squares that it covers, and 2 for any
 * that is more than one square across. A line or a wall is aimed through them, and catches one for each 6 of its length.
 */
export function defaultCatches({ shape, size }: NonNullable<PowerRange["area"]>): number {
  if (shape === "line" || shape === "wall") return Math.max(1, Math.round(size / SQUARES_PER_ENEMY_IN_A_LINE));
  const across = shape === "burst" || shape === "spread" ? 2 * size + 1 : size;
  const covered = shape === "cone" ? (size * (size + 1)) / 2 : across * across;
  return Math.min(MOST_CREATURES, Math.max(across > 1 ? 2 : 1, Math.round(covered / SQUARES_PER_ENEMY)));
}

export function selector(scope: Scope, written: At<string>, isCounted = false): Selector {
  const { only, enemies, allies, self, another, of, pick, ...phrase } = readSelector(scope.build.catalogue, written);
  const { path } = written;
  if (phrase.able && !isCounted)
    refuse(path, '"able" goes only in count(...)', "Leave it out, and test the target with requires or if.");
  const within = phrase.within ? inSquares(scope, phrase.within, path) : -1;
  const most =
    phrase.most === "each"
      ? 0
      : phrase.most
        ? whole(scope, at(phrase.most, path), "A number of targets", 1, MOST_CREATURES)
        : 1;
  const catches = most || (within < 0 ? MOST_CREATURES : defaultCatches({ shape: "burst", size: within }));
  // The target is not among the enemies that are near it.
  const isAround = of === "target" && enemies && !self;
  return {
    only,
    enemies,
    allies,
    self,
    most,
    another: another || isAround,
    within,
    of,
    catches,
    pick,
    ...(phrase.able && { able: true }),
  };
}

/** Whom a tactics line aims at, among those that its power can. */
export function narrowed(scope: Scope, written: At<string>, power: { name: string; target: Selector }): Selector {
  const line = selector(scope, written);
  const own = power.target;
  const misfit = () =>
    refuse(
      written.path,
      `"${written.value}" can never be a target of ${power.name}`,
      "Change this target, or the power's target or range.",
    );
  if (own.only !== null) {
    const fits =
      line.only === null ? (own.only === "self" ? line.allies && line.pick !== "dying" : true) : line.only === own.only;
    return fits ? own : misfit();
  }
  if (line.only !== null) {
    const friendly = line.only === "master" || line.only === "companion";
    return (line.only === "self" ? own.self : !friendly || own.allies) ? line : misfit();
  }
  const enemies = line.enemies && own.enemies;
  const allies = line.allies && own.allies;
  const self = own.self && (line.self || (line.allies && !line.enemies));
  if (!enemies && !allies && !self) misfit();
  const phrase = readSelector(scope.build.catalogue, written);
  const most = phrase.most === null || line.most === 0 ? own.most : Math.min(line.most, own.most || line.most);
  const place = line.within < 0 ? own : line;
  return { ...own, enemies, allies, self, most, within: place.within, of: place.of, pick: line.pick ?? own.pick };
}
