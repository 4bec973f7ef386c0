import { posix } from "node:path";
import { openScenario, parseOverride } from "../../../src/scenario/load.js";
import { InputError } from "../../../src/scenario/problem.js";

export const HOUSE = `name: House
d20: 1d20
damageTypes: [fire, cold]
params: {luck: 1}
stats: {speed: 30}
powers:
  shove: {attack: +1, hit: {push: 5}}
traits:
  tough: {modifiers: [{add: 1, to: ac}]}
`;

/** Three lines, so that the line after them is line 4. */
export const HEAD = "rules: house.yaml\nsides: {a: {orc: 1}}\ncreatures:\n";

export function open(text: string, others: Record<string, string> = {}, reads: string[] = []) {
  const disk = new Map(Object.entries({ "house.yaml": HOUSE, "main.yaml": text, ...others }));
  return openScenario(
    { file: "main.yaml" },
    {
      read(path) {
        reads.push(path);
        const found = disk.get(path);
        if (found === undefined) throw new Error("there is no such file");
        return found;
      },
      resolve: (from, relative) => posix.join(posix.dirname(from), relative),
    },
  );
}

export function load(text: string, others: Record<string, string> = {}, set: string[] = []) {
  return open(text, others).resolve(set.map(parseOverride)).scenario;
}

/** The lines of the error that `work` must throw. */
export function refusal(work: () => unknown): string[] {
  try {
    work();
  } catch (error) {
    if (error instanceof InputError) return error.message.split("\n");
    throw error;
  }
  throw new Error("The input was accepted");
}

export function errors(text: string, others: Record<string, string> = {}, set: string[] = []) {
  return refusal(() => load(text, others, set));
}
