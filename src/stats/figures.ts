import type { Layout } from "../engine/counts/layout.js";
import type { Tally } from "../engine/counts/tally.js";
import type { Program } from "../engine/program.js";
import { estimate } from "./estimate.js";
import type { Figure, RunFigures } from "./result.js";

type Branch = Record<string, unknown>;

/** Plain assignment would lose a creature called `__proto__`. */
function define(branch: Branch, key: string, value: unknown): void {
  if (key !== "__proto__") branch[key] = value;
  else Object.defineProperty(branch, key, { value, enumerable: true, writable: true, configurable: true });
}

function branchAt(root: Branch, path: string[]): Branch {
  return path.reduce((branch, key) => {
    if (!Object.hasOwn(branch, key)) define(branch, key, {});
    return branch[key] as Branch;
  }, root);
}

/** Puts a value at a path, making the way to it. */
export function put(root: Branch, path: string[], value: unknown): void {
  define(branchAt(root, path.slice(0, -1)), path[path.length - 1], value);
}

/** The figure at an exact path of a result or a difference: null where it has no value, undefined where there is none. */
export function figureIn(root: object, path: string[]): Figure | null | undefined {
  const found = path.reduce<unknown>(
    (branch, key) => (branch && Object.hasOwn(branch, key) ? (branch as Branch)[key] : undefined),
    root,
  );
  return found === null || isFigure(found) ? found : undefined;
}

const isFigure = (value: unknown): value is Figure => typeof (value as Figure | undefined)?.mean === "number";

/** The path of every figure in a result or a difference. */
export function pathsIn(root: object): string[][] {
  return Object.entries(root).flatMap(([key, value]) => {
    if (value === null || isFigure(value)) return [[key]];
    return typeof value === "object" ? pathsIn(value).map((path) => [key, ...path]) : [];
  });
}

type Cast = Pick<Program, "sides" | "groups" | "encounters" | "isDay">;

/** Every figure of the layout, estimated and put at its path. */
export function figuresOf(program: Cast, layout: Layout, tally: Tally): RunFigures {
  const root: Branch = {};
  layout.figures.forEach(({ path }, index) => {
    put(root, path, estimate(layout, tally, index));
  });
  completeCreatures(root, program, (group) => program.groups[group].count);
  if (program.isDay) {
    program.encounters.forEach(({ name, units }, index) => {
      const encounter = branchAt(root, ["encounters", name]);
      encounter.number = index + 1;
      completeCreatures(encounter, program, (group) => units.find((unit) => unit.group === group)?.count ?? 0);
    });
    root.lastingSides = program.sides.filter((_, side) =>
      program.groups.some((group) => group.side === side && group.lasts && group.count > 0),
    );
  }
  return root as unknown as RunFigures;
}

function completeCreatures(figures: Branch, program: Cast, countOf: (group: number) => number): void {
  const sides = branchAt(figures, ["sides"]);
  program.groups.forEach(({ side, name }, group) => {
    if (!Object.hasOwn(sides, program.sides[side])) return;
    const creatures = branchAt(sides, [program.sides[side], "creatures"]);
    const creature = branchAt(creatures, [name]);
    // One that never took part has no figures per individual.
    if (!creature.dropped) delete creatures[name];
    creature.count = countOf(group);
    creature.resources ??= {};
    creature.powers ??= {};
  });
}
