// The wording of 5e, put together.
import type { Data } from "../../block.js";
import { typeOf } from "../amounts.js";
import { sharedClauses } from "../clauses/index.js";
import type { Draft, Grammar } from "../draft.js";
import { addTest, hasRoll, listAt, stepsIn } from "../steps.js";
import { FIFTH_CONDITION } from "../words.js";
import { afflictionClauses } from "./afflictions.js";
import { asideClauses } from "./asides.js";
import { endingClauses } from "./endings.js";
import { grappleClauses, isBarredFromHeld } from "./grapples.js";
import { headingOf } from "./heading.js";
import { readMultiattack } from "./multiattack.js";
import { openingClauses } from "./openings.js";
import { readBorrowedAttack, readGrappleOption, readOptions } from "./options.js";
import { attackClauses, isPlaced, saveClauses } from "./rolls.js";
import { respell } from "./spelling.js";
import { readSpells } from "./spells/index.js";
import { readMagicWeapon, readTrait } from "./traits/index.js";
import { variantClauses } from "./variants.js";

/** A hit's save that decides nothing in a fight is not rolled. */
function dropIdleSave({ key, power, powers }: Draft): void {
  const save = powers[`${key}-save`];
  if (!save || stepsIn(save, "fail").length > 0) return;
  delete powers[`${key}-save`];
  power.hit = listAt(power, "hit").filter(({ use }) => use !== `${key}-save`);
}

/** With no roll, nothing has said who "the target" is, and only what it does to itself can be played. */
const isAimless = (power: Data): boolean =>
  !hasRoll(power) && !power.range && stepsIn(power, "effect").some(({ target }) => target !== "self");

/** After "it targets one creature", this needs no roll to be whole. A benefit would not be for an enemy. */
const harms = ({ damage, apply, target }: Data): boolean => !target && (damage !== undefined || apply === "grappled");

/** "An extra 10 damage" is of the attack's own type. */
function typeExtras(power: Data): void {
  const [blow, ...extras] = stepsIn(power, "hit").filter(({ damage }) => damage);
  for (const extra of extras) if (!typeOf(extra.damage)) extra.damage = `${extra.damage}${typeOf(blow.damage)}`;
}

function finish(draft: Draft): boolean {
  const { power, powers, notes, section } = draft;
  // Abridged books print no "Hit:".
  const isHit = power.attack && !notes.subjected && !notes.repeatedOnce && stepsIn(power, "hit").length > 0;
  const isHarm = notes.isAimed && !hasRoll(power) && stepsIn(power, "effect").some(harms);
  if ((notes.isUnfinished && !notes.hasGap && !isHit && !isHarm) || notes.ignites || isAimless(power)) return false;
  if (power.save && stepsIn(power, "fail").length === 0) return false;
  const acts = ["hit", "fail", "effect"].some((outcome) => stepsIn(power, outcome).length > 0);
  if (acts && !power.trigger && (section === "trait" || section === "reaction")) return false;
  // What was lost may be the price of the rest, or its whole point.
  if (acts && !hasRoll(power) && notes.hasGap) return false;
  if (acts && !hasRoll(power)) power.range ??= "personal";
  dropIdleSave(draft);
  typeExtras(power);
  if (notes.thrown) powers[`${draft.key}-ranged`] = structuredClone({ ...power, range: notes.thrown });
  return true;
}

export const fifth: Grammar = {
  respell,
  readers: [
    readSpells,
    readTrait,
    readMagicWeapon,
    readGrappleOption,
    readBorrowedAttack,
    readMultiattack,
    readOptions,
  ],
  heading(entry, draft, context) {
    const { power, unmodelled } = headingOf(entry, context);
    Object.assign(draft.power, power);
    if (isBarredFromHeld(draft.key, context.block)) addTest(draft.power, "requires", "not target.grappled by you");
    return unmodelled;
  },
  clauses: [
    ...attackClauses,
    ...asideClauses,
    ...endingClauses,
    ...saveClauses,
    ...variantClauses,
    ...grappleClauses,
    ...afflictionClauses,
    ...sharedClauses(FIFTH_CONDITION),
    ...openingClauses,
  ],
  mayEnd: isPlaced,
  standsAlone:
    /^(?:(?:Hit|Success|Failure or Success):|(?:On a success(?:ful save)?|If the sav(?:e|ing throw) succeeds), .*\bhalf\b)/i,
  isOpen: ({ effects, notes }) =>
    effects.some(({ step, host }) => !host && !step.until) ||
    notes.repeatedOnce !== undefined ||
    notes.ignites === true,
  finish,
};
