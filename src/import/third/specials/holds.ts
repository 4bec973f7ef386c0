// Special attacks that come of a hit or a hold: grabs, constriction, rakes, rends, trips and swallowing.

import type { PrintedAttack } from "../weapons.js";
import { AMOUNT, COUNT, compact, countOf, DICE, signed } from "../words.js";
import {
  allOf,
  blowsNamed,
  carriersOf,
  ride,
  type Special,
  type SpecialReader,
  settle,
  takeDamage,
  takeSizeLimit,
} from "./special.js";

const HELD = "target.grappled by you";
const CONTEST = "grappleBonus vs grappleBonus";

/** The second hit of a turn on one creature uses the power. */
function rideSecondHit(special: Special, blows: PrintedAttack[]): void {
  const mark = `hit-for-${special.key}`;
  for (const blow of blows)
    settle(
      special,
      blow,
      { use: special.key, if: `target.${mark} by you` },
      { apply: { name: mark }, until: "end of turn" },
    );
}

export const grab: SpecialReader = (special) => {
  const { creature, text, key } = special;
  const blows = carriersOf(special, /must hit[^.]*|hits with[^.]*/).filter(({ reach }) => reach > 0);
  if (blows.length === 0) return false;
  const size = takeSizeLimit(special) ?? (creature.isPathfinder ? "target.size <= size" : "target.size < size");
  text.take("must hit");
  const bonus = text.take("grapple bonus ([+-]\\d{1,2})")?.[0];
  if (bonus) creature.stats.grappleBonus ??= Number(bonus);
  const hold = [
    { apply: "grappled", until: ["you are incapacitated", "it drops"] },
    { apply: "grappling", target: "self" },
  ];
  const power = { requires: allOf(size, "not target.grappled", "not self.wrestling"), opposed: CONTEST, hit: hold };
  if (!text.take("\\bwith (?:both|two)\\b")) return ride(special, blows, power);
  creature.powers.set(key, { target: "target", ...power });
  rideSecondHit(special, blows);
  return true;
};

/** It also comes with the check that takes hold. */
export const constrict: SpecialReader = (special) => {
  const damage = takeDamage(special, "bludgeoning");
  if (!damage) return false;
  const { powers } = special.creature;
  const size = takeSizeLimit(special);
  const taken = (powers.get("improved-grab") ?? powers.get("grab"))?.hit;
  if (Array.isArray(taken)) taken.push(allOf(size) ? { damage, if: size } : damage);
  powers.set(special.key, { requires: allOf(HELD, size), opposed: CONTEST, hit: damage });
  return true;
};

export const rend: SpecialReader = (special) => {
  const { text, creature, key } = special;
  if (/grapple check/.test(text.whole)) return text.take("automatically") !== undefined && constrict(special);
  const [named] = text.takeAny("(?:both|two)(?: of its)? ([a-z]+)", "\\b2 ([a-z]+)") ?? ["claw"];
  const blows = blowsNamed(special, named);
  const damage = takeDamage(special, "slashing");
  if (!damage || blows.length === 0) return false;
  text.take("automatically|additional|extra|\\bif an? .* hits with");
  creature.powers.set(key, { target: "target", usage: "1/turn", effect: damage });
  rideSecondHit(special, blows);
  return true;
};

export const rake: SpecialReader = (special) => {
  const { text, creature, attacks, key } = special;
  const [count = "2"] = text.take(`\\b(${COUNT}) (?:claws|talons|rakes|rake attacks)`) ?? [];
  const [bonus] = text.take("(?<![\\dd])([+-]\\d{1,2})\\b(?!d)") ?? [];
  const damage = takeDamage(special, "slashing");
  if (!bonus || !damage) return false;
  text.take("attack bonus");
  // Rakes are made at no penalty for grappling.
  const modifiers = [{ add: 4, to: "attack", if: "self.wrestling" }];
  const requires = `${HELD} or self.pouncing`;
  const swings = Array(Math.min(10, countOf(count))).fill(signed(Number(bonus)));
  const canPounce = /pounce/i.test(creature.sheet.fields.options ?? "");
  creature.powers.set(key, { requires: canPounce ? requires : HELD, attack: swings.join("/"), modifiers, hit: damage });
  attacks.routines.get("full-attack")?.more.push({ use: key });
  return true;
};

export const trip: SpecialReader = (special) => {
  const [bonus] = special.text.take("\\(([+-]\\d{1,2}) check modifier\\)") ?? [];
  special.text.take("as a free action.*");
  const own = bonus ? String(Number(bonus)) : "str + 4 * size";
  return ride(special, carriersOf(special), {
    requires: "not target.prone and target.size <= size + 1",
    opposed: `${own} vs max(str, dex) + 4 * size`,
    hit: { apply: "prone" },
  });
};

/** Cutting a way out is not played, and stays in the text. */
export const swallow: SpecialReader = (special) => {
  const size = takeSizeLimit(special) ?? "target.size < size";
  special.text.take("by making a successful grapple check|^.* can hold \\d.*");
  const damage = takeDamage(special, "bludgeoning");
  if (!damage) return false;
  special.creature.powers.set(special.key, {
    requires: allOf(HELD, size),
    opposed: CONTEST,
    hit: [{ remove: "grappled" }, { apply: "enclosed", ongoing: damage, until: "you are slain" }],
  });
  return true;
};

export const bloodDrain: SpecialReader = ({ text, creature, key }) => {
  const [amount] = text.take(`(${AMOUNT}) (?:points? of )?con(?:stitution)?\\b(?! drain)(?: damage)?`) ?? [];
  if (!amount || !(creature.powers.has("grab") || creature.powers.has("improved-grab")) || /\bpin/.test(text.whole))
    return false;
  creature.powers.set(key, {
    action: "none",
    trigger: "end of your turn",
    target: "each enemy",
    range: "close burst 5 ft",
    requires: "self.grappling",
    effect: { apply: "con-damage", value: compact(amount), if: HELD },
  });
  return true;
};

export const energyDrain: SpecialReader = (special) => {
  const blows = carriersOf(special);
  const [levels] = special.text.takeAny(`(${COUNT}) negative levels?`, "(\\d) levels?") ?? [];
  if (!levels || blows.length === 0) return false;
  // Its DC is for the next day.
  special.text.take("\\bdc (\\d+)");
  special.creature.stats.levelsDrained = countOf(levels);
  for (const blow of blows) {
    blow.power.keywords = [blow.power.keywords ?? [], "energy-drain"].flat();
    settle(special, blow, ...(blow.hit.length > 0 ? [] : ["0"]));
  }
  return true;
};

export const sneakAttack: SpecialReader = ({ text, creature, key }) => {
  const [dice] = text.take(`(?:extra |\\+)?(${DICE})`) ?? [];
  if (!dice) return false;
  const flanks = "event.flanking or (not map and event.melee and count(each ally within 5 ft of target) > 0)";
  creature.powers.set(key, {
    action: "none",
    trigger: "you would hit",
    requires: `nearest <= 30 and not (target.immuneToCrits or target.concealed or target.total-concealment) and (target.dex-denied or ${flanks})`,
    effect: { damage: compact(dice), bonusDice: true },
  });
  text.take("denied .* bonus");
  return true;
};
