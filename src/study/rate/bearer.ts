// Who carries a power that is being rated, and in which fights.
import type { Compiled } from "../../compile/compile.js";
import type { WrittenPower } from "../../scenario/schema/index.js";
import type { Fight } from "../suite/staged.js";
import type { Setup } from "./subject.js";

export const BEARER = "bearer";

/** From further off, the first round would go to javelins. */
const WITHIN_A_MOVE = { apart: "25 ft" };

/** What a power is for. It is compared with those for the same. */
export type PowerPurpose = "area" | "single-target" | "lasting damage" | "control" | "healing" | "support";

export const DAMAGING: PowerPurpose[] = ["area", "single-target", "lasting damage"];

export interface Hands {
  class: string;
  level: number;
  /** Changes to the class's abilities. */
  abilities?: Record<string, string>;
}

export interface Held {
  name: string;
  /** Laid over the power, such as one use in place of a slot. */
  changes: object;
}

/**
 * Two of the class, with weapons and traits but no other power, beside two defenders, or else four defenders who all bear
 * it. They are fresh for each fight of the level's standard day. With `isTold`, they use the power whenever they can.
 */
export function powerDay({ suite }: Setup, hands: Hands, held?: Held, isTold = false): Fight {
  const [defender] = suite.parties[0];
  const { abilities, level } = hands;
  const isDefender = hands.class === defender;
  const bare = `bare-${hands.class}`;
  const powers = held && { [held.name]: { extends: held.name, ...held.changes } };
  const tactics = held && isTold ? [{ use: held.name }, "auto"] : undefined;
  return {
    params: { level },
    creatures: {
      ...suite.creatures(level),
      [bare]: { extends: hands.class, powers: [], abilities },
      [BEARER]: { extends: bare, powers, tactics },
    },
    sides: { heroes: isDefender ? { [BEARER]: 4 } : { [BEARER]: 2, [defender]: 2 } },
    map: isDefender ? WITHIN_A_MOVE : suite.map,
    encounters: suite
      .day(level)
      .map((fight, at, all) => ({ ...fight, rest: at < all.length - 1 ? "long" : undefined })),
  };
}

/** Null where its bearer does not come to have it. */
export function purposeIn({ groups }: Compiled, name: string): PowerPurpose | null {
  const { powers = [] } = groups.find((group) => group.name === BEARER) ?? {};
  const plan = powers.find((power) => power.name === name);
  if (!plan) return null;
  const { facts, range, target } = plan;
  if (!facts.hurts) return facts.heals ? "healing" : target.enemies && target.only === null ? "control" : "support";
  if (facts.concentrates || facts.zoneAffects) return "lasting damage";
  return range.area !== null || (target.only === null && target.most === 0) ? "area" : "single-target";
}

/** The party's members in the order in which they suit a power: its defender for a weapon, and else its casters. */
export function classesFor(
  party: string[],
  { keywords = [], weapon, range, ...steps }: WrittenPower,
  isSpell: boolean,
) {
  const [defender, striker, healer, caster] = party;
  const words = [keywords].flat().join(" ");
  const isArmed =
    weapon !== undefined || /\bweapon\b/i.test(`${words} ${range}`) || /\dW\b|\[W\]/.test(JSON.stringify(steps));
  if (isArmed) return isSpell ? [healer, caster, defender] : [defender, healer, caster, striker];
  const isAimed = [steps.attack, steps.save, steps.check].some((roll) => roll !== undefined);
  const isMelee = range === undefined || /^\s*(melee|touch|personal)/i.test(`${range}`);
  if (isMelee && !isSpell && !/\bimplement\b/i.test(words)) return [defender, healer, caster];
  return isMelee || (!isAimed && /\b(healing|divine)\b/i.test(words))
    ? [healer, caster, defender]
    : [caster, healer, defender];
}
