// The attack and save actions of 5e, put together.
import type { Data } from "../block.js";
import { asideClauses } from "./asides.js";
import { conditionClauses } from "./conditions.js";
import { damageClauses, healthClauses } from "./damage.js";
import type { Clause, Draft, Gaps } from "./draft.js";
import { durationClauses } from "./durations.js";
import { grappleClauses } from "./grapples.js";
import { tieBonds } from "./lasting.js";
import { movementClauses } from "./movement.js";
import { rollClauses } from "./rolls.js";
import { targetClauses } from "./targets.js";
import { testClauses } from "./tests.js";
import { wakingClauses } from "./waking.js";
import { DAMAGE } from "./words.js";

export const fifthClauses: Clause[] = [
  ...rollClauses,
  ...damageClauses,
  ...testClauses,
  ...grappleClauses,
  ...conditionClauses,
  ...durationClauses,
  ...wakingClauses,
  ...movementClauses,
  ...healthClauses,
  ...targetClauses,
  ...asideClauses,
];

const BLOW = new RegExp(`^(?:hit|failure): ${DAMAGE}(?: plus ${DAMAGE})*(?=, and |,? or | and | plus |[—-])`, "i");

export const fifthGaps: Gaps = {
  standsAlone: /^(?:Hit|Success|Failure or Success):/i,
  salvage: (sentence: string): string | undefined =>
    BLOW.exec(sentence)?.[0] ??
    (/^[\w ]+ attack: \+\d+ to hit \(/i.test(sentence) ? sentence.replace(/ \(.*?\)/, "") : undefined),
  isOpen: ({ lasting, notes }: Draft): boolean =>
    (lasting !== undefined && lasting.until === undefined) || notes.repeatedOnce !== undefined,
};

/** False if what was read is no whole power. */
export function finishFifth(draft: Draft): boolean {
  const { power, powers, notes } = draft;
  if (notes.isUnfinished && !notes.hasGap) return false;
  if (power.save && [power.fail ?? []].flat().length === 0) return false;
  const acts = ["hit", "fail", "effect"].some((outcome) => outcome in power);
  if (acts && !power.trigger && (notes.section === "trait" || notes.section === "reaction")) return false;
  // With no roll, nothing has said who `the target` is.
  const steps = [power.effect ?? []].flat() as Data[];
  if (!power.attack && !power.save && !power.range && steps.some((step) => !step.target)) return false;
  if (!power.attack && !power.save && acts) power.range ??= "personal";
  tieBonds(draft);
  dropIdleSave(draft);
  if (notes.thrown) powers[`${draft.key}-ranged`] = structuredClone({ ...power, range: notes.thrown });
  return true;
}

/** A hit's save that decides nothing in a fight is not rolled. */
function dropIdleSave({ key, power, powers }: Draft): void {
  const save = powers[`${key}-save`];
  if (!save || [save.fail ?? []].flat().length > 0) return;
  delete powers[`${key}-save`];
  power.hit = (power.hit as Data[]).filter(({ use }) => use !== `${key}-save`);
}
