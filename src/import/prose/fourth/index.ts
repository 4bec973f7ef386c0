// The wording of 4e and Orcus, put together.
import { sharedClauses } from "../clauses/index.js";
import { type Context, type Draft, type EntryReader, type Grammar, unread } from "../draft.js";
import { inFull, readClauses } from "../entry.js";
import { addTest, mapAt, OUTCOMES, stepsIn } from "../steps.js";
import { FOURTH_CONDITION } from "../words.js";
import { awaitsTrigger, settleAim } from "./aims.js";
import { attackClauses, limitClauses } from "./attacks.js";
import { banClauses } from "./bans.js";
import { chargeClauses } from "./charges.js";
import { effectClauses } from "./effects.js";
import { endingClauses } from "./endings.js";
import { readChoice, readFlyby, readOnCharge, withinClause } from "./forms.js";
import { grabClauses } from "./grabs.js";
import { heading, heedHeading } from "./heading.js";
import { lastByDefault, lastingClauses, mayLast } from "./lasting.js";
import { levelClauses } from "./levels.js";
import { obstacleClauses } from "./obstacles.js";
import { orderClauses } from "./orders.js";
import { ownRollClauses } from "./own-roll.js";
import { rangeClauses, reachAsFar } from "./ranges.js";
import { recoveryClauses } from "./recovery.js";
import { repeatClauses, settleRepeats } from "./repeats.js";
import { resultClauses } from "./results.js";
import { reuseClauses, settleReuse } from "./reuse.js";
import { riderClauses, settleRider } from "./riders.js";
import { specialClauses } from "./special.js";
import { respell } from "./spelling.js";
import { command, settleMomentum, stateClauses } from "./states.js";
import { landAfterEvent, triggeringClauses } from "./triggering.js";
import { settleSwings, takeRange, useClauses } from "./uses.js";
import { hasEmptyZone, strays, zoneClauses } from "./zones.js";

const hasSteps = (power: Draft["power"]) => OUTCOMES.some((outcome) => stepsIn(power, outcome).length > 0);

/** Keeps a secondary attack from being used by itself, and drops one that was announced and then not understood. */
function settleSecondaries({ power, powers, key, notes }: Draft): boolean {
  const empty = Object.keys(powers).filter((name) => !hasSteps(powers[name]));
  for (const name of empty) delete powers[name];
  if (empty.includes(`${key}-secondary`)) delete powers[`${key}-again`];
  for (const each of [power, ...Object.values(powers)]) {
    for (const outcome of OUTCOMES.filter((name) => Array.isArray(each[name])))
      each[outcome] = stepsIn(each, outcome).filter(({ use }) => !empty.includes(String(use)));
    // A hero has only the power that it lists. Some others say for themselves when they are used.
    if (each === power || notes.addressesUser || notes.zone || each.trigger) continue;
    if (String(each.requires).startsWith("self.using.")) continue;
    const caller = Object.keys(powers).find((name) => uses(powers[name], each, powers)) ?? key;
    const isSustained = typeof power.sustain === "object" && uses(mapAt(power, "sustain"), each, powers);
    // Sustaining has the power's keywords, but not its name.
    if (isSustained) power.keywords = [power.keywords ?? [], `${key}-going`].flat();
    addTest(each, "requires", `using.${isSustained ? `${key}-going` : caller}`);
  }
  return empty.length === 0;
}

const uses = (caller: Draft["power"], used: Draft["power"], powers: Draft["powers"]): boolean =>
  OUTCOMES.some((outcome) => stepsIn(caller, outcome).some(({ use }) => use && powers[String(use)] === used));

function finish(draft: Draft, context: Context): boolean {
  const { power, notes, section } = draft;
  if (notes.isUnusable || hasEmptyZone(draft)) return false;
  settleRepeats(draft);
  settleSwings(draft);
  if (!settleAim(draft, context)) return false;
  if (!settleSecondaries(draft) && !notes.hasGap) return false;
  if (!hasSteps(power)) return section === "trait" && !notes.hasGap;
  if (section === "trait" || (awaitsTrigger(power) && power.action !== "free")) return false;
  lastByDefault(draft);
  // A zone with no duration lasts until its maker drops.
  for (const { step } of draft.effects) if (step.zone) step.until ??= "you drop";
  for (const { step } of draft.effects) if (step.ongoing) step.until ??= "save ends";
  takeRange(draft);
  reachAsFar(draft);
  if (!power.attack && stepsIn(power, "effect").every(({ target }) => target === "self")) power.range ??= "personal";
  // What answers an event with no roll reaches whoever caused it.
  if (power.trigger && !power.attack && !notes.used && !/\dW/.test(JSON.stringify(power)))
    power.range ??= "ranged sight";
  settleReuse(draft);
  landAfterEvent(draft);
  heedHeading(draft);
  return true;
}

/** An attack's roll ends a sentence, so that it stands even if its hit is not understood. */
const ROLL = /( vs\.? (?:AC|Fort(?:itude)?|Ref(?:lex)?|Will)(?:, [\w ]+)?(?: \([^()]*\))?); /gi;

const readAura: EntryReader = (entry, context) => {
  if (!entry.tags.range?.startsWith("aura")) return undefined;
  const text = entry.text.replace(/^(\w+) (take .* damage) if they (begin their turns in the aura)/, "$1 that $3 $2");
  return (
    inFull(readClauses({ ...entry, text }, context)) ?? unread({ ...entry, text: `${entry.tags.range}: ${entry.text}` })
  );
};

const readPower: EntryReader = (entry, context) => {
  const reading = readClauses({ ...entry, text: entry.text.replace(/\bvs\./gi, "vs.").replace(ROLL, "$1\n") }, context);
  const { power, powers = {}, unmodelled } = reading;
  if (!power) return unmodelled.length === 0 && reading.trait ? reading : unread(entry);
  const rolls = [power, ...Object.values(powers)].some(({ attack }) => attack);
  // Without its roll, an attack would always hit.
  if (!rolls && /\b(?:Hit|Miss):|\d vs\b/i.test(entry.text)) return unread(entry);
  if (entry.tags.range && !power.trigger && [power, ...Object.values(powers)].every(({ range }) => !range))
    unmodelled.push(`marked as ${entry.tags.range} with no range; it plays as melee`);
  return reading;
};

export const fourth: Grammar = {
  readers: [readFlyby, readOnCharge, readChoice, readAura, readPower],
  heading,
  respell,
  clauses: [
    ...levelClauses,
    ...specialClauses,
    ...ownRollClauses,
    ...chargeClauses,
    ...reuseClauses,
    ...rangeClauses,
    ...attackClauses,
    ...repeatClauses,
    ...triggeringClauses,
    ...orderClauses,
    command,
    ...zoneClauses,
    ...grabClauses,
    ...lastingClauses,
    ...useClauses,
    ...effectClauses,
    withinClause,
    ...recoveryClauses,
    ...sharedClauses(FOURTH_CONDITION),
    ...stateClauses,
    ...banClauses,
    ...resultClauses,
    ...obstacleClauses,
    ...endingClauses,
    ...riderClauses,
    ...limitClauses,
  ],
  mayEnd: (draft) => settleMomentum(draft) && mayLast(draft) && settleRider(draft) && !strays(draft),
  standsAlone: /^(?:Hit|(?:Primary )?Miss|Effect|Special|Weapon|Level \d+|(?:Sustain|Maintain) \w+)(?: \([\w ]+\))?:/i,
  isOpen: hasEmptyZone,
  finish,
};
