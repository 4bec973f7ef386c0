// A hero's power that is a charge.
import { type Clause, clause } from "../clause.js";
import type { Draft } from "../draft.js";
import { addTest, listAt } from "../steps.js";

/** The words that make a power the charging option of one that may be used in a charge. */
export const AS_CHARGE = "This power is used as part of a charge.";

export function makeCharge({ power, notes }: Draft): boolean {
  power.charge = { speeds: 1, least: 2, straight: false };
  // What tests for a charge looks for this word.
  listAt<string>(power, "keywords").push("charge");
  return Boolean(notes.addressesUser) && !power.trigger && !notes.striker;
}

export const CHARGE_BONUS = { modifier: { add: 1, to: "attack" }, target: "self", until: "end of event" };
const END_OF_MOVES = { spend: { move: "self.move", minor: "self.minor" }, target: "self", if: "map" };

export const chargeClauses: Clause[] = [
  clause("special: this power is used as part of a charge$", (_, draft) => {
    const { power } = draft;
    if (!power.attack || power.action || power.target || !/^melee/.test(String(power.range))) return false;
    // Without a map there is no run-up, and the bonus would be free.
    addTest(power, "requires", "map");
    listAt(power, "modifiers").push({ add: 1, to: "attack" });
    listAt(power, "effect").push({ ...END_OF_MOVES });
    return makeCharge(draft) && !JSON.stringify(power).includes("affected.charge");
  }),
];
