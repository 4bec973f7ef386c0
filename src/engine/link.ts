// From a program to a battle that can play it.

import { FormulaError } from "../dice/errors.js";
import { interned } from "../util/interned.js";
import { Battle } from "./battle.js";
import { LimitError } from "./limit.js";
import type { Policy } from "./options/option.js";
import type { Program } from "./program.js";

export const link = (program: Program, policy: Policy, log: Battle["log"] = null): Battle => {
  try {
    return new Battle(tidy(structuredClone(program)), policy, log);
  } catch (error) {
    throw error instanceof FormulaError ? new LimitError(error.message) : error;
  }
};

/**
 * Readies a clone for V8. Objects made by spreading each have a shape of their own, where cloned ones share
 * theirs; and words from a file or another thread compare letter by letter, where interned ones compare as pointers.
 */
const tidy = <T>(data: T): T => {
  if (typeof data === "string") return interned(data) as T;
  if (typeof data === "object" && !ArrayBuffer.isView(data)) for (const key in data) data[key] = tidy(data[key]);
  return data;
};

/** Names the combat and the power in which a limit was passed. */
export const located = (error: unknown, b: Battle, combat: number): unknown => {
  if (!(error instanceof LimitError || error instanceof FormulaError)) return error;
  const actor = b.order.items.find((f) => f.id === b.active);
  const power = b.using?.plan.name;
  const when = actor === undefined ? "" : `, on the turn of ${actor.group.plan.name}`;
  return new LimitError(`In combat ${combat}${when}${power === undefined ? "" : `, using ${power}`}: ${error.message}`);
};
