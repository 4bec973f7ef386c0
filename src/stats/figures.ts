import type { Layout } from "../engine/layout.js";
import type { Program } from "../engine/program.js";
import type { Tally } from "../engine/tally.js";
import { estimate } from "./estimate.js";
import type { Figures } from "./result.js";

type Branch = Record<string, unknown>;

/** Plain assignment would lose a creature called `__proto__`. */
function define(branch: Branch, key: string, value: unknown): void {
  Object.defineProperty(branch, key, { value, enumerable: true, writable: true, configurable: true });
}

function branchAt(root: Branch, path: string[]): Branch {
  return path.reduce((branch, key) => {
    if (!Object.hasOwn(branch, key)) define(branch, key, {});
    return branch[key] as Branch;
  }, root);
}

/** Every figure of the layout, estimated and put at its path. */
export function figuresOf(program: Pick<Program, "sides" | "groups">, layout: Layout, tally: Tally): Figures {
  const root: Branch = {};
  layout.figures.forEach(({ path }, index) => {
    define(branchAt(root, path.slice(0, -1)), path[path.length - 1], estimate(layout, tally, index));
  });
  for (const { side, name, count } of program.groups) {
    const creatures = branchAt(root, ["sides", program.sides[side], "creatures"]);
    const creature = branchAt(creatures, [name]);
    // One with a count of 0 that was never summoned has no figures per individual.
    if (!creature.dropped) delete creatures[name];
    creature.count = count;
    creature.resources ??= {};
    creature.powers ??= {};
  }
  return root as unknown as Figures;
}
